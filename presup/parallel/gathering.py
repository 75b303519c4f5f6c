"""Makes large batches for a device out of small ones, without making anyone wait for them."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(eq=False)
class _Call(Generic[Item, Result]):
    items: Sequence[Item]
    results: list[Result] | None = None


class Gathered(Generic[Item, Result]):
    """A function over a batch, for many threads. Calls that come while it works are run as one."""

    def __init__(self, work: Callable[[Sequence[Item]], list[Result]]) -> None:
        self._work, self._turn = work, threading.Lock()
        self._waiting: list[_Call[Item, Result]] = []

    def __call__(self, items: Sequence[Item]) -> list[Result]:
        call: _Call[Item, Result] = _Call(items)
        self._waiting.append(call)
        try:
            with self._turn:
                if call.results is None:
                    self._serve(call)
        finally:
            self._waiting.remove(call)
        assert call.results is not None
        return call.results

    def _serve(self, own: _Call[Item, Result]) -> None:
        calls = [call for call in self._waiting.copy() if call.results is None]
        try:
            results = iter(self._work([item for call in calls for item in call.items]))
        except Exception:
            if calls == [own]:
                raise
            # The fault may be another caller's, who will meet it in their own turn.
            calls, results = [own], iter(self._work(own.items))
        for call in calls:
            call.results = list(islice(results, len(call.items)))


def growing(batches: Iterable[list[Item]], most: int) -> Iterator[list[Item]]:
    """Join one batch, then two, then four, up to `most`, so that the first results come soon."""
    remaining, count = iter(batches), 1
    while joined := list(chain.from_iterable(islice(remaining, count))):
        yield joined
        count = min(2 * count, most)
