"""Splits rows so that a premise and its negated, questioned or supposed variants stay together."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypeVar

from presup.discourse.stems import Stems, content
from presup.lexicon.words import Lexicon
from presup.neural.training.rows import GeneratorRow, PairRow

Row = TypeVar("Row", GeneratorRow, PairRow)

# The share of the shorter premise's content words that its variant repeats.
VARIANT_SHARE = 0.75
# "If ..., then ..." can add much, but a short premise is no variant of every longer one.
VARIANT_GROWTH, VARIANT_FRAME = 3, 3


def variant_groups(premises: Sequence[str], lexicon: Lexicon) -> list[int]:
    """Return for each premise the index of the first one in its group."""
    contents = [content(premise, lexicon) for premise in premises]
    first: dict[Stems, int] = {}
    leaders = [first.setdefault(words, index) for index, words in enumerate(contents)]
    users: dict[str, list[Stems]] = defaultdict(list)
    for words in first:
        for word in words:
            users[word].append(words)

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    for words, index in first.items():
        needed = math.ceil(VARIANT_SHARE * len(words))
        # A variant must have one of these, so common words need not be looked up.
        rarest = sorted(words, key=lambda word: len(users[word]))[: len(words) - needed + 1]
        for other in {other for word in rarest for other in users[word]}:
            if (
                len(words & other) >= needed
                and len(other) <= VARIANT_GROWTH * len(words) + VARIANT_FRAME
            ):
                low, high = sorted((leader(index), leader(first[other])))
                leaders[high] = low
    return [leader(index) for index in range(len(premises))]


def split(
    rows: Sequence[Row], share: float, seed: int, lexicon: Lexicon
) -> tuple[list[Row], list[Row]]:
    """Return the training rows and the validation rows: whole groups, up to the share."""
    if not share:
        return list(rows), []
    groups = variant_groups([row.premise for row in rows], lexicon)
    sizes = Counter(groups)
    room, held = min(round(share * len(rows)), len(rows) - 1), set()
    for group in random.Random(seed).sample(list(sizes), len(sizes)):
        if sizes[group] <= room:
            held.add(group)
            room -= sizes[group]
    placed = list(zip(rows, groups, strict=True))
    return [r for r, group in placed if group not in held], [
        r for r, group in placed if group in held
    ]
