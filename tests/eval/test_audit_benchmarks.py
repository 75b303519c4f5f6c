import json

import pytest

from eval import audit
from eval.corpora import TRANSCRIPTS
from eval.run import Run

ASKED = "Why did you hide the key?"


@pytest.fixture
def run(engine, tmp_path):
    for name in (TRANSCRIPTS, *(f"transcripts/{layout}" for layout in audit.LAYOUTS)):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"Q. {ASKED}\nA. I forget.\n")
    return Run(engine, tmp_path)


def test_each_check_is_counted_by_itself(run):
    expected = {"question": ASKED, "type": "loaded", "flag": True, "key_words": ["hid|hide"]}
    expected |= {"status": "denied", "evidence_answer": None}
    (run.data / "transcripts/expected.json").write_text(json.dumps([expected]))
    assert audit.score_audit(run).breakdowns[0].rows["clean.txt"] == [1, 1, 1, 0, 1]


def test_findings_are_listed_for_judging(run):
    assert (
        audit.list_findings(run).misses[0].startswith("1. line 1, question, new: You hid the key")
    )


def test_the_timed_transcript_fills_its_pages(run, monkeypatch):
    monkeypatch.setattr(audit, "PAGES", 2)
    assert audit.time_audit(run).figures["words"] == audit.PAGE_LINES * 8
