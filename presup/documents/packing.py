"""Turn finished text into a workbook or a gzipped file. The same text gives the same bytes."""

import gzip
import json
import shutil
import tempfile
from collections.abc import Callable
from datetime import datetime
from itertools import chain, islice
from pathlib import Path

# Excel's limits.
_ROWS_IN_SHEET, _LONGEST_CELL, _LARGEST_EXACT = 1_048_576, 32_767, 10**15


def packer_for(path: Path) -> Callable[[Path, Path], None] | None:
    """Return what makes such a file from the text that was written, unless that is the file."""
    return {".gz": _compress, ".xlsx": _make_workbook}.get(path.suffix.lower())


def _compress(text: Path, target: Path) -> None:
    with (
        text.open("rb") as source,
        target.open("wb") as raw,
        gzip.GzipFile("", "wb", compresslevel=6, fileobj=raw, mtime=0) as packed,
    ):
        shutil.copyfileobj(source, packed)


def _make_workbook(text: Path, target: Path) -> None:
    from xlsxwriter import Workbook

    with text.open(encoding="utf-8") as lines, tempfile.TemporaryDirectory() as scratch:
        settings = {"constant_memory": True, "use_zip64": True, "tmpdir": scratch}
        book = Workbook(target, settings)
        book.set_properties({"created": datetime(2000, 1, 1)})
        bold = book.add_format({"bold": True})
        rows = map(json.loads, lines)
        header, first = next(rows), list(islice(rows, 1))
        while first or not book.worksheets():
            sheet = book.add_worksheet()
            sheet.freeze_panes(1, 0)
            sheet.write_row(0, 0, header, bold)
            for number, row in enumerate(islice(chain(first, rows), _ROWS_IN_SHEET - 1), start=1):
                for column, value in enumerate(row):
                    if isinstance(value, int | float) and abs(value) < _LARGEST_EXACT:
                        sheet.write(number, column, value)
                    elif value not in {None, ""}:
                        # `write` would take some strings for formulas or links.
                        sheet.write_string(number, column, fitted_cell(str(value)))
            first = list(islice(rows, 1))
        book.close()


def fitted_cell(text: str) -> str:
    """Return text that a workbook's cell holds as it is."""
    # XlsxWriter would take a string in <r> tags for its own markup.
    shown = f"{text} " if text.startswith("<r>") else text
    return shown if len(shown) <= _LONGEST_CELL else shown[: _LONGEST_CELL - 1] + "…"
