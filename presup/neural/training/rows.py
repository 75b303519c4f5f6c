"""The rows of a training file."""

from collections.abc import Iterable
from dataclasses import dataclass

from presup.neural.tasks import PRECONDITION
from presup.types import Label, Span


@dataclass(frozen=True)
class ListRow:
    """A text and its presuppositions, as in PGen."""

    premise: str
    presuppositions: tuple[str, ...]
    context: str = ""


@dataclass(frozen=True)
class TriggerRow:
    """A sentence, the span of one trigger in it, and all that is `wanted` of that trigger."""

    premise: str
    span: Span
    presuppositions: tuple[str, ...]
    wanted: str = PRECONDITION
    context: str = ""


@dataclass(frozen=True)
class PairRow:
    """A premise, a hypothesis and one of four labels, as in PECaN."""

    premise: str
    hypothesis: str
    label: Label
    context: str = ""


Row = ListRow | TriggerRow | PairRow
GeneratorRow = ListRow | TriggerRow


def as_lists(rows: Iterable[Row]) -> list[GeneratorRow]:
    """Gather each premise's presuppositions. Pairs with other labels say nothing of its list."""
    lists: dict[tuple[str, str], list[str]] = {}
    pointed: list[GeneratorRow] = []
    for row in rows:
        if isinstance(row, TriggerRow):
            pointed.append(row)
        elif isinstance(row, ListRow):
            lists.setdefault((row.context, row.premise), []).extend(row.presuppositions)
        elif row.label == "presupposition":
            lists.setdefault((row.context, row.premise), []).append(row.hypothesis)
    return pointed + [
        ListRow(premise, tuple(dict.fromkeys(found)), context)
        for (context, premise), found in lists.items()
    ]
