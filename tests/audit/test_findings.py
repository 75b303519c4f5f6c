"""What is a finding, what never is, and the proof that each one quotes."""

import pytest

from eval.audit_findings import is_flagged_unanswered
from presup.audit.auditor import audit_each
from presup.audit.case import read_volumes

ASIDE = ("Where do you live?", "Selby.")


@pytest.mark.parametrize(
    "exchanges",
    [
        # Conceded by the answer.
        [("Why did you drain the tank?", "Because it was leaking.")],
        [("Why did you drain the tank?", "I drained it to find the leak.")],
        [("Were you aware that the pump was defective?", "Yes.")],
        [("You testified that you forged the permit, correct?", "That's right.")],
        # Given in other words.
        [("Was the list changed?", "The removal was of Mr. Ames."), ("Why was he removed?", "Hm.")],
        [
            ("Your tablet had a setting for automatic erasure of notes, correct?", "Yes."),
            ASIDE,
            ("Did you tell Ms. Roe that your tablet automatically erased notes?", "No."),
        ],
        [
            ("The memo says that you destroyed drawings from both sites. Is that so?", "Yes."),
            ("Which sites did you destroy drawings from?", "I don't recall."),
        ],
        # The proceedings.
        [("You realize that you are still under oath?", "I can't answer that.")],
        [("Why did you not answer my question?", "I did.")],
        [("You are starting to speak over me again.", "Sorry.")],
        [("Thank you for bringing the broken valve.", "Okay.")],
        [("Do you understand that I represent the insurer?", "No.")],
        [("Please stop shaking your head.", "Sorry.")],
        [("Is Ms. Roe still a director?", "No.")],
        # Suppositions.
        [("Do you know of any case when a guard abandoned a post and hid it?", "I do not.")],
        [("Do you know of any time that a guard forged a pass?", "No.")],
        [("Suppose a clerk is short. Why did the clerk hide the cash?", "I can't answer that.")],
        [("If a driver stops ignoring the signs, is he safer?", "I don't know.")],
        # Documents.
        [('The note says: "Why did you hide the key?" Did you write it?', "No.")],
        [("It reads: Why did the firm conceal the loss. Do you see that?", "No.")],
        [('He writes: "Dear Ida. "Why did you hide the key?" Who is Ida?', "I don't know.")],
        # The ordinary story.
        [("When did you join the firm?", "I don't recall.")],
        [("Do you recall receiving a parcel?", "No.")],
        [("Do you know who signed the order?", "No.")],
        [("Where did you go to school?", "I didn't go to school.")],
        [("Why is the tank on the roof?", "I don't know.")],
        # Openly asked or put, so that a no is only an answer.
        [("What checks did you make on the hull?", "I didn't make any.")],
        [("Do you remember hiding the key?", "I never hid it.")],
        [("Were you aware that the yard had a second gate?", "No.")],
        [("So you sold the boat?", "I wouldn't put it that way.")],
        [("Are you saying that the boat sank?", "No, I'm not saying that.")],
        [("Did you pay Ames?", "I paid Ames."), ("You never paid Ames. You are mistaken.", "No.")],
        # "I never said that", of another conversation.
        [("Did you tell the mate to turn back?", "I never said that.")],
        [("What happened then?", "I didn't say anything, and he left.")],
    ],
)
def test_what_is_never_a_finding(audit, exchanges):
    assert not any(question.flagged for question in audit(*exchanges))


@pytest.mark.parametrize(
    "exchanges",
    [
        [
            ("Did you know the brand?", "I never heard of it."),
            ASIDE,
            ("When did you hear of Ames?", "May."),
        ],
        [
            ("Did you see the fall?", "I didn't see anything."),
            ASIDE,
            ("Which nurse did you see?", "Jo."),
        ],
        [
            ("Did you search?", "I didn't have any texts."),
            ASIDE,
            ("Did you read your texts?", "Yes."),
        ],
        [
            ("Was he there?", "He didn't sign it."),
            ASIDE,
            ASIDE,
            ("Why did Ames sign the deed?", "Hm."),
        ],
        [
            ("Did you know?", "I was never aware of that."),
            ASIDE,
            ("Why were you aware of the leak?", "Hm."),
        ],
        [("Can you drive?", "I have a licence."), ("Why did you not have that document?", "Hm.")],
        [
            ("Did you read this letter?", "No."),
            *[ASIDE] * 3,
            ("Why did you read this letter?", "Hm."),
        ],
        [("Do you know who called?", "No."), ("Why did someone call?", "Hm.")],
        [("Why did you leave?", "I didn't -- it was late."), ("When did you leave?", "At ten.")],
    ],
)
def test_a_denial_needs_the_same_people_and_things(audit, exchanges):
    assert all(each.record != "denied" for each in audit(*exchanges)[-1].assumptions)


@pytest.mark.parametrize(
    ("asked", "answer", "attributed"),
    [
        ("When did you land?", "I landed at ten.", "You testified that you landed at four."),
        ("When did you land?", "At ten.", "You told us you landed at four."),
        (
            "How many crates did you load?",
            "I loaded twelve crates.",
            "You said you loaded 20 crates.",
        ),
        ("How many crates did you load?", "Twelve.", "You said earlier that you loaded 20 crates."),
        (
            "When did it open?",
            "The shop opened on May 4.",
            "Your testimony is that the shop opened on May 9.",
        ),
        (
            "Who signed it?",
            "Mr. Ames signed the deed.",
            "You testified that Mr. Roe signed the deed.",
        ),
        ("Who signed the deed?", "Mr. Ames.", "You told the jury that Mr. Roe signed the deed."),
        (
            "What did it cost?",
            "I paid $400 for the boat.",
            "As you testified, you paid $900 for the boat.",
        ),
        ("Did you lock the gate?", "No.", "You admitted that you locked the gate."),
        ("How was the tank?", "The tank was full.", "You testified that the tank was empty."),
        ("Did you drink?", "I had two beers.", "According to you, you had five beers."),
        (
            "How fast?",
            "I was driving 30 miles an hour.",
            "You said you were driving 50 miles an hour.",
        ),
    ],
)
def test_misstated_testimony_is_held_against_what_was_said(audit, asked, answer, attributed):
    last = audit((asked, answer), ASIDE, (f"{attributed} Who was there?", "My son."))[-1]
    found = last.assumptions[0]
    assert (last.flagged, found.family, found.record) == (True, "attribution", "denied")
    assert (found.proof.text, found.proof.cite, found.evidence) == (answer, "2", 1)


@pytest.mark.parametrize(
    "attributed",
    [
        "You testified that you landed at ten.",
        "You told us you landed at 10.",
        "Did you tell Ames that you landed at four?",
        "You told Ames that you landed at four.",
    ],
)
def test_what_is_rightly_repeated_or_was_said_to_another_is_no_finding(audit, attributed):
    last = audit(("When did you land?", "I landed at ten."), (f"{attributed} Was it dark?", "Yes."))
    assert not last[-1].flagged


@pytest.mark.parametrize(
    "asked",
    [
        "You testified that the bank hid the fees. Which fees?",
        "What supports your assertion that the bank hid the fees?",
        "So you're saying the bank hid the fees?",
        "Is it your testimony that the bank hid the fees?",
    ],
)
def test_words_that_the_witness_disowns_are_a_finding(audit, asked):
    last = audit(
        ("Did the bank list the fees?", "The fees were in small print."),
        (asked, "I didn't say that."),
    )[-1]
    found = last.assumptions[0]
    assert (last.flagged, found.text, found.record) == (True, "The bank hid the fees.", "new")
    assert (found.proof.bearing, found.proof.text) == ("nearest", "The fees were in small print.")


def test_a_disowned_question_with_no_one_assumption_is_quoted_whole(audit):
    asked = "Profit was all that mattered to the bank; is that your evidence?"
    found = audit(
        ("What did the bank want?", "It wanted a profit."),
        (asked, "You are putting words in my mouth."),
    )[-1].assumptions[0]
    assert (found.flagged, found.text, found.response) == (True, f'"{asked}"', "denied")
    assert found.proof.text == "It wanted a profit."


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("Why was the pump not repaired?", "Well, it was repaired in the spring."),
        ("Why didn't you test the pump?", "I did."),
        ("Why did you replace the pump?", "I'm not sure that I did."),
    ],
)
def test_a_premise_that_the_answer_turns_round_is_a_finding(audit, asked, answer):
    assert audit(("What failed?", "The pump was old."), (asked, answer))[-1].flagged


def test_only_a_question_that_still_waits_is_weighed_by_its_form(engine):
    text = "Q. So it sank?\nA. That is not what I said.\nQ. What was your view of the hull?\n"
    assert engine.audit(text)[1].flagged
    assert not engine.audit(f"{text}Q. Was it dark?\nA. Yes.\n")[1].flagged


def test_a_changed_value_in_other_words_is_a_finding_with_the_nearest_testimony(audit):
    asked = "You told us that you reached the yard at six. Who let you in?"
    found = audit(("When did you reach the yard?", "Around nine."), ASIDE, (asked, "Ames."))[-1]
    assert (found.flagged, found.assumptions[0].proof.text) == (True, "Around nine.")


@pytest.mark.parametrize(
    ("told", "answer", "record"),
    [
        ("It was a long day. I did not open the hatch on the deck.", "Yes.", "new"),
        (
            "It was a long day. I did not open the hatch on the deck.",
            "I can't answer that.",
            "denied",
        ),
        ("It was a long day. I never opened the hatch on the deck.", "Yes.", "denied"),
        ("I did not open the hatch on the deck.", "Yes.", "denied"),
    ],
)
def test_a_denial_in_passing_needs_the_witness_to_stand_by_it(audit, told, answer, record):
    asked = "When you opened the hatch on the deck, was it dark?"
    last = audit(("What happened?", told), (asked, answer))[-1]
    assert next(x for x in last.assumptions if "opened" in x.text).record == record


def test_to_admit_one_thing_is_not_to_concede_another(audit):
    [question] = audit(("When did you burn the old log?", "I burned the old menu in May."))
    assert question.assumptions[0].response != "conceded"


def test_a_short_denial_is_quoted_with_its_question(audit):
    last = audit(("Did you cut the cable?", "No."), ASIDE, ("Why did you cut the cable?", "Hm."))[
        -1
    ]
    proof = last.assumptions[0].proof
    assert (proof.bearing, proof.question, proof.text) == (
        "contradicts",
        "Did you cut the cable?",
        "No.",
    )


def test_a_proof_is_cited_by_its_own_lines(engine):
    lines = [
        "Q.  What happened?",
        "A.  It was a dark night and the",
        "wind was up. I never cut",
        "the cable. Then I went",
        "home.",
        "Q.  Why did you cut the cable?",
        "A.  I didn't.",
    ]
    text = "Page 8\n" + "".join(f"{n:2}  {line}\n" for n, line in enumerate(lines, start=1))
    proof = engine.audit(text)[-1].assumptions[0].proof
    assert (proof.text, proof.cite, proof.end) == ("I never cut the cable.", "8:3", "8:4")


def test_the_benchmark_sees_what_a_transcript_that_stops_at_the_question_gives(engine):
    exchanges = [
        "Q. Where do you work?\nA. At the mill.\n",
        "Q. Why did you hide the saw?\nA. Because it was new.\n",
        "Q. When did you hide the saw?\nA. I never hid it.\n",
        "Q. Is your saw sharp?\nA. I have no saw.\n",
        "Q. Where did you hide the saw?\nA. Nowhere.\n",
    ]
    audited = audit_each(engine.pipeline, read_volumes("".join(exchanges)))
    hidden = list(map(is_flagged_unanswered, audited))[1:]
    stopped = ("".join(exchanges[:n]) + exchanges[n].splitlines()[0] for n in range(1, 5))
    assert hidden == [engine.audit(text)[-1].flagged for text in stopped]
    assert hidden[:2] == [True, False]


def test_a_blank_for_the_witness_to_fill_attributes_nothing(audit):
    [question] = audit(("So the next photo is?", "The door."))
    assert "attribution" not in {each.family for each in question.assumptions}
