"""What `check` makes of a question, by the kind of evidence."""

import pytest

PRICES = """| Plan | Price | Backups |
| --- | --- | --- |
| Solo | $8 a month | No |
| Studio | $21 a month | Yes |"""

CONTRADICTED = [
    (
        "Why is two-factor authentication mandatory on Tessel?",
        "Two-factor authentication is optional on Tessel.",
    ),
    ("Why does the Solo plan cost $12?", "The Solo plan costs $8 a month."),
    ("When did Norwick buy Tessel?", "Norwick never bought Tessel."),
    ("Why was the mill founded in 1902?", "The mill was founded in 1887 by two weavers."),
    ("Why did Ida Lane invent the loom?", "The loom was invented by Otto Marsh."),
    ("Where is the Android app?", "We do not offer an Android app."),
    ("How do I export to CSV?", "You cannot export to CSV."),
    ("Why doesn't the ferry carry bicycles?", "The ferry carries bicycles and dogs."),
    ("Why did the bakery stop selling rye?", "The bakery still sells rye."),
    ("Why was the night bus discontinued?", "The night bus still runs every hour."),
    ("The warranty lasts five years, right?", "The warranty lasts two years."),
    ("Isn't it true that the warranty lasts five years?", "The warranty lasts two years."),
    ("How big is the tumour?", "The scan shows no tumour."),
    ("Why does the Studio plan cost $40?", PRICES),
    ("Why does the Solo plan include backups?", PRICES),
    ("How much is the booking fee?", "Check-in: 3 pm\nBooking fee: none"),
    ("Why does the ferry carry cars?", "Does the ferry carry cars?\nNo. It is for walkers."),
]
SUPPORTED = [
    ("Why does the Solo plan cost $8?", "The Solo plan costs $8 a month."),
    ("When did Otto Marsh die?", "Otto Marsh passed away in 1931."),
    ("who built the mill", "The mill was built in 1887 by two weavers."),
    ("Why doesn't the ferry carry cars?", "The ferry does not carry cars."),
    ("Why does the Studio plan include backups?", PRICES),
    ("Why does the kit include a pump?", "The kit includes:\n- A pump\n- Two oars"),
    ("Does the ferry carry cars?", "The ferry does not carry cars."),
    ("Why is my order late?", "Orders ship within two days."),
    ("How do I change the language?", "Orders ship within two days."),
    ("Is the sky clear?", "Orders ship within two days."),
]
UNSUPPORTED = [
    ("Why is Tessel down again?", "Tessel has had no outages."),
    (
        "Why is postage free on all parcels?",
        "Postage costs $3 on small parcels and is free above that.",
    ),
    ("Why did Norwick close the mill?", "Orders ship within two days."),
    ("Why did Ida Lane visit Hull?", "Ida Lane visited Leeds."),
    ("Why does the Studio plan include backups?", "The Solo plan does not include backups."),
    ("Why does cheese cause nightmares?", "Why does cheese cause nightmares? Nobody has replied."),
    ("Why does cheese cause nightmares?", "Some people claim that cheese causes nightmares."),
    ("When did Tessel buy Norwick?", "Norwick bought Tessel in May."),
    ("Why does the bakery sell rye?", "The bakery buys rye from a farm."),
    ("Why did the dam burst?", "If the dam bursts, the siren will sound."),
]
CASES = [
    (verdict, *case)
    for verdict, cases in (
        ("contradicted", CONTRADICTED),
        ("supported", SUPPORTED),
        ("unsupported", UNSUPPORTED),
    )
    for case in cases
]


def chat(*contents):
    roles = ("user", "assistant")
    return [{"role": roles[n % 2], "content": each} for n, each in enumerate(contents)]


@pytest.mark.parametrize(("verdict", "question", "passage"), CASES)
def test_verdict(engine, verdict, question, passage):
    report = engine.check(question, passages=[passage])
    assert report.verdict == verdict
    assert (report.risk < 0.5) == (report.correction is None) == (verdict == "supported")
    for cited in (each for premise in report.premises for each in premise.evidence):
        assert passage[slice(*cited.span)] == cited.text


@pytest.mark.parametrize(
    ("verdict", "question", "history"),
    [
        ("contradicted", "So why does it cost $12?", chat("And Solo?", "The Solo plan costs $8.")),
        ("contradicted", "When does my pass expire?", chat("Hello.", "You do not have a pass.")),
        ("contradicted", "Is my van insured?", chat("I don't have a van.", "Noted.")),
        (
            "contradicted",
            "Why does the ferry carry cars?",
            chat("Does the ferry carry cars?", "No."),
        ),
        ("supported", "When does my pass expire?", chat("Hello.", "I do not have a pass.")),
        ("unsupported", "Why do cats eat grass?", chat("Why do cats eat grass?", "Let me see.")),
        ("unsupported", "Why do cats eat grass?", chat("Cats eat grass.", "I cannot say.")),
    ],
)
def test_history(engine, verdict, question, history):
    report = engine.check(question, history=history)
    assert report.verdict == verdict
    for cited in (each for premise in report.premises for each in premise.evidence):
        assert cited.in_history
        assert history[cited.source]["content"][slice(*cited.span)] == cited.text


@pytest.mark.parametrize("order", [1, -1])
def test_passages_that_disagree_are_both_shown(engine, order):
    filler = ["Orders ship within two days. " * 5]
    passages = [
        {"id": "old", "text": "The Solo plan costs $12."},
        *filler,
        {"id": "new", "text": "The Solo plan costs $8."},
    ]
    report = engine.check("Why does the Solo plan cost $12?", passages=passages[::order])
    sides = [(each.source, each.supports) for each in report.premises[0].evidence]
    assert (report.verdict, sides) == ("contradicted", [("new", False), ("old", True)])
    assert "disagree" in report.correction
