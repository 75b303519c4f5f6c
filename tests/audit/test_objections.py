"""The objection log."""

import pytest

ASKED = "Q. Was it dark?\n"


@pytest.mark.parametrize(
    ("dispute", "grounds", "ruling", "instruction"),
    [
        ("MS. BIRCH: Objection.", [], None, False),
        (
            "MS. BIRCH: Object to the form. Vague; compound.",
            ["form", "vague", "compound"],
            None,
            False,
        ),
        ("MS. BIRCH: Objection. Hearsay.\nTHE COURT: Sustained.", ["hearsay"], "sustained", False),
        (
            "MS. BIRCH: Objection, leading.\nTHE COURT: I'll allow it.",
            ["leading"],
            "overruled",
            False,
        ),
        ("MS. BIRCH: Objection. Vague. You can answer.", ["vague"], None, False),
        (
            "MS. BIRCH: Objection. Relevance.\nMR. PIKE: Withdrawn.",
            ["relevance"],
            "withdrawn",
            False,
        ),
        ("MS. BIRCH: Privileged. I instruct the witness not to answer.", ["privilege"], None, True),
        ("MS. BIRCH: Objection. Don't answer that.", [], None, True),
        ("MS. BIRCH: Objection. I'm not instructing her not to answer.", [], None, False),
    ],
)
def test_ground_ruling_and_instruction(engine, dispute, grounds, ruling, instruction):
    question = engine.audit(f"{ASKED}{dispute}\nQ. Was it cold?\nA. Yes.\n")[0]
    [found] = question.objections
    assert (found.speaker, found.cite, question.flagged) == ("MS. BIRCH", "2", False)
    assert (found.grounds, found.ruling, found.instruction) == (grounds, ruling, instruction)


def test_same_objection_repeats_the_ground(engine):
    text = (
        f"{ASKED}MS. BIRCH: Objection. Vague.\nA. No.\n{ASKED}MS. BIRCH: Same objection.\nA. No.\n"
    )
    assert engine.audit(text)[1].objections[0].grounds == ["vague"]


@pytest.mark.parametrize(
    ("asked", "ground", "meant"),
    [
        ("When you met Ames, was it dark?", "Assumes facts not in evidence.", "You met Ames."),
        ("You said it was dark. Who came?", "Misstates testimony.", "It was dark."),
        ("The shed was unlit?", "Mischaracterizes the record.", '"The shed was unlit?"'),
    ],
)
def test_assumed_or_misstated_facts_are_always_shown(engine, asked, ground, meant):
    [question] = engine.audit(f"Q. {asked}\nMS. BIRCH: Objection. {ground}\nA. I don't know.\n")
    assert question.flagged
    assert question.objections[0].assumption == question.assumptions[0].text == meant


def test_an_objection_that_the_record_answers_is_logged_and_is_no_finding(engine):
    last = engine.audit(
        "Q. When did you land?\nA. I landed at ten.\n"
        "Q. You said you landed at ten. Who came?\nMS. BIRCH: Misstates testimony.\nA. Ames.\n"
    )[-1]
    assert (last.flagged, last.objections[0].assumption) == (False, "You landed at ten.")
