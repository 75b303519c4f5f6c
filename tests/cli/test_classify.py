"""`classify` for many pairs."""

import csv
import json
from pathlib import Path

import pytest

from presup import InputError, InputTypeError
from presup.documents import checkpoint

PAIRS = [
    ("Who paid?", "Someone paid."),
    ("Ann paid.", "Ann did not pay."),
    ("Who paid?", "Cats purr."),
]
LABELS = ["presupposition", "contradiction", "neutral"]
TABLE = "id,premise,hypothesis\n" + "".join(f"q{n},{p},{h}\n" for n, (p, h) in enumerate(PAIRS))


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_gives_what_single_calls_give(engine, jobs):
    found = list(engine.classify_many(iter(PAIRS), jobs=jobs))
    assert [each.label for each in found] == LABELS
    assert found == [engine.classify(*pair) for pair in PAIRS]


def test_the_verdicts_before_a_bad_pair_are_not_lost(engine):
    verdicts = engine.classify_many([PAIRS[0], ("Who paid?", "")])
    assert next(verdicts).label == "presupposition"
    with pytest.raises(InputError, match="hypothesis"):
        next(verdicts)


@pytest.mark.parametrize("pairs", ["ab", ["ab"], [("a",)], [("a", None)], None])
def test_what_is_no_pair_is_refused(engine, pairs):
    with pytest.raises(InputTypeError):
        list(engine.classify_many(pairs))


def test_a_table_is_labelled_row_by_row(presup, write):
    write("pairs.csv", TABLE)
    assert presup("classify", "-i", "pairs.csv", "-o", "found.csv").status == 0
    rows = list(csv.DictReader(Path("found.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["id"], row["label"]) for row in rows] == [
        (f"q{n}", label) for n, label in enumerate(LABELS)
    ]
    assert float(rows[0]["presupposition"]) > 0.5


def test_a_row_that_cannot_be_judged_is_named_and_the_rest_are_kept(presup, write):
    rows = [{"q": "Who paid?", "h": "Someone paid."}, {"h": "No."}, {"q": "Hi.", "h": " "}]
    write("pairs.jsonl", "".join(json.dumps(row) + "\n" for row in [*rows, rows[0]]))
    columns = ("--premise-column", "q", "--column", "h", "--format", "jsonl")
    outcome = presup("classify", "-i", "pairs.jsonl", *columns)
    assert [json.loads(line)["line"] for line in outcome.out.splitlines()] == [1, 4]
    assert outcome.status == 1
    assert "pairs.jsonl:2: left out" in outcome.err
    assert "pairs.jsonl:3: left out" in outcome.err


def test_a_file_without_pairs_is_refused(presup, write):
    write("pairs.csv", TABLE.replace("premise", "text"))
    assert presup("classify", "-i", "pairs.csv").failed_with(1, "--premise-column")
    assert presup("classify", "Who paid?").status == 2
    assert presup("classify", "Who paid?", "-i", "pairs.csv").status == 2


def test_a_stopped_run_resumes_unless_a_premise_has_changed(presup, write, monkeypatch):
    write("pairs.csv", TABLE)
    command, done = (
        ("classify", "-i", "pairs.csv", "-o", "found.csv"),
        checkpoint._ResumableRun.done,
    )

    def interrupt(run, passage):
        if run.count == 2:
            raise KeyboardInterrupt
        done(run, passage)

    with monkeypatch.context() as patch:
        patch.setattr(checkpoint._ResumableRun, "done", interrupt)
        assert presup(*command).status == 130
    write("pairs.csv", TABLE.replace("Who", "What"))
    assert presup(*command, "--resume").failed_with(1, "input has changed")
    write("pairs.csv", TABLE)
    assert presup(*command, "--resume").status == 0
    whole = presup("classify", "-i", "pairs.csv", "--format", "csv").out
    assert Path("found.csv").read_text("utf-8-sig") == whole
