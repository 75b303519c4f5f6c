"""Passages, batches, verifiers and reports, as a caller uses them."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import presup
from presup import InputError, InputTypeError

PRICE = "The Solo plan costs $8 a month."
QUESTIONS = [f"Why does the Solo plan cost ${price}?" for price in range(5, 13)]
VERDICTS = ["supported" if "$8" in each else "contradicted" for each in QUESTIONS]


def test_a_report_has_the_premise_its_trigger_and_its_evidence(engine):
    report = engine.check(QUESTIONS[0], passages=["It rained.", f"Prices rose. {PRICE}"])
    worst = report.premises[0]
    assert (worst.text, QUESTIONS[0][slice(*worst.span)]) == ("The Solo plan costs $5.", "Why")
    assert [(x.text, x.source, x.span) for x in worst.evidence] == [(PRICE, 1, (13, 44))]
    assert f'"{PRICE}"' in report.correction
    assert json.loads(json.dumps(report.to_dict()))["verdict"] == "contradicted"


def test_the_function_survives_the_import_of_its_package(engine):
    assert presup.check(QUESTIONS[0], passages=PRICE).verdict == "contradicted"


def test_threads_share_a_prepared_corpus(engine):
    others = [f"The Studio plan holds {n} seats and costs more." for n in range(2, 80)]
    corpus = engine.prepare([PRICE, *others])
    with ThreadPoolExecutor(8) as pool:
        reports = pool.map(lambda each: engine.check(each, passages=corpus), QUESTIONS * 4)
    assert [each.verdict for each in reports] == VERDICTS * 4


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_uses_shared_passages_and_each_row_s_own(engine, jobs):
    own = {"question": "Why did the ferry sink?", "passages": ["The ferry never sank."]}
    reports = engine.check_many([*QUESTIONS, own], passages=[PRICE], jobs=jobs)
    assert [each.verdict for each in reports] == [*VERDICTS, "contradicted"]


def test_a_verifier_judges_only_what_the_rules_leave_open(engine):
    asked = []

    def verifier(premise, evidence):
        asked.append((premise, evidence))
        return "Contradicted."

    passages = [PRICE, "The ferry reached port unharmed."]
    engine.check(QUESTIONS[0], passages=passages, verifier=verifier)
    report = engine.check("Why did the ferry sink?", passages=passages, verifier=verifier)
    assert asked == [("The ferry sank.", [passages[1]])]
    assert (report.verdict, report.premises[0].decided_by) == ("contradicted", "verifier")
    assert report.premises[0].evidence[0].text == passages[1]


def test_a_verifier_s_other_answer_is_refused(engine):
    with pytest.raises(InputError, match="a verifier returns"):
        engine.check("Why did it sink?", passages=["It may sink."], verifier=lambda *_: "maybe")


def test_what_cannot_be_read_is_named_and_not_passed(engine):
    report = engine.check("Pourquoi le bac a-t-il coulé?", passages=["Le bac est au port."])
    assert report.verdict == "unsupported"
    assert [each.partition(":")[0] for each in report.unread] == ["question", "passage 0"]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"passages": [3]}, InputTypeError, "a passage"),
        ({"passages": [{"id": 1}]}, InputError, "needs 'text'"),
        ({"history": [{"content": "Hi."}]}, InputError, "'role' and 'content'"),
    ],
)
def test_bad_evidence_is_refused(engine, options, error, message):
    with pytest.raises(error, match=message):
        engine.check("Why?", **options)


def test_a_notebook_shows_text_as_text(engine):
    report = engine.check(QUESTIONS[0], passages=[{"id": "<script>", "text": PRICE}])
    page = report._repr_html_()
    assert PRICE in page
    assert "<script>" not in page
