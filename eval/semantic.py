"""Matches sentences by meaning as well as by their words, so that a right paraphrase counts."""

from collections.abc import Sequence
from itertools import product

from eval.judgements import judge
from eval.matching import align
from presup.neural.models import Models
from presup.neural.tasks import Pair

LEAST_ENTAILMENT = 0.5

Case = tuple[Sequence[str], Sequence[str]]


def semantic_matches(models: Models, cases: Sequence[Case]) -> list[int]:
    """Count each case's expected sentences that a found one matches, one to one.

    Two match if their words overlap enough or, failing that, if each entails the other.
    """
    alignments = [align(*case) for case in cases]
    unmatched = [
        (alignment, left, right, (expected[left], found[right]))
        for (expected, found), alignment in zip(cases, alignments, strict=True)
        for left, right in product(range(len(expected)), range(len(found)))
        if left not in alignment and right not in alignment.values()
    ]
    for direction in (1, -1):
        judged = judge(models, [Pair("", *texts[::direction]) for *_, texts in unmatched])
        both = zip(unmatched, judged, strict=True)
        unmatched = [each for each, judgement in both if judgement.follows >= LEAST_ENTAILMENT]
    for alignment, left, right, _ in unmatched:
        if left not in alignment and right not in alignment.values():
            alignment[left] = right
    return list(map(len, alignments))
