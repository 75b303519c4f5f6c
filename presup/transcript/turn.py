"""What the reader returns."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from presup.types import Examination

Role = Literal["question", "answer", "objection", "colloquy", "commentary"]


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

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
