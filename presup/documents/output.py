"""Open the place that results go to."""

import io
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from presup.documents.packing import packer_for
from presup.documents.source import suffix_of
from presup.errors import InputError, UsageError

OFFICE_FORMATS = {"xlsx": "workbook", "docx": "Word document"}


@contextmanager
def open_output(
    path: Path | None, *, protected: Iterable[Path], format_name: str = "text", pack: bool = True
) -> Iterator[TextIO]:
    """Yield standard output, or a file that takes the name `path` only once it is complete.

    Unless it is to `pack` what is written, the caller writes the file's own bytes to the buffer.
    """
    if path is not None and is_replaceable(path, protected, format_name):
        with locked(path), replacing(path, format_name, is_packed=pack) as stream:
            yield stream
    elif kind := OFFICE_FORMATS.get(format_name):
        raise UsageError(f"A {kind} needs a file: give -o with a name that ends in .{format_name}.")
    elif path is None or str(path) == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Data must not depend on the locale; a terminal's encoding is its own affair.
            encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
            sys.stdout.reconfigure(encoding=encoding, errors="replace")
        yield sys.stdout
        sys.stdout.flush()
    else:
        with path.open("w", encoding="utf-8") as stream:
            yield stream


def is_replaceable(path: Path, protected: Iterable[Path], format_name: str) -> bool:
    """Tell a file, present or not, from a pipe or a device. Refuse an input, or a wrong name."""
    if str(path) == "-" or (path.exists() and not path.is_file()):
        return False
    if any(_is_same_file(path, source) for source in protected):
        raise UsageError(f"{path} is also an input: give -o another name.")
    for name, kind in OFFICE_FORMATS.items():
        suffixes = (suffix_of(path), path.suffix.lower())
        if any((format_name == name) != (suffix == f".{name}") for suffix in suffixes):
            raise UsageError(
                f"Cannot write {format_name} to {path}: only a {kind} ends in .{name}."
            )
    return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep any other run from writing the file."""
    from filelock import FileLock, Timeout

    lock_file = beside(path, "lock")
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


@contextmanager
def replacing(path: Path, format_name: str, *, is_packed: bool = True) -> Iterator[TextIO]:
    """Yield a new file, which becomes `path` if all goes well and is otherwise deleted."""
    draft = beside(path, "unfinished")
    draft.unlink(missing_ok=True)
    try:
        with drafting(path, draft, format_name, is_packed=is_packed) as stream:
            yield stream
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def drafting(
    path: Path, draft: Path, format_name: str, *, is_packed: bool = True
) -> Iterator[TextIO]:
    """Yield a stream to the end of `draft`, which becomes `path` if all goes well."""
    target, pack = path.resolve(), packer_for(path) if is_packed else None
    # Excel reads a table as UTF-8 only if it starts with a byte order mark.
    encoding = "utf-8-sig" if format_name in {"csv", "tsv"} and not pack else "utf-8"
    finished = beside(path, "packed") if pack else draft
    try:
        with draft.open("a", encoding=encoding) as stream:
            if target.exists():
                shutil.copymode(target, draft)
            yield stream
        if pack:
            finished.touch(0o600)
            pack(draft, finished)
            shutil.copymode(draft, finished)
        with finished.open("rb") as written:
            os.fsync(written.fileno())
        finished.replace(target)
    finally:
        beside(path, "packed").unlink(missing_ok=True)


def beside(path: Path, kind: str) -> Path:
    """Return the name of a hidden file that belongs to an unfinished one."""
    target = path.resolve()
    return target.with_name(f".{target.name}.{kind}")


def _is_same_file(path: Path, source: Path) -> bool:
    with suppress(OSError):
        status = os.fstat(sys.stdin.fileno()) if str(source) == "-" else source.stat()
        return os.path.samestat(path.stat(), status)
    return False
