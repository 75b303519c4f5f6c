"""Groups items, and cuts texts, by their size."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

LAST_SENTENCE_END = re.compile(r".*[a-z]{3}[.?!][\"'”’]?\s", re.DOTALL)
LAST_SPACE = re.compile(r".*\s", re.DOTALL)

Item = TypeVar("Item")


def batches(items: Iterable[Item], size: Callable[[Item], int], limit: int) -> Iterator[list[Item]]:
    """Yield the items lazily, in lists that each end as soon as they reach the limit."""
    batch: list[Item] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= limit:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def within_limit(text: str, start: int, end: int, limit: int) -> Iterator[tuple[int, int]]:
    """Cut a stretch into spans no longer than the limit: after a sentence, or else a word."""
    while end - start > limit:
        stop = start + limit
        cut = LAST_SENTENCE_END.match(text, start, stop) or LAST_SPACE.match(text, start, stop)
        yield start, cut.end() if cut else stop
        start = cut.end() if cut else stop
    yield start, end
