"""Who speaks each sentence, and to whom."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from presup.discourse.quotations import mark_quotations
from presup.english.syntax.tree import Sentence, Turn
from presup.lexicon.words import Lexicon

DEFAULT_SPEAKER = Turn().speaker


class Message(NamedTuple):
    """One item of a context."""

    speaker: str
    text: str


class Spoken(NamedTuple):
    """A sentence, who says it, and which of the caller's strings it is in."""

    sentence: Sentence
    speaker: str
    source: int | None = None


def party(speaker: str, lexicon: Lexicon) -> str:
    """Return one name for a speaker, however a label or a role spells it."""
    spelt = " ".join(speaker.lower().split()).rstrip(".")
    return lexicon.lookup("speaker_roles", spelt) or spelt


def place_sentences(
    spoken: Sequence[Spoken], previous: Sentence | None, next_speaker: str | None = None
) -> None:
    """Put sentences in order after another, each in its turn, and mark what they quote."""
    turns = [list(group) for _, group in groupby(spoken, key=lambda each: each[1:])]
    speakers = [*(turn[0].speaker for turn in turns), *filter(None, [next_speaker])]
    for number, group in enumerate(turns):
        first = group[0]
        others = islice(speakers, number + 1, None) if previous is None else ()
        addressee = _addressee(first, previous.turn if previous else None, others)
        turn = Turn(first.speaker, addressee, first.source)
        for sentence, _, _ in group:
            sentence.follow(previous)
            sentence.turn, previous = turn, sentence
        mark_quotations([each.sentence for each in group])


def _addressee(spoken: Spoken, before: Turn | None, later: Iterable[str]) -> str:
    """Return the last other speaker, or at the start the next. Roles know their own addressees."""
    lexicon = spoken.sentence.lexicon
    own = party(spoken.speaker, lexicon)
    if before is None:
        other = next((x for x in (party(each, lexicon) for each in later) if x != own), None)
    else:
        last = party(before.speaker, lexicon)
        other = before.addressee if last == own else last
    fixed = lexicon.lookup("addressees", own)
    # A user who is talking with Ann means Ann.
    is_named = other is not None and other not in lexicon.tables["addressees"]
    return (other if is_named else fixed or other) or f"hearer of {own}"
