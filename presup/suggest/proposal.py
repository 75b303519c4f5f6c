"""What the rules propose for one place in a text."""

from dataclasses import dataclass

from presup.english.syntax.tree import Word
from presup.types import Span


@dataclass(frozen=True)
class Edit:
    """One way of putting a trigger in, or of taking it out."""

    trigger: str
    span: Span
    replacement: str


@dataclass(frozen=True)
class Proposal:
    """Edits that would each do, the rules' favourite first, and the earlier words behind them."""

    edits: tuple[Edit, ...]
    reason: str
    score: float
    antecedent: Span | None = None


def insertion(trigger: str, after: Word) -> Edit:
    """Return the edit that puts an adverb after a word."""
    return Edit(trigger, (after.span[1], after.span[1]), f" {cased(trigger, after)}")


def cased(trigger: str, neighbour: Word) -> str:
    """Return the word in capitals if the sentence that it joins is written in them."""
    sentence = neighbour.sentence
    return trigger.upper() if sentence.quote(sentence.words)[0].isupper() else trigger


def citing(edits: list[Edit], reason: str, score: float, earlier: list[Word]) -> Proposal:
    """Return a proposal whose reason quotes the earlier words in the place of `{}`."""
    words, span = earlier[0].sentence.quote(earlier)
    return Proposal(tuple(edits), reason.format(f'"{" ".join(words.split())}"'), score, span)
