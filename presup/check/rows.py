"""Reads the evidence for `check` from files, and a question's own from its row of a table."""

import ast
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from presup.documents.delimited import TABLE_SUFFIXES
from presup.documents.inputs import Inputs
from presup.documents.json_records import JSON_SUFFIXES
from presup.documents.passage import Passage
from presup.documents.source import suffix_of

PASSAGE_COLUMNS = ("passages", "passage", "evidence", "contexts", "context")
HISTORY_COLUMNS = ("history", "messages")


def is_table(file: Path) -> bool:
    """Tell by its name whether a file holds rows."""
    return suffix_of(file) in {*TABLE_SUFFIXES, *JSON_SUFFIXES, ".xlsx", ".xlsm"}


def read_evidence(
    files: Sequence[Path], report: Callable[[str], None], encoding: str | None
) -> Iterator[Passage]:
    """Yield each row of a table. Any other file is one passage, so that its headings count."""
    for file in files:
        inputs = Inputs([str(file)], complain=report, note=lambda _: None, encoding=encoding)
        if is_table(file):
            yield from inputs.passages()
        else:
            yield Passage(inputs.whole_text(), id=str(file))


def has_evidence(passage: Passage) -> bool:
    """Tell whether a row has a column for its own passages or history."""
    return not passage.fields.keys().isdisjoint((*PASSAGE_COLUMNS, *HISTORY_COLUMNS))


def row_of(passage: Passage) -> dict[str, Any]:
    """Return a row's question with its passages and history, as `check_many` takes them."""
    cells = {
        key: next((passage.fields[name] for name in names if name in passage.fields), None)
        for key, names in (("passages", PASSAGE_COLUMNS), ("history", HISTORY_COLUMNS))
    }
    return {"question": passage.text, **{key: _value(cell) for key, cell in cells.items()}}


def _value(cell: object) -> object:
    """Read a list that a cell spells as JSON does, or as pandas writes one."""
    if isinstance(cell, str) and cell.strip()[:1] == "[" and cell.strip()[-1:] == "]":
        for read in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, RecursionError, MemoryError):
                return read(cell.strip())
    return cell or None
