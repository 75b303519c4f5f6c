"""Keeps a bounded number of batches in flight, and gives their results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeVar

Batch = TypeVar("Batch")
Result = TypeVar("Result")
Outcome_co = TypeVar("Outcome_co", covariant=True)
# One at work and one waiting, so that no worker idles while its result is being written.
BATCHES_PER_WORKER = 2


class Pending(Protocol[Outcome_co]):
    """A future, the standard library's or Dask's."""

    def result(self) -> Outcome_co: ...


def in_order(
    submit: Callable[[Batch], Pending[list[Result]]],
    batches: Iterable[Batch],
    workers: Callable[[], int],
) -> Iterator[Result]:
    """Yield every batch's results. Batches are taken only as fast as results are."""
    pending: deque[Pending[list[Result]]] = deque()
    for batch in batches:
        pending.append(submit(batch))
        while len(pending) > BATCHES_PER_WORKER * workers():
            yield from pending.popleft().result()
    while pending:
        yield from pending.popleft().result()
