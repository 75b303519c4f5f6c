"""What matching hands to projection."""

from dataclasses import dataclass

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
