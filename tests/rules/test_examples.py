"""Every example in the YAML, as it stands and under the four embeddings."""

import pytest

from presup import InputError
from presup.lexicon.loader import load_sources
from presup.resources import builtin_folders

RULES = [rule for source in load_sources(builtin_folders()) for rule in source.document.rules]
EXAMPLES = [
    pytest.param(rule, example, id=f"{rule.id}: {example.text}")
    for rule in RULES
    for example in rule.examples
]
FIRING = [case for case in EXAMPLES if case.values[1].gives and case.values[1].embeds]


def results_of(engine, rule, text, context):
    found = engine.analyze(text, context=context).presuppositions
    return [each for each in found if each.rule == rule.id]


@pytest.mark.parametrize(("rule", "example"), EXAMPLES)
def test_example_gives_exactly_what_it_lists(engine, rule, example):
    found = results_of(engine, rule, example.text, example.context)
    assert [each.text for each in found] == list(example.gives)


@pytest.mark.parametrize(("rule", "example"), FIRING)
def test_example_gives_the_same_under_every_embedding(engine, rule, example):
    try:
        forms = engine.embed(example.text)
    except InputError as refusal:
        # A question or a command cannot be put under "if".
        assert str(refusal).endswith(("question", "command"))
        return
    for form in forms.values():
        found = results_of(engine, rule, form, example.context)
        assert [each.text for each in found] == list(example.gives), form
