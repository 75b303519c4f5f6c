"""A long run that is stopped, and finished with --resume."""

import hashlib
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from presup.cli.options import DEFAULT_PARSER
from presup.documents import checkpoint

ROWS = "".join(f"q{n},Why did you sell your {n} boats?\n" for n in range(1200))
COMMAND = ("extract", "-i", "q.csv", "-o", "found.csv")


@pytest.fixture
def stop(presup, write, monkeypatch):
    """Stop a run of 40 rows as Ctrl-C would, after its 25th, and with its last save earlier."""
    write("q.csv", "id,text\n" + "".join(ROWS.splitlines(keepends=True)[:40]))
    done = checkpoint._ResumableRun.done

    def interrupt(run, passage):
        if run.count == 25:
            raise KeyboardInterrupt
        done(run, passage)

    def run_until_stopped(*command):
        with monkeypatch.context() as patch:
            patch.setattr(checkpoint._ResumableRun, "done", interrupt)
            assert presup(*command).failed_with(130, "--resume")
        assert not Path(command[-1]).exists()

    return run_until_stopped


@pytest.fixture
def stopped(stop):
    stop(*COMMAND)


def whole(presup):
    return presup("extract", "-i", "q.csv", "--format", "csv").out


def test_nothing_is_lost_or_doubled_after_ctrl_c(presup, stopped):
    outcome = presup(*COMMAND, "--resume")
    assert (outcome.status, outcome.err) == (0, "")
    assert Path("found.csv").read_text("utf-8-sig") == whole(presup)
    assert sorted(os.listdir()) == ["found.csv", "q.csv"]


@pytest.mark.parametrize("suffix", ["txt", "json", "jsonl.gz", "csv", "tsv", "xlsx"])
def test_a_resumed_run_gives_the_same_bytes(presup, stop, suffix):
    stop(*COMMAND[:-1], f"a.{suffix}")
    assert presup(*COMMAND[:-1], f"a.{suffix}", "--resume").status == 0
    assert presup(*COMMAND[:-1], f"b.{suffix}").status == 0
    assert Path(f"a.{suffix}").read_bytes() == Path(f"b.{suffix}").read_bytes()


def test_a_run_that_the_first_release_stopped_is_finished_with_its_columns(presup, write):
    write("q.csv", "id,text\nq1,Who rang?\nq2,Who left?\n")
    columns = (
        "file,line,row,id,start,end,sentence,text,family,kind,trigger,rule,source,embeddings,"
        "status,strength,antecedent,holder,redundant,format\n"
    )
    done = "q.csv,,2,q1,0,3,Who rang?,Someone rang.,question,structural,Who,wh,rule,,projected,"
    written = f"{columns}{done}0.9,,,False,1\n"
    settings = {
        "version of presup": "0.0.9",
        "--lexicon": [],
        "--format": "csv",
        "--context": [],
        "--family": [],
        "--all": False,
        "--parser": DEFAULT_PARSER,
        "--fallback": False,
        "--model": [],
    }
    digest = hashlib.sha256(b'["Who rang?", ["q.csv", null, 2, null, "q1"]]').hexdigest()
    state = {"settings": settings, "passages": 1, "digest": digest, "bytes": len(written)}
    write(".found.csv.partial", written + "q.csv,,3")
    write(".found.csv.checkpoint", json.dumps({"format": 1, **state}))
    assert presup(*COMMAND, "--resume").failed_with(0, "from presup 0.0.9")
    found = Path("found.csv").read_text()
    assert found.startswith(written + "q.csv,,3,q2,0,3,Who left?,Someone left.")
    assert [line.count(",") for line in found.splitlines()] == [19] * 3


def test_nothing_is_lost_or_doubled_after_a_kill(presup, write):
    write("q.csv", f"id,text\n{ROWS}")
    process = subprocess.Popen([sys.executable, "-m", "presup", *COMMAND, "--jobs", "2"])
    while process.poll() is None and not Path(".found.csv.checkpoint").exists():
        time.sleep(0.02)
    process.kill()
    assert (process.wait(), Path("found.csv").exists()) == (-signal.SIGKILL, False)
    assert presup(*COMMAND, "--resume").status == 0
    assert Path("found.csv").read_text("utf-8-sig") == whole(presup)


def test_without_resume_it_starts_again_and_says_so(presup, stopped):
    assert presup(*COMMAND).failed_with(0, "Starting found.csv again")
    assert Path("found.csv").read_text("utf-8-sig") == whole(presup)


def test_other_options_are_refused_and_the_work_is_kept(presup, stopped):
    assert presup(*COMMAND, "--resume", "--all").failed_with(1, "another --all")
    assert presup(*COMMAND, "--resume").status == 0
    assert Path("found.csv").read_text("utf-8-sig") == whole(presup)


def test_a_changed_input_is_refused(presup, stopped, write):
    write("q.csv", Path("q.csv").read_text().replace("sell", "buy"))
    assert presup(*COMMAND, "--resume").failed_with(1, "input has changed")


@pytest.mark.parametrize("left", [".found.csv.checkpoint", ".found.csv.partial"])
def test_damage_is_refused(presup, stopped, write, left):
    write(left, "{")
    assert presup(*COMMAND, "--resume").failed_with(1, "is damaged")


def test_with_nothing_to_resume_it_just_runs(presup, write):
    write("q.csv", "text\nWho rang?\n")
    assert presup(*COMMAND, "--resume").status == 0
    assert "Someone rang." in Path("found.csv").read_text()


def test_resume_needs_a_file(presup, write):
    assert presup("extract", "-i", write("q.txt", "Who?"), "--resume").failed_with(2, "-o FILE")


def test_two_runs_cannot_write_one_file(presup, write):
    write("q.csv", "text\nWho rang?\n")
    with checkpoint.open_run(Path("found.csv"), [], [], "csv", {}, resume=False, complain=print):
        assert presup(*COMMAND).failed_with(1, "Another run")


@pytest.mark.parametrize("suffix", ["txt", "json", "csv.gz", "xlsx"])
def test_a_sorted_run_is_resumed_to_the_same_bytes(presup, stop, suffix):
    command = ("extract", "-i", "q.csv", "--sort", "--min-confidence", "0.6", "-o")
    stop(*command, f"a.{suffix}")
    assert presup(*command, f"a.{suffix}", "--resume").status == 0
    assert presup(*command, f"b.{suffix}").status == 0
    assert Path(f"a.{suffix}").read_bytes() == Path(f"b.{suffix}").read_bytes()
    assert sorted(os.listdir()) == [f"a.{suffix}", f"b.{suffix}", "q.csv"]


@pytest.mark.parametrize("option", [["--sort"], ["--min-salience", "0.5"]])
def test_an_option_that_the_stopped_release_lacked_cannot_be_added(presup, stopped, option):
    path = Path(".found.csv.checkpoint")
    saved = json.loads(path.read_text())
    del saved["settings"][option[0]]
    path.write_text(json.dumps(saved))
    assert presup(*COMMAND, "--resume", *option).failed_with(1, option[0])
    assert presup(*COMMAND, "--resume").status == 0
