import json

import pytest

from presup import Engine, Presupposition
from presup.scoring import scorer
from presup.types import DOUBTFUL

OWN_RULE = """
format: 1
rules:
  - id: {id}
    family: iterative
    match: {{word: afresh, as: adverb, parent: {{as: verb}}}}
    presupposes: "{{event}}"
    slots: {{event: [clause verb, drop adverb, prior]}}
    examples:
      - {{text: "It rained afresh.", gives: "It rained before."}}
      - {{text: "It rained.", gives: []}}
"""


@pytest.fixture
def doubt(monkeypatch):
    """Give a sign a weight that nothing makes up for."""
    return lambda sign: monkeypatch.setitem(scorer._weights()["confidence"], sign, -50)


def test_a_claim_is_more_salient_than_bare_existence(engine):
    found = {each.text: each for each in engine.extract("Who did you blame? The sky is grey.")}
    assert found["You blamed someone."].salience > 0.5
    assert found["There is a sky."].is_background


def test_a_clean_sentence_is_surer_than_broken_speech(engine):
    [clean] = engine.extract("I know that we lost.")
    broken = (
        "I mean -- and I, I said it, you see, to them -- so, I know that we lost, we did -- well"
    )
    [doubtful] = [each for each in engine.extract(broken) if each.rule == clean.rule][:1]
    assert clean.confidence > max(0.75, doubtful.confidence)


def test_a_doubted_result_still_proves_a_hypothesis_that_matches_it(engine, doubt):
    doubt("family factive")
    premise = "Did Ann know that the bridge was shut?"
    assert "The bridge was shut." not in [each.text for each in engine.extract(premise)]
    assert engine.classify(premise, "The bridge was shut.").label == "presupposition"


def test_brief_and_full_analyses_have_the_same_scores(engine):
    text = "Ann's dog stopped barking when the vet came."
    assert engine.extract(text) == engine.analyze(text).taken_for_granted()


@pytest.mark.parametrize(
    ("text", "result", "standalone"),
    [
        ("Why did you fire me?", "You fired me.", True),
        ("Why did you fire him?", "You fired him.", False),
        ("Why did you sell it?", "You sold it.", False),
        ("Why did you do that?", "You did that.", False),
        ("Why did you sell this boat?", "You sold this boat.", False),
        ("Why did you sleep there?", "You slept there.", False),
        ("Why did you leave?", "You were there before.", False),
        ("Why is there a fee?", "There is a fee.", True),
        ("Why did you say that we lost?", "You said that we lost.", True),
        ("Why did you sell a boat that leaks?", "You sold a boat that leaks.", True),
        ("Why is it raining?", "It is raining.", True),
        ("How do I boil rice?", "It is possible to boil rice.", True),
        ("Why did Ann sell her boat?", "Ann sold her boat.", True),
        ("Why did Ann sell his boat?", "Ann sold his boat.", False),
        ("Ann is broke. Why did she sell her boat?", "Ann sold her boat.", True),
    ],
)
def test_a_result_stands_alone_unless_a_word_points_out_of_it(engine, text, result, standalone):
    assert {each.text: each.standalone for each in engine.extract(text)}[result] is standalone


def test_a_doubted_result_is_skipped_and_stays_unknown(engine, doubt):
    text = "Ann knows that we lost. Why did we lose?"
    assert engine.analyze(text).presuppositions[-1].status == "given"
    doubt("rule factive.verb")
    analysis = engine.analyze(text)
    assert ("knows", DOUBTFUL) in [(each.trigger, each.reason) for each in analysis.skipped]
    lost = [(each.family, each.status) for each in analysis.presuppositions if "lost" in each.text]
    assert lost == [("question", "projected")]


def test_what_only_sharpens_a_doubted_result_goes_with_it(engine, doubt):
    assert any(each.redundant for each in engine.analyze("The judge slept.").presuppositions)
    doubt("rule definite.existence")
    assert engine.analyze("The judge slept.").presuppositions == []


@pytest.mark.parametrize("rule_id", ["iterative.afresh", "iterative.again"])
def test_a_users_rule_is_never_doubted_or_background(tmp_path, doubt, rule_id):
    (tmp_path / "own.yaml").write_text(OWN_RULE.format(id=rule_id))
    engine = Engine(lexicon=tmp_path / "own.yaml")
    assert engine.extract("It rained afresh.")[0].confidence > 0.8
    doubt("family iterative")
    [found] = engine.extract("It rained afresh.")
    assert (found.confidence, found.is_background) == (0.5, False)


def test_a_result_that_was_stored_without_scores_opens():
    stored = (
        '{"text": "We lost.", "family": "factive", "kind": "lexical", "trigger": "know", '
        '"span": [2, 6], "rule": "factive.verb", "source": "rule", "embeddings": [], '
        '"status": "projected", "strength": 0.9, "antecedent": null, "holder": null, '
        '"redundant": false}'
    )
    found = Presupposition.from_dict(json.loads(stored))
    assert (found.text, found.confidence, found.is_background) == ("We lost.", 0.5, False)
