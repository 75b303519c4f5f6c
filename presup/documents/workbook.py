"""Read the sheets of an Excel workbook as tables."""

import io
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from presup.documents.columns import normal_name
from presup.documents.limits import LARGEST_BINARY, LARGEST_DOCUMENT
from presup.documents.passage import Passage
from presup.documents.source import Source
from presup.documents.table import Row, named_header, read_table, sample_of
from presup.errors import InputError


def read_workbook(content: bytes, source: Source) -> Iterator[Passage]:
    """Yield the text of each row of the sheets that hold the text column."""
    import openpyxl

    try:
        for part in zipfile.ZipFile(io.BytesIO(content)).infolist():
            # A sheet is streamed, but the strings that the sheets share are not.
            limit = LARGEST_BINARY if part.filename.startswith("xl/") else LARGEST_DOCUMENT
            if part.file_size > limit:
                raise InputError(f"{source.name} unpacks to more than {limit:,} bytes: split it.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        with closing(book):
            sheets = {sheet.title: sheet for sheet in book.worksheets}
            samples = {name: sample_of(_rows(sheet)) for name, sheet in sheets.items()}
            filled = {name: sample for name, sample in samples.items() if sample}
            for name in _chosen(filled, source):
                rows = _rows(sheets[name])
                yield from read_table(sample_of(rows), rows, source, name)
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError, OSError) as error:
        raise InputError(
            f"{source.name} is not a readable workbook: save it as .xlsx, without a password."
        ) from error


def _chosen(samples: dict[str, list[Row]], source: Source) -> list[str]:
    wanted, column = source.options.sheet, source.options.column
    if wanted is not None:
        chosen = [name for name in samples if normal_name(name) == normal_name(wanted)]
    elif len(samples) > 1:
        chosen = [name for name, sample in samples.items() if named_header(sample, column)]
    else:
        return list(samples)
    if not chosen:
        raise InputError(
            f"Cannot tell which sheet of {source.name} holds the text: "
            f"give --sheet with one of {', '.join(map(repr, samples))}."
        )
    if wanted is None and (others := [repr(name) for name in samples if name not in chosen]):
        source.note(f"{source.name}: passing over the sheet {', '.join(others)}. See --sheet.")
    return chosen


def _rows(sheet: Any) -> Iterator[Row]:
    from openpyxl.utils.escape import unescape

    # Some programs state a size that leaves rows out.
    sheet.reset_dimensions()
    for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        row = Row(number, [unescape(_shown(value)) for value in values])
        if row.filled:
            yield row


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
