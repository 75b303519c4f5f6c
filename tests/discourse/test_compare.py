"""The one comparison, case by case: the second sentence is held against the first."""

import pytest

from presup import Engine
from presup.discourse.clauses import propositions_of
from presup.discourse.compare import LOGICAL, USUAL, Construal
from presup.discourse.store import bearing

FOLLOWS = {
    "roles": [
        ("Ann flew from Oslo to Rome.", "Ann flew to Rome."),
        ("Ann gave Tom a book.", "Ann gave a book to Tom."),
        ("Tom was given a book by Ann.", "Ann gave Tom a book."),
        ("Ann sold the van in the garage.", "Ann sold a van."),
        ("Ann sold a van and a boat.", "Ann sold a boat."),
        ("The app runs on Android and Linux.", "The app runs on Linux."),
        ("Ann and Tom resigned.", "Tom resigned."),
        ("The capital of Peru is Lima.", "Lima is the capital of Peru."),
        ("Ann spoke to nobody.", "Ann did not speak to Tom."),
    ],
    "values": [
        ("The plan costs $29 a month.", "The plan costs 29 dollars."),
        ("The plan costs twenty-nine dollars.", "The plan costs $29."),
        ("The firm owes $1.5 million.", "The firm owes $1,500,000."),
        ("The trial lasts two weeks.", "The trial lasts 14 days."),
        ("The trip lasts half an hour.", "The trip lasts 30 minutes."),
        ("The inn has a bar but no pool.", "The inn has no pool."),
        ("The bag weighs 2 kg.", "The bag weighs 2,000 grams."),
        ("The tank holds 92 litres.", "The tank holds about 90 litres."),
        ("The fee is $12.", "The fee is less than $20."),
        ("The mill closed on 4 May 1987.", "The mill closed in 1987."),
        ("The mill closed on May 4, 1987.", "The mill closed on 4 May."),
        ("The mill closed in 1987.", "The mill closed in the 1980s."),
        ("Ann left at 9 pm.", "Ann left at nine."),
        ("Ann was born in Lyon.", "Ann was born in France."),
        ("Ann sold three vans.", "Ann sold two vans."),
    ],
    "words": [
        ("Tom passed away in May.", "Tom died."),
        ("Tom died.", "Tom passed away."),
        ("Ann purchased an automobile.", "Ann bought a car."),
        ("Ann owns a spaniel.", "Ann has an animal."),
        ("Ann plays the oboe.", "Ann plays an instrument."),
        ("The police looked into the theft.", "The police investigated the theft."),
        ("The wedding took place.", "The wedding happened."),
        ("The well is deep.", "The well is not shallow."),
    ],
    "nominalisations": [
        ("Ann's decision to sell surprised us.", "Ann decided to sell."),
        ("Ann made a decision.", "Ann decided."),
        ("Prices rose after the destruction of the mill.", "The mill was destroyed."),
        ("Tom's arrest shocked us.", "Tom was arrested."),
    ],
    "referents": [
        ("Ann Roe resigned.", "Ms. Roe resigned."),
        ("Ann bought a kayak. She sold it.", "Ann sold the kayak."),
        ("Ann bought a red van. Tom sold the van.", "Tom sold the red van."),
        ("He resigned.", "He resigned."),
    ],
}
CONFLICTS = {
    "negation": [
        ("Ann did not sign the lease.", "Ann signed the lease in May."),
        ("The app does not run on Android or Linux.", "The app runs on Linux."),
        ("Ann never kept an animal.", "Ann kept a spaniel."),
        ("Ann told nobody.", "Ann told Tom."),
        ("Ann is an only child.", "Ann has a sister."),
        ("Ann left with no delay.", "Ann did not leave."),
    ],
    "values": [
        ("The plan costs $29.", "The plan costs $49."),
        ("The plan costs $29 a month.", "The plan costs forty dollars."),
        ("The warranty lasts two years.", "The warranty lasts 18 months."),
        ("The plan includes 5 seats.", "The plan includes 2 seats."),
        ("The plan includes 10 GB of storage.", "The plan includes 1 TB of storage."),
        ("Refunds take 3 to 5 days.", "Refunds take two weeks."),
        ("The limit is 500.", "The limit is 100."),
        ("The firm was founded in 1998.", "The firm was founded in 2001."),
        ("The meeting is on Monday.", "The meeting is on Friday."),
        ("Ann was born in Oslo.", "Ann was born in Bergen."),
        ("Ann was born in Warsaw.", "Ann was born in France."),
        ("The capital of Peru is Lima.", "The capital of Peru is Cusco."),
    ],
    "opposites": [
        ("The well is deep.", "The well is shallow."),
        ("Ann won the race.", "Ann lost the race."),
    ],
}
UNKNOWN = {
    "roles": [
        ("Ann flew from Oslo to Rome.", "Ann flew from Rome to Oslo."),
        ("Ann gave Tom a book.", "Tom gave Ann a book."),
        ("Ann almost fell.", "Ann fell."),
    ],
    "values that can be several": [
        ("Ann visited Oslo.", "Ann visited Bergen."),
        ("Ann swam on Monday.", "Ann swam on Friday."),
        ("Ann ran 5 miles.", "Ann ran 10 miles."),
        ("The shop is open on Monday.", "The shop is open on Friday."),
        ("The plan costs $29 a month.", "The plan costs $348 a year."),
        ("The plan costs $29.", "The plan costs €27."),
        ("The ticket costs $10 for children.", "The ticket costs $25."),
        ("The Pro plan costs $29.", "The Team plan costs $49."),
        ("The plan cost $19.", "The plan costs $29."),
        ("Ann was born in Norway.", "Ann was born in Oslo."),
        ("Ann has a 5 kg bag.", "Ann has a 10 kg bag."),
    ],
    "words": [
        ("Tom passed away.", "Tom passed."),
        ("Ann has an animal.", "Ann has a spaniel."),
        ("Ann won a race.", "Ann lost a race."),
        ("We demanded Tom's resignation.", "Tom resigned."),
    ],
    "referents": [
        ("I never heard of it.", "I heard of Norwick Bank."),
        ("Mr. Roe did not resign.", "Mrs. Roe resigned."),
        ("Ann Roe did not resign.", "Ann Pike resigned."),
        ("I did not resign.", "You resigned."),
        ("The Basic plan is cheap. The plan has no limit.", "The Team plan has a limit."),
    ],
}
CASES = [
    (relation, *pair)
    for relation, table in (("follows", FOLLOWS), ("conflicts", CONFLICTS), (None, UNKNOWN))
    for pairs in table.values()
    for pair in pairs
]


def relation_of(engine, fact, claim, construal=USUAL):
    *said, claimed = engine.pipeline.read(f"{fact}\n\n{claim}").sentences
    wanted = propositions_of(claimed.sentence.root)[0]
    found = bearing(wanted, said[-1].utterance, construal=construal)
    return next((each.relation for each in found if each.commitment.mode == "asserted"), None)


@pytest.mark.parametrize(("relation", "fact", "claim"), CASES)
def test_comparison(engine, relation, fact, claim):
    assert relation_of(engine, fact, claim) == relation


@pytest.mark.parametrize(
    ("construal", "relation", "fact", "claim"),
    [
        (LOGICAL, "follows", "Ann has three sons.", "Ann has two sons."),
        (LOGICAL, None, "Ann has two sons.", "Ann has three sons."),
        (LOGICAL, "conflicts", "Ann has exactly two sons.", "Ann has three sons."),
        (Construal(same_occasion=True), "conflicts", "I left at nine.", "I left at six."),
        (Construal(same_occasion=True), "conflicts", "I called Ann.", "I called Tom."),
        (Construal(same_occasion=True), "conflicts", "I took three pills.", "I took two pills."),
        (Construal(any_time=True), "follows", "Ann worked here.", "Ann works here."),
        (
            Construal(background=frozenset({"dock"})),
            "follows",
            "Ann fell.",
            "Ann fell at the dock.",
        ),
    ],
)
def test_a_construal_adds_what_the_words_leave_open(engine, construal, relation, fact, claim):
    assert relation_of(engine, fact, claim, construal) == relation


def test_an_overlay_adds_to_wordnet_and_takes_from_it(tmp_path):
    overlay = tmp_path / "links.yaml"
    overlay.write_text(
        "format: 1\n"
        "tables: {kinds: {groodle: [dog]}, same_as: {die: [peg out]}}\n"
        "remove: {tables: {kinds: [spaniel]}}\n"
    )
    engine = Engine(lexicon=overlay)
    assert relation_of(engine, "Ann has a groodle.", "Ann has an animal.") == "follows"
    assert relation_of(engine, "Tom passed away.", "Tom died.") == "follows"
    assert relation_of(engine, "Ann has a spaniel.", "Ann has a dog.") is None
