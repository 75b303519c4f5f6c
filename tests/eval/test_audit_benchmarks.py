import json

import pytest

from eval import audit, audit_findings
from eval.corpora import TRANSCRIPTS
from eval.fit_findings import Sample, fit
from eval.rejections import is_rejected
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


@pytest.fixture
def hearings(run):
    """Three files of each kind, of which the third is set aside."""
    for kind in ("hearings", "depositions"):
        (run.data / kind).mkdir()
        for name in "abc":
            text = f"Q. {ASKED}\nA. I didn't.\nQ. Was it dark?\nA. I reject your premise.\n"
            (run.data / kind / f"{kind}-{name}.txt").write_text("Q. Was it cold?\nA. No.\n" + text)
    return run


def test_set_aside_findings_are_listed_for_judging(hearings):
    first, second = audit_findings.list_findings(hearings).misses
    assert first.startswith("hearings-c.txt, finding 1, line 3\n    assumption: You hid the key.")
    assert second.startswith("depositions-c.txt")


def test_recall_counts_rejected_questions_that_are_flagged_unanswered(hearings):
    assert audit_findings.score_recall(hearings).breakdowns[0].rows["hearings-c"] == [3, 1, 2, 1]


@pytest.mark.parametrize(
    ("asked", "answer", "objection", "rejected"),
    [
        ("Why did you go?", "I didn't.", None, True),
        ("Why didn't you go?", "I did.", None, True),
        ("When did you see it?", "I don't think I did.", None, True),
        ("So it was dark?", "That is not what I said.", None, True),
        ("Was it dark?", "Yes.", "MS. BIRCH: Assumes facts.", True),
        ("Why did you go?", "I wasn't needed there.", None, False),
        ("Why was it shut?", "It was open.", None, False),
        ("Why wasn't it shut?", "It was shut at six.", None, True),
        ("What fee, if any, did you take?", "I didn't take a fee.", None, False),
        ("Did you say that to Ames?", "I didn't say that.", None, False),
        ("Was it unwise?", "I agree with your characterisation.", None, False),
        ("How did you feel about it?", "I didn't duck it.", None, False),
        ("Did you go?", "I didn't.", "MS. BIRCH: Vague.", False),
    ],
)
def test_the_rule_that_finds_a_rejected_premise(asked, answer, objection, rejected):
    assert is_rejected(asked, answer, objection) == rejected


def test_the_fit_scores_each_transcript_without_it():
    samples = [
        Sample(f"day {n}", 1, {"why": n % 2, f"only on day {n}": 1}, is_worth=n % 2 == 1)
        for n in range(24)
    ]
    weights, chances = fit(samples, 1.0)
    assert weights["why"] > 1
    assert list(chances > 0.5) == [each.is_worth for each in samples]


def test_the_timed_transcript_fills_its_pages(run, monkeypatch):
    monkeypatch.setattr(audit, "PAGES", 2)
    assert audit.time_audit(run).figures["words"] == audit.PAGE_LINES * 8
