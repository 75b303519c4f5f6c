"""Read training files in the formats of PGen and PECaN. One bad row stops the run."""

import re
from pathlib import Path
from typing import get_args

from presup.documents.columns import normal_name
from presup.documents.decoding import opened, read_chunks, unpacked
from presup.documents.json_values import json_values
from presup.errors import InputError
from presup.neural.tasks import CLASSES, PRECONDITION
from presup.neural.training.rows import ListRow, PairRow, Row, TriggerRow
from presup.types import Family, Label

_LABELS = {name: label for n, label in enumerate(CLASSES) for name in (label, str(n), f"{n}.0")}
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def read_rows(file: Path) -> list[Row]:
    """Return the rows of a JSON array, or of JSON Lines."""
    with opened(file) as raw:
        records = json_values(read_chunks(unpacked(raw), str(file), None), str(file))
        rows = [_row(record.value, f"{file}, {record.place}") for record in records]
    if not rows:
        raise InputError(f"{file} has no rows.")
    return rows


def _row(record: object, place: str) -> Row:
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
    premise = _text(fields, "input", place)
    if fields.get("span") is None:
        return ListRow(premise, listed, context)
    wanted = fields.get("wanted") or PRECONDITION
    if wanted not in (PRECONDITION, *get_args(Family)):
        raise InputError(f"{place} wants {wanted!r}: use {PRECONDITION}, or the name of a family.")
    return TriggerRow(premise, _span(fields, place), listed, str(wanted), context)


def _span(fields: dict[str, object], place: str) -> tuple[int, int]:
    """Return the trigger's offsets, as they are once the input has been tidied."""
    text = str(fields["input"])
    match fields["span"]:
        case [int(start), int(end)] if 0 <= start < end <= len(text) and _tidy(text[start:end]):
            stop = len(_tidy(text[:end]))
            return stop - len(_tidy(text[start:end])), stop
    raise InputError(f"{place} has a span that is not the start and end of words in its input.")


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
