"""Read training files in the formats of PGen and PECaN. One bad row stops the run."""

import re
from pathlib import Path

from presup.documents.columns import normal_name
from presup.documents.decoding import opened, read_chunks, unpacked
from presup.documents.json_values import json_values
from presup.errors import InputError
from presup.neural.tasks import CLASSES
from presup.neural.training.rows import ListRow, PairRow
from presup.types import Label

_LABELS = {name: label for n, label in enumerate(CLASSES) for name in (label, str(n), f"{n}.0")}
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def read_rows(file: Path) -> list[ListRow | PairRow]:
    """Return the rows of a JSON array, or of JSON Lines."""
    with opened(file) as raw:
        records = json_values(read_chunks(unpacked(raw), str(file), None), str(file))
        rows = [_row(record.value, f"{file}, {record.place}") for record in records]
    if not rows:
        raise InputError(f"{file} has no rows.")
    return rows


def _row(record: object, place: str) -> ListRow | PairRow:
    if not isinstance(record, dict):
        raise InputError(f"{place} is not a JSON object.")
    fields = {normal_name(name): value for name, value in record.items()}
    context = " ".join(_sentences(fields.get("context") or [], "context", place))
    if fields.keys() & {"premise", "hypothesis"}:
        premise, hypothesis = (_text(fields, name, place) for name in ("premise", "hypothesis"))
        return PairRow(premise, hypothesis, _label(fields.get("label"), place), context)
    if not fields.keys() & {"input", "output"}:
        raise InputError(f"{place} needs input and output, or premise, hypothesis and label.")
    listed = _sentences(fields.get("output"), "output", place)
    return ListRow(_text(fields, "input", place), listed, context)


def _text(fields: dict[str, object], name: str, place: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str) or not _tidy(value):
        raise InputError(f"{place} has no text under {name!r}.")
    return _tidy(value)


def _sentences(value: object, name: str, place: str) -> tuple[str, ...]:
    listed = [value] if isinstance(value, str) else value
    if not isinstance(listed, list) or not all(isinstance(each, str) for each in listed):
        raise InputError(f"{place} has no list of sentences under {name!r}.")
    return tuple(filter(None, map(_tidy, listed)))


def _label(value: object, place: str) -> Label:
    label = _LABELS.get(normal_name(str(value)))
    if label is None:
        found = "no label" if value is None else f"the label {value!r}"
        choices = ", ".join(f"{number} or {name}" for number, name in enumerate(CLASSES))
        raise InputError(f"{place} has {found}: use {choices}.")
    return label


def _tidy(text: str) -> str:
    return " ".join(_LONE_SURROGATE.sub(" ", text).split())
