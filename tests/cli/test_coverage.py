import csv
import io
import json
from pathlib import Path

import pytest

from presup.parsing import models

CORPUS = """\
Ann doesn't know that Bo left.
Ann knows him.
Have you stopped smoking?
The judge rose.
If Ann has a son, her son is tall.
"""
OVERLAY = """\
format: 1
classes:
  factive_verb: [grok]
"""
UNLOCKING = """\
format: 1
classes:
  change_of_object:
    words:
      - {state: "{object} [be] sealed", words: [unlock]}
"""


@pytest.fixture
def report(presup, write):
    def run(text, *arguments):
        outcome = presup("coverage", "-i", write("c.txt", text), "--format", "json", *arguments)
        assert (outcome.status, outcome.err) == (0, "")
        return json.loads(outcome.out)

    return run


@pytest.fixture
def rows(presup, write):
    def run(text, *arguments, name="c.txt"):
        outcome = presup("coverage", "-i", write(name, text), "--format", "csv", *arguments)
        assert (outcome.status, outcome.err) == (0, "")
        return list(csv.DictReader(io.StringIO(outcome.out)))

    return run


@pytest.fixture
def loads(engine, monkeypatch):
    """Hand out the loaded parser, and list the times that one was asked for."""
    names = []
    monkeypatch.setattr(
        models, "_find", lambda name: names.append(name) or engine.pipeline.parser._nlp
    )
    return names


def by(key, table):
    return {row[key]: row for row in table}


def test_counts_and_rates_agree_across_the_tables(report):
    found = report(CORPUS)
    totals = found["totals"]
    assert (found["format"], totals["texts"], totals["words"]) == (1, 5, 25)
    for table in ("families", "rules", "words"):
        assert sum(row["count"] for row in found[table]) == totals["count"]
    assert by("rule", found["rules"])["factive.verb"]["per_1000_words"] == 40
    know = by("word", found["words"])["know"]
    assert (know["families"], know["gaps"]) == ({"factive": 1}, 1)


def test_families_are_crossed_with_embeddings_and_statuses(report):
    families = by("family", report(CORPUS)["families"])
    assert families["factive"]["embeddings"]["negation"] == 1
    assert families["aspectual"]["embeddings"]["question"] == 1
    assert families["definite"]["embeddings"]["none"] == 1
    assert families["possessive"]["statuses"]["filtered"] == 1


def test_a_redundant_result_is_not_counted_but_its_rule_has_fired(report):
    found = report("The judge rose.")
    assert (found["totals"]["count"], found["totals"]["redundant"]) == (1, 1)
    assert "definite.uniqueness" not in found["never_fired"]
    assert "factive.verb" in found["never_fired"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("We found out that it rained.", "find out"),
        ("Is Ann's car red?", "'s"),
        ("Did Ann, who speaks Thai, come?", "who"),
        ("The judge rose.", "the"),
        ("We flew to the Netherlands.", "netherlands"),
    ],
)
def test_a_trigger_counts_under_its_entry_or_marker(report, text, word):
    assert word in by("word", report(text)["words"])


@pytest.mark.parametrize(
    ("text", "gaps"),
    [
        ("I know him.", [("know", "no pattern matched")]),
        ("We slept after she noticed him.", [("noticed", "no pattern matched")]),
        (
            "We got a headache.",
            [("got", "the lexicon has no sense of the word for these arguments")],
        ),
        ("We have been sleeping.", []),
        ("Did both engines fail again?", []),
        ("We found out that it rained.", []),
    ],
)
def test_gaps_are_the_trigger_words_that_gave_nothing(rows, text, gaps):
    assert [(row["trigger"], row["reason"]) for row in rows(text) if row["reason"]] == gaps


def test_examples_are_few_and_of_different_words(report):
    [gaps] = report("I know him.\n" * 30 + "We noticed him.\n")["gaps"]
    assert gaps["words"] == {"know": 30, "notice": 1}
    assert [example["word"] for example in gaps["examples"]] == ["know", "notice", *["know"] * 3]


def test_an_overlong_sentence_is_a_gap_and_is_not_kept(report):
    [gaps] = report("very " * 150 + "red, " * 150 + "cars")["gaps"]
    assert "more than 400 tokens" in gaps["reason"]
    assert len(json.dumps(gaps)) < 600


def test_the_concordance_points_into_the_file(rows):
    concordance = rows(CORPUS)
    assert {row["format"] for row in concordance} == {"1"}
    assert all(CORPUS[int(row["start"]) : int(row["end"])] == row["trigger"] for row in concordance)
    row = by("word", concordance)["stop"]
    shown = [row[name] for name in ("line", "left", "trigger", "right", "text")]
    assert shown == ["3", "Have you ", "stopped", " smoking?", "You were smoking before."]


def test_tables_are_read_as_in_extract(rows):
    [row] = rows("id,words\n7,Who sang?\n", "--column", "words", name="c.csv")
    assert (row["file"], row["text"]) == ("c.csv", "Someone sang.")


def test_a_formula_in_the_corpus_stays_text(rows):
    concordance = rows("=SUM(A1) is why we stopped smoking + drinking.\x1b[2J", name="@c.txt")
    cells = [cell for row in concordance for cell in row.values()]
    assert {"'@c.txt", "'=SUM(A1) is why we "} <= set(cells)
    assert not any(cell.lstrip().startswith(tuple("=+-@")) or "\x1b" in cell for cell in cells)


@pytest.mark.parametrize("name", ["out.txt", "out.json", "out.csv", "out.html"])
def test_an_empty_corpus_gives_an_empty_report(presup, write, name):
    assert presup("coverage", "-i", write("c.txt", ""), "-o", name).status == 0
    start = {"txt": "0 texts", "json": '{"format": 1', "csv": "format,", "html": "<!doctype"}
    assert Path(name).read_text("utf-8-sig").startswith(start[name[4:]])


def test_wrong_usage_is_told_in_one_line(presup, write):
    assert presup("coverage").failed_with(2, "-i PATH")
    assert presup("coverage", "-i", write("c.txt", CORPUS), "--diff").failed_with(2, "--lexicon")
    assert presup("coverage", "-i", "c.txt", "-o", "c.txt").failed_with(2, "also an input")
    assert presup("coverage", "-i", "absent.txt").failed_with(1, "absent.txt")


def test_a_diff_loads_one_parser_and_keeps_few_examples(report, write, loads):
    text = "We didn't grok that it rained.\n" * 25 + CORPUS
    diff = report(text, "--lexicon", write("mine.yaml", OVERLAY), "--diff")["diff"]
    assert [changes["count"] for changes in diff.values()] == [25, 0, 0, 0]
    assert [each["text"] for each in diff["gained"]["examples"]] == ["It rained."] * 20
    assert loads == ["en_presup"]


def test_a_diff_tells_each_kind_of_change(rows, write, loads):
    overlays = {
        "grok.yaml": OVERLAY,
        "unlock.yaml": UNLOCKING,
        "less.yaml": "format: 1\ndisable: [iterative.again]\n",
        "belief.yaml": "format: 1\nremove: {classes: {belief_verb: [suspect]}}\n",
    }
    for name, content in overlays.items():
        write(f"mine/{name}", content)
    text = (
        "We didn't grok that it rained.\nShe unlocked the gate.\nWill it flood again?\n"
        "She suspects that he stopped smoking.\n"
    )
    changes = rows(text, "--lexicon", "mine", "--diff")
    assert [(row["change"], row["before_text"], row["text"]) for row in changes] == [
        ("gained", "", "It rained."),
        ("reworded", "The gate was locked before.", "The gate was sealed before."),
        ("lost", "", "It flooded before."),
        ("reclassified", "He was smoking before.", "He was smoking before."),
    ]
