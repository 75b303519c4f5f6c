import csv
import io
import json
import os
import re
import sys
from pathlib import Path

import pytest

EXAMPLE = "Who did you blame when your project failed?"
EXAMPLE_OUTPUT = """\
question    You blamed someone when your project failed.
adverbial   Your project failed.
possessive  You have a project.
"""


def test_piped_text_is_one_plain_line_each(presup):
    outcome = presup("extract", EXAMPLE)
    assert (outcome.status, outcome.out, outcome.err) == (0, EXAMPLE_OUTPUT, "")


def test_empty_text_gives_nothing(presup, write):
    for arguments in ([""], ["-i", write("empty.csv", "")]):
        outcome = presup("extract", *arguments)
        assert (outcome.status, outcome.out) == (0, "")


def test_a_terminal_shows_the_sentence_with_its_trigger_highlighted(presup, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    out = presup("extract", "It rained. Did Mr. Bo say that your boat is [red]?\x1b[2J").out
    assert "\x1b[1;4myour" in out
    assert "You have a boat" in out
    assert "[red]" in out
    assert "It rained" not in out
    assert "\x1b[2J" not in out


def test_jsonl_is_the_library_s_result_and_its_origin(presup, engine):
    origin = dict.fromkeys("file line row id page time section speaker".split())
    origin |= {"sentence": EXAMPLE, "format": 1}
    expected = [origin | found.to_dict() for found in engine.extract(EXAMPLE)]
    assert presup("extract", EXAMPLE, "--format", "jsonl").records == expected


def test_spans_and_lines_point_into_a_plain_text_file(presup, write):
    write("notes.txt", "Café notes\r\n\r\nIt rained. Nobody has seen\r\nyour boat since.\r\n")
    [record] = presup("extract", "-i", "notes.txt", "--format", "jsonl").records
    start, end = record["span"]
    assert Path("notes.txt").read_text("utf-8")[start:end] == record["trigger"]
    assert (record["file"], record["line"]) == ("notes.txt", 4)
    assert record["sentence"] == "Nobody has seen your boat since."


def test_spans_point_into_a_table_s_cell(presup, write):
    write("q.csv", "id,question\n1,Is it raining?\n2,Is your boat red?\n")
    [record] = presup("extract", "-i", "q.csv", "--format", "jsonl").records
    assert "Is your boat red?"[slice(*record["span"])] == record["trigger"]
    assert (record["file"], record["row"], record["id"]) == ("q.csv", 3, "2")


def test_each_question_of_a_list_gets_its_own_results(presup, write):
    write("q.txt", "Is your boat red?\nIs your boat fast?\n")
    assert presup("extract", "-i", "q.txt").out.splitlines() == [
        "q.txt:1  possessive  You have a boat.",
        "q.txt:2  possessive  You have a boat.",
    ]


def test_csv_holds_no_formula_and_no_escape(presup, write):
    write("=q.txt", "=1+1 \x1b[31m. Is your boat red?\n\n- Is your car red?")
    out = presup("extract", "-i", "=q.txt", "--format", "csv").out
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [row["text"] for row in rows] == ["You have a boat.", "You have a car."]
    assert (rows[1]["file"], rows[1]["sentence"]) == ("'=q.txt", "'- Is your car red?")
    assert "\x1b" not in out


def test_jsonl_escapes_controls_and_lone_surrogates(presup, write):
    text = "Is your boat red \x9b \ud800?"
    name = write("asked.jsonl", json.dumps({"text": text}))
    outcome = presup("extract", "-i", name, "--format", "jsonl")
    assert outcome.out.isascii()
    assert outcome.records[0]["sentence"] == text


@pytest.mark.parametrize(
    "arguments",
    [["--family", "question,possessive"], ["--family", "Question", "--family", "possessive"]],
)
def test_family_keeps_only_those(presup, arguments):
    records = presup("extract", EXAMPLE, "--format", "jsonl", *arguments).records
    assert [record["family"] for record in records] == ["question", "possessive"]


def test_all_and_context_reach_the_engine(presup, engine):
    text, context = "If Ann has a son, her son drives your truck.", "You have a truck."
    expected = engine.analyze(text, context=[context]).presuppositions
    lines = presup("extract", text, "--all", "--context", context).out.splitlines()
    for line, found in zip(lines, expected, strict=True):
        assert line.startswith(f"{found.family:<10}  {found.text}  [{found.status}")


def test_all_adds_what_extract_leaves_out(presup):
    assert "redundant" not in presup("extract", "Is the ferry late?").out
    assert "[projected, redundant]" in presup("extract", "Is the ferry late?", "--all").out


def test_output_takes_its_format_from_its_name(presup):
    outcome = presup("extract", EXAMPLE, "-o", "found.jsonl")
    assert (outcome.status, outcome.out, os.listdir()) == (0, "", ["found.jsonl"])
    assert json.loads(Path("found.jsonl").read_text().splitlines()[0])["family"] == "question"


@pytest.mark.parametrize("source", ["docs/q.txt", "docs", "link.txt"])
def test_output_never_overwrites_an_input(presup, write, source):
    Path("link.txt").symlink_to(write("docs/q.txt", EXAMPLE))
    assert presup("extract", "-i", source, "-o", "docs/q.txt").failed_with(2, "also an input")
    assert Path("docs/q.txt").read_text() == EXAMPLE


def test_ctrl_c_at_the_start_is_quiet_and_leaves_the_old_output(presup, write, engine, monkeypatch):
    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(type(engine), "analyze_many", interrupted)
    write("found.txt", "old")
    outcome = presup("extract", "-i", write("q.txt", f"{EXAMPLE}\nWho rang?"), "-o", "found.txt")
    assert (outcome.status, outcome.err) == (130, "")
    assert (sorted(os.listdir()), Path("found.txt").read_text()) == (["found.txt", "q.txt"], "old")


def test_two_jobs_print_what_one_does(presup, write):
    write("q.txt", "".join(f"Who rang bell {number}?\n" for number in range(500)))
    assert presup("extract", "-i", "q.txt", "--jobs", "2") == presup("extract", "-i", "q.txt")


def test_what_is_skipped_is_said_to_be(presup, write):
    lines = ["Wo ist mein Auto?", "We sold a boat" + ", a van" * 200 + ".", "Où est ma voiture?"]
    outcome = presup("extract", "-i", write("q.txt", "\n\n".join([*lines, "Who rang?"])))
    assert (outcome.status, outcome.out) == (0, "q.txt:7  question    Someone rang.\n")
    assert outcome.err.splitlines() == [
        "presup: q.txt:3: skipped, since the sentence has more than 400 tokens.",
        "presup: Sentences skipped as not English: 2, from q.txt:1.",
    ]


def test_a_terminal_shows_progress_and_time_left(presup, write, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    shown = presup("extract", "-i", write("q.txt", "Who rang?"), "-o", "found.txt").err
    assert re.search(r"100%.* 1 texts .*0:00:00", shown)


def test_a_closed_pipe_is_quiet(presup, monkeypatch):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        outcome = presup("extract", EXAMPLE)
    assert (outcome.status, outcome.err) == (0, "")


def test_one_bad_file_of_several_fails_the_run_but_not_the_others(presup, write):
    write("docs/a.txt", bytes(64))
    write("docs/b.txt", "Is your boat red?")
    outcome = presup("extract", "-i", "docs")
    assert outcome.failed_with(1, "a.txt is not a text file")
    assert "You have a boat." in outcome.out


@pytest.mark.parametrize(
    ("arguments", "status", "phrase"),
    [
        ([], 2, "either TEXT or -i"),
        ([EXAMPLE, "-i", "q.txt"], 2, "either TEXT or -i"),
        (["q.txt"], 2, "write -i before it"),
        ([EXAMPLE, "--column", "text"], 2, "go with -i"),
        ([EXAMPLE, "--family", "factiv"], 2, "'factive'"),
        ([EXAMPLE, "--format", "xml"], 2, "'jsonl'"),
        (["-i", "absent\x1b[2J.txt"], 1, "Cannot read absent.txt"),
        ([EXAMPLE, "-o", "absent/found.txt"], 1, "Cannot write absent/found.txt"),
        ([EXAMPLE, "--parser", "en_core_web_xl"], 1, "en_core_web_md"),
        ([EXAMPLE, "--lexicon", "absent.yaml"], 1, "absent.yaml"),
    ],
)
def test_a_failure_is_one_line(presup, write, arguments, status, phrase):
    write("q.txt", EXAMPLE)
    outcome = presup("extract", *arguments)
    assert outcome.failed_with(status, phrase), outcome
    assert outcome.out == ""
    assert "Unexpected" not in outcome.err


def test_a_bug_is_one_line_unless_debugging(presup, engine, monkeypatch):
    monkeypatch.setattr(type(engine), "analyze_many", None)
    assert presup("extract", EXAMPLE).failed_with(1, "TypeError", "PRESUP_DEBUG")
    monkeypatch.setenv("PRESUP_DEBUG", "1")
    with pytest.raises(TypeError):
        presup("extract", EXAMPLE)
