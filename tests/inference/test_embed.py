import pytest
from hypothesis import given
from hypothesis import strategies as st

from presup import InputError

SUBJECTS = st.sampled_from(["Ann", "Mr. Lund", "The nurse", "My uncle", "We"])
PLAIN = st.sampled_from(
    ["hesitated", "wrote a letter", "bought some bread", "went to a party", "was late"]
)
LOADED = st.sampled_from(
    [
        "stopped singing",
        "knew that it rained",
        "forgot to pay",
        "rebuilt the wall",
        "called after the bell rang",
        "thanked both pilots",
        "asked why they sang",
    ]
)


@pytest.mark.parametrize(
    ("sentence", "negation", "question", "modal"),
    [
        (
            "Ann hesitated.",
            "Ann did not hesitate.",
            "Did Ann hesitate?",
            "Ann might have hesitated.",
        ),
        ("I am late", "I am not late.", "Am I late?", "I might be late."),
        ("He has a van.", "He does not have a van.", "Does he have a van?", "He might have a van."),
        (
            "But they've been robbed!",
            "They have not been robbed.",
            "Have they been robbed?",
            "They might have been robbed.",
        ),
        (
            "Today, my aunt, who is ill, sold it (cheaply).",
            "Today, my aunt, who is ill, did not sell it (cheaply).",
            "Today, did my aunt, who is ill, sell it (cheaply)?",
            "Today, my aunt, who is ill, might have sold it (cheaply).",
        ),
        (
            "She can swim.",
            "It is not the case that she can swim.",
            "Can she swim?",
            "It might be the case that she can swim.",
        ),
        (
            'He said, "Go home."',
            'He did not say, "Go home".',
            'Did he say, "Go home"?',
            'He might have said, "Go home".',
        ),
    ],
)
def test_forms(engine, sentence, negation, question, modal):
    forms = engine.embed(sentence)
    assert list(forms) == ["negation", "question", "modal", "conditional"]
    assert [*forms.values()][:3] == [negation, question, modal]
    assert forms["conditional"].startswith("If ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Did Ann pay?", "question"),
        ("Pay the bill.", "command"),
        ("Ann paid. Tom sang.", "has 2"),
        ("", "has 0"),
        ("A lovely day.", "no main clause"),
    ],
)
def test_what_is_not_one_statement_is_refused(engine, text, cause):
    with pytest.raises(InputError, match=cause):
        engine.embed(text)


@given(SUBJECTS, LOADED)
def test_presuppositions_survive_all_four(engine, said, subject, predicate):
    sentence = f"{subject} {predicate}."
    assert said(sentence)
    for form in engine.embed(sentence).values():
        assert set(said(form)) == set(said(sentence)), form


@given(SUBJECTS, PLAIN)
def test_assertions_survive_none(engine, subject, predicate):
    sentence = f"{subject} {predicate}."
    assert engine.classify(sentence, sentence).label == "entailment"
    for name, form in engine.embed(sentence).items():
        expected = "contradiction" if name == "negation" else "neutral"
        assert engine.classify(form, sentence).label == expected, form
