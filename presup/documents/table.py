"""Find the header and the text among the rows of a table."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from statistics import multimode
from typing import NamedTuple

from presup.documents.columns import TEXT_NAMES, choose_column, choose_id, is_prose, normal_name
from presup.documents.limits import LONGEST_LINE
from presup.documents.passage import Passage
from presup.documents.source import Source
from presup.parsing.batches import batches

_SAMPLE_ROWS = 200
_TITLE_ROWS = 20


class Row(NamedTuple):
    """A row that is not empty, numbered as a spreadsheet shows it."""

    number: int
    cells: list[str]
    line: int | None = None

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


def sample_of(rows: Iterable[Row]) -> list[Row]:
    """Take the first rows, by which the rest are understood."""
    first = islice(rows, _SAMPLE_ROWS)
    return next(batches(first, lambda row: sum(map(len, row.cells)), LONGEST_LINE), [])


def read_table(
    sample: Sequence[Row], rest: Iterable[Row], source: Source, sheet: str | None = None
) -> Iterator[Passage]:
    """Yield the text of each row."""
    if not sample:
        return
    file, options = source.name, source.options
    header = None if options.header is False else named_header(sample, options.column)
    top = header or _first_full_row(sample)
    below = [row for row in sample if row.number > top.number]
    index = choose_column(file, top.cells, [row.cells for row in below or [top]], options.column)
    has_header = options.header
    if has_header is None:
        has_header = header is not None or _is_header(top, below, index, source)
    names = top.cells if has_header else [""] * len(top.cells)
    id_index = choose_id(file, names, options.id_column)
    keys = [normal_name(name) or str(number) for number, name in enumerate(names, start=1)]
    for row in chain(sample, rest):
        cells, text = row.cells, "".join(row.cells[index : index + 1])
        if has_header and row.number <= top.number:
            continue
        # A workbook's cells cannot slip into the wrong column.
        if row.line and row.number > top.number and _is_malformed(row, top, index):
            is_wide = len(cells) > len(top.cells)
            advice = ": put quotes around any text that holds the separator" if is_wide else ""
            source.report(
                f"{file}, line {row.line}: row {row.number} has {len(cells)} cells and not "
                f"{len(top.cells)}, so it was left out{advice}."
            )
        elif text.strip():
            own_id = "" if id_index is None else "".join(cells[id_index : id_index + 1]).strip()
            fields = dict(zip(keys, chain(cells, [""] * len(keys)), strict=False))
            yield Passage(
                text, file, row=row.number, id=own_id or None, section=sheet, fields=fields
            )


def named_header(rows: Sequence[Row], column: str | None) -> Row | None:
    """Find the header by a name in it. Only titles may stand above it, and never data."""
    wanted = {normal_name(column)} if column and not column.isdecimal() else set()
    for names in (wanted, TEXT_NAMES):
        for index, row in enumerate(rows[:_TITLE_ROWS]):
            if names.isdisjoint(map(normal_name, row.cells)):
                continue
            # A title that happens to be "Questions" fills fewer cells than the header under it.
            is_title = any(
                below.filled > row.filled and _is_labels(below) for below in rows[index + 1 :][:1]
            )
            is_given = names is wanted
            if is_title or not (is_given or _names_text(row, rows[index + 1 :])):
                continue
            if _is_below_titles(row, rows[:index], is_given=is_given):
                return row
    return None


def _names_text(row: Row, below: Sequence[Row]) -> bool:
    """A usual name beside data is data too, if the sentences under it are in another column."""
    if _is_labels(row):
        return True
    with_prose = {n for each in below for n, cell in enumerate(each.cells) if is_prose(cell)}
    named = {n for n, cell in enumerate(row.cells) if normal_name(cell) in TEXT_NAMES}
    return not with_prose or bool(named & with_prose)


def _is_labels(row: Row) -> bool:
    """Whether a row holds neither a sentence nor a number."""
    return not any(is_prose(cell) or cell.strip().isdecimal() for cell in row.cells)


def _is_below_titles(header: Row, above: Sequence[Row], *, is_given: bool) -> bool:
    """Titles fill fewer cells than the header, or are short notes with an empty row under them."""
    if not above:
        return True
    if any(cell.strip().isdecimal() for cell in header.cells):
        return False
    is_set_off = above[-1].number + 1 < header.number
    if is_given and (is_set_off or len(above) == header.filled == 1):
        return True
    return all(
        row.filled < header.filled or (is_set_off and not any(map(is_prose, row.cells)))
        for row in above
    )


def _first_full_row(rows: Sequence[Row]) -> Row:
    """Return the first row but for titles, which fill one cell or have an empty row under them."""
    usual = min(multimode(row.filled for row in rows))
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        if row.filled >= usual or (row.filled > 1 and not _is_set_off(rows[index:][:3])):
            return row
    return rows[0]


def _is_set_off(rows: Sequence[Row]) -> bool:
    return rows[-1].number - rows[0].number >= len(rows)


def _is_header(top: Row, below: Sequence[Row], index: int, source: Source) -> bool:
    """Judge a first row that has no usual name for the text. In doubt it is kept."""
    others = [[*row.cells[:index], *row.cells[index + 1 :]] for row in [top, *below]]
    if source.options.id_column and not source.options.id_column.isdecimal():
        return True
    if choose_id(source.name, others[0], None) is not None and _is_labels(Row(0, others[0])):
        return True
    if not below or any(map(str.isdigit, "".join(others[0]))) or not _differs_in_type(others):
        return False
    if len(top.cells[index].split()) > 1:
        source.note(
            f"{source.name}: row {top.number} is read as text. If it is not, give --header."
        )
        return False
    return True


class _HeaderSniffer(csv.Sniffer):
    """Judges rows that we have written ourselves, so that their dialect is known."""

    def sniff(self, sample: str, delimiters: str | None = None) -> type[csv.Dialect]:  # noqa: ARG002
        return csv.excel


def _differs_in_type(rows: Sequence[Sequence[str]]) -> bool:
    written = io.StringIO()
    csv.writer(written).writerows([cell[:100] for cell in row] for row in rows)
    return bool(rows[0]) and _HeaderSniffer().has_header(written.getvalue())


def _is_malformed(row: Row, top: Row, index: int) -> bool:
    if any(cell.strip() for cell in row.cells[len(top.cells) :]):
        return True
    return index >= len(row.cells) and any(map(is_prose, row.cells))
