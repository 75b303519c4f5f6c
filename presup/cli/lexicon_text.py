"""Lays out what the lexicon knows of a word as lines of text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from presup.workbench.lexicon_show import Knowledge

WIDTH = 100


def counted(count: int, noun: str) -> str:
    """Return a count with its noun in the right number."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def knowledge_lines(knowledge: Knowledge) -> Iterator[str]:
    """Yield the word's classes, table rows, rules and phrases."""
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
    yield from _wrapped(
        f"a class of {counted(len(knowledge.members), 'word')}: ", knowledge.members
    )


def _wrapped(heading: str, items: Iterable[str]) -> list[str]:
    text = ", ".join(items)
    return textwrap.wrap(
        text, WIDTH, initial_indent=heading, subsequent_indent="    ", break_on_hyphens=False
    )


def _written(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    return str(value).lower() if isinstance(value, bool) else str(value)
