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


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("I hid the map.", "Why did you hide the key?"),
        ("I sold the boat to Ames.", "Why did you paint the boat?"),
    ],
)
def test_another_deed_is_no_denial(shipped, said, asked):
    assert last(shipped, ("What happened?", said), (asked, "Hm.")).assumptions[0].record == "new"
