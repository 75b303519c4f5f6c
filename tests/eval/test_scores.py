import re

import pytest

from eval.scores import fitting, judging
from eval.scores.labels import LABELS_FILE, Label, outputs_of, read_labels
from eval.scores.measures import calibration_error
from eval.scores.passages import Passage

THINGS = "desk lamp sofa rug vase clock shelf mirror stool bench piano crate".split()
PASSAGES = [Passage("ewt", each, f"Why did you paint the {each}?") for each in THINGS]


def test_the_labels_hold_no_text():
    rows = LABELS_FILE.read_text("utf-8").splitlines()[1:]
    assert len(rows) == len(read_labels())
    assert all(re.fullmatch(r"[a-z]+\t\w{8}\t\d+\t\w{8}(\t[01]){3}", row) for row in rows)


def test_a_fit_learns_what_the_labels_say_of_documents_that_it_has_not_seen(engine):
    labels = {
        each.key: Label(each.projected.candidate.kind == "existential", True, False)
        for each in outputs_of(engine, PASSAGES)
    }
    examples = list(fitting.examples_of(engine, PASSAGES, labels))
    scores = fitting.held_out_scores(examples, "confidence")
    assert len(examples) == 2 * len(PASSAGES)
    assert [each > 0.5 for each in scores] == [each.is_existential for each in examples]


def test_calibration_error_is_the_gap_between_scores_and_shares():
    assert calibration_error([True, False] * 10, [0.5] * 20) == 0
    assert calibration_error([True, False] * 10, [0.9] * 20) == pytest.approx(0.4)


def test_a_sample_is_even_hides_its_scores_and_is_scored(engine):
    sources = {name: PASSAGES for names in judging.GENRES.values() for name in names}
    drawn = list(enumerate(judging.draw(engine, sources, 12, seed=0)))
    assert set(judging.item(*drawn[0])) == {"id", "context", "presupposition"}
    key = [judging.answer(*each) for each in drawn]
    judged = [
        {
            "id": x["id"],
            "granted": x["kind"] == "existential",
            "grammatical": True,
            "standalone": True,
        }
        for x in key
    ]
    lines = [line.split() for line in judging.report(key, judged)]
    assert ["other", "6", "0.0%", "100.0%", "100.0%"] in lines
    assert ["web", "text", "4", "50.0%", "100.0%", "100.0%"] in lines
    with pytest.raises(ValueError, match="Item 0"):
        list(judging.report(key, judged[1:]))
