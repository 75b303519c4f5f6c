"""The reverse task: proposes triggers that a text lacks, and finds those with no antecedent."""

from presup.applications.suggest.ranking import suggest

__all__ = ["suggest"]
