"""A string that remembers where each of its characters stood in the caller's own."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from presup.types import Span

Edit = tuple[int, int, str]


@dataclass(frozen=True)
class MappedText:
    """`origin[n]` is the offset, in the original, of the character `text[n]`."""

    text: str
    origin: Sequence[int]

    def span(self, start: int, end: int) -> Span:
        """Return the original span of `text[start:end]`, which must not be empty."""
        return self.origin[start], self.origin[end - 1] + 1

    def edited(self, edits: Iterable[Edit]) -> MappedText:
        """Replace each (start, end) by its string. The edits are in order and do not overlap."""
        pieces: list[str] = []
        origin: list[int] = []
        done = 0
        for start, end, new in edits:
            pieces += [self.text[done:start], new]
            origin += self.origin[done:start]
            # The last new character maps to the last old one, so that a span covers both ends.
            origin += [self.origin[min(start + n, end - 1)] for n in range(len(new) - 1)]
            origin += [self.origin[end - 1]] if new else []
            done = end
        if not pieces:
            return self
        return MappedText("".join(pieces) + self.text[done:], [*origin, *self.origin[done:]])

    def sub(
        self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]
    ) -> MappedText:
        """Replace every match of the pattern."""
        if pattern.search(self.text) is None:
            return self
        return self.edited(
            (*match.span(), new if isinstance(new, str) else new(match))
            for match in pattern.finditer(self.text)
        )
