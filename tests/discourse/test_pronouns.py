import re

import pytest

from presup import Analysis

# Each text, and what its last third-person pronoun refers to.
REFERENTS = [
    ("Radek lost his passport.", "Radek"),
    ("Did Tamsin sell her piano?", "Tamsin"),
    ("Ilka bought a kayak. Has she stopped using it?", "a kayak"),
    ("The Pro plan is our best seller. So why does it cost $49?", "The Pro plan"),
    ("If John has a son, his son is tall.", "John"),
    ("Her son is tall, if Ann has a son.", "Ann"),
    ("Why do cats hide their claws?", "cats"),
    ("When she arrived, Ann sat down.", "Ann"),
    ("Tom met Ann. She smiled.", "Ann"),
    ("Tom met Ann. He smiled.", "Tom"),
    ("Ann and Tom sold their house.", "Ann and Tom"),
    ("The company raised its prices.", "The company"),
    ("Tom blamed himself.", "Tom"),
    ("Tom arrived. Bill thanked him.", "Tom"),
    ("Tom arrived. Bill wanted to thank him.", "Tom"),
    ("My aunt, Ida, called. She was upset.", "Ida"),
    ("A lot of guests brought their dogs.", "guests"),
    ("I thanked the nurses who gave their time.", "the nurses"),
    ("Every guest brought his dog.", "Every guest"),
    ("Ann Roe is a pilot. Roe lives alone. She flies daily.", "Roe"),
    ("I bought a saw. It is easy to use.", "a saw"),
    ("Tom left. He ran. He fell. He got up. He ran on. He hid. He slept. He woke.", "Tom"),
    ('Tom called. Bill said, "He is late."', "Tom"),
    # Two fit, and little chooses between them.
    ("Ann met Mary. She smiled.", None),
    ("Tom told Bill that he had won.", None),
    ("Tom and Bill came in. He sat down.", None),
    # Nothing fits.
    ("He lost the key.", None),
    ("Ann saw her.", None),
    ("Tom left. She stayed.", None),
    ("Tom has a car. They say that prices will rise.", None),
    ("No guest came. He was late.", None),
    # No noun phrase is meant.
    ("Ann took the bus. It was raining.", None),
    ("Ann took the bus. It is clear that Tom walked.", None),
    ("Ann took the bus. It is hard to find a taxi.", None),
    ("Ann took the bus. It was Tom who walked.", None),
    ("Ann took the bus. I find it odd that Tom walked.", None),
    ("Ann sold the house. I can't believe it.", None),
    ("Ann sold the house. It is true.", None),
]

NAMED = [
    ("Radek lost his passport.", "Radek has a passport."),
    ("Why do cats hide their claws?", "Cats hide their claws."),
    ("Ilka bought a kayak. Has she stopped using it?", "Ilka was using the kayak before."),
    ("Ann bought a kayak from a friend. Why did it sink?", "The kayak sank."),
    ("Ilka bought apples. Why did they rot?", "The apples rotted."),
    ("Radek was fired. Why did he blame his boss?", "Radek blamed his boss."),
    ("Radek was fired. Why did you blame him?", "You blamed Radek."),
    ("Radek was fired. Why did you take his desk?", "You took Radek's desk."),
    ("Ann was fired. Why did you take her desk?", "You took Ann's desk."),
    ("Ann was fired. Why did you blame her?", "You blamed Ann."),
    ("The twins left. Why did you take their room?", "You took the twins' room."),
    ("Ann and Tom moved. Why are they selling the car?", "Ann and Tom are selling the car."),
    ("Tom called his sister. Why did she hang up?", "Tom's sister hung up."),
    ("Tom fell. Why did he blame himself?", "Tom blamed himself."),
    ("Marit is fond of Oslo. She doesn't live there anymore.", "Marit lived in Oslo before."),
    ("Marit is fond of Oslo. Why did she move there?", "Marit moved to Oslo."),
    ("The bank raised its fees.", "The bank has fees."),
    ("This printer is new. Why does it jam?", "This printer jams."),
    ("Dr. Roe retired. Dr. Hale is his deputy.", "Dr. Roe has a deputy."),
    ("Tom's car broke down. Why did he sell it?", "Tom sold his car."),
    ("Tom's dog is wild. Why did it bite him?", "Tom's dog bit him."),
    ("My doctor called. Why did she hang up?", "My doctor hung up."),
    # The pronoun stays.
    ("The company lost their records.", "They have records."),
    ("Ann: My doctor called.\nTom: Why did she hang up?", "She hung up."),
    ("The tenant signs. Why does he or she pay?", "He or she pays."),
    ("Many of the guests lost their coats.", "They have coats."),
    ("Marit saw Oslo and Bergen. She doesn't live there anymore.", "Marit lived there before."),
    ("Ann met Mary. Why did she leave?", "She left."),
    ("Ilka might buy a kayak. Why is it so cheap?", "It is so cheap."),
    ("Ilka didn't buy a kayak. Why did it sink?", "It sank."),
    ("Every guest brought his dog.", "He has a dog."),
    ("Few students passed. Why did they complain?", "They complained."),
]


@pytest.mark.parametrize(("text", "referent"), REFERENTS)
def test_the_last_pronoun_refers_to(engine, text, referent):
    forms = {"he", "him", "his", "himself", "she", "her", "it", "its", "they", "their"}
    *_, last = (each for each in re.finditer(r"\w+", text) if each[0].lower() in forms)
    found = {each.span: each.referent for each in engine.analyze(text).references}
    assert found.get(last.span()) == referent


@pytest.mark.parametrize(("text", "sentence"), NAMED)
def test_a_sure_referent_is_named(engine, text, sentence):
    assert sentence in [each.text for each in engine.analyze(text).presuppositions]


def test_spans_point_into_the_text(engine):
    text = "Ilka  bought a red kayak.\nHas she stopped using it?"
    references = engine.analyze(text).references
    assert [(text[slice(*r.span)], text[slice(*r.referent_span)]) for r in references] == [
        ("she", "Ilka"),
        ("it", "a red kayak"),
    ]


def test_a_referent_may_be_in_the_context(said):
    found = said("Has she stopped using it?", context=["Ilka bought a kayak."])
    assert found == ["Ilka was using the kayak before."]


def test_an_owner_that_is_coordinated_with_what_it_owns_is_not_followed_up(said):
    assert "They lied." in said("Acme and their lawyers wrote. They regret that they lied.")


def test_a_long_chain_needs_no_recursion(engine):
    text = "Tom left. " + "He ran. " * 1200 + "Tom fell. Why did he cry?"
    assert engine.extract(text)[-1].text == "Tom cried."


def test_a_brief_analysis_has_no_references(engine):
    [analysis] = engine.analyze_many(["Radek lost his passport."], brief=True)
    assert analysis.references == []


def test_an_analysis_can_be_built_without_references():
    assert Analysis([], [], [], []).references == []


def test_a_pronoun_inside_its_own_coordinated_referent_ends(engine):
    found = engine.extract("The farmers and their sons came. Why did they leave?")
    assert "They left." in [each.text for each in found]
