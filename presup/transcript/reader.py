"""Run the steps of reading: rows, pages, speeches, roles."""

from presup.errors import InputError, InputTypeError
from presup.transcript.pages import spoken_lines
from presup.transcript.quotations import fold_quotations
from presup.transcript.roles import assign_roles
from presup.transcript.rows import split_rows
from presup.transcript.speeches import gather_speeches
from presup.transcript.turn import Turn

_NO_EXAMINATION = (
    "Found no questions and answers. The layouts that are read label them 'Q.' and 'A.', "
    "bare 'Q' and 'A', 'Question:' and 'Answer:', or by speaker ('MR. FOX:', 'THE WITNESS:'), "
    "as plain text or a text-layer PDF, with or without page and line numbers."
)


def read_turns(text: str) -> list[Turn]:
    """Return the turns of a transcript in order; raise `InputError` if it has no examination."""
    if not isinstance(text, str):
        raise InputTypeError(f"A transcript must be a string, not {type(text).__name__}.")
    speeches = gather_speeches(spoken_lines(split_rows(text)))
    turns = assign_roles(fold_quotations(speeches))
    if not {"question", "answer"} <= {turn.role for turn in turns}:
        raise InputError(_NO_EXAMINATION)
    return turns
