"""The rows of a training file."""

from collections.abc import Iterable
from dataclasses import dataclass

from presup.types import Label


@dataclass(frozen=True)
class ListRow:
    """A text and its presuppositions, as in PGen."""

    premise: str
    presuppositions: tuple[str, ...]
    context: str = ""


@dataclass(frozen=True)
class PairRow:
    """A premise, a hypothesis and one of four labels, as in PECaN."""

    premise: str
    hypothesis: str
    label: Label
    context: str = ""


def as_lists(rows: Iterable[ListRow | PairRow]) -> list[ListRow]:
    """Gather each premise's presuppositions. Pairs with other labels say nothing of its list."""
    lists: dict[tuple[str, str], list[str]] = {}
    for row in rows:
        if isinstance(row, ListRow):
            lists.setdefault((row.context, row.premise), []).extend(row.presuppositions)
        elif row.label == "presupposition":
            lists.setdefault((row.context, row.premise), []).append(row.hypothesis)
    return [
        ListRow(premise, tuple(dict.fromkeys(found)), context)
        for (context, premise), found in lists.items()
    ]
