"""Who speaks, whom "I" and "you" mean, and what is only quoted."""

import pytest

from presup import InputError, InputTypeError


def chat(*messages):
    return [{"role": role, "content": content} for role, content in messages]


def about(analysis, word):
    return [x for x in analysis.presuppositions if word in x.text and not x.redundant][-1]


@pytest.mark.parametrize(
    ("context", "text", "status"),
    [
        (chat(("assistant", "You don't have a canoe.")), "Is my canoe dry?", "contradicted"),
        (chat(("assistant", "You don't have a canoe.")), "Can I sell my canoe?", "contradicted"),
        (chat(("assistant", "I don't have a canoe.")), "Is my canoe dry?", "projected"),
        (chat(("assistant", "I don't have a canoe.")), "Is your canoe dry?", "contradicted"),
        (chat(("assistant", "We don't have a canoe.")), "Is your canoe dry?", "contradicted"),
        (chat(("assistant", "You have a canoe.")), "Is my canoe dry?", "given"),
        (chat(("system", "You have a canoe.")), "Is my canoe dry?", "projected"),
        (chat(("user", "I don't have a canoe.")), "My canoe is not dry.", "cancelled"),
        (["I don't have a canoe."], "Is my canoe dry?", "contradicted"),
        (["You don't have a canoe."], "Is my canoe dry?", "projected"),
        (None, "Ann: I have no canoe.\nTom: Might your canoe be dry?", "contradicted"),
        (None, "Ann: I have no canoe.\nTom: Is my canoe dry?", "projected"),
        (None, "Ann: I have no canoe. Tom: Is Ann's canoe dry?", "contradicted"),
        (None, "Ann: Your canoe might be dry.\nTom: I have no canoe.", "contradicted"),
        (None, "Ilka: I have a canoe.\nRadek: Is your canoe dry?", "given"),
        (
            None,
            "Q. Did you buy a canoe?\nA. I have no canoe.\nQ. Is your canoe dry?",
            "contradicted",
        ),
        (["Assistant: You have no canoe."], "Is my canoe dry?", "contradicted"),
        (None, 'Ann said, "It is late. I have no canoe." My canoe is dry.', "projected"),
    ],
)
def test_i_and_you_go_by_the_turn(engine, context, text, status):
    assert about(engine.analyze(text, context=context), "canoe").status == status


def test_the_speaker_can_be_named(engine):
    context = chat(("user", "I have no canoe."))
    [found] = engine.extract("Is your canoe dry?", context=context, speaker="assistant")
    assert (found.text, found.status) == ("You have a canoe.", "contradicted")
    assert (found.speaker, found.antecedent) == ("assistant", "I have no canoe")


def test_a_label_names_the_speaker_and_a_heading_does_not(engine):
    found = engine.extract("Ann: My canoe leaks.\nTom: My paddle broke.\nNote: My hat is wet.")
    assert [each.speaker for each in found if each.family == "possessive"] == ["Ann", "Tom", "Tom"]


@pytest.mark.parametrize(
    ("text", "status", "holder"),
    [
        ('Ann said, "It is late. We have stopped rowing."', "plugged", "Ann"),
        ("Ann said, “It is late. We have stopped rowing.”", "plugged", "Ann"),
        ("Ann said, 'It is late. We have stopped rowing.'", "plugged", "Ann"),
        ('"It is late," Ann said. "We have stopped rowing."', "plugged", "Ann"),
        ('"We have stopped rowing. It is late," Ann said.', "plugged", "Ann"),
        ('The note says:\n\n"It is late.\n\n"We have stopped rowing."', "plugged", "The note"),
        ('The note says: "It is late. "We have stopped rowing."', "plugged", "The note"),
        ('Ann frowned. "We have stopped rowing."', "plugged", None),
        ('Ann said, "It is late." We have stopped rowing.', "projected", None),
        ('The oar is 90" long. We have stopped rowing.', "projected", None),
        ('It is a "canoe. We have stopped rowing.', "projected", None),
        ('We have "stopped rowing" for good.', "projected", None),
        ('"We have stopped rowing."', "projected", None),
    ],
)
def test_a_quotation_belongs_to_its_holder(engine, text, status, holder):
    found = next(x for x in engine.analyze(text).presuppositions if x.family == "aspectual")
    assert (found.status, found.holder) == (status, holder)
    assert found.speaker == (holder if status == "plugged" else "user")


def test_a_message_may_come_in_parts_or_without_words(engine):
    context = [
        {"role": "assistant", "content": None, "tool_calls": []},
        {"role": "assistant", "content": [{"type": "text", "text": "You have no canoe."}]},
    ]
    assert engine.extract("Is my canoe dry?", context=context)[0].status == "contradicted"


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"context": [{"text": "Hello."}]}, InputError, "'role' and 'content'"),
        ({"context": [{"role": "user", "content": 3}]}, InputTypeError, "content must be a string"),
        ({"speaker": None}, InputTypeError, "speaker must be a string"),
        ({"speaker": " "}, InputError, "speaker must be a name"),
    ],
)
def test_a_bad_message_is_refused(engine, options, error, message):
    with pytest.raises(error, match=message):
        engine.extract("Hello.", **options)


def test_a_holder_may_be_named_inside_the_quotation(engine):
    found = engine.analyze('"My brother has lost my hat," he said. "Is my hat still wet?"')
    assert {each.status for each in found.presuppositions} <= {"plugged"}
    assert found.presuppositions
