"""Turn the paths after `-i` into passages."""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from presup.cli.delimited import find_separator, read_delimited
from presup.cli.json_records import looks_like_json, read_json_records
from presup.cli.passage import Passage
from presup.cli.plain_text import read_plain_text
from presup.cli.terminal import complain
from presup.errors import InputError

STDIN = "-"
_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_SUFFIXES = (".txt", ".text", ".md", ".markdown", ".csv", ".tsv", *_JSON_SUFFIXES)
_ENCODINGS = ("utf-8", "windows-1252", "iso-8859-1")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x80-\x9f]")
_BINARY_SAMPLE = 8192


class Inputs:
    """The files of one run. A bad row, or one bad file of several, is reported and passed over."""

    def __init__(self, paths: Sequence[str], *, column: str | None, by_line: bool | None) -> None:
        self.files = [file for path in paths for file in _files_at(path)]
        self.problem_count = 0
        self._named = {Path(path) for path in paths}
        self._column = column
        self._by_line = by_line

    def passages(self) -> Iterator[Passage]:
        """Yield every text in order, reading one file at a time."""
        for file in self.files:
            try:
                yield from self._read(file)
            except InputError as error:
                if len(self.files) == 1:
                    raise
                self._report(str(error))

    def _read(self, file: Path) -> Iterator[Passage]:
        name, suffix = str(file), file.suffix.lower()
        text = read_text(file)
        if not text.strip():
            return iter(())
        if suffix in _JSON_SUFFIXES or looks_like_json(text):
            return read_json_records(text, name, self._column, self._report)
        separator = find_separator(text, suffix, self._column)
        if separator:
            return read_delimited(text, name, separator, self._column, self._report)
        # A folder may hold documents beside its tables.
        if self._column is not None and file in self._named:
            raise InputError(
                f"{name} is not a table with a column {self._column!r}: "
                "leave out --column to read it as plain text."
            )
        return read_plain_text(text, name, self._by_line)

    def _report(self, problem: str) -> None:
        self.problem_count += 1
        complain(problem)


def read_text(file: Path) -> str:
    """Return the text of a file or of standard input, with every line end a newline."""
    return decode(read_bytes(file), file)


def read_bytes(file: Path) -> bytes:
    """Return the content of a file or of standard input."""
    try:
        return sys.stdin.buffer.read() if str(file) == STDIN else file.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error


def decode(content: bytes, file: Path) -> str:
    """Return a file's content as text, with every line end a newline."""
    from bs4.dammit import UnicodeDammit

    # This follows a byte order mark, or else takes the first encoding that fits. Statistical
    # detectors misread short UTF-8 files.
    text = UnicodeDammit(content, user_encodings=_ENCODINGS).unicode_markup or ""
    if _is_binary(text):
        raise InputError(f"{file} is not a text file: save or export it as UTF-8 text or CSV.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _is_binary(text: str) -> bool:
    sample = text[:_BINARY_SAMPLE]
    # A stray NUL does not make a file binary; a PDF can start with pages of plain letters.
    return len(_CONTROL.findall(sample)) > 3 + len(sample) / 25 or sample.startswith("%PDF-")


def _files_at(path: str) -> list[Path]:
    folder = Path(path)
    if path == STDIN or not folder.is_dir():
        return [folder]
    visible = [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]
    files = [file for file in visible if file.suffix.lower() in _SUFFIXES]
    if not files:
        raise InputError(f"{folder} holds no file that ends in {', '.join(_SUFFIXES)}.")
    if others := [file for file in visible if file.suffix.lower() not in _SUFFIXES]:
        complain(f"Passing over {len(others)} of another type in {folder}, such as {others[0]}.")
    return files
