"""One file that is being read, and what the user has said about it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from presup.errors import InputError


@dataclass(frozen=True)
class ReadOptions:
    """What the reader would otherwise work out. Each is an option of `presup extract`."""

    column: str | None = None
    id_column: str | None = None
    by_line: bool | None = None
    encoding: str | None = None
    separator: str | None = None
    header: bool | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Source:
    """A file. `report` tells of something that was lost, and `note` of a choice that was made."""

    name: str
    options: ReadOptions
    report: Callable[[str], None]
    note: Callable[[str], None]

    @property
    def suffix(self) -> str:
        return suffix_of(Path(self.name))

    @contextmanager
    def naming_errors(self) -> Iterator[None]:
        """Put the file's name before the errors of a reader that is given only its content."""
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from error


def suffix_of(file: Path) -> str:
    """Return the suffix that says what a file holds, once it is unpacked."""
    return Path(file.name.lower().removesuffix(".gz")).suffix
