"""Take the line numbers of pleading paper out of plain text, and leave each offset as it is."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from presup.documents.passage import ends_sentence

_NUMBER = re.compile(r"\s*(\d{1,6})(?:\s*\|+|\s|$)")
# How many lines must count up from 1, and how far apart two numbers may be.
_CONVINCING, _REACH = 4, 14
_SHORTEST_PAGE = 20


class Line(NamedTuple):
    """A line of a file, and where it starts."""

    number: int
    offset: int
    text: str


def without_margin_numbers(source: Iterable[Line]) -> Iterator[Line]:
    """Turn the numbers into spaces, and with them the spacing and footers inside a paragraph."""
    lines, ahead = iter(source), deque[Line]()

    def following(number: int, start: int) -> int | None:
        """Return how far ahead the next number is: this one, or 1 on a new page."""
        ahead.extend(islice(lines, max(0, start + _REACH - len(ahead))))
        wanted = {number, 1} if number > _SHORTEST_PAGE else {number}
        near = range(start, min(len(ahead), start + _REACH))
        return next((index for index in near if _number(ahead[index]) in wanted), None)

    def counts_up() -> bool:
        index: int | None = -1
        for number in range(2, _CONVINCING + 1):
            index = None if index is None else following(number, index + 1)
        return index is not None

    while line := ahead.popleft() if ahead else next(lines, None):
        if _number(line) != 1 or not counts_up():
            yield line
            continue
        while (gap := following((_number(line) or 0) + 1, 0)) is not None:
            between = [ahead.popleft() for _ in range(gap)]
            yield from _joined(_blanked(line), between, is_new_page=_number(ahead[0]) == 1)
            line = ahead.popleft()
        yield _blanked(line)


def _number(line: Line) -> int | None:
    found = _NUMBER.match(line.text)
    return int(found[1]) if found else None


def _blanked(line: Line) -> Line:
    found = _NUMBER.match(line.text)
    width = found.end() if found else 0
    return line._replace(text=" " * width + line.text[width:])


def _joined(line: Line, between: Sequence[Line], *, is_new_page: bool) -> Iterator[Line]:
    """Yield a numbered line and the lines that stand between it and the next."""
    is_footer = is_new_page and not any(ends_sentence(each.text) for each in between)
    for each in between:
        if is_footer or not each.text.strip():
            line = line._replace(text=line.text + " " * (len(each.text) + 1))
        else:
            yield line
            line = each
    yield line
