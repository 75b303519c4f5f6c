"""`check`, with the real NLI model."""

import pytest


@pytest.mark.parametrize(
    ("verdict", "question", "passage"),
    [
        ("contradicted", "Why did the ferry sink?", "The ferry reached port unharmed."),
        ("supported", "Why did the ferry sink?", "The ferry went to the bottom in a storm."),
        ("unsupported", "Why did Ida Lane visit Hull?", "Ida Lane visited Leeds."),
    ],
)
def test_the_model_judges_other_words(shipped, verdict, question, passage):
    report = shipped.check(question, passages=[passage])
    assert (report.verdict, report.premises[0].decided_by) == (verdict, "model")
    assert bool(report.premises[0].evidence) == (verdict != "unsupported")


def test_what_the_rules_settle_stands(shipped):
    report = shipped.check("Why does the fare cost $9?", passages=["The fare costs $4."])
    assert (report.verdict, report.premises[0].decided_by) == ("contradicted", "rule")
