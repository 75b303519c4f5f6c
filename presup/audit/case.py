"""A case's volumes, read as one run of questions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from presup.audit.exchanges import Exchange, exchanges_of
from presup.errors import InputError, InputTypeError
from presup.transcript.names import same_person
from presup.transcript.reader import Names, Transcript, read_transcript
from presup.types import Account

Volumes = str | Sequence[str] | Mapping[str, str]
# A lone transcript has no name.
Transcripts = dict[str | None, Transcript]


def read_volumes(volumes: Volumes, witness: Names = (), examiner: Names = ()) -> Transcripts:
    """Read one transcript, or several in order. Those of a list are named by their places."""
    if isinstance(volumes, str):
        return {None: read_transcript(volumes, witness=witness, examiner=examiner)}
    if isinstance(volumes, list | tuple):
        volumes = {f"volume {n}": text for n, text in enumerate(volumes, start=1)}
    if not isinstance(volumes, Mapping):
        hint = "; decode it first" if isinstance(volumes, bytes) else ""
        kind = type(volumes).__name__
        raise InputTypeError(f"transcript_text must be a string or several, not {kind}{hint}")
    if not volumes:
        raise InputError("There is no transcript to audit.")
    witness, examiner = (x if isinstance(x, str) else tuple(x or ()) for x in (witness, examiner))
    case: Transcripts = {}
    for name, text in volumes.items():
        try:
            read = read_transcript(text, witness=witness, examiner=examiner)
        except InputError as error:
            raise type(error)(f"{name}: {error}") from error
        case[str(name) if len(volumes) > 1 else None] = read
    return case


def exchanges_in(case: Transcripts) -> list[Exchange]:
    """Return the exchanges of all the volumes, numbered through."""
    found: list[Exchange] = []
    for source, transcript in case.items():
        found += exchanges_of(transcript.turns, source, len(found) + 1)
    return found


def witnesses_in(
    case: Transcripts,
) -> dict[tuple[str | None, str | None], tuple[str | None, str | None]]:
    """Map each volume's witness to where that person first appears.

    One who is not named, or whose name fits several earlier witnesses, is taken for a new one.
    """
    first: dict[tuple[str | None, str | None], tuple[str | None, str | None]] = {}
    for source, transcript in case.items():
        earlier = set(first.values())
        for name in dict.fromkeys(turn.witness for turn in transcript.turns):
            same = [each for each in earlier if name and each[1] and same_person(name, each[1])]
            first[source, name] = same[0] if len(same) == 1 else (source, name)
    return first


def account_of(case: Transcripts) -> Account:
    """Return one account of how all the volumes were read."""
    accounts = [each.account for each in case.values()]
    return Account(
        layout="; ".join(_distinct([each.layout] for each in accounts)),
        witnesses=_distinct(each.witnesses for each in accounts),
        examiners=_distinct(each.examiners for each in accounts),
        questions=sum(each.questions for each in accounts),
        speech_lines=sum(each.speech_lines for each in accounts),
        furniture_lines=sum(each.furniture_lines for each in accounts),
        unread_lines=sum(each.unread_lines for each in accounts),
        unread=[
            replace(passage, source=source)
            for source, transcript in case.items()
            for passage in transcript.account.unread
        ],
    )


def _distinct(lists: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(lists)))
