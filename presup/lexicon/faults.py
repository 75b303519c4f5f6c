"""What is wrong with a YAML file, and where."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from presup.errors import LexiconError


@dataclass(frozen=True)
class Fault:
    """One error. It has no line if it concerns the whole file."""

    path: Path
    line: int | None
    problem: str
    rule: str | None = None

    def __str__(self) -> str:
        where = f"{self.path}:{self.line}" if self.line else self.path
        return f"{where}: " + (f"rule {self.rule}: " if self.rule else "") + self.problem


def refuse(faults: Sequence[Fault]) -> None:
    """Raise the first fault, if there is one."""
    if len(faults) > 1:
        more = f"and {len(faults) - 1} more, which `presup lexicon check` lists"
        raise LexiconError(f"{faults[0]} ({more})")
    if faults:
        raise LexiconError(str(faults[0]))


def nearest(name: str, known: Iterable[str]) -> str | None:
    """Return the known name that this one is likeliest to be a slip for."""
    spellings = {each.lower(): each for each in sorted(known) if each != name}
    close = difflib.get_close_matches(name.lower(), spellings, n=1)
    return spellings[close[0]] if close else None


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Word the message for a name that does not exist, with the nearest one that does."""
    return f"unknown {what} '{name}'{suggestion(name, known)}"


def suggestion(name: str, known: Iterable[str]) -> str:
    """Word the end of a message that offers the nearest name, if any is near."""
    meant = nearest(name, known)
    return f"; did you mean '{meant}'?" if meant else ""
