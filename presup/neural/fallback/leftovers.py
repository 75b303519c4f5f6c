"""The gate: finds what is worth asking the generator about in a sentence."""

from collections.abc import Collection
from dataclasses import dataclass

from presup.candidate import Candidate
from presup.discourse.stems import Stems, content
from presup.english.syntax import verbs
from presup.english.syntax.tree import Word
from presup.neural.tasks import PRECONDITION
from presup.pipeline import SentenceReading
from presup.types import Family, Span

COMPARATIVE_TAGS = frozenset({"JJR", "RBR"})


@dataclass(frozen=True)
class Leftover:
    """A trigger that no rule worded, and what is `wanted` of it: a family's sentence, or else an
    event's precondition."""

    word: Word
    span: Span
    wanted: str = PRECONDITION


def leftovers_of(part: SentenceReading, predicates: Collection[str] = ()) -> list[Leftover]:
    """Return the sentence's leftovers, in its order. Bare existence stays with the rules."""
    found = _abstentions(part)
    spoken_for: set[str] = {outcome.trigger.family for outcome in part.outcomes}
    for word in part.sentence.words:
        if word in found:
            continue
        if verbs.is_verb(word):
            if has_precondition(word, predicates):
                found[word] = Leftover(word, word.span)
        elif (family := _hinted_family(word)) and family not in spoken_for:
            found[word] = Leftover(word, word.span, family)
            spoken_for.add(family)
    covered = _anchors(part)
    left = (each for word, each in found.items() if word not in covered)
    return sorted(left, key=lambda each: each.span)


def uncovered(part: SentenceReading) -> list[Leftover]:
    """Return every abstention, and the verb of every clause that no rule restated: no gate."""
    abstained, covered = _abstentions(part), _anchors(part)
    restated = {word for each in part.projected for word in each.candidate.words}
    return [
        abstained.get(word) or Leftover(word, word.span)
        for word in part.sentence.words
        if word not in covered
        and (word in abstained or (verbs.is_verb(word) and word not in restated))
    ]


def nearest(leftovers: list[Leftover], words: Stems) -> Leftover:
    """Return the leftover whose own clause has the most of a sentence's content words."""

    def bearing(leftover: Leftover) -> int:
        own = leftover.word.subtree(verbs.is_verb if leftover.wanted == PRECONDITION else None)
        return len(words & content(" ".join(word.text for word in own), leftover.word.lexicon))

    return max(leftovers, key=bearing)


def has_precondition(verb: Word, predicates: Collection[str] = ()) -> bool:
    """Tell whether the lexicon lists the verb, or else the `predicates` that a model was taught."""
    keys = (verb.lemma, *(f"{verb.lemma} {x.lower}" for x in verb.dependents("prt", "advmod")))
    return any(key in predicates or verb.lexicon.has("precondition_verb", key) for key in keys)


def _event_of(family: Family, anchor: Word) -> Word | None:
    """Return the verb of a change or a repetition, whose earlier state is its precondition."""
    if family not in {"change_of_state", "iterative"}:
        return None
    # In "went back to", the rule's anchor is the preposition.
    while anchor.head and (anchor.pos == "ADP" or anchor.is_a("path_adverb")):
        anchor = anchor.head
    return anchor if anchor.pos == "VERB" else None


def _anchors(part: SentenceReading) -> set[Word]:
    """Return the words whose own trigger a rule has worded."""
    return {
        _event_of(outcome.trigger.family, outcome.anchor) or outcome.anchor
        for outcome in part.outcomes
        if isinstance(outcome.result, Candidate)
        and (outcome.result.anchor is not outcome.anchor or not outcome.result.whole_clause)
    }


def _abstentions(part: SentenceReading) -> dict[Word, Leftover]:
    worded = {
        (o.anchor, o.trigger.family) for o in part.outcomes if isinstance(o.result, Candidate)
    }
    found = {}
    for outcome in part.outcomes:
        word, trigger = outcome.anchor, outcome.trigger
        if (
            trigger.kind == "existential"
            or trigger.rule.redundant
            or (word, trigger.family) in worded
        ):
            continue
        # The model makes "someone" of the pronoun, and loses who is meant.
        if trigger.family == "relative":
            continue
        if verb := _event_of(trigger.family, word):
            if not verb.is_a("unasked_verb"):
                found[verb] = Leftover(verb, verb.span)
        else:
            found[word] = Leftover(word, outcome.result.span, trigger.family)
    return found


def _hinted_family(word: Word) -> Family | None:
    """Tell the family that a word often triggers, by looser signs than its rules ask for."""
    if word.is_a("temporal_cue"):
        return "adverbial" if word.dep == "mark" or word.child("pcomp") else None
    if word.is_a("comparison_cue"):
        return "comparative" if any(map(_is_compared, word.sentence.words[: word.index])) else None
    if word.is_a("question_word"):
        before = word.sentence.words[max(0, word.index - 2) : word.index]
        return "question" if any(each.is_a("answer_verb") for each in before) else None
    if word.is_a("cleft_cue") and word.head and word.head.lemma == "be":
        clauses = (c for focus in word.head.dependents("attr") for c in focus.dependents("relcl"))
        has_pronoun = any(clause.edges()[0].is_a("relative_pronoun") for clause in clauses)
        return "cleft" if has_pronoun else None
    return None


def _is_compared(noun: Word) -> bool:
    modifiers = (word for each in noun.dependents("amod") for word in each.subtree())
    return noun.pos == "NOUN" and any(word.tag in COMPARATIVE_TAGS for word in modifiers)
