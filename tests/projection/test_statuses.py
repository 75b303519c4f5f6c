import pytest

from presup.types import SPEAKER_STATUSES

# The text, what its trigger would presuppose, and the antecedent.
STATUSES = {
    "filtered": [
        ("If Ann has a son, her son is tall.", "Ann has a son.", "Ann has a son"),
        ("Her son is tall, if Ann has a son.", "Ann has a son.", "Ann has a son"),
        ("Unless Tom has no car, his car is here.", "Tom has a car.", "Tom has no car"),
        ("Maybe Ann has a boat and her boat is old.", "Ann has a boat.", "Maybe Ann has a boat"),
        ("Either Tom never sang or he has stopped singing.", "Tom was singing before.", None),
        ("If Tom used to smoke, he has stopped smoking.", "Tom was smoking before.", None),
        ("If Tom is a father, his children are proud.", "Tom has children.", "Tom is a father"),
        ("If Ann owns a poodle, her dog barks.", "Ann has a dog.", "Ann owns a poodle"),
        ("If there is a king, the king is bald.", "There is a king.", "there is a king"),
        ("If Ann passed, Tom passed too.", "Someone other than Tom passed.", "Ann passed"),
        ("If Ann has pets, her parrot is loud.", "Ann has a parrot.", "Ann has pets"),
        ("Tom's helper, if there was one, escaped.", "Tom has a helper.", "there was one"),
        ("If Tom has a son, his son has stopped singing.", "Tom's son was singing before.", None),
        ("Provided that Ann has a boat, her boat is old.", "Ann has a boat.", None),
        ("Perhaps Ann used to ski and has stopped skiing.", "Ann was skiing before.", None),
        ("A wolf might come. The wolf would eat us.", "There is a wolf.", "A wolf"),
    ],
    "plugged": [
        ("Tom claims that Ann stopped smoking.", "Ann was smoking before.", None),
        ("Tom believes that it was Ann who called.", "Someone called.", None),
        ("According to Tom, Ann stopped smoking.", "Ann was smoking before.", None),
        ('"My aunt sings," Tom said.', "I have an aunt.", None),
        ("Tom has no yacht. He pretends that his yacht is big.", "Tom has a yacht.", None),
    ],
    "cancelled": [
        ("Ann didn't stop smoking; she never smoked.", "Ann was smoking before.", None),
        ("There is no ghost. The ghost didn't knock.", "There is a ghost.", "There is no ghost"),
        ("The ghost didn't knock, because there is no ghost.", "There is a ghost.", None),
        ("I wonder whether Tom has a car. His car might be red.", "Tom has a car.", None),
        ("He doesn't know that she lied, because she didn't.", "She lied.", "she didn't"),
        ("She fled before anyone saw her.", "Someone saw her.", "anyone"),
        ("He died before finishing it.", "He finished it.", "died"),
        ("If I discover that he lied, I will shout.", "He lied.", "discover"),
        ("The thief, if any, was quiet.", "There is a thief.", None),
    ],
    "bound": [
        ("No guest brought her dog.", "She has a dog.", "No guest"),
        ("Every farmer feeds his goat.", "He has a goat.", "Every farmer"),
        ("None of the pupils lost their pens.", "They have pens.", "None of the pupils"),
        ("If a driver skids, he should call his boss.", "He has a boss.", "a driver"),
        ("Nobody stopped talking.", "Nobody was talking before.", "Nobody"),
    ],
    "given": [
        ("Ann found a cat. The cat is grey.", "There is a cat.", "a cat"),
        ("Ann visited Rome. She will visit Rome again.", "Ann visited Rome before.", None),
        ("Tom signed. Ann signed too.", "Someone other than Ann signed.", "Tom signed"),
    ],
    "contradicted": [
        ("I have no children. My children are asleep.", "I have children.", "I have no children"),
        ("Ann never smoked. Has she stopped smoking?", "Ann was smoking before.", None),
        ("Tom never hit Sue. When did Tom stop hitting Sue?", "Tom was hitting Sue before.", None),
        (
            "I doubt that Tom has a van. His van is red.",
            "Tom has a van.",
            "I doubt that Tom has a van",
        ),
        ("Ann is single. Did her husband call?", "Ann has a husband.", "Ann is single"),
    ],
    "projected": [
        ("If Ann has time, her dog gets a walk.", "Ann has a dog.", None),
        ("If Tom is late, his boss will shout.", "Tom has a boss.", None),
        ("Tom claims that his aunt is rich.", "Tom has an aunt.", None),
        ("I think that Ann stopped smoking.", "Ann was smoking before.", None),
        ("Do you think he has stopped lying?", "He was lying before.", None),
        ("Ann wants to stop smoking.", "Ann has been smoking.", None),
        ("Every pupil stopped talking.", "Every pupil was talking before.", None),
        ("He died before the war ended.", "The war ended.", None),
        ("Ann fixed the gate. The gate is not broken.", "The gate was broken before.", None),
        ("He ran, and we hid, and we know that Tom saw us.", "Tom saw us.", None),
    ],
}
CASES = [(status, *case) for status, cases in STATUSES.items() for case in cases]


@pytest.mark.parametrize(("status", "text", "content", "antecedent"), CASES)
def test_status(engine, said, status, text, content, antecedent):
    found = [each for each in engine.analyze(text).presuppositions if each.text == content][-1]
    assert found.status == status
    assert antecedent in (None, found.antecedent)
    assert (content in said(text)) == (status in SPEAKER_STATUSES)


def test_a_plugged_presupposition_keeps_its_holder(engine):
    found = engine.analyze("The old cook claims that we stopped paying.").presuppositions
    assert [each.holder for each in found if each.status == "plugged"] == ["The old cook"]


@pytest.mark.parametrize("context", ["Ann has a goat.", ["It rained.", "Ann has a goat."]])
def test_context_is_consulted_but_not_reported(engine, context):
    [found] = engine.extract("Her goat is ill.", context=context)
    assert (found.status, found.antecedent) == ("given", "Ann has a goat")


@pytest.mark.parametrize(
    ("text", "embeddings"),
    [
        ("The judge smiled.", ()),
        ("Might the judge not smile?", ("question", "modal", "negation")),
        ("If the judge smiles, we win.", ("conditional",)),
        ("Either it rains or the judge smiles.", ("disjunction",)),
        ("Nobody thinks that the judge smiled.", ("negation", "attitude")),
        ("He might say that the judge smiled.", ("modal", "report")),
        ("Don't wake the judge.", ("imperative", "negation")),
    ],
)
def test_embeddings_are_listed_outermost_first(engine, text, embeddings):
    [found] = [each for each in engine.extract(text) if each.family == "definite"]
    assert found.embeddings == embeddings


def test_negation_inside_the_presupposed_clause_is_no_embedding(engine):
    [found] = engine.extract("Why didn't you call?")
    assert found.embeddings == ("question",)


def test_strength_falls_under_an_operator_and_is_settled_by_the_text(engine):
    def strength(text):
        return next(e.strength for e in engine.analyze(text).presuppositions if e.text == "He won.")

    assert strength("He won. She knows that he won.") == 1
    assert 1 > strength("She knows that he won.") > strength("I didn't know that he won.") > 0.3
    assert strength("If he won, she knows that he won.") < 0.3
