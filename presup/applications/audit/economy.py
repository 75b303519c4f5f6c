"""Spares the audit the rules whose results it never uses."""

from dataclasses import replace

from presup.english.tree import Word
from presup.pipeline import Pipeline
from presup.rules.registry import Registry, Trigger


class _WithoutRedundant(Registry):
    def __init__(self, full: Registry) -> None:
        vars(self).update(vars(full))

    def anchored_on(self, word: Word) -> list[Trigger]:
        return [each for each in super().anchored_on(word) if not each.rule.redundant]


def without_redundant_rules(pipeline: Pipeline) -> Pipeline:
    """Return a pipeline that does not work out "exactly one judge" beside "a judge"."""
    return replace(pipeline, registry=_WithoutRedundant(pipeline.registry))
