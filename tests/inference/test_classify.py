import json

import pytest

from presup import InputError

CASES = [
    ("Ann's car isn't red.", "Ann has a car.", "presupposition"),
    ("Did both pumps fail?", "There are exactly two pumps.", "presupposition"),
    ("Did both pumps fail?", "There are three pumps.", "contradiction"),
    ("Did both pumps fail?", "There are dozens of pumps.", "contradiction"),
    ("Did both pumps fail?", "There are exactly two tanks.", "neutral"),
    ("It wasn't Tom who called.", "Nobody called.", "contradiction"),
    ("It wasn't Tom who called.", "More than one person called.", "contradiction"),
    ("Has Tom stopped smoking?", "Tom used to smoke.", "presupposition"),
    ("Ann didn't open the door.", "The door is closed.", "presupposition"),
    ("Ann opened the door.", "The door is closed.", "neutral"),
    ("Ann bought a red van in May.", "Ann bought a van.", "entailment"),
    ("Ann bought a van.", "Ann bought a red van.", "neutral"),
    ("Ann bought a van.", "Ann did not buy a van.", "contradiction"),
    ("Ann didn't buy a van.", "Ann didn't buy a red van.", "entailment"),
    ("Ann didn't buy a red van.", "Ann didn't buy a van.", "neutral"),
    ("Ann chased Tom.", "Tom was chased by Ann.", "entailment"),
    ("Ann chased Tom.", "Tom chased Ann.", "neutral"),
    ("Ann has no dog.", "There is no dog.", "neutral"),
    ("Ann owns a poodle.", "Ann has a dog.", "entailment"),
    ("Ann has a fake passport.", "Ann has a passport.", "neutral"),
    ("The cat is dead.", "The cat is alive.", "contradiction"),
    ("It wasn't Tom who sang.", "Tom sang.", "contradiction"),
    ("It was Tom who sang.", "Tom sang.", "entailment"),
    ("Only Tom voted.", "Ann voted.", "contradiction"),
    ("Ann died before finishing the book.", "Ann finished the book.", "contradiction"),
    ("Ann failed to pay.", "Ann paid.", "contradiction"),
    ("Ann didn't forget to pay.", "Ann paid.", "entailment"),
    ("I don't think that Tom paid.", "Tom paid.", "contradiction"),
    ("Did Ann pay?", "Ann paid.", "neutral"),
    ("Ann might have paid.", "Ann paid.", "neutral"),
    ("If Ann paid, we are safe.", "Ann paid.", "neutral"),
    ("Ann paid or Tom paid.", "Ann paid.", "neutral"),
    ("Tom says that Ann paid.", "Ann paid.", "neutral"),
    ("If Ann has a son, her son is tall.", "Ann has a son.", "neutral"),
    ("Ann paid and Tom sang.", "Tom sang. Ann paid.", "entailment"),
    ("Ann paid.", "Ann paid and Tom sang.", "neutral"),
]


@pytest.mark.parametrize(("premise", "hypothesis", "label"), CASES)
def test_label_is_the_best_of_five_scores(engine, premise, hypothesis, label):
    verdict = engine.classify(premise, hypothesis)
    assert verdict.label == label == max(verdict.scores, key=verdict.scores.get)
    assert len(verdict.scores) == 5
    assert sum(verdict.scores.values()) == pytest.approx(1)
    assert verdict.evidence or label == "neutral"


def test_an_unproved_that_clause_leans_the_way_of_its_speaker(engine):
    def support(premise):
        scores = engine.classify(premise, "The bridge is safe.").scores
        return scores["entailment"] - scores["contradiction"]

    assert support("She says that the bridge is safe.") > 0
    assert support("I am not saying that the bridge is safe.") < 0


def test_verdict_is_plain_json(engine):
    verdict = engine.classify("Who paid?", "Someone paid.").to_dict()
    assert json.loads(json.dumps(verdict)) == verdict
    assert verdict["evidence"] == "Someone paid."


def test_an_empty_hypothesis_is_refused(engine):
    with pytest.raises(InputError, match="hypothesis"):
        engine.classify("Ann paid.", " ")


@pytest.mark.parametrize(
    ("premise", "reason"),
    [
        ("Le chat est sur la table.", "not in English"),
        ("Ann paid " + "a very " * 250, "400 tokens"),
    ],
)
def test_a_premise_that_cannot_be_read_is_not_called_neutral(engine, premise, reason):
    with pytest.raises(InputError, match=f"premise could not be read.*{reason}"):
        engine.classify(premise, "Ann paid.")


def test_a_foreign_part_of_a_premise_is_named(engine):
    premise = "Ann paid. Le chat est sur la table."
    assert engine.classify(premise, "Ann paid.").label == "entailment"
    assert "Le chat" in engine.classify(premise, "Tom paid.").evidence


def test_a_repetition_in_another_tense_does_not_follow(engine):
    assert engine.classify("Tom knows that Ann sang.", "Ann sings.").label == "neutral"
