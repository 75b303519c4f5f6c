from itertools import permutations

import pytest

FRAMES = {
    "{verb}s {thing}": True,
    "doesn't {verb} {thing}": False,
    "wants to {verb} {thing}": False,
    "managed to {verb} {thing}": True,
    "failed to {verb} {thing}": False,
    "might {verb} {thing}": False,
}


def entities(engine, text):
    found = engine.analyze(text).entities
    assert all(text[slice(*entity.span)] == entity.text for entity in found)
    return [entity.text for entity in found]


@pytest.mark.parametrize(("first", "second"), list(permutations(FRAMES, 2)))
def test_two_indefinites_under_different_operators(engine, first, second):
    one, other = first.format(verb="own", thing="a goat"), second.format(verb="rent", thing="a van")
    found = entities(engine, f"Tom {one} and {other}.")
    assert ("a goat" in found, "a van" in found) == (FRAMES[first], FRAMES[second])


@pytest.mark.parametrize(
    ("text", "available"),
    [
        ("I know that he owns a goat.", True),
        ("She doesn't know that he owns a goat.", True),
        ("I doubt that he owns a goat.", False),
        ("I don't think that he owns a goat.", False),
        ("He didn't fail to find a goat.", True),
        ("He didn't manage to find a goat.", False),
        ("He didn't forget to manage to find a goat.", True),
        ("She regrets that he failed to find a goat.", False),
        ("Does he own a goat?", False),
        ("He is looking for a goat.", False),
        ("He came without a goat.", False),
        ("If he owns a goat, he is rich.", False),
    ],
)
def test_polarity_composes(engine, text, available):
    assert ("a goat" in entities(engine, text)) == available


def test_names_and_definites_are_entities_unless_filtered(engine):
    assert entities(engine, "Ann met the mayor.") == ["Ann", "the mayor"]
    assert entities(engine, "If Ann has a son, her son is tall.") == ["Ann"]
