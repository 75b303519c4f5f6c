"""A text to analyse, and where it came from."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property

from presup.types import Span

# Only for quoting the source beside a result; the engine finds its own sentences.
_SENTENCE_BREAK = re.compile(
    r"""(?: [?!] | (?<!\b[A-Za-z]) (?<!\b(?:Mr|Ms|Dr|St|Mt|vs)) (?<!\bMrs) (?<!\bProf) \. )
        ["'”’)\]]* \s+ (?![a-z\s])
      | \n [ \t]* (?: \n | (?=[QA][.:]\s) )""",
    re.VERBOSE,
)
_QUOTE_REACH = 400


@dataclass(frozen=True)
class Passage:
    """One call's worth of text: an argument, a paragraph, a line or a table's cell."""

    text: str
    file: str | None = None
    line: int | None = None
    row: int | None = None
    # Where `text` starts in a plain text file; None for a text that is a value of its own.
    offset: int | None = None
    # The value of the user's own id column.
    id: str | int | None = None

    def line_of(self, position: int) -> int | None:
        """Return the file's line for a position in `text`."""
        if self.line is None or self.offset is None:
            return self.line
        return self.line + bisect_left(self._newlines, position)

    def place_of(self, position: int) -> str | None:
        """Return `file:line` or `file:row`, if the passage came from a file."""
        return f"{self.file}:{self.line_of(position) or self.row}" if self.file else None

    def sentence_around(self, span: Span) -> Span:
        """Return the sentence that holds the span, cut short if it is very long."""
        bounds = self._sentence_bounds
        start = bounds[bisect_right(bounds, span[0]) - 1]
        end = bounds[bisect_left(bounds, span[1])]
        return max(start, span[0] - _QUOTE_REACH), min(end, span[1] + _QUOTE_REACH)

    @cached_property
    def _newlines(self) -> list[int]:
        return [match.start() for match in re.finditer("\n", self.text)]

    @cached_property
    def _sentence_bounds(self) -> list[int]:
        return [0, *(match.end() for match in _SENTENCE_BREAK.finditer(self.text)), len(self.text)]
