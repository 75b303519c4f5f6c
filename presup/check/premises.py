"""Which of a message's presuppositions and statements are checked, and which of them matter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from presup.check.claims import Claim
from presup.discourse.clauses import read_proposition
from presup.discourse.naming import with_names
from presup.english.syntax import mood, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import Sentence, Word
from presup.english.syntax.wh import wh_word
from presup.english.wording import reader, realiser
from presup.english.wording.clause import Abstention
from presup.pipeline import Reading, SentenceReading
from presup.projection.projector import Projected
from presup.types import SPEAKER_STATUSES, Skipped

# Below this strength, a reader would not hold the speaker to a presupposition.
FIRM = 0.55
# What these take for granted goes without saying in a passage that reports the event.
IMPLICIT = frozenset({"change_of_state", "implicative", "comparative", "manner"})


def claims_of(reading: Reading) -> list[Claim]:
    """Return what a user's message takes for granted, puts for confirmation or states."""
    found = [claim for part in reading.sentences for claim in _claims(part)]
    unique = {claim.text: claim for claim in reversed(found) if claim.cues or claim.values}
    return list(unique.values())[::-1]


def _claims(part: SentenceReading) -> list[Claim]:
    held = [each for each in part.projected if _is_held(each)]
    whole = [
        *_stated(part.sentence),
        *(_presupposed(x) for x in held if x.candidate.family == "question"),
    ]
    if not any(each.candidate.family == "question" for each in part.projected):
        whole += _unworded(part)
    covered = {word for claim in whole if not claim.optional for word in claim.words}
    others = (each for each in held if each.candidate.family != "question")
    return [*whole, *(_presupposed(x, is_covered=x.candidate.anchor in covered) for x in others)]


def _is_held(found: Projected) -> bool:
    result = found.presupposition
    # That it was not so before is only the other side of a change.
    if (
        result.redundant
        or result.family == "name"
        or (found.claim.negated and found.claim.time == "prior")
    ):
        return False
    # A user who has said that there is no such thing may still be asking after it.
    is_asked = result.status == "cancelled" and "question" in result.embeddings
    return is_asked or (result.status in SPEAKER_STATUSES and result.strength >= FIRM)


def _presupposed(found: Projected, *, is_covered: bool = False) -> Claim:
    """A premise `is_covered` if its trigger is inside another, which is checked as a whole."""
    candidate, result = found.candidate, found.presupposition
    is_existential = result.kind == "existential"
    is_asked = result.family == "question" and "question" in result.embeddings
    # "How do I reset it?" is no worse for a page that is silent on resetting.
    is_advice = result.rule == "question.advice" or (is_asked and _seeks_advice(found))
    claim = Claim(
        result.text,
        result.span,
        candidate.content.words() or [candidate.anchor],
        None if is_advice else found.claim,
        candidate.anchor if is_advice else candidate.content.head,
        is_existential=is_existential,
        asked=candidate.anchor.sentence if is_asked and not is_advice else None,
    )
    is_trivial = is_existential and len(claim.cues) + len(claim.values) < 2
    is_implicit = result.family in IMPLICIT or (is_covered and result.kind != "structural")
    subject = candidate.content.subject
    is_own = bool(subject and subject.head and _is_users_own(subject.head, found.claim.modal))
    return replace(claim, optional=is_advice or is_trivial or is_implicit or is_own)


def _seeks_advice(found: Projected) -> bool:
    """Tell "where can I park" from "why can I not park"."""
    said, lexicon = found.claim, found.candidate.anchor.lexicon
    is_why = lexicon.has("reason_question", found.presupposition.trigger.lower())
    return said.modal is not None and said.subject.pronoun in {"i", "we", "you"} and not is_why


def _is_users_own(subject: Word, modal: str | None) -> bool:
    """Tell "my order is late" from "I cannot export it", which is about what is on offer."""
    if subject.dep == "poss":
        return is_about_user([subject])
    verb = subject.head
    is_rule = modal is not None or bool(
        verb and verb.lemma in {"have", "need"} and verb.child("xcomp")
    )
    return is_about_user([subject, *subject.dependents("poss")]) and not is_rule


def _stated(sentence: Sentence) -> Iterator[Claim]:
    """Yield what is stated, passed on or only put for confirmation."""
    verb = sentence.root
    is_open = mood.is_direct_question(verb) or any(w.is_a("question_word") for w in verb.children)
    frame = [verb, *verb.dependents("acomp", "attr")]
    inner = next((x for each in frame for x in each.dependents("ccomp", "acl")), None)
    # "You said that ...", "I heard that ..." and "isn't it true that ..."
    is_frame = any(x.is_a("relaying_word") for x in frame)
    if inner and is_frame and not wh_word(inner) and verbs.is_negative(verb) == is_open:
        verb, is_open = inner, False
    if not verbs.is_verb(verb) or is_open or verbs.is_imperative(verb) or verb.quotation:
        return
    try:
        clause = reader.read_clause(verb)
        text = realiser.realise(with_names(clause))
    except Abstention:
        return
    words, said, subject = clause.words(), read_proposition(clause), subject_of(verb)
    is_own = bool(subject and _is_users_own(subject, None))
    yield Claim(text, sentence.quote(words)[1], words, said, verb, optional=is_own)


def _unworded(part: SentenceReading) -> Iterator[Claim]:
    """Yield a wh-question as it was typed, if no rule could put its premise into words."""
    sentence = part.sentence
    skipped = (each.result for each in part.outcomes if isinstance(each.result, Skipped))
    spans = [each.span for each in skipped if each.family == "question"]
    spans += [word.span for word in sentence.words[:2] if word.is_a("reason_question")]
    is_open = any(word.is_a("unreal_modal", "epistemic_modal") for word in sentence.root.children)
    if spans and not is_open:
        text, words = sentence.quote(sentence.words)[0], sentence.words
        yield Claim(text, spans[0], words, None, optional=is_about_user(words), asked=sentence)


def is_about_user(words: Sequence[Word]) -> bool:
    """Tell whether words speak of their own speaker, who is the authority on that."""
    return any(nouns.pronoun(word) in {"i", "we"} for word in words)
