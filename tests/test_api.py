import dataclasses
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import presup

QUESTION = "Who did you blame when your project failed?"
WORDS = """who why what how it that if not n't only again both the her Ann 's was did had stop
    stopped smoking knows left than better and or , . ? " ( ) -- re- sir no""".split()
TEXTS = st.one_of(
    st.text(st.characters(), max_size=40),
    st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join),
)


def test_the_first_example():
    assert [(each.family, each.text, each.trigger) for each in presup.extract(QUESTION)] == [
        ("question", "You blamed someone when your project failed.", "Who"),
        ("adverbial", "Your project failed.", "when"),
        ("possessive", "You have a project.", "your project"),
    ]


def test_importing_loads_no_parser():
    code = "import sys, presup; sys.exit('spacy' in sys.modules or 'torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("text", ["", "  \n\t", "?!", "\ud800", "🙂"])
def test_a_text_without_words_gives_nothing(engine, text):
    assert engine.extract(text) == []


@pytest.mark.parametrize("value", [None, 3, b"Who called?", ["Who called?"]])
def test_what_is_not_a_string_is_refused(engine, value):
    with pytest.raises(presup.PresupError, match="must be a string"):
        engine.extract(value)


def test_context_and_texts_are_checked_too(engine):
    with pytest.raises(presup.PresupError, match="context"):
        engine.extract("Hello.", context=[None])
    with pytest.raises(presup.PresupError, match="iterable of strings"):
        engine.pipe("Who called?")


def test_results_are_frozen_and_plain_json(engine):
    analysis = engine.analyze("Ann left a note before her dog barked.")
    plain = analysis.to_dict()
    assert json.loads(json.dumps(plain)) == plain
    assert all(plain[part] for part in ("presuppositions", "skipped", "entities"))
    with pytest.raises(dataclasses.FrozenInstanceError):
        analysis.presuppositions[0].text = "Something else."


def test_uniqueness_and_repeats_are_only_in_analyze(engine, said):
    text = "The judge rose. The judge spoke."
    assert said(text) == ["There is a judge."]
    every = [each.text for each in engine.analyze(text).presuppositions]
    assert every == ["There is a judge.", "There is exactly one judge."] * 2


def test_pipe_is_lazy_ordered_and_keeps_texts_apart(engine):
    texts = (["Ann has a cat.", "Her cat is ill."][n % 2] for n in count())
    results = list(islice(engine.pipe(texts), 4))
    assert (
        results[:2]
        == results[2:]
        == [engine.extract("Ann has a cat."), engine.extract("Her cat is ill.")]
    )


@given(TEXTS)
def test_any_text_gives_true_spans_and_the_same_result_twice(engine, text):
    analysis = engine.analyze(text)
    assert analysis == engine.analyze(text)
    for each in (*analysis.presuppositions, *analysis.skipped):
        assert each.trigger == text[slice(*each.span)] != ""


def test_first_calls_at_once_build_one_engine(engine, monkeypatch):
    built = []

    def build():
        built.append(engine)
        time.sleep(0.05)
        return engine

    monkeypatch.setattr("presup.engine.Engine", build)
    presup._built_engine.cache_clear()
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(presup.extract, ["Who called?"] * 8))
    presup._built_engine.cache_clear()
    assert (len(built), {each[0].text for each in found}) == (1, {"Someone called."})
