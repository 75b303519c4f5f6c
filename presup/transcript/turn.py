"""What the reader returns."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

Role = Literal["question", "answer", "objection", "colloquy", "commentary"]


@dataclass(frozen=True, slots=True)
class Turn:
    """One person's words, or one note by the reporter or an editor.

    `cite` is the page:line of the start, or the file's line number where there are no pages.
    `text` is empty for an answer that was only a gesture.
    """

    role: Role
    text: str
    speaker: str | None
    witness: str | None
    cite: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
