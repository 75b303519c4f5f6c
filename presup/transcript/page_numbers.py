"""Work out each page's number from what is printed above and below it."""

import re
from collections import Counter
from itertools import pairwise

_FILING_STAMP = re.compile(r"(?i)\b(?:document|doc\.|filed|page ?id)\b")
_PAGE_WORD = re.compile(r"(?i)\b(?:page|pg\.?)(?: no\.)?:? *(\d{1,6})\b")
_ALONE = re.compile(r"[-–—\[( ]*(\d{1,6})[-–—\]) ]*")
_AT_END = re.compile(r"(?<=[^,] )(\d{1,5})$")
_AT_START = re.compile(r"(\d{1,5})  ")
# In order of trust. A court's filing stamp counts the sheets of the file, not the transcript's.
_KINDS = ("word", "alone", "end", "start", "stamp")

Margins = list[list[str]]


def number_pages(headers: Margins, footers: Margins) -> list[int] | None:
    """Return one number a page, or None if the margins show none.

    Without form feeds, one page's footer and the next one's header are the same rows.
    """
    best: list[int | None] = []
    best_score = (False, 0, 0)
    for margins, nearest in ((headers, -1), (footers, 0)):
        repeats = Counter(text for margin in margins for text in set(margin))
        found = [_numbers_in(margin, repeats) for margin in margins]
        for kind in _KINDS:
            series = [numbers[kind][nearest] if kind in numbers else None for numbers in found]
            # A title page seldom shows its number.
            if nearest == -1 and series[:2] == [None, 2]:
                series[0] = 1
            score = _score(series, kind)
            if score > best_score:
                best, best_score = series, score
    return _fill_gaps(best) if best else None


def lone_page_number(text: str) -> bool:
    """Say whether a row is nothing but a number, perhaps between dashes or brackets."""
    return bool(_ALONE.fullmatch(text))


def _numbers_in(margin: list[str], repeats: Counter[str]) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for text in margin:
        if repeats[text] > 2:
            continue
        if match := _PAGE_WORD.search(text):
            kind = "stamp" if _FILING_STAMP.search(text) else "word"
        elif match := _ALONE.fullmatch(text):
            kind = "alone"
        elif match := _AT_END.search(text):
            kind = "end"
        elif match := _AT_START.match(text):
            kind = "start"
        else:
            continue
        numbers.setdefault(kind, []).append(int(match[1]))
    return numbers


def _score(series: list[int | None], kind: str) -> tuple[bool, int, int]:
    known = [number for number in series if number is not None]
    rises = sum(later > earlier for earlier, later in pairwise(known))
    is_guess = kind in ("end", "start") and len(known) < len(series) / 2
    if not known or is_guess or rises < (len(known) - 1) / 2:
        return (False, 0, 0)
    steps = sum(later == earlier + 1 for earlier, later in pairwise(known))
    return (kind != "stamp", steps + len(known), -_KINDS.index(kind))


def _fill_gaps(series: list[int | None]) -> list[int]:
    first = next(number - order for order, number in enumerate(series) if number is not None)
    pages = []
    expected = first
    for number in series:
        page = expected if number is None else number
        pages.append(max(page, 1))
        expected = page + 1
    return pages
