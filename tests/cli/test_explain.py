import pytest


@pytest.fixture
def explained(presup):
    def first_sentence(*arguments):
        [record] = presup("explain", "--format", "json", *arguments).records
        return record["sentences"][0]

    return first_sentence


def match_of(sentence, rule):
    return next(each for each in sentence["matches"] if each["rule"] == rule)


def test_each_edit_shows_the_value_that_it_left(explained):
    match = match_of(explained("She fixed the gate."), "change_of_state.object")
    assert [(edit["step"], edit["value"]) for edit in match["edits"]] == [
        ("object_of verb", "the gate"),
        ("{object} [be] broken", "the gate is broken"),
        ("particular", "the gate is broken"),
        ("up_to verb", "the gate was broken before"),
    ]


def test_projection_shows_operators_status_and_antecedent(explained):
    sentence = explained("If Ann has a son, her son isn't tall.")
    steps = match_of(sentence, "possessive.existence")["projection"]
    assert [each["kind"] for each in steps["operators"]] == ["conditional", "negation"]
    assert (steps["result"]["status"], steps["result"]["antecedent"]) == (
        "filtered",
        "Ann has a son",
    )


def test_the_step_that_abstained_is_the_last_one_shown(explained):
    match = match_of(explained("We called the police."), "definite.uniqueness")
    assert match["edits"][-1]["step"] == "countable"
    assert match["skipped"] in match["edits"][-1]["value"]


def test_an_overridden_match_names_its_overrider(explained):
    match = match_of(explained("Ann stopped to smoke."), "name.unclassified")
    assert (match["overridden_by"], match["projection"]) == ("name.person", None)


def test_a_near_miss_names_the_condition(explained):
    misses = {
        each["rule"]: each["failed"] for each in explained("I stopped to eat.")["near_misses"]
    }
    assert misses["aspectual.ongoing"] == ["children: 'eat' fails is: gerund"]


def test_a_named_rule_is_explained_however_far_it_missed(explained):
    [miss] = explained("She thinks that he left.", "--rule", "factive.verb")["near_misses"]
    assert miss["word"] == "thinks"
    assert miss["failed"][0].startswith("class: [factive_verb")


def test_repairs_are_named(explained):
    assert "it_cleft" in explained("It was Tom who called.")["repairs"]


def test_the_results_are_those_of_analyze(presup, engine):
    text = "Who did you blame when your project failed again? No guest brought her dog."
    [record] = presup("explain", text, "--format", "json").records
    matches = (match for sentence in record["sentences"] for match in sentence["matches"])
    results = [match["projection"]["result"] for match in matches if match["projection"]]
    expected = [each.to_dict() for each in engine.analyze(text).presuppositions]
    assert sorted(results, key=str) == sorted(expected, key=str)


def test_text_cannot_control_the_terminal(presup):
    outcome = presup("explain", "Ann's \x1b[2Jcar \x1b]0;x\a isn't \u202ered.")
    assert "name.person" in outcome.out
    assert not {"\x1b", "\a", "\u202e"} & set(outcome.out)


def test_an_unknown_rule_gets_the_nearest(presup):
    assert presup("explain", "Hi.", "--rule", "factive.vrb").failed_with(1, "'factive.verb'?")


def test_an_empty_text_says_so(presup):
    assert presup("explain", " ").failed_with(0, "no sentence")
