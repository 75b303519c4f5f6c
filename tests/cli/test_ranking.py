"""Cutting, sorting and folding the results of `extract`."""

import sys

import pytest

THINGS = "desk lamp sofa rug vase clock shelf mirror stool bench piano".split()
LINES = "".join(f"I sat by the {thing}.\n" for thing in THINGS) + "Why did you lie?\n"


@pytest.fixture
def extract(presup, write):
    return lambda *options: presup("extract", "-i", write("notes.txt", LINES), *options)


@pytest.mark.parametrize("score", ["salience", "confidence"])
def test_a_least_score_keeps_what_reaches_it(extract, score):
    everything = extract("--format", "jsonl").records
    least = max(each[score] for each in everything)
    kept = extract("--format", "jsonl", f"--min-{score}", str(least)).records
    assert kept == [each for each in everything if each[score] == least] != everything


@pytest.mark.parametrize("value", ["80", "-1", "nan", "high"])
def test_a_least_score_is_from_0_to_1(extract, value):
    outcome = extract("--min-salience", value)
    assert (outcome.status, outcome.out) == (2, "")
    assert "--min-salience" in outcome.err


def test_sort_ranks_the_whole_run_and_keeps_equals_in_order(extract):
    everything = extract("--format", "jsonl").records
    expected = sorted(everything, key=lambda each: (-each["salience"], -each["confidence"]))
    assert extract("--format", "jsonl", "--sort").records == expected
    assert extract("--format", "jsonl", "--sort", "--jobs", "2").records == expected
    assert extract("--sort").out.startswith("notes.txt:12  question    You lied.\n")


def test_a_terminal_folds_the_background_of_a_long_list(extract, monkeypatch):
    assert "There is a piano." in extract().out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    claims, _, background = extract().out.partition("Background: 11 more")
    assert "You lied." in claims
    assert "There is" not in claims
    assert "There is a desk." in background
    assert "piano" not in background
    assert "There is a piano." in extract("--min-salience", "0").out
