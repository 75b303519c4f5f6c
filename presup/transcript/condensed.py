"""Cut a sheet of a condensed transcript into its pages, by its columns of line numbers."""

import re
from itertools import pairwise

from presup.documents.pdf import Line, Word, lines_of
from presup.transcript.rows import MOST_LINES

_PAGE_NUMBER = re.compile(r"(?i)(?:.* )?page (\d{1,6})|(\d{1,6})")
_FEWEST_STEPS = 3
_MOST_COLUMNS = 5


def split_sheet(lines: list[Line]) -> list[list[Line]]:
    """Return the pages in their printed order. A full-size sheet is one page."""
    words = [word for line in lines for word in line]
    margins = _number_columns(words)
    if len(margins) < 2:
        return [lines]
    # Times may stand to the left of the numbers, in every column alike.
    top, bottom = margins[0][0].baseline, margins[0][-1].baseline
    outdent = _left(margins[0]) - _left([word for word in words if top <= word.baseline <= bottom])
    outdent = min(outdent, min(_left(b) - _left(a) for a, b in pairwise(margins)) / 4)
    cuts = [_left(margin) - outdent - margin[0].height / 2 for margin in margins[1:]]
    edges = pairwise([float("-inf"), *cuts, float("inf")])
    columns = [
        lines_of(word for word in words if left <= word.left < right) for left, right in edges
    ]
    pages = [
        page
        for column, margin in zip(columns, margins, strict=True)
        for page in _stacked_pages(column, margin)
    ]
    if all(number is not None for number, _ in pages):
        pages.sort(key=lambda page: page[0] or 0)
    return [page for _, page in pages]


def _left(words: list[Word]) -> float:
    return min(word.left for word in words)


def _line_number(word: Word) -> int:
    digits = word.text.strip("·∙⋅")
    return int(digits) if digits.isdecimal() and len(digits) <= 2 else 0


def _number_columns(words: list[Word]) -> list[list[Word]]:
    """Return, left to right, the stacks of numbers that count up and have words on their right."""
    stacks: list[list[Word]] = []
    numbers = (word for word in words if 0 < _line_number(word) <= MOST_LINES)
    for word in sorted(numbers, key=lambda word: word.left):
        if not stacks or word.left - stacks[-1][0].left > word.height:
            stacks.append([])
        stacks[-1].append(word)
    columns: list[list[Word]] = []
    narrowest = (max(word.right for word in words) - _left(words)) / _MOST_COLUMNS if words else 0
    for stack in stacks:
        steps = [
            pair
            for pair in pairwise(sorted(stack, key=lambda word: word.baseline))
            if _line_number(pair[1]) == _line_number(pair[0]) + 1
        ]
        # A numbered list stands close to the margin; another page does not.
        is_apart = not columns or _left(stack) - _left(columns[-1]) > narrowest
        if is_apart and len(steps) >= max(_FEWEST_STEPS, len(stack) / 2):
            columns.append(list(dict.fromkeys(word for pair in steps for word in pair)))
    if columns and not any(w.left > _left(columns[-1]) and w.text[0].isalpha() for w in words):
        columns.pop()
    return columns


def _stacked_pages(column: list[Line], margin: list[Word]) -> list[tuple[int | None, list[Line]]]:
    """Cut a column where its line numbers start again, keeping each page's number with it."""
    numbers = set(margin)
    rows = [(at, _line_number(w)) for at, line in enumerate(column) for w in line if w in numbers]
    restarts = [(end, start) for (end, last), (start, first) in pairwise(rows) if first < last]
    between = [column[end + 1 : start] for end, start in restarts]
    above, below = column[: rows[0][0]][::-1], column[rows[-1][0] + 1 :]
    if _page_number(above[:2]) is None:
        printed = [*between, below]
        cuts = [start for _, start in restarts]
    else:
        printed = [above, *(lines[::-1] for lines in between)]
        cuts = [end + 1 for end, _ in restarts]
    pages = (column[start:end] for start, end in pairwise([0, *cuts, len(column)]))
    return list(zip(map(_page_number, printed), pages, strict=True))


def _page_number(lines: list[Line]) -> int | None:
    found = (_PAGE_NUMBER.fullmatch(" ".join(word.text for word in line)) for line in lines)
    return next((int(match[1] or match[2]) for match in found if match), None)
