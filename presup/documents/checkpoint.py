"""Keep a long run's unfinished output, and how far it has got, so that it can be resumed."""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from io import TextIOWrapper
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO, TextIO

from presup.documents.output import beside, drafting, is_replaceable, locked, open_output, replacing
from presup.documents.passage import Passage
from presup.errors import InputError, UsageError

CHECKPOINT_FORMAT = 1
_SECONDS_BETWEEN_SAVES = 1.0
_RELEASE = "version of presup"
_AFRESH = "leave out --resume to start again"

Rewrite = Callable[[BinaryIO, TextIO], None]


class Run:
    """Output that cannot be resumed, such as a pipe. `count` is of the passages that are done."""

    def __init__(self, stream: TextIO) -> None:
        self.stream, self.count = stream, 0

    def remaining(self, passages: Iterator[Passage]) -> Iterator[Passage]:
        """Pass over what an earlier run has done."""
        return passages

    def done(self, passage: Passage) -> None:  # noqa: ARG002
        """Note that all of a passage's results have been written."""
        self.count += 1


class _ResumableRun(Run):
    """Writes to a hidden file. Its checkpoint never claims more than has reached the disk."""

    def __init__(
        self,
        stream: TextIO,
        checkpoint: Path,
        settings: Mapping[str, object],
        complain: Callable[[str], None],
    ) -> None:
        super().__init__(stream)
        self._complain = complain
        self._checkpoint, self._settings = checkpoint, json.loads(json.dumps(settings))
        self._digest, self._next_save = hashlib.sha256(), 0.0

    def remaining(self, passages: Iterator[Passage]) -> Iterator[Passage]:
        saved = self._saved() if self._checkpoint.exists() else None
        if saved:
            self._pass_over(islice(passages, saved["passages"]))
            if self._digest.hexdigest() != saved["digest"]:
                raise InputError(f"The input has changed since the run was stopped: {_AFRESH}.")
            self.stream.truncate(saved["bytes"])
        return passages

    def done(self, passage: Passage) -> None:
        self._pass_over([passage])
        if time.monotonic() >= self._next_save:
            self._save()
            self._next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES

    def _pass_over(self, passages: Iterable[Passage]) -> None:
        for each in passages:
            place = each.file, each.line, each.row, each.offset, each.id
            self._digest.update(json.dumps([each.text, place]).encode())
            self.count += 1

    def _save(self) -> None:
        self.stream.flush()
        os.fsync(self.stream.fileno())
        state = {
            "format": CHECKPOINT_FORMAT,
            "settings": self._settings,
            "passages": self.count,
            "digest": self._digest.hexdigest(),
            "bytes": os.fstat(self.stream.fileno()).st_size,
        }
        draft = _draft_of(self._checkpoint)
        draft.write_text(json.dumps(state), "utf-8")
        draft.replace(self._checkpoint)

    def _saved(self) -> dict[str, Any]:
        try:
            saved: dict[str, Any] = json.loads(self._checkpoint.read_bytes())
            is_whole = saved["format"] == CHECKPOINT_FORMAT and isinstance(saved["digest"], str)
            is_whole &= 0 <= saved["bytes"] <= os.fstat(self.stream.fileno()).st_size
            is_whole &= saved["passages"] > 0
            release = saved["settings"][_RELEASE]
            # An option that a later release added is missing, and was not in use.
            changed = [
                name
                for name, value in self._settings.items()
                if name != _RELEASE and (saved["settings"].get(name) or None) != (value or None)
            ]
        except (ValueError, LookupError, TypeError, AttributeError):
            is_whole, changed = False, []
        if not is_whole:
            raise InputError(f"What the stopped run left is damaged: {_AFRESH}.")
        if changed:
            had = json.dumps(saved["settings"].get(changed[0]))
            raise InputError(
                f"The stopped run had another {changed[0]}, {had}: use that, or {_AFRESH}."
            )
        if release != self._settings[_RELEASE]:
            self._complain(
                f"The results of the first {saved['passages']:,} texts are from presup {release}."
            )
        return saved


@contextmanager
def open_run(
    path: Path | None,
    inputs: Sequence[Path],
    overlays: Sequence[Path],
    format_name: str,
    options: Mapping[str, object],
    *,
    resume: bool,
    complain: Callable[[str], None],
    rewrite: Rewrite | None = None,
) -> Iterator[Run]:
    """Yield a run into `path`, which appears once it is complete. `options` shape the results.

    With `rewrite`, the run writes a file of its own, from which that makes the output at the end.
    """
    if path is not None and is_replaceable(path, [*inputs, *overlays], format_name):
        settings = {_RELEASE: version("presup"), "--lexicon": _digests(overlays)}
        with _resumable(
            path, {**settings, "--format": format_name, **options}, resume, complain, rewrite
        ) as run:
            yield run
    elif resume:
        raise UsageError("--resume needs the -o FILE of the run that was stopped.")
    else:
        with open_output(path, protected=(), format_name=format_name) as stream:
            if rewrite is None:
                yield Run(stream)
                return
            with TemporaryFile() as file, TextIOWrapper(file, "utf-8") as spool:
                yield Run(spool)
                spool.seek(0)
                rewrite(file, stream)


def _digests(overlays: Sequence[Path]) -> list[str]:
    from presup.lexicon.loader import yaml_files

    # A missing file is for the loader to report.
    files = (file for overlay in overlays for file in yaml_files(overlay) if file.is_file())
    return [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]


@contextmanager
def _resumable(
    path: Path,
    settings: Mapping[str, object],
    resume: bool,
    complain: Callable[[str], None],
    rewrite: Rewrite | None,
) -> Iterator[Run]:
    partial, checkpoint = beside(path, "partial"), beside(path, "checkpoint")
    with locked(path):
        if checkpoint.exists() and not (resume and partial.exists()):
            complain(f"Starting {path} again. After a stop, --resume keeps the work that is done.")
            checkpoint.unlink()
        if not checkpoint.exists():
            partial.unlink(missing_ok=True)
        try:
            with _drafting(path, partial, str(settings["--format"]), rewrite) as stream:
                yield _ResumableRun(stream, checkpoint, settings, complain)
            checkpoint.unlink(missing_ok=True)
        except KeyboardInterrupt:
            if checkpoint.exists():
                complain("Stopped. To finish, run the same command with --resume.")
            raise
        finally:
            _draft_of(checkpoint).unlink(missing_ok=True)
            if not checkpoint.exists():
                partial.unlink(missing_ok=True)


@contextmanager
def _drafting(
    path: Path, partial: Path, format_name: str, rewrite: Rewrite | None
) -> Iterator[TextIO]:
    if rewrite is None:
        with drafting(path, partial, format_name) as stream:
            yield stream
        return
    with partial.open("a", encoding="utf-8") as spool:
        if path.exists():
            shutil.copymode(path, partial)
        yield spool
    with partial.open("rb") as spooled, replacing(path, format_name) as stream:
        rewrite(spooled, stream)


def _draft_of(checkpoint: Path) -> Path:
    return checkpoint.with_suffix(".draft")
