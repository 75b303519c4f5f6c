"""Keep a long run's unfinished output, and how far it has got, so that it can be resumed."""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from presup.documents.output import is_replaceable, open_output
from presup.documents.passage import Passage
from presup.errors import InputError, UsageError

CHECKPOINT_FORMAT = 1
_SECONDS_BETWEEN_SAVES = 1.0
_AFRESH = "leave out --resume to start again"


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

    def __init__(self, stream: TextIO, checkpoint: Path, settings: Mapping[str, object]) -> None:
        super().__init__(stream)
        self._checkpoint, self._settings = checkpoint, json.loads(json.dumps(settings))
        self._digest, self._next_save = hashlib.sha256(), 0.0

    def remaining(self, passages: Iterator[Passage]) -> Iterator[Passage]:
        saved = self._saved() if self._checkpoint.exists() else None
        if saved:
            self._pass_over(islice(passages, saved["passages"]))
            if self._digest.hexdigest() != saved["digest"]:
                raise InputError(f"The input has changed since the run was stopped: {_AFRESH}.")
        self.stream.truncate(saved["bytes"] if saved else 0)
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
            changed = [k for k, value in self._settings.items() if saved["settings"][k] != value]
        except (ValueError, LookupError, TypeError):
            is_whole, changed = False, []
        if not is_whole:
            raise InputError(f"What the stopped run left is damaged: {_AFRESH}.")
        if changed:
            raise InputError(f"The stopped run had another {changed[0]}: use that, or {_AFRESH}.")
        return saved


@contextmanager
def open_run(
    path: Path | None,
    inputs: Sequence[Path],
    overlays: Sequence[Path],
    options: Mapping[str, object],
    *,
    resume: bool,
    complain: Callable[[str], None],
) -> Iterator[Run]:
    """Yield a run into `path`, which appears once it is complete. `options` shape the results."""
    if path is not None and is_replaceable(path, [*inputs, *overlays]):
        settings = {"version of presup": version("presup"), "--lexicon": _digests(overlays)}
        with _resumable(path, {**settings, **options}, resume, complain) as run:
            yield run
    elif resume:
        raise UsageError("--resume needs the -o FILE of the run that was stopped.")
    else:
        with open_output(path, protected=()) as stream:
            yield Run(stream)


def _digests(overlays: Sequence[Path]) -> list[str]:
    from presup.lexicon.loader import yaml_files

    # A missing file is for the loader to report.
    files = (file for overlay in overlays for file in yaml_files(overlay) if file.is_file())
    return [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]


@contextmanager
def _resumable(
    path: Path, settings: Mapping[str, object], resume: bool, complain: Callable[[str], None]
) -> Iterator[Run]:
    target = path.resolve()
    partial, checkpoint = _beside(target, "partial"), _beside(target, "checkpoint")
    with _locked(path, _beside(target, "lock")):
        if checkpoint.exists() and not (resume and partial.exists()):
            complain(f"Starting {path} again. After a stop, --resume keeps the work that is done.")
            checkpoint.unlink()
        try:
            with partial.open("a", encoding="utf-8") as stream:
                if target.exists():
                    shutil.copymode(target, partial)
                yield _ResumableRun(stream, checkpoint, settings)
                stream.flush()
                os.fsync(stream.fileno())
            partial.replace(target)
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
def _locked(path: Path, lock_file: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    # FileLock would make a folder that is missing, and so hide a slip in the name.
    if not lock_file.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no such folder.")
    lock = FileLock(lock_file)
    try:
        # The workers of a killed run hold the lock for a moment after it.
        lock.acquire(timeout=2)
    except Timeout as error:
        raise InputError(f"Another run is writing {path}.") from error
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()
        lock_file.unlink(missing_ok=True)


def _beside(target: Path, kind: str) -> Path:
    return target.with_name(f".{target.name}.{kind}")


def _draft_of(checkpoint: Path) -> Path:
    return checkpoint.with_suffix(".draft")
