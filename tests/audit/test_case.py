"""Several volumes and witnesses, and stipulated facts."""

import pytest

from presup import InputError, InputTypeError

LOADED = "Q. Why did you cut the cable?\nA. I can't answer that.\n"


def volume(witness, testimony):
    return f"{witness}, having been duly sworn, testified as follows:\n{testimony}"


DENIAL = volume("IDA LANE", "Q. Did you cut the cable?\nA. No.\n")


def test_a_witness_s_record_runs_through_the_volumes(engine):
    audit = engine.audit({"day 1": DENIAL, "day 2": volume("IDA M. LANE", LOADED)})
    found = audit[1].assumptions[0]
    assert (audit[1].number, audit[1].source, audit.account.questions) == (2, "day 2", 2)
    assert (found.record, found.evidence, found.proof.source) == ("denied", 1, "day 1")


@pytest.mark.parametrize("second", [volume("TOM LANE", LOADED), LOADED])
def test_another_or_an_unnamed_witness_starts_afresh(engine, second):
    last = engine.audit([DENIAL, second])[-1]
    assert (last.source, last.assumptions[0].record) == ("volume 2", "new")


def test_another_witness_concedes_nothing_but_is_quoted(engine):
    first = volume("TOM REED", "Q. What happened?\nA. Ms. Lane cut the cable.\n")
    last = engine.audit([first, volume("IDA LANE", LOADED)])[-1]
    proof = last.assumptions[0].proof
    assert (last.flagged, proof.bearing, proof.witness) == (True, "nearest", "TOM REED")


@pytest.mark.parametrize(
    "facts",
    [
        "The shed is red.\nIda Lane cut the cable on May 4.\n",
        "1. The shed is red\r\n2. Ms. Lane cut\r\n   the cable on May 4.",
        "- The shed is red.\n- The cable was cut by Ida Lane.",
        "Stipulations\nIt is stipulated that Ida Lane cut the cable.",
        "Stipulations\nThe parties agree that Ida Lane cut the cable.",
    ],
)
def test_a_stipulated_fact_needs_no_concession(engine, facts):
    [question] = engine.audit(volume("IDA LANE", LOADED), facts=facts)
    found = question.assumptions[0]
    assert (question.flagged, found.record, found.evidence) == (False, "established", None)
    assert (found.proof.source, found.proof.cite) == ("stipulated facts", "2")


def test_what_goes_against_a_stipulation_is_a_finding_but_no_denial(engine):
    [question] = engine.audit(volume("IDA LANE", LOADED), facts="Ida Lane did not cut the cable.")
    found = question.assumptions[0]
    assert (question.flagged, found.record, found.proof.bearing) == (True, "new", "contradicts")


def test_a_lawyer_who_breaks_in_does_not_become_the_examiner(engine):
    audit = engine.audit(
        "BY MR. PIKE:\nQ. Who came?\nA. The board.\nMS. BIRCH: Sorry, which board was that?\n"
        "THE WITNESS: The harbour board.\nQ. When?\nA. At ten.\n"
    )
    assert [each.examiner for each in audit] == ["MR. PIKE", "MS. BIRCH", "MR. PIKE"]


def test_bad_volumes_and_facts_are_refused(engine):
    with pytest.raises(InputError, match="volume 2: Found no questions"):
        engine.audit([DENIAL, "A shopping list."])
    with pytest.raises(InputError, match="no transcript"):
        engine.audit([])
    with pytest.raises(InputTypeError, match="facts must be a string"):
        engine.audit(DENIAL, facts=["The shed is red."])
    with pytest.raises(InputError, match="line 2 is unread"):
        engine.audit(DENIAL, facts="It is red.\nWarum haben Sie das Schiff nicht verlassen?")
