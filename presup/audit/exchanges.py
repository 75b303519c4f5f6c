"""Groups a transcript's turns by question."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from presup.transcript import Turn
from presup.types import Skipped, Unread


@dataclass(frozen=True)
class Exchange:
    """A question, and what was said from then until the next one.

    `from_others` is what other witnesses of a panel added to the answer, and `source` names the
    volume.
    """

    number: int
    question: Turn
    source: str | None = None
    answers: list[Turn] = field(default_factory=list)
    dispute: list[Turn] = field(default_factory=list)
    from_others: list[Turn] = field(default_factory=list)

    @property
    def answer(self) -> str:
        """The witness's words, across any interruptions."""
        return " ".join(turn.text for turn in self.answers if turn.text)

    @property
    def is_cut_off(self) -> bool:
        return self.question.text.endswith(("-", "—", "–", "...", "…"))

    @property
    def objection(self) -> str | None:
        """Any objection, with the argument and ruling that followed it."""
        said = (f"{t.speaker}: {t.text}" if t.speaker else t.text for t in self.dispute)
        return " ".join(said) or None


def exchanges_of(
    turns: Iterable[Turn], source: str | None = None, first: int = 1
) -> list[Exchange]:
    """Return the exchanges in order, numbered from `first`."""
    exchanges: list[Exchange] = []
    disputing = False
    for turn in turns:
        if turn.role == "question":
            exchanges.append(Exchange(first + len(exchanges), turn, source))
        if not exchanges:
            continue
        if turn.witness != exchanges[-1].question.witness:
            if turn.role == "answer":
                exchanges[-1].from_others.append(turn)
            continue
        disputing = turn.role == "objection" or (disputing and turn.role == "colloquy")
        if disputing:
            exchanges[-1].dispute.append(turn)
        elif turn.role == "answer":
            exchanges[-1].answers.append(turn)
    return exchanges


def unread_sentences(
    turns: Sequence[Turn], skipped: Iterable[Skipped], source: str | None
) -> list[Unread]:
    """Cite the sentences of these turns that the parser passed over."""
    return [
        Unread(turns[0].cite, turns[-1].end, each.reason, each.trigger, source=source)
        for each in skipped
    ]
