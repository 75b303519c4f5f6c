"""A stretch of words under one label, before its role is known."""

import re
from dataclasses import dataclass
from typing import Literal

from presup.english.syntax import morphology
from presup.transcript.line import Line
from presup.types import Examination

_FINISHED = re.compile(r"[.?!:…–—\])][\"'”’]*$|(?:--| -)[\"'”’]*$")
_ABBREVIATION = re.compile(r"(?i)\b(?:mr|mrs|ms|dr)\.$")
_SPLIT_WORD = re.compile(r"\b(\w+)-\n(\w*)")

# A `gap` stands where testimony could not be read.
Kind = Literal["Q", "A", "speaker", "note", "gap", "unlabelled"]


@dataclass(slots=True)
class Sitting:
    """One witness's time on the stand, or a panel's, or what goes on between them."""

    witness: str | None = None
    panel: tuple[str, ...] = ()
    has_testimony: bool = False


@dataclass(slots=True)
class Speech:
    """`speaker` is the name in the label or, for a question, in the last 'BY' line."""

    kind: Kind
    lines: list[Line]
    speaker: str | None
    sitting: Sitting
    examination: Examination | None = None
    label: str = ""

    @property
    def text(self) -> str:
        text = "\n".join(line.text for line in self.lines)
        return " ".join((_SPLIT_WORD.sub(_rejoined, text) if "-\n" in text else text).split())

    @property
    def opening(self) -> str:
        return " ".join(line.text for line in self.lines[:8])

    @property
    def is_finished(self) -> bool:
        return is_finished(self.lines[-1].text)


def is_finished(text: str) -> bool:
    """Say whether a line ends a sentence, or breaks off with a dash."""
    ending = text[-8:]
    return bool(_FINISHED.search(ending)) and not _ABBREVIATION.search(ending)


def _rejoined(split: re.Match[str]) -> str:
    """Drop the hyphen of 'fal-sify', and keep that of 'follow-up' or 'Smith-Jones'."""
    head, tail = split.groups()

    def is_word(letters: str) -> bool:
        return bool(morphology.parts_of_speech(letters.lower()))

    is_one_word = (head + tail).isalpha() and (tail.islower() or (head + tail).isupper())
    if is_one_word and (
        is_word(head + tail) or (len(tail) > 2 and not any(map(is_word, split.groups())))
    ):
        return head + tail
    return f"{head}-{tail}"
