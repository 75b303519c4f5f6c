"""Open the place that results go to."""

import io
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from presup.errors import InputError, UsageError


@contextmanager
def open_output(path: Path | None, *, protected: Iterable[Path]) -> Iterator[TextIO]:
    """Yield standard output, or a file that takes the name `path` only once it is complete."""
    if path is None or str(path) == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Data must not depend on the locale; a terminal's encoding is its own affair.
            encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
            sys.stdout.reconfigure(encoding=encoding, errors="replace")
        yield sys.stdout
        sys.stdout.flush()
    elif is_replaceable(path, protected):
        with _replace_when_done(path) as stream:
            yield stream
    else:
        with path.open("w", encoding="utf-8") as stream:
            yield stream


def is_replaceable(path: Path, protected: Iterable[Path]) -> bool:
    """Tell a file, present or not, from a pipe or a device. Refuse one that is also an input."""
    if str(path) == "-" or (path.exists() and not path.is_file()):
        return False
    if any(_is_same_file(path, source) for source in protected):
        raise UsageError(f"{path} is also an input: give -o another name.")
    return True


@contextmanager
def _replace_when_done(path: Path) -> Iterator[TextIO]:
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.urandom(4).hex()}.partial")
    try:
        stream = partial.open("x", encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    try:
        with stream:
            if target.exists():
                shutil.copymode(target, partial)
            yield stream
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _is_same_file(path: Path, source: Path) -> bool:
    with suppress(OSError):
        status = os.fstat(sys.stdin.fileno()) if str(source) == "-" else source.stat()
        return os.path.samestat(path.stat(), status)
    return False
