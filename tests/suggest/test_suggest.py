import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import presup


def edited(engine, text):
    for each in reversed(engine.suggest(text)):
        text = text[: each.span[0]] + each.replacement + text[each.span[1] :]
    return text


@pytest.mark.parametrize(
    ("earlier", "written", "wanted"),
    [
        ("The pump failed on Monday.", "It failed on Friday.", "It failed again on Friday."),
        ("The river flooded in May.", "It will flood in June.", "It will flood again in June."),
        ("Tom knocked. Nobody answered.", "He knocked.", "He knocked again."),
        ("Sales rose in March.", "Sales rose in April.", "Sales rose again in April."),
        ("Ann passed the exam.", "Bob passed the exam.", "Bob passed the exam too."),
        ("Ann speaks Thai.", "She speaks Lao.", "She also speaks Lao."),
        ("Ann is a pilot.", "She is a poet.", "She is also a poet."),
        ("The shop was open at noon.", "The shop is open now.", "The shop is still open now."),
        ("Mary lived in Rome in 2010.", "She lives in Rome.", "She still lives in Rome."),
        ("Tom promised to pay the bill.", "He hasn't paid it.", "He hasn't paid it yet."),
        ("I saw a dog.", "A dog was barking.", "The dog was barking."),
        ("THE PUMP FAILED ON MONDAY.", "IT FAILED ON FRIDAY.", "IT FAILED AGAIN ON FRIDAY."),
        ("The council met on Monday.", "The river flooded again.", "The river flooded."),
        ("The committee met in May.", "Bob resigned too.", "Bob resigned."),
        ("The committee met in May.", "Bob, too, resigned.", "Bob resigned."),
    ],
)
def test_the_edit_gives_a_better_sentence(engine, earlier, written, wanted):
    assert edited(engine, f"{earlier} {written}") == f"{earlier} {wanted}"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "The pump failed on Monday. It failed again on Friday.",
        "Ann resigned. Bob resigned too.",
        "Ann didn't pass. Bob passed.",
        "Ann may pass. Bob passed.",
        "Smith died in May. He died on a Tuesday.",
        "They hired two cooks. They hired Ann.",
        "Ann doesn't own a dog. A dog was barking.",
        "I have a dog. A dog is a good companion.",
        "The flat is too expensive.",
        "We will call again.",
        "She closed the door again.",
        "I saw a dog. Such a dog was barking last week.",
        "The wheel was turning. Nobody spoke. The wheel was turning.",
        "The witness was vague, so asking it again helps.",
        "Tom fetched the wood, fetched the water and cooked.",
        "We have ten cards. Then we have twenty chips.",
        "I met a farmer who lived in Kent. A Kent farmer was selling hops.",
        "The night was quiet. " * 8 + "Ann's pistol cracked. Ann fired again.",
    ],
)
def test_silence(engine, text):
    assert engine.suggest(text) == []


def test_a_suggestion_cites_the_earlier_words():
    text = "The pump failed on\nMonday. It failed on Friday."
    [found] = presup.suggest(text)
    assert text[slice(*found.antecedent)] == "The pump failed on\nMonday"
    assert '"The pump failed on Monday"' in found.reason
    assert 0 < found.score < 1
    assert json.loads(json.dumps(found.to_dict()))["trigger"] == "again"


def test_only_text_is_taken(engine):
    with pytest.raises(presup.InputTypeError):
        engine.suggest(None)


SENTENCES = [
    "Ann sang.",
    "Bo sang again.",
    "A dog barked.",
    "Then she sang,",
    "too",
    "🙂",
    "\ud800",
]


@given(st.lists(st.sampled_from(SENTENCES), max_size=5).map(" ".join))
def test_edits_are_in_order_and_never_overlap(engine, text):
    edges = [edge for each in engine.suggest(text) for edge in each.span]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


def test_a_mark_as_the_agent_of_a_passive_is_read(engine):
    assert engine.suggest("The end is marked by '.") == []
