"""Read a PDF's paragraphs in order, without its running heads and its numbers and marks."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from statistics import median, median_low
from typing import NamedTuple

from presup.documents.passage import Passage, Place, assemble, ends_sentence
from presup.documents.pdf import ADD_TEXT_LAYER, Line, Page, Word, lines_of, pdf_pages
from presup.documents.source import Source
from presup.documents.superscripts import raised

_PAGE_NUMBER = re.compile(r"\W*(page )?(\d+|[ivx]+)( of \d+)?\W*", re.IGNORECASE)
_GLUED_MARK = re.compile(r"""(.*(?:[a-z]{3}|[A-Za-z][.,;:?!]|\d{4}[.,;]|[)”"]))(\d{1,3}|[*†‡]+)""")
_MARGIN_SHARE = 0.12
# Heads may differ between left and right pages.
_PAGES_COMPARED = 2
_FEWEST_LINE_NUMBERS = 5
_SMALLER = 0.9


class _Line(NamedTuple):
    text: str
    page: int
    size: float
    # Space above it, or a bullet, sets it off from the line before.
    is_set_off: bool
    # It is indented, or starts a column: that starts a paragraph only after a sentence.
    may_start: bool


def read_pdf(content: bytes, source: Source) -> Iterator[Passage]:
    """Yield the paragraphs. A page's footnotes follow the paragraph that they interrupt."""
    paragraph: list[_Line] = []
    notes: list[list[_Line]] = []
    scans = []
    with source.naming_errors():
        for page in _without_furniture(pdf_pages(content)):
            if page.is_scan:
                scans.append(str(page.number))
            for column in [] if page.is_scan else _columns(_without_line_numbers(page.lines)):
                body, own_notes = _body_and_notes(list(_lines(column, page.number)))
                for line in body:
                    if paragraph and _starts_paragraph(line, paragraph[-1]):
                        yield from _passages([paragraph, *notes], source)
                        paragraph, notes = [], []
                    paragraph.append(line)
                notes.append(own_notes)
    yield from _passages([paragraph, *notes], source)
    if scans:
        source.report(f"{source.name}: no text on page {', '.join(scans)}: {ADD_TEXT_LAYER}.")


def _passages(paragraphs: Iterable[list[_Line]], source: Source) -> Iterator[Passage]:
    for lines in paragraphs:
        yield from assemble(((f"{x.text}\n", Place(page=x.page)) for x in lines), source.name)


def _starts_paragraph(line: _Line, last: _Line) -> bool:
    if line.is_set_off or not _SMALLER < line.size / last.size < 1 / _SMALLER:
        return ends_sentence(last.text) or not line.text[0].islower()
    return line.page > last.page + 1 or (line.may_start and ends_sentence(last.text))


def _without_furniture(pages: Iterable[Page]) -> Iterator[Page]:
    """Drop from the margins each page number, and each line that a page nearby has too."""
    padding = [None] * _PAGES_COMPARED
    window = deque[tuple[Page | None, set[tuple[str, int]]]](maxlen=2 * _PAGES_COMPARED + 1)
    for each in chain(padding, pages, padding):
        edges = {_pattern(line) for line in each.lines if _in_margin(line, each)} if each else set()
        window.append((each, edges))
        if len(window) == window.maxlen and (page := window[_PAGES_COMPARED][0]):
            others = set().union(*(edges for other, edges in window if other is not page))
            lines = page.lines
            top, bottom = (_furniture(page, edge, others) for edge in (lines, lines[::-1]))
            yield replace(page, lines=lines[top : len(lines) - bottom])


def _furniture(page: Page, from_edge: Sequence[Line], repeated: set[tuple[str, int]]) -> int:
    """Return how many lines at an edge are furniture, which space parts from some text."""
    count = 0
    for number, (line, inner) in enumerate(pairwise(from_edge), start=1):
        is_usual = _pattern(line) in repeated or _PAGE_NUMBER.fullmatch(_plain(line))
        if not (is_usual and _in_margin(line, page)):
            break
        if abs(inner[0].baseline - line[0].baseline) > 1.5 * line[0].height:
            count = number
    return count


def _in_margin(line: Line, page: Page) -> bool:
    return not _MARGIN_SHARE < line[0].baseline / page.height < 1 - _MARGIN_SHARE


def _pattern(line: Line) -> tuple[str, int]:
    return re.sub(r"\d+", "0", _plain(line)), round(line[0].baseline / 6)


def _plain(line: Line) -> str:
    return " ".join(word.text for word in line)


def _without_line_numbers(lines: list[Line]) -> list[Line]:
    """Drop a column of rising numbers that stands clear of the text, on either side."""
    for side in (0, -1):
        numbers = [line[side] for line in lines if line[side].text.isdecimal()]
        if len(numbers) < _FEWEST_LINE_NUMBERS:
            continue
        edge = median_low(word.right for word in numbers)
        column = [word for word in numbers if abs(word.right - edge) < word.height]
        rising = sum(int(a.text[:9]) < int(b.text[:9]) for a, b in pairwise(column))
        if rising >= max(_FEWEST_LINE_NUMBERS - 1, 0.8 * len(column) - 1):
            dropped = set(column)
            lines = lines_of(word for line in lines for word in line if word not in dropped)
    return lines


def _columns(lines: list[Line]) -> Iterator[list[Line]]:
    """Yield the columns in reading order. A line across them, such as a title, divides them."""
    gutter = _gutter(lines)
    if gutter is None:
        yield from filter(None, [lines])
        return
    band: list[Word] = []
    across: list[Line] = []
    for line in [*lines, []]:
        if line and not _crosses(line, gutter):
            yield from filter(None, [across])
            band, across = band + line, []
            continue
        for is_left in (True, False):
            side = lines_of(word for word in band if (word.right <= gutter) == is_left)
            yield from _columns(_without_line_numbers(side))
        band, across = [], across + [line] * bool(line)
    yield from filter(None, [across])


def _gutter(lines: Sequence[Line]) -> float | None:
    """Return the middle of an empty strip that has lines of text down both its sides."""
    if len(lines) < 3:
        return None
    left, right = min(line[0].left for line in lines), max(line[-1].right for line in lines)
    steps = (left + (right - left) * step / 100 for step in range(25, 76))
    gutter = min(steps, key=lambda x: sum(_crosses(line, x) for line in lines))
    clear = [line for line in lines if not _crosses(line, gutter)]
    on_left = sum(len(line) > 2 and line[2].right <= gutter for line in clear)
    on_right = sum(len(line) > 2 and line[-3].left >= gutter for line in clear)
    is_gutter = 2 * len(clear) > len(lines) and min(on_left, on_right) >= max(2, len(clear) / 8)
    return gutter if is_gutter else None


def _crosses(line: Line, x: float) -> bool:
    # A space between words is narrower than a gutter.
    return any(word.left - word.height / 3 < x < word.right + word.height / 3 for word in line)


def _lines(column: Sequence[Line], page: int) -> Iterator[_Line]:
    baselines = [median(word.baseline for word in line) for line in column]
    gaps = [lower - upper for upper, lower in pairwise(baselines)]
    margin = median_low(line[0].left for line in column)
    for line, baseline, gap in zip(column, baselines, [0.0, *gaps], strict=True):
        size = median_low(word.height for word in line) or 1
        if text := _text(line, baseline, size):
            is_set_off = gap > min(1.3 * median_low(gaps or [0]), 3 * size) or text[0] in "•◦▪●"
            yield _Line(text, page, size, is_set_off, not gap or line[0].left > margin + size)


def _text(line: Line, baseline: float, size: float) -> str:
    text = ""
    for word in line:
        # A raised figure at a word's end makes the word taller.
        glued = _GLUED_MARK.fullmatch(word.text) if word.height > 1.02 * size else None
        if word.height < _SMALLER * size and word.baseline < baseline - size / 10:
            text += raised(text, word.text)
        elif glued:
            text += f" {glued[1]}{raised(glued[1], glued[2])}"
        else:
            text += f" {word.text}"
    return text.strip()


def _body_and_notes(lines: list[_Line]) -> tuple[list[_Line], list[_Line]]:
    """Footnotes are the lines in smaller type at the foot of a column."""
    size = median(line.size for line in lines[: len(lines) // 2 + 1]) if lines else 0
    end = len(lines)
    while end and lines[end - 1].size < _SMALLER * size:
        end -= 1
    return lines[:end], lines[end:]
