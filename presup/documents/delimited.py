"""Read the text column of a CSV or TSV file, as spreadsheets really save them."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from statistics import multimode
from typing import NamedTuple

from presup.documents.columns import (
    TEXT_NAMES,
    Columns,
    choose_column,
    choose_id,
    is_prose,
    normal_name,
)
from presup.documents.passage import Passage

_SEPARATORS = "\t,;|"
_TABLE_SUFFIXES = (".csv", ".tsv")
# In a table of one column, commas belong to the text but quotes still mean what they do in CSV.
_ONE_COLUMN = "\x1f"
_ID = re.compile(r"[^\d\s]*\d\S*( [\d:]+)?\s*")
_SAMPLE_ROWS = 200
_HEADER_ROWS = 20
_CONVINCING_ROWS = 5
_MOST_LINES_IN_ROW = 20_000
_LONGEST_CELL = 2**31 - 1


class _Row(NamedTuple):
    number: int
    line: int
    cells: list[str]


def find_separator(lines: Sequence[str], suffix: str, column: str | None) -> str | None:
    """Return what separates the cells, or None if the file is plain text whatever its name."""
    samples = {separator: _sample(lines, separator) for separator in _SEPARATORS}
    for separator, rows in samples.items():
        header = _named_header(rows, column)
        if header and len(header.cells) > 1 and _is_regular(rows[rows.index(header) :]):
            return separator
    one_column = _sample(lines, _ONE_COLUMN)
    is_named_table = suffix in _TABLE_SUFFIXES
    if (is_named_table or column) and _named_header(one_column, column):
        return _ONE_COLUMN
    if not is_named_table:
        return None
    for separator, rows in samples.items():
        # Sentences hold commas too, but seldom tabs.
        if _is_regular(rows) and (separator == "\t" or _is_table_and_not_prose(rows)):
            return separator
    return _ONE_COLUMN if suffix == ".csv" else None


def read_delimited(
    head: Sequence[str],
    lines: Iterable[str],
    file: str,
    separator: str,
    columns: Columns,
    report: Callable[[str], None],
) -> Iterator[Passage]:
    """Yield the text of each row, numbered as a spreadsheet would show it."""
    sample = _sample(head, separator)
    if not sample:
        return
    named_header = _named_header(sample, columns.text)
    top = named_header or _first_full_row(sample)
    below = [row.cells for row in sample if row.number > top.number]
    index = choose_column(file, top.cells, below or [top.cells], columns.text)
    id_index = choose_id(file, top.cells, columns.id)
    has_header = named_header is not None or not is_prose(top.cells[index])
    for number, line, cells in _rows(lines, separator):
        if number < top.number + has_header:
            continue
        is_wide = any(cell.strip() for cell in cells[len(top.cells) :])
        if is_wide or (index >= len(cells) and any(map(is_prose, cells))):
            advice = f": put quotes around any text that holds {separator!r}" if is_wide else ""
            report(
                f"{file}, line {line}: row {number} has {len(cells)} cells and not "
                f"{len(top.cells)}, so it was left out{advice}."
            )
        elif index < len(cells) and cells[index].strip():
            own_id = None if id_index is None else "".join(cells[id_index : id_index + 1]).strip()
            yield Passage(cells[index], file, row=number, id=own_id or None)


def _rows(lines: Iterable[str], separator: str) -> Iterator[_Row]:
    """Yield the rows that are not empty."""
    csv.field_size_limit(_LONGEST_CELL)
    source, ahead = iter(lines), deque[str]()

    def remaining() -> Iterator[str]:
        for position in range(_MOST_LINES_IN_ROW):
            if position == len(ahead):
                ahead.extend(islice(source, 1))
            if position == len(ahead):
                return
            yield ahead[position] + "\n"

    line = 1
    for number in count(1):
        reader = csv.reader(remaining(), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader, None), reader.line_num
        except csv.Error:
            # A stray quote is part of the text, and must not swallow the rows after it.
            cells, used = ahead[0].split(separator), 1
        if cells is None:
            return
        if any(cell.strip() for cell in cells):
            yield _Row(number, line, cells)
        for _ in range(used):
            ahead.popleft()
        line += used


def _sample(lines: Sequence[str], separator: str) -> list[_Row]:
    return list(islice(_rows(lines, separator), _SAMPLE_ROWS))


def _named_header(rows: Sequence[_Row], column: str | None) -> _Row | None:
    """Find the header by a name in it, under any title rows."""
    wanted = {normal_name(column)} if column and not column.isdecimal() else set()
    for names in (wanted, TEXT_NAMES):
        for row in rows[:_HEADER_ROWS]:
            if any(normal_name(cell) in names for cell in row.cells) and _is_full(row, rows):
                return row
    return None


def _is_full(row: _Row, rows: Sequence[_Row]) -> bool:
    """A title that happens to be "Questions" fills fewer cells than the header under it."""
    following = rows[rows.index(row) + 1 :][:1]
    return not any(_filled(below) > _filled(row) and _is_labels(below) for below in following)


def _first_full_row(rows: Sequence[_Row]) -> _Row:
    usual = min(multimode(map(_filled, rows)))
    width = _usual_width(rows)
    return next((row for row in rows if _filled(row) >= usual and len(row.cells) >= width), rows[0])


def _is_table_and_not_prose(rows: Sequence[_Row]) -> bool:
    """Sentences seldom all have as many commas, and never a header or a column of ids."""
    top = _first_full_row(rows)
    body = rows[rows.index(top) :]
    even = [row.cells for row in body if len(row.cells) == len(top.cells)]
    if len(even) == len(body) >= _CONVINCING_ROWS:
        return True
    has_ids = any(all(map(_ID.fullmatch, cells)) for cells in zip(*even[1:] or even, strict=True))
    return len(even) >= 0.75 * len(body) and (has_ids or _is_labels(top))


def _is_labels(row: _Row) -> bool:
    return not any(map(is_prose, row.cells))


def _is_regular(rows: Sequence[_Row]) -> bool:
    return bool(rows) and _usual_width(rows) > 1


def _usual_width(rows: Sequence[_Row]) -> int:
    return max(multimode(len(row.cells) for row in rows))


def _filled(row: _Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)
