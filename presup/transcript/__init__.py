"""Read a court or deposition transcript into turns."""

from presup.transcript.pdf import pdf_text
from presup.transcript.reader import read_turns
from presup.transcript.turn import Role, Turn

__all__ = ["Role", "Turn", "pdf_text", "read_turns"]
