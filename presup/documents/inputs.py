"""Turn the paths after `-i` into passages."""

import io
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from presup.documents.columns import Columns
from presup.documents.decoding import DAMAGE, STDIN, opened, read_lines, refuse_binary
from presup.documents.delimited import find_separator, read_delimited
from presup.documents.json_records import looks_like_json, read_json_records
from presup.documents.markdown import read_markdown
from presup.documents.passage import Passage
from presup.documents.plain_text import read_plain_text
from presup.errors import InputError

_LOGGER = logging.getLogger("presup")
_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_MARKDOWN_SUFFIXES = (".md", ".markdown")
_SUFFIXES = (".txt", ".text", *_MARKDOWN_SUFFIXES, ".csv", ".tsv", *_JSON_SUFFIXES)
# How much of a file is looked at to tell its layout.
_HEAD_LINES, _HEAD_CHARACTERS = 2000, 2_000_000


class Inputs:
    """The files of one run. A bad row, or one bad file of several, is reported and passed over."""

    def __init__(
        self,
        paths: Sequence[str],
        *,
        column: str | None,
        by_line: bool | None,
        id_column: str | None = None,
        complain: Callable[[str], None] = _LOGGER.warning,
    ) -> None:
        self.files = [file for path in dict.fromkeys(paths) for file in _files_at(path, complain)]
        self._complain = complain
        self.problem_count = 0
        self.bytes_read = 0
        self._named = {Path(path) for path in paths}
        self._columns = Columns(column, id_column)
        self._by_line = by_line

    @property
    def size(self) -> int | None:
        """The bytes in all the files, unless one is a pipe."""
        is_known = all(str(file) != STDIN and file.is_file() for file in self.files)
        return sum(file.stat().st_size for file in self.files) if is_known else None

    def passages(self) -> Iterator[Passage]:
        """Yield every text in order, as the files are read."""
        for file in self.files:
            has_given = False
            try:
                with opened(file) as raw:
                    for passage in self._read(file, raw):
                        has_given = True
                        yield passage
            except InputError as error:
                if len(self.files) == 1 and not has_given:
                    raise
                self.report(str(error))

    def report(self, problem: str) -> None:
        """Say that something was left out, which makes the exit status 1."""
        self.problem_count += 1
        self._complain(problem)

    def _read(self, file: Path, raw: io.BufferedReader) -> Iterator[Passage]:
        name, suffix, columns = str(file), _suffix(file), self._columns
        rest = self._until_damaged(read_lines(raw), file)
        head = _head(rest)
        start = "\n".join(head)
        refuse_binary(start, file)
        if not start.strip():
            return iter(())
        lines = self._counted(head, rest, raw)
        if suffix in _JSON_SUFFIXES or looks_like_json(start):
            return read_json_records(start, lines, name, columns, self.report)
        if separator := find_separator(head, suffix, columns.text):
            return read_delimited(head, lines, name, separator, columns, self.report)
        # A folder may hold documents beside its tables.
        if file in self._named and (wanted := columns.text or columns.id) is not None:
            raise InputError(
                f"{name} is not a table with a column {wanted!r}: leave out "
                f"{'--column' if columns.text else '--id-column'} to read it as plain text."
            )
        if suffix in _MARKDOWN_SUFFIXES and self._by_line is None:
            return read_markdown(lines, name)
        return read_plain_text(lines, name, self._by_line)

    def _until_damaged(self, lines: Iterator[str], file: Path) -> Iterator[str]:
        """End at a break in a compressed file, so that all before the break is still read."""
        number = 0
        try:
            for line in lines:
                number += 1
                yield line
        except DAMAGE:
            self.report(f"{file} is damaged or cut short after line {number}.")

    def _counted(
        self, head: list[str], rest: Iterable[str], raw: io.BufferedReader
    ) -> Iterator[str]:
        before = self.bytes_read
        for number, line in enumerate(chain(head, rest), start=1):
            if raw.seekable():
                self.bytes_read = before + raw.tell() * min(number, len(head)) // len(head)
            yield line


def _head(lines: Iterator[str]) -> list[str]:
    head: list[str] = []
    filled = size = 0
    for line in lines:
        head.append(line)
        filled, size = filled + bool(line.strip()), size + len(line)
        if filled >= _HEAD_LINES or size >= _HEAD_CHARACTERS:
            break
    return head


def _suffix(file: Path) -> str:
    return Path(file.name.lower().removesuffix(".gz")).suffix


def _files_at(path: str, complain: Callable[[str], None]) -> list[Path]:
    folder = Path(path)
    if path == STDIN or not folder.is_dir():
        return [folder]
    visible = [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]
    files = [file for file in visible if _suffix(file) in _SUFFIXES]
    if not files:
        raise InputError(f"{folder} holds no file that ends in {', '.join(_SUFFIXES)}.")
    if others := [file for file in visible if _suffix(file) not in _SUFFIXES]:
        complain(f"Passing over {len(others)} of another type in {folder}, such as {others[0]}.")
    return files
