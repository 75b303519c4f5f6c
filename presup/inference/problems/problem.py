"""One inference problem, with every field that either format gives it."""

from dataclasses import dataclass

from presup.types import Result

ANSWERS = ("yes", "no", "unknown")
# No right answer, or JSeM's judgements of how acceptable the sentences are.
OTHER_ANSWERS = ("undef", "unacceptable", "weakacceptable", "infelicitous")


@dataclass(frozen=True)
class Wording(Result):
    """A sentence in the problem's own language, its English versions, and any other renderings."""

    script: str
    english: list[str]
    translit: str | None
    morph: str | None


@dataclass(frozen=True)
class Problem(Result):
    """`answer` is the canonical one, and `answer_text` the source's own words for it."""

    id: str
    answer: str
    language: str | None
    section: str | None
    subsection: str | None
    phenomena: list[str]
    inference_type: str | None
    nonstandard: bool
    premises: list[Wording]
    question: Wording | None
    hypothesis: Wording | None
    answer_text: str | None
    description: str | None
    notes: list[str]
    links: list[dict[str, str]]
