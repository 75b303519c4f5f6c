"""A text to analyse, and where it came from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from presup.documents.limits import LONGEST_PASSAGE
from presup.parsing.batches import within_limit
from presup.types import Span

# Only for quoting the source beside a result; the engine finds its own sentences.
_SENTENCE_BREAK = re.compile(
    r"""(?: [?!] | (?<!\b[A-Za-z]) (?<!\b(?:Mr|Ms|Dr|St|Mt|vs)) (?<!\bMrs) (?<!\bProf) \. )
        ["'”’)\]]* \s+ (?![a-z\s])
      | \n [ \t]* (?: \n | (?=[QA][.:]\s) )""",
    re.VERBOSE,
)
_QUOTE_REACH = 400


class Place(NamedTuple):
    """Where some words stand in a file. A field is None where it does not apply."""

    line: int | None = None
    row: int | None = None
    id: str | int | None = None
    page: int | None = None
    time: str | None = None


@dataclass(frozen=True)
class Passage:
    """One call's worth of text: a paragraph, a line, a table's cell or a speaker's turn."""

    text: str
    file: str | None = None
    line: int | None = None
    row: int | None = None
    # Where `text` starts in a plain text file; None for a text that is a value of its own.
    offset: int | None = None
    # The value of the user's own id column.
    id: str | int | None = None
    page: int | None = None
    time: str | None = None
    # A workbook's sheet, or a treebank's document.
    section: str | None = None
    speaker: str | None = None
    # The whole row, by the columns' names in lower case.
    fields: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    # Where each piece starts in `text`, and where it stood, if `text` was put together.
    pieces: tuple[tuple[int, Place], ...] = field(default=(), repr=False)

    def locate(self, position: int) -> Place:
        """Return where a position in `text` stands in the file."""
        if self.pieces:
            return self.pieces[bisect_right(self.pieces, position, key=itemgetter(0)) - 1][1]
        line = self.line
        if line is not None and self.offset is not None:
            line += bisect_left(self._newlines, position)
        return Place(line, self.row, self.id, self.page, self.time)

    def place_of(self, position: int) -> str | None:
        """Return the file with the time, page, line or row, if the passage came from a file."""
        place = self.locate(position)
        sheet = f"{self.section}:" if self.section and place.row else ""
        within = place.time or place.page or place.line or place.row
        return f"{self.file}:{sheet}{within}" if self.file else None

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


def assemble(pieces: Iterable[tuple[str, Place]], file: str, **known: Any) -> Iterator[Passage]:
    """Join pieces into one passage, or into several where it would be too long."""
    texts: list[str] = []
    places: list[tuple[int, Place]] = []
    size = 0

    def passage() -> Iterator[Passage]:
        if text := "".join(texts).rstrip():
            yield Passage(text, file, **places[0][1]._asdict(), **known, pieces=tuple(places))

    for whole, place in pieces:
        for start, end in within_limit(whole, 0, len(whole), LONGEST_PASSAGE):
            if texts and is_full(size, texts[-1]):
                yield from passage()
                texts, places, size = [], [], 0
            if text := whole[start:end] if texts else whole[start:end].lstrip():
                texts.append(text)
                places.append((size, place))
                size += len(text)
    yield from passage()


def is_full(size: int, last: str) -> bool:
    """Whether a long passage should end here: with a sentence, unless none ends."""
    return size > 2 * LONGEST_PASSAGE or (size > LONGEST_PASSAGE and ends_sentence(last))


def ends_sentence(text: str) -> bool:
    """Whether the last word has a sentence's closing mark."""
    return text.rstrip().rstrip("\"'”’)]").endswith((".", "?", "!", "…"))
