"""Find the line numbers in the margin: numbers that count up from row to row."""

import re
from collections import Counter
from typing import NamedTuple

from presup.transcript.labels import find_label
from presup.transcript.rows import MOST_LINES, Row

_LEADING_NUMBER = re.compile(r"\d{1,2}(?!\d)")
_AFTER_NUMBER = re.compile(r"(?:[.:)](?= |$))?[ |]*")
_LOOK_AHEAD = 3
_LARGEST_SKIP = 4
_FULL_PAGE = 20


class NumberedRow(NamedTuple):
    """A row's place in the file, its line number and the words after that number."""

    position: int
    number: int
    text: str


Run = list[NumberedRow]


def numbered_runs(rows: list[Row]) -> list[Run]:
    """Return each stretch of rising line numbers, which is to say each page."""
    runs: list[Run] = []
    for position, row in enumerate(rows):
        if not row.text[:1].isdigit():
            continue
        if runs and (numbered := _continuation(runs[-1], rows, position)):
            runs[-1].append(numbered)
        elif numbered := _opening(rows, position):
            runs.append([numbered])
    # An excerpt may end on the first line of a page.
    runs = [
        run
        for order, run in enumerate(runs)
        if len(run) > 1 or (order > 0 and run is runs[-1] and run[0].text)
    ]
    _release_page_numbers(runs)
    return [run for run in runs if not _numbers_only_questions(run, rows)]


def _after(row: Row, number: int) -> str | None:
    """Return the words after this number, even if they are glued to it and start with a digit."""
    for digits in (f"{number:02}", str(number)):
        if row.text.startswith(digits):
            gap = _AFTER_NUMBER.match(row.text, len(digits))
            return row.text[gap.end() if gap else len(digits) :]
    return None


def _continuation(run: Run, rows: list[Row], position: int) -> NumberedRow | None:
    row, last = rows[position], run[-1]
    on_new_page = row.page is not None and row.page != rows[run[0].position].page
    passed = rows[last.position + 1 : position + 1] if position - last.position < 12 else None
    if on_new_page or passed is None or any(each.after_form_feed for each in passed):
        return None
    if (text := _after(row, last.number + 1)) is not None:
        return NumberedRow(position, last.number + 1, text)
    # Some exports leave out the empty lines, numbers and all.
    if (match := _LEADING_NUMBER.match(row.text)) and position == last.position + 1:
        number = int(match[0])
        if last.number < number <= MOST_LINES and (text := _after(row, number)):
            upcoming = rows[position + 1 : position + 2]
            if not any(_after(each, last.number + 1) for each in upcoming):
                return NumberedRow(position, number, text)
    return None


def _opening(rows: list[Row], position: int) -> NumberedRow | None:
    row = rows[position]
    if not (match := _LEADING_NUMBER.match(row.text)):
        return None
    number = int(match[0])
    if number > MOST_LINES or (text := _after(row, number)) is None:
        return None
    following = [
        int(found[0])
        for each in rows[position + 1 : position + 1 + _LOOK_AHEAD]
        if (found := _LEADING_NUMBER.match(each.text))
    ]
    rises = bool(following) and number < following[0] <= number + _LARGEST_SKIP
    if rises or number + 1 in following or number == 1 or row.page is not None:
        return NumberedRow(position, number, text)
    return None


def _release_page_numbers(runs: list[Run]) -> None:
    """Give back the 26 under line 25, which numbers a page."""
    lengths = Counter(run[-1].number for run in runs if run[-1].number >= _FULL_PAGE)
    usual = min(lengths, key=lambda length: (-lengths[length], length), default=0)
    if lengths[usual] == 1:
        usual = 25
    for run in runs:
        last = run[-1]
        if len(run) > 1 and last.number == usual + 1 and not last.text.strip("0123456789"):
            run.pop()


def _numbers_only_questions(run: Run, rows: list[Row]) -> bool:
    """Say whether this is '1. Q.', '2. Q.' with answers that have no number in between."""
    numbered = {each.position for each in run}
    unnumbered_answers = sum(
        position not in numbered
        and (label := find_label(rows[position].text)) is not None
        and label.kind == "A"
        for position in range(run[0].position, run[-1].position)
    )
    return unnumbered_answers >= max(1, len(run) / 2)
