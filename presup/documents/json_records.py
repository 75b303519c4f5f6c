"""Read the text field of JSON Lines, or of one JSON array."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from presup.documents.columns import Columns, choose_column, choose_id, normal_name
from presup.documents.passage import Passage
from presup.errors import InputError

_SAMPLE_RECORDS = 200


class _Record(NamedTuple):
    fields: dict[str, object]
    line: int | None = None
    row: int | None = None

    @property
    def place(self) -> str:
        return f"line {self.line}" if self.line else f"item {self.row}"


def looks_like_json(text: str) -> bool:
    """Whether the text starts with a JSON object, alone or in an array."""
    return bool(re.match(r'\s*(\[\s*)?\{\s*"', text))


def read_json_records(
    start: str, lines: Iterable[str], file: str, columns: Columns, report: Callable[[str], None]
) -> Iterator[Passage]:
    """Yield the text of each record. A record that is a bare string is its own text."""
    if re.match(r"\s*\{[ \t]*\n", start):
        raise InputError(f"{file} is one JSON object: give an array, or one record a line.")
    is_array = start.lstrip().startswith("[")
    records = _array_items("\n".join(lines), file) if is_array else _lines(lines, file, report)
    sample = list(islice(records, _SAMPLE_RECORDS))
    if not sample:
        return
    names = list(dict.fromkeys(name for record in sample for name in record.fields))
    rows = [
        [value if isinstance(value, str) else "" for value in map(record.fields.get, names)]
        for record in sample
    ]
    if not names:
        raise InputError(f"{file} holds no text: each record should be an object or a string.")
    name = names[choose_column(file, names, rows, columns.text)]
    id_index = choose_id(file, names, columns.id)
    for record in chain(sample, records):
        value = record.fields.get(name)
        if isinstance(value, str):
            own_id = None if id_index is None else record.fields.get(names[id_index])
            own_id = own_id if isinstance(own_id, str | int | None) else json.dumps(own_id)
            yield Passage(value, file, line=record.line, row=record.row, id=own_id)
        elif value is not None or name not in record.fields:
            report(f"{file}, {record.place} has no text under {name!r}, so it was left out.")


def _lines(lines: Iterable[str], file: str, report: Callable[[str], None]) -> Iterator[_Record]:
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            yield _Record(_fields(json.loads(line)), line=number)
        except (ValueError, RecursionError):
            report(f"{file}, line {number} is not valid JSON, so it was left out.")


def _array_items(text: str, file: str) -> Iterator[_Record]:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file} is not a valid JSON array: {error}.") from error
    return (_Record(_fields(item), row=number) for number, item in enumerate(items, start=1))


def _fields(value: object) -> dict[str, object]:
    if isinstance(value, dict):
        return {normal_name(name): field for name, field in value.items()}
    return {"text": value} if isinstance(value, str) else {}
