"""What `check` returns."""

from dataclasses import dataclass, field
from typing import Literal

from presup.types import Result, Span

Outcome = Literal["contradicted", "unsupported", "supported"]
WORST_FIRST: tuple[Outcome, ...] = ("contradicted", "unsupported", "supported")
PassageId = str | int


@dataclass(frozen=True)
class Evidence(Result):
    """Words that bear on a premise, and their span in the source.

    `source` is a passage's id or index or, if it is `in_history`, the index of a message.
    """

    text: str
    source: PassageId
    span: Span
    stance: Literal["supports", "contradicts"]
    in_history: bool = False

    @property
    def origin(self) -> str:
        """The source, in words."""
        if self.in_history:
            return f"message {self.source}"
        return f"passage {self.source}" if isinstance(self.source, int) else str(self.source)

    @property
    def supports(self) -> bool:
        return self.stance == "supports"


@dataclass(frozen=True)
class Premise(Result):
    """Something that the question rests on. `score` is the risk that it is not supported.

    `span` is that of its trigger, and `decided_by` says who gave the verdict.
    """

    text: str
    verdict: Outcome
    score: float
    span: Span
    evidence: list[Evidence]
    decided_by: Literal["rule", "model", "verifier"] = "rule"


@dataclass(frozen=True)
class Report(Result):
    """A question's premises, the worst first, and what to tell the user if one fails.

    `unread` names each sentence that was foreign or past a limit, and so was not weighed.
    """

    verdict: Outcome
    risk: float
    premises: list[Premise]
    correction: str | None
    unread: list[str] = field(default_factory=list)
    question: str = field(default="", repr=False, kw_only=True)

    def _repr_html_(self) -> str:
        from presup.notebook import report_to_html

        return report_to_html(self)
