"""Finds the sentences that may bear on a claim, in a time that does not grow with the text."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from heapq import nlargest

from presup.discourse.links import reach
from presup.discourse.stems import Stems
from presup.lexicon.words import Lexicon

# How many of the latest sentences are consulted: on a topic, and on it with each other word.
MENTIONS_CONSULTED = 12
# How many sentences are scored in a search for the nearest.
MAX_CANDIDATES = 300
MAX_PAIRS_KEPT = 50_000


class Index:
    """For each stem, the numbers of the sentences that use it, or use one that is linked to it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.size = 0
        self._using: dict[str, list[int]] = defaultdict(list)
        self._reaching: dict[str, list[int]] = defaultdict(list)
        # The sentences with both of two stems, and how many there were when that was worked out.
        self._pairs: dict[tuple[str, str], tuple[list[int], int]] = {}

    def add(self, stems: Stems) -> None:
        """Index the next sentence."""
        for word in stems:
            self._using[word].append(self.size)
        for word in {linked for each in stems for linked in reach(each, self._lexicon)}:
            self._reaching[word].append(self.size)
        self.size += 1

    def first(self, word: str) -> int | None:
        """Return the first sentence that uses a stem, or one that is linked to it."""
        return next(iter(self._reaching.get(word, ())), None)

    def find(
        self, topics: Iterable[str], broader: Iterable[str], details: Stems, stop: int
    ) -> set[int]:
        """Return sentences before `stop` that reach a topic, or that use a broader word for it."""
        found = {n for word in broader for n in _latest(self._using.get(word, []), stop)}
        for topic in topics:
            on_topic = self._reaching.get(topic, [])
            found.update(_latest(on_topic, stop))
            if len(on_topic) > MENTIONS_CONSULTED:
                found.update(
                    n for x in details - {topic} for n in _latest(self._both(topic, x), stop)
                )
        return found

    def nearest(self, stems: Stems, count: int, stop: int) -> list[int]:
        """Return the sentences before `stop` that share most of the stems, the rare ones first."""
        lists = sorted(filter(None, map(self._reaching.get, sorted(stems))), key=len)
        candidates: set[int] = set()
        for numbers in lists:
            end = bisect_left(numbers, stop)
            candidates.update(numbers[max(0, end - MAX_CANDIDATES + len(candidates)) : end])
        weights = [math.log(1 + self.size / len(numbers)) for numbers in lists]

        def overlap(number: int) -> tuple[float, int]:
            shared = (
                w for w, numbers in zip(weights, lists, strict=True) if _holds(numbers, number)
            )
            return sum(shared), number

        return nlargest(count, candidates, key=overlap)

    def _both(self, topic: str, detail: str) -> list[int]:
        known, done = self._pairs.get((topic, detail), ([], 0))
        if done < self.size:
            fewer, more = sorted((self._reaching.get(x, []) for x in (topic, detail)), key=len)
            new = (n for n in fewer[bisect_left(fewer, done) :] if _holds(more, n))
            if len(self._pairs) >= MAX_PAIRS_KEPT:
                self._pairs.clear()
            known.extend(new)
            self._pairs[topic, detail] = known, self.size
        return known


def _latest(numbers: list[int], stop: int) -> list[int]:
    end = bisect_left(numbers, stop)
    return numbers[max(0, end - MENTIONS_CONSULTED) : end]


def _holds(numbers: list[int], number: int) -> bool:
    at = bisect_left(numbers, number)
    return at < len(numbers) and numbers[at] == number
