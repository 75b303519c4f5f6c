"""Labels a hypothesis that differs from the premise only in a scalar term or its denial."""

from collections.abc import Iterator
from itertools import product

from presup.discourse.commitments import words_of
from presup.discourse.degrees import (
    Degree,
    asserted_degrees,
    compare_degrees,
    degree_of,
    suggested_degrees,
)
from presup.english.syntax import mood
from presup.english.syntax.scalars import read_scalar
from presup.english.syntax.tree import Sentence
from presup.pipeline import Reading, SentenceReading
from presup.projection.implicatures import survives
from presup.types import Label

# A label, how far the premise supports (1) or opposes (-1) the hypothesis, and the evidence.
Judgement = tuple[Label, float, str | None]
FIRMEST_FIRST = ("entailment", "contradiction", "implicature", "neutral")


def judge_on_scale(reading: Reading, hypothesis: Sentence) -> Judgement | None:
    """Return None unless the premise has the same clause at some point of the same scale."""
    judgements = list(_judgements(reading, hypothesis))
    return min(judgements, key=lambda each: FIRMEST_FIRST.index(each[0]), default=None)


def _judgements(reading: Reading, hypothesis: Sentence) -> Iterator[Judgement]:
    claims, lexicon = _claims(hypothesis), hypothesis.lexicon
    wording = hypothesis.quote(hypothesis.words)[0].casefold().rstrip(".")
    for part in reading.sentences:
        for known, verb in asserted_degrees(part.sentence) if claims else ():
            relations = {compare_degrees(known, claim, lexicon) for claim in claims}
            if "follows" in relations:
                yield "entailment", 1, words_of(verb)
            elif "conflicts" in relations:
                yield "contradiction", -1, words_of(verb)
            elif "unknown" in relations:
                # To deny what is only suggested is no contradiction.
                yield "neutral", 0, None
        yield from _implicatures(part, claims, wording)


def _implicatures(part: SentenceReading, claims: list[Degree], wording: str) -> Iterator[Judgement]:
    """A hypothesis can put into words a suggestion that is too faint to be listed unasked."""
    listed, lexicon = part.implicatures(), part.sentence.lexicon
    for found in listed.values():
        if found.text.casefold().rstrip(".") == wording:
            yield "implicature", found.strength, found.text
    for scalar in filter(None, map(read_scalar, part.sentence.words)):
        pairs = product(suggested_degrees(scalar), claims)
        is_meant = any(compare_degrees(*pair, lexicon) == "follows" for pair in pairs)
        if is_meant and survives(scalar, part.nearby, as_asserted=True):
            own = listed.get(scalar.word)
            yield (
                "implicature",
                own.strength if own else 0,
                own.text if own else words_of(scalar.verb),
            )


def _claims(hypothesis: Sentence) -> list[Degree]:
    root = hypothesis.root
    if mood.is_question(hypothesis) or root.child("conj"):
        return []
    scalars = (each for each in map(read_scalar, hypothesis.words) if each and each.verb is root)
    return list(filter(None, map(degree_of, scalars)))
