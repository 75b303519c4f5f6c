"""A line of the record, with the page's furniture taken off."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Line:
    """`head` is its page's header, if that names the witness, and `speaker` a caption's voice.

    A `stray` line stands outside the numbered lines, and a `scan` stands for a page with no text.
    """

    text: str
    cite: str
    file_line: int
    after_blank: bool = False
    head: str | None = None
    is_numbered: bool = False
    speaker: str | None = None
    kind: Literal["text", "stray", "scan"] = "text"
