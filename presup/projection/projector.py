"""Gives each candidate of a text its status."""

from presup.candidate import Candidate
from presup.projection.operators import operators_over
from presup.types import Presupposition


def project(candidate: Candidate) -> Presupposition:
    """Carry a candidate out through the operators over its trigger."""
    embeddings = tuple(operator.kind for operator in operators_over(candidate.anchor, whole_clause=candidate.whole_clause))
    return Presupposition(
        candidate.text,
        candidate.family,
        candidate.kind,
        candidate.trigger,
        candidate.span,
        candidate.rule,
        "rule",
        embeddings,
        "projected",
        candidate.strength,
        None,
        candidate.redundant,
    )
