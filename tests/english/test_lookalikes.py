"""Kinds of sentence in real text that look as if they took more for granted than they do."""

import pytest


def said(engine, text):
    return [each.text for each in engine.extract(text) if each.family != "name"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Tell me what Bo cooked so I can buy some.", "Bo cooked something."),
        ("I know that Bo lied because I saw him.", "Bo lied."),
        ("When reopened, the mine was flooded.", "The mine was opened before."),
        ("Why did you mishear?", "You misheard."),
        ("Why did Ann outsell Bo?", "Ann outsold Bo."),
        (
            "Has my friend and partner Ida stopped singing?",
            "My friend and partner Ida was singing before.",
        ),
        ("Have my friend and Ida stopped singing?", "My friend and Ida were singing before."),
        ("Ann knows that Bo repaired and maintains the bridge.", "Bo repaired the bridge."),
        ("Ann regrets her purchase of the mill.", "Ann purchased the mill."),
        ("Ann's therapy was long.", "Ann had therapy."),
        ("The dog barks.", "There is a dog."),
        ("The otter is hungry.", "There is an otter."),
        ("Bo started smoking again.", "Bo was not smoking before Bo started smoking again."),
        ("Did Bo start smoking again?", "Bo was not smoking just before that."),
    ],
)
def test_gives(engine, text, wanted):
    assert wanted in said(engine, text)


@pytest.mark.parametrize(
    ("text", "unwanted"),
    [
        ("Did you know that Bo wrote to --", "wrote"),
        ("Were you aware that Bo had hired his...", "hired"),
        ("Then Bo became the --", "before"),
        ("The walrus feeds on clams.", "walrus"),
        ("Who invented the zipper?", "There is"),
        ("Ann died of embarrassment.", "alive"),
        ("Ann fell for the trick.", "upright"),
        ("Ann hit the roof.", "roof"),
        ("We await his arrival.", "arriv"),
        ("Having read the file, the answer is clear.", "read"),
    ],
)
def test_does_not_give(engine, text, unwanted):
    assert not [each for each in said(engine, text) if unwanted in each]


@pytest.mark.parametrize("text", ["Hurricane Ida flooded us.", "Ida is a small asteroid."])
def test_a_thing_with_a_given_name_is_no_person(engine, text):
    [name] = (each.text for each in engine.extract(text) if each.family == "name")
    assert name.startswith("There is something called")
