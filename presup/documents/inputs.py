"""Turn files and folders into passages."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from presup.documents.decoding import STDIN, opened, read_text, unpacked
from presup.documents.folders import visible_files
from presup.documents.passage import Passage
from presup.documents.readers import CONVERTED, SUFFIXES, read_file, refuse_unread
from presup.documents.source import ReadOptions, Source, suffix_of
from presup.errors import InputError, UsageError

_LOGGER = logging.getLogger("presup")
_NAMED_AT_MOST = 5


class Inputs:
    """The files of one run. A bad row, or one bad file of several, is reported and passed over.

    `complain` is told of each such loss, and of each choice unless there is a `note` for those.
    """

    def __init__(
        self,
        paths: Iterable[str],
        *,
        complain: Callable[[str], None] = _LOGGER.warning,
        note: Callable[[str], None] | None = None,
        **options: Any,
    ) -> None:
        self.problem_count = 0
        self.bytes_read = 0
        self._complain, self._note = complain, note or complain
        self._options = ReadOptions(**options)
        self._named = dict.fromkeys(map(Path, paths))
        self.files = [file for path in self._named for file in self._files_at(path)]

    @property
    def size(self) -> int | None:
        """The bytes in all the files, unless one is a pipe."""
        is_known = all(str(file) != STDIN and file.is_file() for file in self.files)
        return sum(file.stat().st_size for file in self.files) if is_known else None

    def passages(self) -> Iterator[Passage]:
        """Yield every text in order, as the files are read."""
        for file in self.files:
            has_given, before = False, self.bytes_read
            try:
                with opened(file) as raw:
                    source, is_named = self._source(file), file in self._named
                    for passage in read_file(unpacked(raw), source, is_named=is_named):
                        has_given = True
                        self.bytes_read = before + (raw.tell() if raw.seekable() else 0)
                        yield passage
            except InputError as error:
                if isinstance(error, UsageError) or (len(self.files) == 1 and not has_given):
                    raise
                self.report(f"{error} The rest of it was left out." if has_given else str(error))

    def whole_text(self) -> str:
        """Return the one file as one text: plain text as it stands, or a document's passages."""
        [file] = self.files
        if suffix_of(file) in CONVERTED:
            return "\n\n".join(passage.text for passage in self.passages())
        refuse_unread(self._source(file))
        return read_text(file, self._options.encoding)

    def report(self, problem: str) -> None:
        """Say that something was left out, which makes the exit status 1."""
        self.problem_count += 1
        self._complain(problem)

    def _source(self, file: Path) -> Source:
        return Source(str(file), self._options, self.report, self._note)

    def _files_at(self, path: Path) -> list[Path]:
        if str(path) == STDIN or not path.is_dir():
            return [path]
        visible = visible_files(path, self.report)
        files = [file for file in visible if suffix_of(file) in SUFFIXES or not file.exists()]
        if not files:
            raise InputError(f"{path} holds no file that ends in {', '.join(SUFFIXES)}.")
        if others := sorted(set(visible) - set(files)):
            kinds = {suffix_of(file): str(file) for file in reversed(others)}
            examples = ", ".join(sorted(kinds.values())[:_NAMED_AT_MOST])
            self._note(f"Passing over {len(others)} of another type in {path}, such as {examples}.")
        return files


def read(
    path: str | os.PathLike[str],
    *,
    on_error: Callable[[str], None] | None = None,
    **options: Any,
) -> Iterator[Passage]:
    """Yield the texts of a file or folder lazily, as `presup extract -i` reads them.

    What cannot be read is told to `on_error`. Without one, InputError follows the last text.
    """
    problems: list[str] = []

    def keep(problem: str) -> None:
        if len(problems) < _NAMED_AT_MOST:
            problems.append(problem)

    if isinstance(options.get("column"), int):
        options["column"] = str(options["column"])
    inputs = Inputs([os.fspath(path)], complain=on_error or keep, note=_LOGGER.warning, **options)
    yield from inputs.passages()
    if problems:
        more = inputs.problem_count - len(problems)
        raise InputError(" ".join(problems) + (f" And {more:,} more." if more else ""))
