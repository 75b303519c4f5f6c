"""What the witness's answers put on the record, and what is then flagged."""

import json

import pytest

from presup import InputError, InputTypeError

LOADED = "Why did you open the valve?"
FILLER = [("Did you open the mail on some other day?", "Yes.")] * 20


def about(question, word):
    return next(each for each in question.assumptions if word in each.text)


@pytest.mark.parametrize(
    ("asked", "answer", "record"),
    [
        ("Did you open the valve?", "Yes, ma'am.", "established"),
        ("Did you open the valve?", "I certainly did.", "established"),
        ("Did you open the valve?", "For a minute or so, yes.", "established"),
        ("Did you open the valve?", "Uh-huh.", "established"),
        ("Did you open the valve?", "Absolutely not.", "denied"),
        ("Did you open the valve?", "No I didn’t, Mr. Pike.", "denied"),
        ("Did you ever open the valve?", "Never.", "denied"),
        ("Did you open the valve?", "I don't recall.", "new"),
        ("Did you open the valve?", "No, I don't remember.", "new"),
        ("Did you open the valve?", "Not that I recall.", "new"),
        ("Did you open the valve?", "I don't recall opening the valve.", "new"),
        ("Did you open the valve?", "No one asked me that before.", "new"),
        ("Did you open the valve?", "Right after lunch I went home.", "new"),
        ("You opened the valve, didn't you?", "That's correct.", "established"),
        ("You opened the valve, correct?", "That is not true.", "denied"),
        ("You opened the valve. Isn't that right?", "Yes.", "established"),
        ("You opened the valve.", "Okay.", "new"),
        ("You didn't open the valve, did you?", "No.", "denied"),
        ("You didn't open the valve, did you?", "Correct.", "denied"),
        ("You didn't open the valve, did you?", "Yes, I did.", "established"),
        ("You didn't open the valve, did you?", "Yes.", "new"),
        ("You never opened the valve, correct?", "Yes.", "denied"),
        ("You never opened the valve, correct?", "No, that's wrong.", "established"),
        ("Didn't you open the valve?", "Yes.", "established"),
        ("Didn't you open the valve?", "No.", "denied"),
        ("Isn't it true that you opened the valve?", "Yes.", "established"),
        ("Isn't it a fact that you opened the valve?", "No.", "denied"),
        ("Isn't it true that you never opened the valve?", "It is.", "denied"),
        ("Would you agree that you opened the valve?", "I would.", "established"),
        ("Is it fair to say you never opened the valve?", "Yes.", "denied"),
        ("Is it fair to say you never opened the valve?", "No, I did.", "established"),
        ("Do you recall opening the valve?", "Yes.", "established"),
        ("Do you recall opening the valve?", "No.", "new"),
        ("You opened the valve. Do you remember that?", "No.", "new"),
        ("You opened the valve. Do you remember that?", "I do.", "established"),
        ("Did you think about opening the valve?", "Yes.", "new"),
        ("Did Ruiz say that you opened the valve?", "Yes.", "new"),
        ("What happened next?", "I opened the valve.", "established"),
        ("What happened next?", "I left after I opened the valve.", "established"),
        ("What happened next?", "Ruiz opened the valve.", "new"),
        ("What happened next?", "You opened the valve.", "new"),
        ("What happened next?", "I almost opened the valve.", "new"),
        ("What happened next?", "I never opened any valve.", "denied"),
        ("What did you open?", "The valve.", "established"),
        ("When did you open the valve?", "Around noon.", "established"),
        ("When did you open the valve?", "I didn't.", "denied"),
        ("Did you open a valve on Friday?", "No.", "denied"),
        ("Did you open the valve quickly?", "No.", "new"),
        ("You opened the valve because you were bored, right?", "No.", "new"),
    ],
)
def test_what_an_answer_settles(audit, asked, answer, record):
    found = about(audit((asked, answer), (LOADED, "I can't answer that."))[1], "opened")
    assert (found.record, found.evidence) == (record, None if record == "new" else 1)


@pytest.mark.parametrize(
    ("asked", "kind"),
    [
        ("Where do you work?", "set"),
        ("Can you tell us where you work?", "set"),
        ("Tell us what happened.", "imperative"),
        ("Please state your name.", "imperative"),
        ("Were you on duty?", "propositional"),
        ("You were on duty, weren't you?", "check"),
        ("You were on duty. Correct?", "check"),
        ("You were on duty.", "leading"),
        ("Weren't you on duty?", "leading"),
        ("Isn't it a fact that you were on duty?", "leading"),
        ("Would you agree that the deck was wet?", "leading"),
        ("Have you stopped drinking on duty?", "loaded"),
        ("Tell us why you left the wheel.", "loaded"),
        ("You left after you broke the seal, didn't you?", "loaded"),
    ],
)
def test_question_types(audit, asked, kind):
    [question] = audit((asked, "I don't know."))
    assert (question.type, question.flagged) == (kind, kind == "loaded")


@pytest.mark.parametrize(
    "asked",
    [
        "Can the jury hear you?",
        "Did Mr. Ruiz call?",
        "What did you do next?",
        "When did you arrive at the dock?",
        "Did the captain die?",
        "Do you recall giving a deposition?",
    ],
)
def test_background_is_no_finding(audit, asked):
    assert not audit((asked, "I don't know."))[0].flagged


@pytest.mark.parametrize(
    ("earlier", "answer", "asked", "word", "record"),
    [
        ("Did you forge the deed?", "No.", "Who helped you forge the deed?", "forge", "denied"),
        ("Did you steal gold?", "No.", "Where is the gold that you stole?", "stole", "denied"),
        ("Did you pay the fine?", "Yes.", "Why did you fail to pay the fine?", "failed", "denied"),
        ("Did you pay the fine?", "No.", "Why did you fail to pay it?", "failed", "established"),
        ("Did you pay the fine?", "No.", "Why did you forget to pay it?", "forgot", "new"),
        (
            "Did you sign it?",
            "No, my son did.",
            "When did your son sign it?",
            "signed",
            "established",
        ),
        ("Were you texting?", "No.", "When did you stop texting?", "were texting", "denied"),
    ],
)
def test_the_record_reaches_inside_an_assumption(audit, earlier, answer, asked, word, record):
    last = audit((earlier, answer), (asked, "I can't answer that."))[-1]
    assert about(last, word).record == record


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("Why didn't you lock the gate?", "I did."),
        ("Why did you fail to lock the gate?", "I did lock it."),
        ("When did you stop locking the gate?", "I still lock it."),
        ("When did you stop locking the gate?", "I never stopped."),
        ("Who helped you lock the gate?", "Nobody."),
        ("When did you lock the gate?", "I never did that."),
    ],
)
def test_a_short_rejection_is_a_denial(audit, asked, answer):
    assert audit((asked, answer))[0].assumptions[0].response == "denied"


def test_asking_when_a_conceded_activity_ended_is_no_finding(audit):
    assert not audit(("Were you speeding?", "Yes."), ("When did you stop speeding?", "At two."))[
        1
    ].flagged


def test_a_denial_stands_however_long_ago(audit):
    last = audit(("Did you open the valve?", "No."), *FILLER, (LOADED, "I didn't."))[-1]
    assert (about(last, "opened").record, about(last, "opened").evidence) == ("denied", 1)


def test_a_denial_about_one_day_says_nothing_of_another(audit):
    last = audit(
        ("Did you open the valve on Friday?", "No."),
        ("Why did you open the valve on Monday?", "I can't answer that."),
    )[-1]
    assert about(last, "opened").record == "new"


def test_the_witness_can_take_a_denial_back(audit):
    asked = "Did you open the valve?"
    last = audit((asked, "No."), (asked, "Yes."), (LOADED, "To drain it."))[-1]
    assert (last.flagged, about(last, "opened").evidence) == (False, 2)


def test_a_new_detail_is_not_conceded_with_the_event(audit):
    _, same, more = audit(
        ("What did you do?", "I steered the ferry."),
        ("Why did you steer the ferry that morning?", "It was my turn."),
        ("Why did you steer the ferry into the pier?", "I can't answer that."),
    )
    assert [about(each, "steered").record for each in (same, more)] == ["established", "new"]


def test_the_witness_s_own_presupposition_establishes(audit):
    last = audit(("What happened?", "My radio died."), ("Was your radio old?", "Yes."))[-1]
    assert about(last, "radio").record == "established"


def test_a_pronoun_in_an_answer_stands_for_the_name_in_the_question(audit):
    last = audit(
        ("Did you meet Mrs. Ruiz?", "Yes. I sold her a ticket."),
        ("Why did you sell Mrs. Ruiz the ticket?", "She asked."),
    )[-1]
    assert about(last, "sold").record == "established"


def test_what_was_let_pass_is_shown_and_flagged_once(audit):
    first, second = audit(
        (LOADED, "I don't know."),
        ("Did you smell gas after you opened the valve?", "No."),
    )
    assert (first.flagged, about(first, "opened").response) == (True, "let_pass")
    again = about(second, "opened")
    assert (second.flagged, again.record, again.let_pass) == (False, "new", 1)


def test_what_was_resisted_is_flagged_again(audit):
    questions = audit((LOADED, "I can't answer that."), (LOADED, "I never opened it."))
    assert [each.flagged for each in questions] == [True, True]
    assert [about(each, "opened").response for each in questions] == ["resisted", "denied"]


def test_denied_ranks_before_new_and_events_before_things(audit):
    questions = audit(
        ("Was your negligence costly?", "I can't answer that."),
        ("Why did you leave the wheel?", "I can't answer that."),
        ("Did you open the valve?", "No."),
        (LOADED, "I didn't."),
    )
    assert [each.rank for each in questions] == [3, 2, None, 1]


def test_each_witness_has_a_record(engine):
    questions = engine.audit(
        "IDA LANE, having been duly sworn, testified as follows:\n"
        "Q. Did you open the valve?\nA. Yes.\n"
        "OTTO MARSH, having been duly sworn, testified as follows:\n"
        f"Q. {LOADED}\nA. I can't answer that.\n"
    )
    assert [(q.witness, q.flagged) for q in questions] == [
        ("IDA LANE", False),
        ("OTTO MARSH", True),
    ]


def test_an_objection_and_its_ruling_are_kept(engine):
    question = engine.audit(
        f"Q. {LOADED}\nMS. BIRCH: Objection.\nTHE COURT: Sustained.\nQ. Were you there?\nA. Yes.\n"
    )[0]
    assert question.objection == "MS. BIRCH: Objection. THE COURT: Sustained."
    assert about(question, "opened").response == "unanswered"


def test_capitals_are_audited(engine):
    last = engine.audit(f"Q. DID YOU OPEN THE VALVE?\nA. NO, SIR.\nQ. {LOADED.upper()}\nA. WHAT?")[
        1
    ]
    assert about(last, "opened").record == "denied"


def test_results_are_plain_json_and_spans_point_into_the_question(audit):
    [question] = audit(("Have you stopped drinking?", "Yes."))
    found = json.loads(json.dumps(question.to_dict()))["assumptions"][0]
    assert question.question[slice(*found["span"])] == found["trigger"] == "stopped"


def test_bad_input_is_refused(engine):
    with pytest.raises(InputError, match="no questions and answers"):
        engine.audit("A shopping list.")
    with pytest.raises(InputTypeError, match="decode it first"):
        engine.audit(b"Q. Why?")
