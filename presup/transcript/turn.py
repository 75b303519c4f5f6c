"""What the reader returns."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field, fields
from itertools import accumulate
from typing import Any, Literal

from presup.transcript.line import Line
from presup.types import Examination

Role = Literal["question", "answer", "objection", "colloquy", "commentary"]
_NOT_A_LETTER = re.compile(r"\W+")


@dataclass(frozen=True, slots=True)
class Turn:
    """One person's words, or one note by the reporter or an editor.

    `cite` and `end` are its first and last page:line, or times, or else the file's line numbers.
    `text` is empty for an answer that was only a gesture.
    """

    role: Role
    text: str
    speaker: str | None
    witness: str | None
    cite: str
    end: str = ""
    examiner: str | None = None
    examination: Examination | None = None
    lines: tuple[Line, ...] = field(default=(), compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.compare}

    def locate(self, words: str) -> tuple[str, str]:
        """Return the first and last cite of some of its words, or else those of the whole turn."""
        letters = [_NOT_A_LETTER.sub("", line.text) for line in self.lines]
        wanted, whole = _NOT_A_LETTER.sub("", words), "".join(letters)
        if not wanted or whole.count(wanted) != 1:
            return self.cite, self.end
        start, ends = whole.index(wanted), list(accumulate(map(len, letters)))
        first, last = (bisect_right(ends, at) for at in (start, start + len(wanted) - 1))
        return self.lines[first].cite, self.lines[last].cite
