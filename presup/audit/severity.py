"""Which assumptions a lawyer could object to, and how grave each is."""

from collections.abc import Sequence

from presup.audit.testimony import FIRM
from presup.audit.wording import content, details, sentence_stems
from presup.discourse import veridicality
from presup.discourse.propositions import Proposition
from presup.discourse.stems import stem
from presup.english.syntax import adjuncts, mood, verbs
from presup.english.syntax.tree import Sentence, Word
from presup.lexicon.words import Lexicon
from presup.projection.projector import Projected
from presup.types import Standing

UNLISTED = 0.3
BLAME = 0.4
OWN_CONDUCT = 0.15
# A long or nearly empty assumption is more often a misreading, and is harder to act on.
LONGEST_PLAIN, UNCLEAR = 22, 0.6
PROCEDURAL = 0.5
# "When you got there" and "what time did it start" mostly carry along a story that all accept.
NARRATIVE = 0.3


def severity(found: Projected, standing: Standing, last_answer: Sequence[Sentence]) -> float:
    """Return more than 0 if the assumption is contestable, and more the graver it is."""
    claim, result = found.claim, found.presupposition
    lexicon = found.candidate.anchor.lexicon
    if standing == "established" or result.family == "name" or result.strength < FIRM:
        return 0
    words = content(claim, lexicon)
    is_counsels = claim.subject.pronoun in {"i", "we"}
    if not words or is_counsels or _has_any("trivial_state", {claim.topic}, lexicon):
        return 0
    listed = _listed_weight(found, lexicon)
    if standing == "denied":
        # A prior state that did not hold is what any change implies.
        is_trivial = not listed and claim.negated
        is_vague = (
            result.kind != "existential"
            and claim.subject.reference == "anything"
            and len(words) < 2
        )
        return 0 if is_trivial or is_vague else _weighed(found, listed or UNLISTED, words)
    if _is_restated(claim, words, last_answer) or _asks_when_it_ended(found):
        return 0
    if listed and _is_substantial(found, words):
        return _weighed(found, listed, words)
    named = stem(found.candidate.anchor.text, lexicon) if result.kind == "existential" else ""
    is_blaming = _has_any("blaming_word", {claim.topic, named}, lexicon) and not claim.negated
    return _weighed(found, UNLISTED, words) if is_blaming and _is_backgrounded(found) else 0


def _listed_weight(found: Projected, lexicon: Lexicon) -> float:
    keys = (found.candidate.rule, found.candidate.family)
    return float(next(filter(None, (lexicon.lookup("assumption_weights", k) for k in keys)), 0))


def _has_any(class_name: str, words: frozenset[str] | set[str], lexicon: Lexicon) -> bool:
    name = f"{class_name}, stemmed"
    if name not in lexicon.derived:
        lexicon.derived[name] = {stem(word, lexicon): () for word in lexicon.words(class_name)}
    return any(word in lexicon.derived[name] for word in words)


def _weighed(found: Projected, weight: float, words: frozenset[str]) -> float:
    claim, result = found.claim, found.presupposition
    lexicon = found.candidate.anchor.lexicon
    weight += OWN_CONDUCT * (claim.subject.pronoun == "you")
    asks_why = lexicon.has("reason_question", result.trigger.lower())
    if _has_any("blaming_word", words, lexicon):
        weight += BLAME
    elif result.family in {"adverbial", "question", "relative"} and not asks_why:
        weight *= NARRATIVE
    is_open_ended = claim.object is not None and claim.object.reference == "anything"
    if len(result.text.split()) > LONGEST_PLAIN or len(words) < 2 or is_open_ended:
        weight *= UNCLEAR
    if _has_any("courtroom_word", words, lexicon):
        weight *= PROCEDURAL
    return weight * result.strength


def _asks_when_it_ended(found: Projected) -> bool:
    """What is grave in "When did you stop speeding?" is the speeding, which has its own trigger."""
    anchor, result = found.candidate.anchor, found.presupposition
    asks_why = anchor.lexicon.has("reason_question", result.trigger.lower())
    ends = anchor.is_a("cessation_verb") and anchor.child("xcomp") is not None
    return result.family == "question" and ends and not asks_why


def _is_backgrounded(found: Projected) -> bool:
    """A reason in a leading question is put to the witness with the rest of it."""
    is_reason = found.candidate.rule == "adverbial.reason"
    return not is_reason or mood.is_direct_question(found.candidate.anchor.sentence.root)


def _is_substantial(found: Projected, words: frozenset[str]) -> bool:
    """Rule out what is open-ended, hypothetical, or about the examination itself."""
    claim, candidate = found.claim, found.candidate
    lexicon = candidate.anchor.lexicon
    if claim.time == "future" or (claim.modal and candidate.family != "factive"):
        return False
    if candidate.family == "factive" and candidate.soft and _is_in_if_clause(found):
        return False
    if _has_any("blaming_word", words, lexicon):
        return True
    heads = {claim.topic, claim.subject.head, claim.object.head if claim.object else ""}
    if _has_any("courtroom_word", heads | (words if len(words) < 3 else set()), lexicon):
        return False
    is_routine = _has_any("light_verb", {claim.predicate}, lexicon) or _has_any(
        "routine_verb", {claim.predicate}, lexicon
    )
    if candidate.family == "question":
        return _is_pointed(found, is_routine)
    if candidate.family == "adverbial" and is_routine:
        return not _has_any("routine_verb", {claim.predicate}, lexicon) and bool(
            details(claim, lexicon)
        )
    return True


def _is_in_if_clause(found: Projected) -> bool:
    """Tell "if you learned that he lied", which is a hypothetical, from "if you regret it"."""
    anchor = found.candidate.anchor
    return any(map(adjuncts.is_condition, filter(verbs.is_verb, (anchor, *anchor.ancestors()))))


def _is_pointed(found: Projected, is_routine: bool) -> bool:
    """Tell "Why did you sell it?" from "Where do you work?", which only asks for the story."""
    result = found.presupposition
    if not {"question", "imperative"} & {*result.embeddings} and result.rule != "question.direct":
        return False
    lexicon, asked = found.candidate.anchor.lexicon, result.trigger.lower()
    if lexicon.has("reason_question", asked):
        return True
    return not is_routine and (found.claim.time == "past" or lexicon.has("habit_question", asked))


def _is_restated(claim: Proposition, words: frozenset[str], answer: Sequence[Sentence]) -> bool:
    """Tell whether the claim only rewords the answer just given, in a way too free to compare."""
    heard = frozenset().union(*map(sentence_stems, answer))
    return words <= heard and any(
        stem(word.text, word.lexicon) == claim.topic and _is_meant(word, claim)
        for sentence in answer
        for word in sentence.words
    )


def _is_meant(word: Word, claim: Proposition) -> bool:
    verb = word if verbs.is_verb(word) else verbs.clause_head(word)
    if verb is None:
        return not claim.negated
    if adjuncts.is_condition(verb):
        return False
    return veridicality.outcome(verb) == (-1 if claim.negated else 1)
