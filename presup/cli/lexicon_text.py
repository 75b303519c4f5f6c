"""Lays out what the lexicon holds as lines of text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from presup.workbench.lexicon_list import Item
    from presup.workbench.lexicon_show import Knowledge

WIDTH, WIDEST_NAME = 100, 32


def counted(count: int, noun: str) -> str:
    """Return a count with its noun in the right number."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def knowledge_lines(knowledge: Knowledge) -> Iterator[str]:
    """Yield the word's classes, table rows, rules and phrases."""
    if rule := knowledge.rule:
        state = ", disabled" if rule.disabled else ""
        yield f"{rule.id}: rule of the family {rule.family}, {rule.kind}{state} ({rule.where})"
        yield from _wrapped("  ", [rule.meaning])
        yield from _wrapped("  classes: ", rule.classes)
        yield from ("", *rule.lines)
    for each in knowledge.classes:
        yield f"{each.word}: class {each.class_name} ({each.where})"
        for sense in filter(None, each.senses):
            yield from _wrapped("  ", (f"{key}: {_written(value)}" for key, value in sense.items()))
        yield from _wrapped("  rules: ", each.rules)
    for table, rows in knowledge.tables.items():
        for key, values in rows.items():
            yield f"{key}: table {table}: {_written(list(values))}"
    yield from _wrapped("named in the rules: ", knowledge.named_by)
    for name, phrases in knowledge.phrases.items():
        yield from _wrapped(f"phrases in {name}: ", phrases)
    yield from _wrapped("", [knowledge.class_meaning])
    yield from _wrapped(
        f"a class of {counted(len(knowledge.members), 'word')}: ", knowledge.members
    )


def item_lines(items: Sequence[Item]) -> Iterator[str]:
    """Yield each name beside its meaning, under a heading where there are several groups."""
    groups = [list(group) for _, group in groupby(items, key=lambda item: item.group)]
    for group in groups:
        if len(groups) > 1:
            yield from [""] * (group is not groups[0]) + [f"{group[0].group.capitalize()}:"]
        width = min(max(len(item.name) for item in group), WIDEST_NAME)
        for item in group:
            heading = f"{item.name:<{width}}  "
            yield from _wrapped(heading, [item.meaning], indent=width + 2) or [item.name]


def _wrapped(heading: str, items: Iterable[str], indent: int = 4) -> list[str]:
    text = ", ".join(items)
    return textwrap.wrap(
        text, WIDTH, initial_indent=heading, subsequent_indent=" " * indent, break_on_hyphens=False
    )


def _written(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    return str(value).lower() if isinstance(value, bool) else str(value)
