"""Read the text field of JSON Lines, of a JSON array, or of the rows that an object wraps."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from presup.documents.columns import TEXT_NAMES, choose_column, choose_id, normal_name
from presup.documents.decoding import split_lines
from presup.documents.json_values import Record, json_values
from presup.documents.limits import LONGEST_LINE
from presup.documents.passage import Passage
from presup.documents.source import Source
from presup.errors import InputError
from presup.parsing.batches import batches

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_SAMPLE_RECORDS = 200
_DEEPEST = 8
_SPREAD_OUT = re.compile(r"\s*(\[|\{[ \t]*\n)")
_ONE_A_LINE = re.compile(r'\s*(\{.*\}|".*")[ \t]*\n\s*\S')

Fields = dict[str, object]


def looks_like_json(text: str) -> bool:
    """Whether the text starts with a JSON object, alone or in an array."""
    return bool(re.match(r'\s*(\[\s*)?\{\s*"', text))


def read_json_records(start: str, chunks: Iterable[str], source: Source) -> Iterator[Passage]:
    """Yield the text of each record. A record that is a bare string is its own text."""
    file, options = source.name, source.options
    is_lines = source.suffix in JSON_SUFFIXES[:2] or _ONE_A_LINE.match(start)
    records = (
        _lines(split_lines(chunks, file), source)
        if is_lines and not _SPREAD_OUT.match(start)
        else json_values(chunks, file)
    )
    first = islice(records, _SAMPLE_RECORDS)
    sample = next(batches(first, lambda record: len(str(record.value)), LONGEST_LINE), [])
    sample += islice(records, 1)
    if len(sample) == 1 and sample[0].row is None:
        sample = _unwrapped(sample[0], options.column)
    if not sample:
        return
    name, id_name = _choose_fields(sample[:_SAMPLE_RECORDS], source)
    for record in chain(sample, records):
        for fields in _rows(_fields(record.value), name):
            value, own_id = fields.get(name), fields.get(id_name)
            if isinstance(value, str):
                own_id = own_id if isinstance(own_id, str | int | None) else json.dumps(own_id)
                yield Passage(value, file, record.line, record.row, id=own_id, fields=fields)
            elif value is not None or name not in fields:
                source.report(
                    f"{file}, {record.place} has no text under {name!r}, so it was left out."
                )


def _lines(lines: Iterable[str], source: Source) -> Iterator[Record]:
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            yield Record(json.loads(line), line=number)
        except (ValueError, RecursionError):
            source.report(f"{source.name}, line {number} is not valid JSON, so it was left out.")


def _unwrapped(record: Record, column: str | None) -> list[Record]:
    """Return the rows of an object that holds one list of them, and has no text of its own."""
    fields = _fields(record.value)
    own = {normal_name(column)} if column else TEXT_NAMES
    lists = {
        name: value
        for name, value in fields.items()
        if isinstance(value, list) and any(isinstance(item, dict) for item in value)
    }
    is_wanted = any(name.partition(".")[0] in lists for name in own if column)
    if len(lists) != 1 or is_wanted or any(name in fields.keys() - lists for name in own):
        return [record]
    [items] = lists.values()
    return [Record(item, row=number) for number, item in enumerate(items, start=1)]


def _choose_fields(sample: Sequence[Record], source: Source) -> tuple[str, str]:
    """Return the names of the text and of the id. A nested field is named as in "data.text"."""
    file, options = source.name, source.options
    columns: dict[str, list[str]] = defaultdict(list)
    for record in sample:
        for name, value in _leaves(_fields(record.value)):
            if len(columns[name]) < _SAMPLE_RECORDS:
                columns[name].append(value if isinstance(value, str) else "")
    if not columns:
        raise InputError(f"{file} holds no text: each record should be an object or a string.")
    names = list(columns)
    own = {name for record in sample for name in _strings(record)}
    # A record's own text comes before what is nested in it, but a lone object may be a wrapper.
    is_lone = len(sample) == 1 and sample[0].row is None and source.suffix not in JSON_SUFFIXES[:2]
    if options.column is None and own & TEXT_NAMES and not is_lone:
        names = [name for name in names if name in own]
    rows = list(zip_longest(*(columns[name] for name in names), fillvalue=""))
    name = names[choose_column(file, names, rows, options.column)]
    # The id beside the text comes before that of a record around it.
    parent = name.rpartition(".")[0]
    beside = [each for each in columns if each.rpartition(".")[0] == parent]
    ids = list(columns) if options.id_column else beside + [n for n in columns if "." not in n]
    index = choose_id(file, ids, options.id_column)
    return name, "" if index is None else ids[index]


def _strings(record: Record) -> list[str]:
    return [name for name, value in _fields(record.value).items() if isinstance(value, str)]


def _fields(value: object, prefix: str = "") -> Fields:
    """Return a record's fields, with those of the objects inside it under dotted names."""
    if not isinstance(value, dict):
        return {prefix[:-1] or "text": value} if prefix or isinstance(value, str) else {}
    fields: Fields = {}
    for key, inner in value.items():
        name = prefix + normal_name(key)
        fields[name] = inner
        if isinstance(inner, dict) and name.count(".") < _DEEPEST:
            fields |= _fields(inner, f"{name}.")
    return fields


def _leaves(fields: Fields) -> Iterator[tuple[str, object]]:
    for name, value in fields.items():
        if isinstance(value, list) and name.count(".") < _DEEPEST:
            for item in value[:_SAMPLE_RECORDS]:
                yield from () if isinstance(item, list) else _leaves(_fields(item, f"{name}."))
        elif not isinstance(value, dict):
            yield name, value


def _rows(fields: Fields, name: str) -> Iterator[Fields]:
    """Yield the record, or one for each item of the list that the text is in."""
    for key, value in fields.items():
        if isinstance(value, list) and f"{name}.".startswith(f"{key}."):
            around = {each: field for each, field in fields.items() if each != key}
            for item in value:
                inner = {} if isinstance(item, list) else _fields(item, f"{key}.")
                yield from _rows(around | inner, name)
            return
    yield fields
