"""Run the steps of reading: rows, pages, speeches, roles. Then account for every line."""

from collections.abc import Iterable
from dataclasses import dataclass

from presup.documents.captions import is_captions
from presup.errors import InputError, InputTypeError
from presup.transcript.cast import Cast
from presup.transcript.line import Line
from presup.transcript.omissions import Omission, unread_passages
from presup.transcript.pages import spoken_lines
from presup.transcript.quotations import fold_quotations
from presup.transcript.roles import assign_roles
from presup.transcript.rows import plain, split_rows, without_margins
from presup.transcript.speech import Speech
from presup.transcript.speeches import gather_speeches
from presup.transcript.stand import name_witnesses
from presup.transcript.timed import caption_lines, stamped_lines
from presup.transcript.turn import Turn
from presup.transcript.unlabelled import split_unlabelled_questions, take_notes
from presup.types import Account

Names = str | Iterable[str]

_NO_EXAMINATION = (
    "Found no questions and answers. The layouts that are read label them 'Q.' and 'A.', "
    "bare 'Q' and 'A', 'Question:' and 'Answer:', or by speaker ('MR. FOX:', 'THE WITNESS:'), "
    "as text, PDF, Word or captions, with or without page and line numbers."
)
_NO_VOICES = "The captions do not say who is speaking: export them with the speakers' names."
_UNNAMED = "unnamed"
_CITES = ("the file's lines", "page and line", "time")


@dataclass(frozen=True)
class Transcript:
    """The turns in order, and an account of how they were read."""

    turns: list[Turn]
    account: Account


def read_turns(text: str, *, witness: Names = (), examiner: Names = ()) -> list[Turn]:
    """Return the turns of a transcript in order; raise `InputError` if it has no examination."""
    return read_transcript(text, witness=witness, examiner=examiner).turns


def read_transcript(text: str, *, witness: Names = (), examiner: Names = ()) -> Transcript:
    """Read a transcript. `witness` and `examiner` override the guess at who answers and asks."""
    if not isinstance(text, str):
        raise InputTypeError(f"A transcript must be a string, not {type(text).__name__}.")
    text = plain(text)
    lines, total = _lines(text)
    speeches, omissions = gather_speeches(lines)
    cast = Cast(speeches, _names(witness), _names(examiner))
    speeches = split_unlabelled_questions(fold_quotations(speeches, cast))
    cited_by = max((speech.lines[0].cite.count(":") for speech in speeches), default=0)
    if not any(line.is_numbered for line in lines):
        omissions += [
            Omission(note.lines, "note", not is_plain) for note, is_plain in take_notes(speeches)
        ]
    name_witnesses(speeches)
    cast.apply_given_names(speeches)
    turns = assign_roles(speeches, cast)
    unread = unread_passages(omissions)
    if not {"question", "answer"} <= {turn.role for turn in turns}:
        scans = [f"Some of it is unread: {each.reason}." for each in unread if not each.text]
        cause = _NO_VOICES if is_captions(text) and not speeches else _NO_EXAMINATION
        raise InputError(" ".join([cause, *cast.advice(), *scans[:1]]))
    spoken = {
        line.file_line for speech in speeches if speech.kind != "gap" for line in speech.lines
    }
    left_out = {line.file_line for each in omissions for line in each.lines} - spoken
    questions = [turn for turn in turns if turn.role == "question"]
    witnesses = dict.fromkeys(turn.witness for turn in turns if turn.role == "answer")
    account = Account(
        layout=f"{_labels(speeches)}, cited by {_CITES[cited_by]}",
        witnesses=[name or _UNNAMED for name in witnesses],
        examiners=[name or _UNNAMED for name in dict.fromkeys(turn.examiner for turn in questions)],
        questions=len(questions),
        speech_lines=len(spoken),
        furniture_lines=total - len(spoken) - len(left_out),
        unread_lines=len(left_out),
        unread=unread,
    )
    return Transcript(turns, account)


def _lines(text: str) -> tuple[list[Line], int]:
    """Return the lines of the record, and how many lines of the file hold anything."""
    rows = split_rows(text)
    total = len({row.file_line for row in rows})
    if is_captions(text):
        return caption_lines(text), total
    return stamped_lines(rows) or spoken_lines(without_margins(rows)), total


def _names(given: Names) -> list[str]:
    names = [given] if isinstance(given, str) else list(given or ())
    if not all(isinstance(name, str) for name in names):
        raise InputTypeError("A witness or an examiner must be named by a string.")
    return names


def _labels(speeches: list[Speech]) -> str:
    has_letters = any(speech.kind == "A" for speech in speeches)
    return "Q and A" if has_letters else "named speakers"
