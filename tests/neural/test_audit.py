"""The audit with the fallback, on the real NLI model."""

import pytest


def last(engine, *exchanges):
    return engine.audit("".join(f"Q. {asked}\nA. {answer}\n" for asked, answer in exchanges))[-1]


@pytest.mark.parametrize(
    ("said", "asked", "record"),
    [
        ("I put the ledger through the shredder.", "Why did you shred the ledger?", "established"),
        ("I kept quiet about the leak.", "Why did you report the leak?", "denied"),
    ],
)
def test_the_model_settles_other_words(shipped, engine, said, asked, record):
    exchanges = [("What happened?", said), ("Where do you live?", "Selby."), (asked, "Hm.")]
    assert last(engine, *exchanges).assumptions[0].record == "new"
    found = last(shipped, *exchanges).assumptions[0]
    assert (found.record, found.proof.text, found.proof.by) == (record, said, "model")


def test_the_model_denies_nothing_of_other_things(shipped):
    question = last(
        shipped, ("What happened?", "I hid the map."), ("Why did you hide the key?", "Hm.")
    )
    assert (question.flagged, question.assumptions[0].record) == (True, "new")
