"""Compares what two lexicons find in the same texts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from presup.types import Family
from presup.workbench.coverage.occurrences import Hit, position

ChangeKind = Literal["gained", "lost", "reworded", "reclassified"]
KINDS: tuple[ChangeKind, ...] = get_args(ChangeKind)
EXAMPLES_PER_KIND = 20

# Ever looser signs that two hits are the same one. An overlay may also move a trigger's edges.
_IDENTITIES: tuple[Callable[[Hit], Hashable], ...] = (
    lambda hit: (position(hit), hit.text),
    lambda hit: (position(hit)[0], hit.text),
    lambda hit: (position(hit)[1], hit.text),
    lambda hit: (position(hit), hit.rule),
    lambda hit: (position(hit), hit.family),
)


@dataclass(frozen=True)
class Change:
    """A result as it is with the overlay, or as it was if it is lost, and any earlier form."""

    kind: ChangeKind
    hit: Hit
    before: Hit | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return the hit's fields, and under `before` those that can have changed."""
        names = ("text", "family", "rule", "status")
        before = {name: getattr(self.before, name) for name in names} if self.before else None
        return {"change": self.kind, **self.hit.to_dict(), "before": before}


def changes_between(before: Sequence[Hit], after: Sequence[Hit]) -> list[Change]:
    """Return how one text's results differ, in the order of the text."""
    changes = []
    for identity in _IDENTITIES:
        pairs, before, after = _pair_off(before, after, identity)
        for old, new in pairs:
            if old.text != new.text:
                changes.append(Change("reworded", new, old))
            elif (old.family, old.status) != (new.family, new.status):
                changes.append(Change("reclassified", new, old))
    changes += [Change("lost", hit) for hit in before]
    changes += [Change("gained", hit) for hit in after]
    return sorted(changes, key=lambda change: position(change.hit))


def _pair_off(
    before: Sequence[Hit], after: Sequence[Hit], identity: Callable[[Hit], Hashable]
) -> tuple[list[tuple[Hit, Hit]], list[Hit], list[Hit]]:
    """Return the pairs that share an identity, and what is left of each side."""
    waiting: dict[Hashable, list[Hit]] = defaultdict(list)
    for hit in before:
        waiting[identity(hit)].append(hit)
    pairs, unpaired = [], []
    for hit in after:
        if partners := waiting.get(identity(hit)):
            pairs.append((partners.pop(0), hit))
        else:
            unpaired.append(hit)
    return pairs, [hit for hits in waiting.values() for hit in hits], unpaired


class ChangeTally:
    """The number of changes of each kind, with the first few of them."""

    def __init__(self) -> None:
        self._families: dict[ChangeKind, Counter[Family]] = {kind: Counter() for kind in KINDS}
        self._examples: dict[ChangeKind, list[Change]] = {kind: [] for kind in KINDS}

    def add(self, changes: Iterable[Change]) -> None:
        """Count one text's changes."""
        for change in changes:
            self._families[change.kind][change.hit.family] += 1
            if len(self._examples[change.kind]) < EXAMPLES_PER_KIND:
                self._examples[change.kind].append(change)

    def to_dict(self) -> dict[str, Any]:
        """Return each kind of change as plain JSON."""
        return {
            kind: {
                "count": families.total(),
                "families": dict(families.most_common()),
                "examples": [change.to_dict() for change in self._examples[kind]],
            }
            for kind, families in self._families.items()
        }
