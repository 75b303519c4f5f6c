"""What matching hands to projection."""

from dataclasses import dataclass
from functools import cached_property

from presup.discourse.clauses import read_proposition
from presup.discourse.propositions import Proposition
from presup.discourse.topics import is_echoed
from presup.english.syntax.tree import NOUNS, Word
from presup.english.wording.clause import Clause
from presup.types import Family, Kind, Span


@dataclass(frozen=True)
class Candidate:
    """What a trigger would take for granted if nothing around it interfered.

    Projection starts at `anchor`. With `whole_clause`, the anchor heads the presupposed clause,
    whose own negation and modal are content rather than operators. `named` is the `content` with
    its referents written in.
    """

    rule: str
    family: Family
    kind: Kind
    anchor: Word
    whole_clause: bool
    trigger: str
    span: Span
    content: Clause
    named: Clause
    text: str
    soft: bool
    strength: float
    redundant: bool

    @cached_property
    def claim(self) -> Proposition:
        """What the content says. It is worked out only if there is something to compare it with."""
        return read_proposition(self.content)

    @cached_property
    def is_isolated(self) -> bool:
        """Whether it says that there is a thing of which nothing else in its sentence speaks."""
        is_thing = self.kind == "existential" and self.anchor.pos in NOUNS
        return is_thing and self.content.head is None and not is_echoed(self.anchor)

    @cached_property
    def words(self) -> frozenset[Word]:
        """The words of the text that the content uses."""
        return frozenset(self.content.words())
