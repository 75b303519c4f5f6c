"""Every example in the YAML, as it stands and under the four embeddings."""

import pytest

from presup.lexicon.loader import load_sources
from presup.resources import builtin_folders
from presup.workbench.lexicon_check import example_problems, inspect

EXAMPLES = [
    pytest.param(rule.id, example, id=f"{rule.id}: {example.text}")
    for source in load_sources(builtin_folders())
    for rule in source.document.rules
    for example in rule.examples
]


def test_the_builtin_files_have_no_fault():
    inspection = inspect([])
    assert inspection.faults == []
    assert sum(len(each.rule.examples) for each in inspection.sound_rules) == len(EXAMPLES)


@pytest.mark.parametrize(("rule_id", "example"), EXAMPLES)
def test_example_gives_exactly_what_it_lists(engine, rule_id, example):
    assert example_problems(engine.pipeline, rule_id, example) == []
