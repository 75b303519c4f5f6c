"""The parts of an explanation."""

from dataclasses import dataclass

from presup.types import Embedding, Presupposition, Result, Skipped


@dataclass(frozen=True)
class ParsedWord(Result):
    """A word after the repairs. Words count from 1, and the root's head is 0."""

    number: int
    word: str
    lemma: str
    tag: str
    pos: str
    dep: str
    head: int


@dataclass(frozen=True)
class Edit(Result):
    """One step, of a slot or of the rule's own `edits`, and the words that it left."""

    slot: str | None
    step: str
    value: str


@dataclass(frozen=True)
class Scope(Result):
    """An operator over a trigger, and the word that it was found at."""

    kind: Embedding
    word: str


@dataclass(frozen=True)
class ProjectionSteps(Result):
    """What projection made of a sentence. `weights` is empty if the status set the strength.

    The other weights are what each sign adds to a score's log-odds, the weightiest first.
    """

    operators: list[Scope]
    result: Presupposition
    soft: bool
    prior: float
    weights: dict[str, float]
    confidence_weights: dict[str, float]
    salience_weights: dict[str, float]


@dataclass(frozen=True)
class ExplainedMatch(Result):
    """A rule that matched. It was projected, or else skipped or overridden."""

    rule: str
    where: str
    word: str
    captures: dict[str, str]
    edits: list[Edit]
    skipped: str | None
    overridden_by: str | None
    projection: ProjectionSteps | None


@dataclass(frozen=True)
class NearMiss(Result):
    """A rule that did not match at a word, with the conditions that failed."""

    rule: str
    word: str
    failed: list[str]


@dataclass(frozen=True)
class ExplainedSentence(Result):
    """Every stage of one sentence."""

    text: str
    words: list[ParsedWord]
    repairs: list[str]
    matches: list[ExplainedMatch]
    near_misses: list[NearMiss]


@dataclass(frozen=True)
class Explanation(Result):
    """The sentences of a text, and those that could not be read."""

    sentences: list[ExplainedSentence]
    unread: list[Skipped]
