"""Lists the rules, classes, tests and steps, each with its meaning.

A rule's or a class's meaning is the comment above or beside it in its file. That of a test or a
step is in `meanings.yaml`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from presup.lexicon.loader import Source, load_sources
from presup.lexicon.words import Lexicon
from presup.resources import builtin_folders
from presup.rules.conditions import TESTS
from presup.rules.registry import Registry, Trigger
from presup.rules.steps import STEPS
from presup.types import Result

STEP_GROUPS = {"word": "sources", "clause": "edits of a clause", "phrase": "edits of a phrase"}


@dataclass(frozen=True)
class Item(Result):
    """A name that a YAML file can use. A step that takes a capture has an X after its name."""

    group: str
    name: str
    meaning: str


def listed(kinds: Sequence[str], overlays: Sequence[Path] = ()) -> list[Item]:
    """Return the `rules`, `classes`, `tests` or `steps`."""
    sources = load_sources([*builtin_folders(), *overlays])
    items = {
        "rules": _rules(sources),
        "classes": _classes(sources),
        "tests": _tests(),
        "steps": _steps(),
    }
    return [item for kind in kinds for item in items[kind]]


def rule_meaning(trigger: Trigger) -> str:
    """Return a rule's comment, and its first example."""
    shown = (f'"{x.text}" gives "{x.gives[0]}"' for x in trigger.rule.examples if x.gives)
    return f"{trigger.source.file.comment(trigger.location)} {next(shown, '')}".strip()


def class_meaning(name: str, sources: Sequence[Source]) -> str:
    """Return the first comment that a file has on the class."""
    files = (each.file for each in sources if name in each.document.classes)
    return next(filter(None, (file.comment(("classes", name)) for file in files)), "")


def _rules(sources: Sequence[Source]) -> Iterator[Item]:
    registry = Registry(sources, Lexicon(source.document for source in sources))
    for rule_id, trigger in sorted((registry.triggers | registry.scalar).items()):
        yield Item("rules", rule_id, rule_meaning(trigger))


def _classes(sources: Sequence[Source]) -> Iterator[Item]:
    for name in sorted({name for source in sources for name in source.document.classes}):
        yield Item("classes", name, class_meaning(name, sources))


def _tests() -> Iterator[Item]:
    return (Item("tests", name, _meanings()["tests"][name]) for name in TESTS)


def _steps() -> Iterator[Item]:
    for start, steps in STEPS.items():
        group = STEP_GROUPS[start]
        for name, step in steps.items():
            gives = f"a {step.gives}: " if step.gives != start else ""
            yield Item(group, name + " X" * step.takes_capture, gives + _meanings()[group][name])


@cache
def _meanings() -> dict[str, dict[str, str]]:
    content = Path(__file__).with_name("meanings.yaml").read_bytes()
    return yaml.load(content, yaml.CBaseLoader)  # type: ignore[no-any-return]
