"""Read CSV and TSV files, as spreadsheets really save them."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from statistics import multimode

from presup.documents.columns import TEXT_NAMES, normal_name
from presup.documents.limits import LONGEST_LINE
from presup.documents.passage import Passage
from presup.documents.source import Source
from presup.documents.table import Row, named_header, read_table, sample_of
from presup.errors import InputError, UsageError

TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_SEPARATORS = "\t,;|"
# In a table of one column, commas belong to the text but quotes still mean what they do in CSV.
_ONE_COLUMN = "\x1f"
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "none": _ONE_COLUMN}
_ANY_SEPARATOR = re.compile(f'[{_SEPARATORS}"]')
_ID = re.compile(r"[^\d\s]*\d\S*( [\d:]+)?")
_TWO_WORDS = re.compile(r"\w\W+\w")
_SNIFFED_LINES, _SNIFFED_CHARACTERS = 60, 20_000
_MOST_LINES_IN_ROW = 20_000


def find_separator(lines: Sequence[str], source: Source) -> str | None:
    """Return what separates the cells, or None if the file is plain text whatever its name."""
    column, given = source.options.column, source.options.separator
    if given is not None:
        separator = _SEPARATOR_NAMES.get(given, given)
        if len(separator) != 1 or separator in '"\n\r ':
            raise UsageError("--separator takes one character, tab or none.")
        return separator
    is_named_table = source.suffix in TABLE_SUFFIXES
    start = _header_line(lines, column)
    if start is None and not is_named_table:
        return None
    one_column = sample_of(_rows(lines, _ONE_COLUMN))
    # The lines from the header on say most, but a data cell may have been taken for a name.
    for sniffed in ([lines[start : start + 1]] if start is not None else []) + [lines]:
        separator = _sniff(sniffed)
        rows = sample_of(_rows(lines, separator)) if separator else []
        header = named_header(rows, column)
        if header and len(header.cells) > 1:
            body = rows[rows.index(header) :]
            if is_named_table or _is_even(body, len(header.cells)):
                return separator
    if (is_named_table or column) and named_header(one_column, column):
        return _ONE_COLUMN
    if is_named_table and separator and _has_columns(rows, lines, separator, source):
        return separator
    return _ONE_COLUMN if source.suffix == ".csv" else None


def read_delimited(lines: Iterable[str], separator: str, source: Source) -> Iterator[Passage]:
    """Yield the text of each row, numbered as a spreadsheet would show it."""

    def stray_quote(first: int, last: int) -> None:
        source.report(
            f"{source.name}, lines {first} to {last}: quotes join what look like whole rows, "
            "so they were read as rows of their own. Check the quotes."
        )

    # Most programs write tab-separated text without quoting it, so there a quote is no fault.
    rows = _rows(lines, separator, None if separator == "\t" else stray_quote)
    return read_table(sample_of(rows), rows, source)


def _header_line(lines: Sequence[str], column: str | None) -> int | None:
    """Return the first line that may hold a column's name, without splitting it properly."""
    names = TEXT_NAMES | {normal_name(column or "text")}
    for index, line in enumerate(lines[:_SNIFFED_LINES]):
        parts = set(map(normal_name, _ANY_SEPARATOR.split(line[:_SNIFFED_CHARACTERS])))
        is_quoted = bool(column) and f'"{normal_name(column or "")}"' in normal_name(line)
        if is_quoted or parts & names:
            return index
    return None


def _sniff(lines: Sequence[str]) -> str:
    from clevercsv import Detector

    filled = islice((line for line in lines if line.strip()), _SNIFFED_LINES)
    sample = "\n".join(filled)[:_SNIFFED_CHARACTERS]
    dialect = Detector().detect(sample, delimiters=list(_SEPARATORS))
    if dialect is None:
        # Where readings tie, each is tried against the rows anyway.
        return max(_SEPARATORS, key=sample.count)
    return dialect.delimiter or ""


def _is_even(rows: Sequence[Row], width: int) -> bool:
    return 3 * sum(len(row.cells) == width for row in rows) >= 2 * len(rows)


def _has_columns(rows: Sequence[Row], lines: Sequence[str], separator: str, source: Source) -> bool:
    """Tell columns from the commas of sentences, which have a space after them."""
    width = max(multimode(len(row.cells) for row in rows), default=0)
    if width < 2 or separator == "\t":
        return width > 1
    body = rows[next(n for n, row in enumerate(rows) if len(row.cells) == width) :]
    if not _is_even(body, width):
        return False
    is_tight = re.compile(f"{re.escape(separator)}(?! )").search
    if 2 * sum(bool(is_tight(lines[(row.line or 1) - 1])) for row in body) >= len(body):
        return True
    if all(_ID.fullmatch(row.cells[0]) for row in body[1:] or body):
        return True
    if len(body) == len(rows) > 1 and all(len(row.cells) == width for row in rows):
        raise InputError(
            f"Cannot tell whether {separator!r} separates columns in {source.name}: "
            f"give --separator {separator!r} or --separator none."
        )
    return False


def _rows(
    lines: Iterable[str], separator: str, on_stray: Callable[[int, int], None] | None = None
) -> Iterator[Row]:
    """Yield the rows that are not empty."""
    csv.field_size_limit(max(csv.field_size_limit(), 2 * LONGEST_LINE))
    source, ahead = iter(lines), deque[str]()

    def remaining() -> Iterator[str]:
        size = 0
        for position in range(_MOST_LINES_IN_ROW):
            if position == len(ahead):
                ahead.extend(islice(source, 1))
            if position == len(ahead) or size > LONGEST_LINE:
                return
            size += len(ahead[position])
            yield ahead[position] + "\n"

    line = 1
    for number in count(1):
        reader = csv.reader(remaining(), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader, None), reader.line_num
            if cells and used > 1 and _are_whole_rows(list(islice(ahead, used)), cells, separator):
                if on_stray:
                    on_stray(line, line + used - 1)
                cells, used = ahead[0].split(separator), 1
        except csv.Error:
            # A stray quote is part of the text, and must not swallow the rows after it.
            cells, used = ahead[0].split(separator), 1
        if cells is None:
            return
        if any(cell.strip() for cell in cells):
            yield Row(number, cells, line)
        for _ in range(used):
            ahead.popleft()
        line += used


def _are_whole_rows(lines: Sequence[str], cells: Sequence[str], separator: str) -> bool:
    """Whether two stray quotes made one row of these lines: each is built like the first."""
    rows = [line.split(separator) for line in lines if line.strip()]
    if len(cells) < 2 or any(
        len(row) < len(cells) or not _TWO_WORDS.search(" ".join(row)) for row in rows
    ):
        return False
    # Sentences hold commas too, so the cells outside the quotes, such as ids, must look alike.
    edges = (row[-1:] if "\n" in cells[0] else row[:2] for row in rows)
    shapes = {(bool(_ID.fullmatch(edge[0])), " " in edge[0], edge[-1][:1] == " ") for edge in edges}
    return separator == "\t" or len(shapes) == 1
