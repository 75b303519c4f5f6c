import pytest


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("Some lamps work.", "Not all lamps work.", "implicature"),
        ("Not all lamps work.", "Some lamps work.", "implicature"),
        ("Not all lamps work.", "Most lamps work.", "neutral"),
        ("Some lamps work.", "All lamps work.", "neutral"),
        ("All lamps work.", "Some lamps work.", "entailment"),
        ("Every lamp works.", "No lamps work.", "contradiction"),
        ("No lamps work.", "Not all lamps work.", "entailment"),
        ("Ann fixed some of the lamps.", "Ann didn't fix all of the lamps.", "implicature"),
        ("Ann ate soup or rice.", "Ann didn't eat both soup and rice.", "implicature"),
        ("Ann and Tom sang.", "Ann or Tom sang.", "entailment"),
        ("Ann and Tom sang.", "Neither Ann nor Tom sang.", "contradiction"),
        ("Ann owns four goats.", "Ann doesn't own two hundred goats.", "implicature"),
        ("Ann owns four goats.", "Ann does not own more than four goats.", "implicature"),
        ("Ann owns 12 goats.", "Ann owns four goats.", "entailment"),
        ("Ann owns exactly four goats.", "Ann owns five goats.", "contradiction"),
        ("Ann can leave.", "Ann doesn't have to leave.", "implicature"),
        ("Ann must leave.", "Ann can leave.", "entailment"),
        ("Ann must not leave.", "Ann can leave.", "contradiction"),
        ("The bath is hot.", "The bath is warm.", "entailment"),
        ("The bath is warm.", "The bath isn't hot.", "implicature"),
        ("The bath is warm.", "The bath was hot.", "neutral"),
        ("Ann loves Tom.", "Ann likes Tom.", "entailment"),
        ("Ann loves Tom.", "Tom likes Ann.", "neutral"),
        ("Nobody loves Tom.", "Nobody likes Tom.", "neutral"),
        ("If some lamps work, we can read.", "Not all lamps work.", "neutral"),
        ("Do some lamps work?", "Not all lamps work.", "neutral"),
        ("Some lamps work. In fact, all lamps work.", "Not all lamps work.", "contradiction"),
    ],
)
def test_labels(engine, premise, hypothesis, label):
    assert engine.classify(premise, hypothesis).label == label


@pytest.mark.parametrize(
    "text",
    [
        "Some lamps work, if not all.",
        "Some lamps work. Indeed, all of them do.",
        "All lamps work. Some lamps work.",
        "Nobody fixed some of the lamps.",
        "Ann has two goats, maybe three.",
        "Not all lamps work; in fact none do.",
    ],
)
def test_suspended_or_cancelled(engine, text):
    assert engine.analyze(text).implicatures == []


def test_but_not_all_cancels_nothing(engine):
    assert engine.analyze("Some lamps work, but in fact not all.").implicatures


def test_an_implicature_has_its_span_and_is_no_presupposition(engine):
    text = "Ann fixed some of the lamps."
    analysis = engine.analyze(text)
    [found] = analysis.implicatures
    assert text[slice(*found.span)] == found.trigger == "some"
    assert analysis.to_dict()["implicatures"][0]["text"] == "Ann did not fix all of the lamps."
    assert found.text not in [each.text for each in engine.extract(text)]


def test_a_partitive_subject_is_stronger_than_a_new_object(engine):
    [strong], [weak] = (
        engine.analyze(text).implicatures
        for text in ("Some of the people agreed.", "We have some nice apples.")
    )
    assert strong.strength > 0.6 > 0.4 > weak.strength
