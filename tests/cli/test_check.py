import csv
import json
from pathlib import Path

import pytest

QUESTION = "Why does the Solo plan cost $12?"


@pytest.fixture
def prices(presup):
    Path("help").mkdir()
    Path("help/prices.md").write_text("# Prices\n\n| Plan | Price |\n|---|---|\n| Solo | $8 |\n")
    return "help"


def test_a_question_is_checked_against_a_folder(presup, prices):
    [record] = presup("check", QUESTION, "-e", prices, "--format", "jsonl").records
    cited = record["premises"][0]["evidence"][0]
    assert record["verdict"] == "contradicted"
    assert Path(cited["source"]).read_text()[slice(*cited["span"])] == "| Solo | $8 |"


def test_a_history_is_read_from_a_file(presup):
    Path("chat.json").write_text(json.dumps([{"role": "assistant", "content": "You have no van."}]))
    outcome = presup("check", "Is my van insured?", "--history", "chat.json")
    assert 'message 0 contradicts: "You have no van."' in outcome.out


@pytest.mark.parametrize(
    "cell",
    ["The Solo plan costs $8.", '["The Solo plan costs $8."]', "['The Solo plan costs $8.']"],
)
def test_a_row_has_its_own_passages(presup, cell):
    with Path("rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["id", "Question", "Passages"], ["q7", QUESTION, cell]])
    assert presup("check", "-i", "rows.csv", "-o", "out.csv").status == 0
    [row] = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert (row["id"], row["verdict"], row["source"]) == ("q7", "contradicted", "passage 0")


def test_a_bad_row_is_named_and_the_rest_are_checked(presup, prices):
    rows = [{"question": QUESTION, "history": [{"content": "Hi."}]}, {"question": QUESTION}]
    Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    outcome = presup("check", "-i", "rows.jsonl", "-e", prices, "--format", "jsonl", "-j", "2")
    assert outcome.failed_with(1, "rows.jsonl:1", "'role'")
    assert [each["verdict"] for each in outcome.records] == ["contradicted"]


def test_there_must_be_something_to_check_against(presup):
    assert presup("check", QUESTION).failed_with(2, "--evidence")
    Path("questions.txt").write_text(f"{QUESTION}\n")
    assert presup("check", "-i", "questions.txt").failed_with(1, "--evidence")
