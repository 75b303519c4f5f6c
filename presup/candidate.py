"""What matching hands to projection."""

from dataclasses import dataclass
from functools import cached_property

from presup.discourse.clauses import read_proposition
from presup.discourse.propositions import Proposition
from presup.english.syntax.tree import Word
from presup.english.wording.clause import Clause
from presup.types import Family, Kind, Span


@dataclass(frozen=True)
class Candidate:
    """What a trigger would take for granted if nothing around it interfered.

    Projection starts at `anchor`. With `whole_clause`, the anchor heads the presupposed clause,
    whose own negation and modal are content rather than operators.
    """

    rule: str
    family: Family
    kind: Kind
    anchor: Word
    whole_clause: bool
    trigger: str
    span: Span
    content: Clause
    text: str
    soft: bool
    strength: float
    redundant: bool

    @cached_property
    def claim(self) -> Proposition:
        """What the content says. It is worked out only if there is something to compare it with."""
        return read_proposition(self.content)

    @cached_property
    def words(self) -> frozenset[Word]:
        """The words of the text that the content uses."""
        return frozenset(self.content.words())
