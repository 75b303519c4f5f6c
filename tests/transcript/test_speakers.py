"""Transcripts in which everyone speaks under a name: inquiries, committees and meetings."""

import pytest

from presup.errors import InputError
from presup.transcript import read_transcript, read_turns

SAID = [
    ("Tom Fox", "Where did you moor the ferry?"),
    ("Ida Lane", "At the north pier."),
    ("Tom Fox", "Why did you leave the hatch open?"),
    ("Ida Lane", "It was shut."),
    ("Tom Fox", "You were alone."),
    ("Ida Lane", "Yes."),
]


def written(form):
    return "".join(
        form.format(name=name, last=name[4:], LAST=name[4:].upper(), text=text, s=10 + 5 * n)
        for n, (name, text) in enumerate(SAID)
    )


def outline(text, **names):
    return [
        (turn.role, turn.witness, turn.text)
        for turn in read_turns(text, **names)
        if turn.role in ("question", "answer")
    ]


@pytest.mark.parametrize(
    "form",
    [
        "{name}: {text}\n",
        "{name}:\n{text}\n\n",
        "{name}\n{text}\n\n",
        "{name} (Northam East) (Lab): {text}\n",
        "{last}, J: {text}\n",
        "guest_{last}: {text}\n",
        "    Mr. {last}. {text}\n",
        "Mr. {LAST} of Ohio. {text}\n",
        "Senator {LAST} [continuing]. {text}\n",
    ],
)
def test_labels(form):
    assert [(role, text) for role, _, text in outline(written(form))] == [
        (("question", "answer")[n % 2], text) for n, (_, text) in enumerate(SAID)
    ]


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("", "[00:01:{s}] {name}: {text}\n"),
        ("", "01:{s} {name}: {text}\n"),
        ("", "{name}: (01:{s}) {text}\n"),
        ("", "{name} (01:{s}):\n{text}\n\n"),
        ("Weekly call\nTom Fox started transcription\n", "{name}   1:{s}\n{text}\n\n"),
        ("", "[{name}] 00:01:{s}\n{text}\n\n"),
        ("", "0:1:{s}.0 --> 0:1:{s}.900\n{name}\n{text}\n"),
        ("WEBVTT\n\n", "00:01:{s}.000 --> 00:01:{s}.900\n<v {name}>{text}</v>\n\n"),
        ("WEBVTT\n\n", "{s}\n00:01:{s}.000 --> 00:01:{s}.900\n{name}: {text}\n\n"),
        ("", "{s}\n00:01:{s},000 --> 00:01:{s},900\n{name}: {text}\n\n"),
    ],
)
def test_timed_speeches_are_cited_by_time(top, form):
    transcript = read_transcript(top + written(form).replace(" ", "\xa0", 3))
    assert [(turn.speaker, turn.text, turn.cite) for turn in transcript.turns] == [
        (name, text, f"00:01:{10 + 5 * n}") for n, (name, text) in enumerate(SAID)
    ]
    assert transcript.account.witnesses == ["Ida Lane"]


@pytest.mark.parametrize(
    "stray",
    [
        'Answer:\n"We have not looked."',
        "Q. Was it shut?\nA. No.",
        "1. Q. Was it shut?\n2. A. No.",
        "Then: the tide turned.",
        'Mr Reed:\n"We have not looked."',
        "I certify that it is so.",
    ],
)
def test_what_counsel_reads_out_stays_in_the_question(stray):
    text = (
        written("{name}: {text}\n") * 2
        + f"Tom Fox: Here is the note.\n{stray}\nYours?\nIda Lane: No."
    )
    *_, asked, answer = turns = outline(text)
    assert len(turns) == 14
    assert asked[2].startswith("Here is the note.")
    assert asked[2].endswith("Yours?")
    assert answer == ("answer", "Ida Lane", "No.")


INQUIRY = """\
3 May 2031 - Ida Lane and Omar Reed
(10.00 am)
Mr Fox: Good morning, sir. Can you see and hear us?
Sir Alan Oak: Yes, thank you.
The Witness: Good morning.
Ida Lane
IDA MAY LANE (sworn).
Questioned by Mr Fox
Mr Fox: Did you raise an objection to the route?
Ida Lane: I did.
Sir Alan Oak: Who heard it?
Ida Lane: The mate.
Mr Fox: Thank you.
The Witness: Thank you.
(A short break)
OMAR REED (affirmed).
Cross-examined by Ms Birch
Ms Birch: You were the mate.
Omar Reed: I was --
Ms Birch: Yes.
Omar Reed: -- for a year.
Submissions by Mr Fox
Sir Alan Oak: Is there more to disclose?
Mr Fox: No.
"""


def test_an_inquiry():
    transcript = read_transcript(INQUIRY)
    assert [
        (turn.text, turn.witness, turn.examiner, turn.examination)
        for turn in transcript.turns
        if turn.role == "answer"
    ] == [
        ("I did.", "IDA MAY LANE", "Mr Fox", None),
        ("The mate.", "IDA MAY LANE", "Sir Alan Oak", None),
        ("I was --", "OMAR REED", "Ms Birch", "cross"),
        ("-- for a year.", "OMAR REED", "Ms Birch", "cross"),
    ]
    assert (transcript.account.questions, transcript.account.unread) == (3, [])


COMMITTEE = """\
Harbours Committee
Oral evidence: Ferry safety, HC 12
Members present: Ann Birch (Chair); Tom Fox.
Examination of witnesses
Witnesses: Ida Lane, Chief Executive, Northam Ferries, and Omar Reed.
Q1   Chair: Welcome. Please say who you are.
Ida Lane: I run Northam Ferries.
Omar Reed: I am the harbour master.
Q2   Mr Tom Fox: Why did the ferry sail? That is for you, Minister.
The Minister for Ports (Emil Sand): It was calm.
Mr Fox: Was it dark?
Emil Sand: No.
Q3   Chair: And you, Mr Reed, who checked the hatch?
Omar Reed: Nobody.
"""


def test_a_committee_with_a_panel():
    assert [(role[0], witness) for role, witness, _ in outline(COMMITTEE)] == [
        ("q", "Ida Lane"),
        ("a", "Ida Lane"),
        ("a", "Omar Reed"),
        *[("q", "Emil Sand"), ("a", "Emil Sand")] * 2,
        ("q", "Omar Reed"),
        ("a", "Omar Reed"),
    ]
    assert read_transcript(COMMITTEE).account.examiners == ["Chair", "Mr Tom Fox"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "IDA LANE (sworn) and DR OMAR REED (affirmed)\nMR FOX: Who wrote it?\nDR REED: I did.\n"
            "Q. Who read it?\nMS LANE: Ann.",
            [("DR OMAR REED", "MR FOX", "I did."), ("IDA LANE", "MR FOX", "Ann.")],
        ),
        (
            "BY MR. FOX:\nQ  Where?\nA  Home.\nMr. Oak. Did you call him?\nMs. Lane. Yes.\n"
            "Mr. Oak. Why was that?\nMs. Lane. Fear.",
            [
                ("Ms. Lane", "MR. FOX", "Home."),
                ("Ms. Lane", "Mr. Oak", "Yes."),
                ("Ms. Lane", "Mr. Oak", "Fear."),
            ],
        ),
        (
            "The Chair\nWho are you?\nIda Lane: A pilot.\nTom Fox\n(Westby) (Con)\nQ 1 Why?\n"
            "Ida Lane: Fog.",
            [("Ida Lane", "The Chair", "A pilot."), ("Ida Lane", "Tom Fox", "Fog.")],
        ),
        (
            "Senator FOX: Why?\nMs Lane : Ask him.\nMr Reed : Fog.",
            [("Ms Lane", "Senator FOX", "Ask him."), ("Mr Reed", "Senator FOX", "Fog.")],
        ),
        (
            "**Q.** Who?\n**A.** Ann.\nTHE CLERK: Do you swear to tell the truth?\n"
            "THE WITNESS: I do.\nA F T E R N O O N   S E S S I O N\nMR. FOX:\nQ. When?\nA. Noon.",
            [(None, None, "Ann."), ("Witness 2", "MR. FOX", "Noon.")],
        ),
    ],
    ids=["sworn panel", "staff interview", "bill committee", "second voice", "spoken oath"],
)
def test_mixed_labels(text, expected):
    answers = [turn for turn in read_turns(text) if turn.role == "answer"]
    assert [(turn.witness, turn.examiner, turn.text) for turn in answers] == expected


CONGRESS = """\
    The Committee met, pursuant to notice, at 10 a.m., in Room
12, Hon. Ann Birch presiding.
    Chairwoman Birch. The hearing will come to order. Ms. Lane,
you are recognized for 5 minutes.

      STATEMENT OF IDA LANE, ADMINISTRATOR, OFFICE OF
                  FERRIES

    Administrator Lane. Thank you. Our boats are safe.
    [The prepared statement of Ms. Lane follows:]
    Chairwoman Birch. Who inspects them?
    Administrator Lane. We do. I wrote of it to
Mr. Fox. He has the letter.
    Mr. Fox of Ohio. Thank you, Madam Chair. Why did you
stop the drills? Yes or no is fine.
    Administrator Lane. I never stopped them.
    Mr. Fox of Ohio. I yield back.
    [Whereupon, at 11:02 a.m., the hearing was adjourned.]
"""


def test_a_congressional_hearing():
    assert [text for _, _, text in outline(CONGRESS)] == [
        "Who inspects them?",
        "We do. I wrote of it to Mr. Fox. He has the letter.",
        "Thank you, Madam Chair. Why did you stop the drills? Yes or no is fine.",
        "I never stopped them.",
    ]
    account = read_transcript(CONGRESS).account
    assert (account.witnesses, account.unread) == (["Administrator Lane"], [])


CHAT = "Ida Lane: Shall we start?\nTom Fox: Yes. The boat sank.\nIda Lane: It did not sink."


def test_given_names_override_the_guess():
    assert outline(CHAT)[0] == ("question", "Tom Fox", "Shall we start?")
    assert outline(CHAT, witness="lane")[0] == ("question", "Ida Lane", "Yes. The boat sank.")
    assert read_transcript(INQUIRY, examiner=["Fox", "Birch"]).account.questions == 2


def test_given_names_stand_for_q_and_a():
    account = read_transcript("Q. Who?\nA. Ann.", witness="Ida Lane", examiner="Mr Fox").account
    assert (account.witnesses, account.examiners) == (["Ida Lane"], ["Mr Fox"])


@pytest.mark.parametrize("role", ["witness", "examiner"])
def test_a_given_name_that_nobody_has_is_refused(role):
    with pytest.raises(InputError, match=r"'Zed'.*Ida Lane, Tom Fox"):
        read_turns(CHAT, **{role: "Zed"})


def test_counsel_who_reply_to_the_chair_are_not_witnesses():
    aside = "Sir Alan Oak: Are you ready?\nMs Birch: Yes.\nMs Birch: Sir, it is late.\n"
    account = read_transcript(written("{name}: {text}\n") * 20 + aside).account
    assert account.witnesses == ["Ida Lane"]
