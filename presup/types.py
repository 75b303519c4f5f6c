"""The results that presup returns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self, get_args

Span = tuple[int, int]
Family = Literal[
    "definite",
    "name",
    "possessive",
    "factive",
    "aspectual",
    "cleft",
    "adverbial",
    "quantifier",
    "focus",
    "iterative",
    "change_of_state",
    "implicative",
    "question",
    "comparative",
    "counterfactual",
    "relative",
    "manner",
    "contextual",
]
Kind = Literal["existential", "lexical", "structural", "contextual"]
Embedding = Literal[
    "negation",
    "question",
    "modal",
    "conditional",
    "disjunction",
    "attitude",
    "report",
    "imperative",
]
Status = Literal["projected", "given", "contradicted", "filtered", "plugged", "cancelled", "bound"]
Label = Literal["presupposition", "entailment", "implicature", "contradiction", "neutral"]
QuestionType = Literal["leading", "loaded", "propositional", "check", "set", "imperative"]
Examination = Literal["direct", "cross", "redirect", "recross", "voir dire"]
Standing = Literal["new", "established", "denied"]
Response = Literal["conceded", "let_pass", "resisted", "denied", "unanswered"]
# Besides presupposing, a question can put words in the witness's mouth, or state a fact in passing.
AssumptionFamily = Family | Literal["attribution", "statement"]
Bearing = Literal["supports", "contradicts", "nearest"]
Ruling = Literal["sustained", "overruled", "withdrawn"]

# The version of the results that the command line stores.
RESULT_FORMAT = 1
# The reason of a `Skipped` sentence in another language.
NOT_ENGLISH = "the sentence is not in English"
# The reason of a `Skipped` result whose confidence is too low.
DOUBTFUL = "the result is more likely wrong than right"
BACKGROUND_SALIENCE = 0.25
LABELS: tuple[Label, ...] = get_args(Label)
SPEAKER_STATUSES: frozenset[Status] = frozenset({"projected", "given", "contradicted"})


@dataclass(frozen=True)
class Result:
    """Base of the result types."""

    def to_dict(self) -> dict[str, Any]:
        """Return the fields as plain JSON values."""
        return {each.name: _plain(getattr(self, each.name)) for each in fields(self)}


def _plain(value: object) -> object:
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return value


@dataclass(frozen=True)
class Presupposition(Result):
    """One thing that a trigger takes for granted, and what becomes of it in its sentence.

    `holder` is whose a plugged one is. A `redundant` one only sharpens another, as "exactly one
    judge" does "a judge". `speaker` is who takes it for granted, where that is known.

    `confidence` is the chance that `text` is a right reading, and `salience` that a reader would
    care. A `standalone` one has no open "he", "it" or "that". Their defaults claim nothing: they
    are for results that were stored without scores.
    """

    text: str
    family: Family
    kind: Kind
    trigger: str
    span: Span
    rule: str
    source: Literal["rule", "model"]
    embeddings: tuple[Embedding, ...]
    status: Status
    strength: float
    antecedent: str | None
    holder: str | None = None
    redundant: bool = False
    speaker: str | None = None
    confidence: float = 0.5
    salience: float = 0.5
    standalone: bool = False

    @property
    def is_background(self) -> bool:
        """Whether so few readers would care that a long list may fold it away."""
        return self.salience < BACKGROUND_SALIENCE

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> Self:
        """Rebuild one from what `to_dict` gave."""
        tuples = {name: tuple(record[name]) for name in ("span", "embeddings")}
        return cls(**{**record, **tuples})


class Presuppositions(list[Presupposition]):
    """A list that knows the text that it came from, so that a notebook can highlight it."""

    def __init__(self, found: Iterable[Presupposition] = (), text: str = "") -> None:
        super().__init__(found)
        self.text = text

    def _repr_html_(self) -> str:
        from presup.notebook import to_html

        return to_html(self.text, self)


@dataclass(frozen=True)
class Skipped(Result):
    """A trigger that matched but gave no sentence, or a foreign or overlong sentence."""

    trigger: str
    span: Span
    rule: str | None
    family: Family | None
    reason: str


@dataclass(frozen=True)
class Entity(Result):
    """A referent that the text makes available to later sentences."""

    text: str
    span: Span


@dataclass(frozen=True)
class Reference(Result):
    """A third-person pronoun, and the noun phrase that it refers to.

    `referent_span` points into the text, or into the context's item at `context_index`.
    """

    text: str
    span: Span
    referent: str
    referent_span: Span
    context_index: int | None = None


@dataclass(frozen=True)
class Implicature(Result):
    """What a scalar term suggests without saying or presupposing it, and how strongly."""

    text: str
    trigger: str
    span: Span
    strength: float
    rule: str


@dataclass(frozen=True)
class Verdict(Result):
    """How a hypothesis stands to a premise, and the words or presupposition that show it."""

    label: Label
    scores: dict[Label, float]
    evidence: str | None
    source: Literal["rule", "model"] = "rule"


@dataclass(frozen=True)
class Suggestion(Result):
    """An edit that adds a missing trigger, or takes out one that has nothing to refer to.

    `replacement` takes the place of `span`, so an empty span inserts and an empty replacement
    deletes. `antecedent` is the span of the earlier words that `reason` cites.
    """

    span: Span
    replacement: str
    reason: str
    score: float
    trigger: str
    antecedent: Span | None


@dataclass(frozen=True)
class Proof(Result):
    """The words of the record that bear on an assumption, as they were spoken or stipulated.

    `number` is the question that they answered, and None for a stipulated fact. `question` quotes
    it where they say little without it. `by` is who found that they support or contradict.
    """

    bearing: Bearing
    text: str
    cite: str
    end: str
    question: str | None = None
    number: int | None = None
    witness: str | None = None
    source: str | None = None
    by: Literal["rule", "model"] = "rule"


@dataclass(frozen=True)
class Objection(Result):
    """One lawyer's objection to a question, and what came of it.

    `instruction` is whether the witness was told not to answer. `assumption` is the one that it
    points at, if its ground is that facts are assumed or misstated.
    """

    speaker: str | None
    cite: str
    end: str
    text: str
    grounds: list[str]
    ruling: Ruling | None
    instruction: bool
    assumption: str | None = None


@dataclass(frozen=True)
class Assumption(Result):
    """What a question takes for granted, and how the witness's record stood when it was asked.

    `evidence` is the question whose answer settled it, and `let_pass` an earlier one at which the
    witness let it pass. `response` is what the answer then did with it, if it was contestable, and
    `score` the chance, from 0 to 1, that it is worth an objection.
    """

    text: str
    family: AssumptionFamily
    record: Standing
    evidence: int | None
    trigger: str
    span: Span
    flagged: bool
    let_pass: int | None
    response: Response | None
    proof: Proof | None = None
    score: float = 0.0


@dataclass(frozen=True)
class Question(Result):
    """A question to a witness, with its assumptions: the gravest first.

    `rank` is its place among the flagged questions, from 1. `objection` includes any ruling.
    `unread` says why the question, or a sentence of it, could not be audited. `source` names its
    volume, where there are several.
    """

    number: int
    cite: str
    witness: str | None
    question: str
    answer: str
    type: QuestionType
    flagged: bool
    assumptions: list[Assumption]
    rank: int | None
    objection: str | None
    answer_cite: str | None
    format: int = RESULT_FORMAT
    end: str | None = None
    answer_end: str | None = None
    examiner: str | None = None
    examination: Examination | None = None
    unread: str | None = None
    source: str | None = None
    objections: list[Objection] = field(default_factory=list)


@dataclass(frozen=True)
class Unread(Result):
    """A part of a transcript that an audit did not read. A scanned page has no `text`."""

    cite: str
    end: str
    reason: str
    text: str
    is_testimony: bool = True
    source: str | None = None


@dataclass(frozen=True)
class Account(Result):
    """How a transcript was read. Every line that is not blank is speech, furniture or unread."""

    layout: str
    witnesses: list[str]
    examiners: list[str]
    questions: int
    speech_lines: int
    furniture_lines: int
    unread_lines: int
    unread: list[Unread]

    @property
    def is_whole(self) -> bool:
        """Whether all the testimony was read."""
        return not any(each.is_testimony for each in self.unread)


class Audit(list[Question]):
    """A transcript's questions, with the account of how it was read."""

    def __init__(self, questions: Iterable[Question], account: Account) -> None:
        super().__init__(questions)
        self.account = account


@dataclass(frozen=True)
class Analysis(Result):
    """Everything found in a text, whatever its status."""

    presuppositions: list[Presupposition]
    skipped: list[Skipped]
    entities: list[Entity]
    implicatures: list[Implicature]
    references: list[Reference] = field(default_factory=list, kw_only=True)
    text: str = field(default="", repr=False, kw_only=True)

    def taken_for_granted(self) -> list[Presupposition]:
        """Return the speaker's own presuppositions, each sentence once."""
        unique: dict[str, Presupposition] = {}
        for found in self.presuppositions:
            if found.status in SPEAKER_STATUSES and not found.redundant:
                unique.setdefault(found.text, found)
        return Presuppositions(unique.values(), self.text)

    def _repr_html_(self) -> str:
        from presup.notebook import to_html

        return to_html(self.text, self.presuppositions, self.skipped)
