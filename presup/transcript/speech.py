"""A stretch of words under one label, before its role is known."""

import re
from dataclasses import dataclass
from typing import Literal

_FINISHED = re.compile(r"[.?!:…–—\])][\"'”’]*$|(?:--| -)[\"'”’]*$")
_ABBREVIATION = re.compile(r"(?i)\b(?:mr|mrs|ms|dr)\.$")
_BROKEN_WORD = re.compile(r"\w-$")

Kind = Literal["Q", "A", "speaker", "note", "unlabelled"]


@dataclass(slots=True)
class Speech:
    """`speaker` is the name in the label or, for a question, in the last 'BY' line."""

    kind: Kind
    lines: list[str]
    cite: str
    speaker: str | None
    witness: str | None
    label: str = ""

    @property
    def text(self) -> str:
        pieces = (line if _BROKEN_WORD.search(line[-2:]) else f"{line} " for line in self.lines)
        return " ".join("".join(pieces).split())

    @property
    def is_finished(self) -> bool:
        """Whether the last line ends a sentence, or breaks off with a dash."""
        ending = self.lines[-1][-8:]
        return bool(_FINISHED.search(ending)) and not _ABBREVIATION.search(ending)
