"""Write records in the format that a file's name asks for."""

import csv
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TextIO

from presup.documents.printable import UNPRINTABLE, one_line
from presup.documents.source import suffix_of
from presup.errors import UsageError

TABLE_FORMATS = ("csv", "tsv", "xlsx")
RECORD_FORMATS = ("jsonl", "json", *TABLE_FORMATS)
_FORMAT_OF_SUFFIX = {f".{name}": name for name in (*RECORD_FORMATS, "html", "docx")} | {
    ".ndjson": "jsonl",
    ".tab": "tsv",
    ".htm": "html",
}
_OTHER_TEXT = frozenset(".xml .yaml .yml .toml .conllu .rtf .tex .srt .vtt".split())
_OTHER_BINARY = frozenset(
    """.pdf .doc .odt .xls .xlsm .xlsb .ods .parquet .arrow .feather .sqlite .db .pkl .zip
    .tar .tgz .bz2 .xz .zst .7z .png""".split()
)


def format_for(path: Path | None, formats: Collection[str], given: str | None = None) -> str:
    """Return the format that was given, or else the one that the name asks for, or else text."""
    suffix = suffix_of(path) if path else ""
    named = _FORMAT_OF_SUFFIX.get(suffix, suffix if suffix in _OTHER_TEXT else "text")
    chosen = given or named
    if suffix in _OTHER_BINARY or chosen not in {"text", *formats}:
        suffixes = ", ".join(".txt" if name == "text" else f".{name}" for name in formats)
        raise UsageError(f"This command writes no {suffix} file: end the name in {suffixes}.")
    return chosen


def write_records(
    records: Iterable[Mapping[str, Any]],
    stream: TextIO,
    format_name: str,
    columns: Sequence[str] = (),
    *,
    is_continued: bool = False,
) -> None:
    """Write each record as it arrives: whole in JSON, and its `columns` in a table.

    A continued stream is a file that a stopped run began. A workbook is written as a list a line,
    which `open_output` packs.
    """
    if format_name == "jsonl":
        stream.writelines(json_line(record) + "\n" for record in records)
    elif format_name == "json":
        _write_array(records, stream, is_begun=is_continued and _first_line(stream) != "")
    else:
        _write_table(records, stream, format_name, columns, is_continued)


def _write_array(records: Iterable[object], stream: TextIO, *, is_begun: bool) -> None:
    for record in records:
        stream.write((",\n" if is_begun else "[\n") + json_line(record))
        is_begun = True
    stream.write("\n]\n" if is_begun else "[]\n")


def _write_table(
    records: Iterable[Mapping[str, Any]],
    stream: TextIO,
    format_name: str,
    columns: Sequence[str],
    is_continued: bool,
) -> None:
    separator = "\t" if format_name == "tsv" else ","
    writer = csv.writer(stream, delimiter=separator, lineterminator="\n")

    def write(values: Iterable[object]) -> None:
        if format_name == "xlsx":
            stream.write(json_line([_cell(value) for value in values]) + "\n")
        else:
            writer.writerow(inert_cell(value) for value in values)

    if is_continued:
        # An earlier release may have begun the table, with fewer columns.
        header = _first_line(stream)
        columns = json.loads(header) if format_name == "xlsx" else header.split(separator)
    else:
        write(columns)
    for record in records:
        write(map(record.get, columns))


def _first_line(stream: TextIO) -> str:
    with open(stream.name, encoding="utf-8-sig") as written:
        return written.readline().rstrip("\n")


def json_line(value: object) -> str:
    """Return JSON on one line, readable but with nothing in it that controls a terminal."""
    line = json.dumps(value, ensure_ascii=False)
    return UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", line)


def inert_cell(value: object) -> object:
    """Return a value that a spreadsheet will show and never run."""
    cell = _cell(value)
    # A spreadsheet would run a cell that starts like a formula.
    is_live = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_live else cell


def _cell(value: object) -> object:
    if isinstance(value, list | tuple | dict):
        return json_line(value)
    return one_line(value) if isinstance(value, str) else value
