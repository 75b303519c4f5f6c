"""Read the transcript of a trial, a deposition, a hearing or a meeting into turns."""

from presup.transcript.files import file_text, pdf_text
from presup.transcript.reader import Transcript, read_transcript, read_turns
from presup.transcript.turn import Role, Turn

__all__ = ["Role", "Transcript", "Turn", "file_text", "pdf_text", "read_transcript", "read_turns"]
