"""Lets a repair say which words it looks at, so that it is not called for every other."""

from collections.abc import Callable, Collection

from presup.english.syntax.tree import Word

Repair = Callable[[Word], bool]
# The labels that each repair's word must have, by attribute.
ANCHORS: dict[Repair, dict[str, Collection[str]]] = {}


def at(**labels: Collection[str]) -> Callable[[Repair], Repair]:
    """Call the repair only for a word whose `lower`, `tag`, `pos` or `dep` is among these."""

    def anchored(repair: Repair) -> Repair:
        ANCHORS[repair] = labels
        return repair

    return anchored
