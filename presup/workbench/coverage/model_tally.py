"""Adds up how often the neural fallback was asked, and what became of its sentences."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from presup.pipeline import Consultation


class ModelTally:
    """`asked` counts the corpus's sentences, and the other figures the model's."""

    def __init__(self) -> None:
        self._asked = self._kept = 0
        self._reasons: Counter[str] = Counter()

    def add(self, consultations: Iterable[Consultation]) -> None:
        """Count one text."""
        for consultation in consultations:
            self._asked += 1
            self._kept += len(consultation.kept)
            self._reasons.update(reason for _, reason in consultation.rejected)

    def to_dict(self) -> dict[str, Any]:
        """Return the counts as plain JSON, with the commonest reason first."""
        return {
            "asked": self._asked,
            "kept": self._kept,
            "rejected": self._reasons.total(),
            "reasons": dict(self._reasons.most_common()),
        }
