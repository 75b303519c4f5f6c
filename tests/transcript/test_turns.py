"""Who speaks, in what role, and which words are theirs."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from presup.errors import InputError
from presup.transcript import read_transcript, read_turns

LETTERS = {"question": "Q", "answer": "A", "objection": "O", "colloquy": "C", "commentary": "N"}
CASES = {
    "word labels": ("Question: Who came?\nANSWER: Ann.", "Q Who came?|A Ann."),
    "colour codes": ("Q. Who?\n\x1b[32mA. Ann.\x1b[0m", "Q Who?|A Ann."),
    "labels alone": ("Q.\nWho came?\nA.\nAnn.", "Q Who came?|A Ann."),
    "bare labels alone": ("Q\nWho came?\nA\nAnn.", "Q Who came?|A Ann."),
    "one line": ("Q. Who? A. Ann. Q. When? A. Noon.", "Q Who?|A Ann.|Q When?|A Noon."),
    "numbered questions": (
        "1. Q. Who?\nA. Ann.\n2. Q. When?\nA. Noon.",
        "Q Who?|A Ann.|Q When?|A Noon.",
    ),
    "no first label": ("Ferry Trial\nWho came\naboard?\nA. Ann.", "Q Who came aboard?|A Ann."),
    "no label after a byline": ("BY MR. FOX:\nWho came?\nA. Ann.", "Q Who came?|A Ann."),
    "byline on the line": ("BY MR. FOX: Q. Who?\nA. Ann.", "Q Who?|A Ann."),
    "byline inside": ("Q. (By Mr. Fox) Who?\nA. Ann.", "Q Who?|A Ann."),
    "wrapped exhibit": (
        "Q. Look at Exhibit\nA. Is it yours?\nA. Yes.",
        "Q Look at Exhibit A. Is it yours?|A Yes.",
    ),
    "wrapped article": (
        "Q DID YOU SEE\nA BOAT?\nA I SAW ONE.\nA TUG.",
        "Q DID YOU SEE A BOAT?|A I SAW ONE. A TUG.",
    ),
    "wrapped time": (
        "Q. At\n10:30 that night?\nA. At 9\nA.M.",
        "Q At 10:30 that night?|A At 9 A.M.",
    ),
    "gesture": (
        "Q. Here (indicating), in part (a)?\nA. (Witness nods.)",
        "Q Here, in part (a)?|A ",
    ),
    "commentary": (
        "Q. Who?\n[He might ask:\nQ. Why?\nHe does not.]\nA. Ann. [A slip.]",
        "Q Who?|N He might ask: Q. Why? He does not.|A Ann.",
    ),
    "unclosed commentary": ("Q. Who?\n[A risk\nA. Ann.", "Q Who?|N A risk|A Ann."),
    "substitution": ("Q. Did [the mate] go?\nA. No.", "Q Did the mate go?|A No."),
    "interrupted": (
        "Q. When you sank --\nMS. BIRCH: Objection.\nBY MR. FOX:\nQ. -- the tug, who saw?\nA. Ann.",
        "Q When you sank the tug, who saw?|O Objection.|A Ann.",
    ),
    "told to answer": (
        "Q. Who?\nMS. BIRCH: Form.\nQ. You can answer.\nA. Ann.",
        "Q Who?|O Form.|C You can answer.|A Ann.",
    ),
    "wrapped heading and signature": (
        "EXAMINATION BY\nMR. FOX:\nWho?\nA. Ann.\n(Time noted: noon.)\nIDA LANE",
        "Q Who?|A Ann.|N Time noted: noon.",
    ),
    "witness to the judge": (
        "Q. Who?\nA. Ann.\nTHE COURT: Some water?\nTHE WITNESS: Yes.\nMS. BIRCH: No objection.",
        "Q Who?|A Ann.|C Some water?|C Yes.|C No objection.",
    ),
    "reading": (
        "Q. I quote.\nQuestion: Was it shut?\nAnswer: No.\nYour words?\nA. Yes.",
        "Q I quote. Question: Was it shut? Answer: No. Your words?|A Yes.",
    ),
    "reading in quotation marks": (
        'Q. Listen:\n"Q. Was it shut?\nA. No."\nQ. Your words?\nA. Yes.',
        'Q Listen: "Q. Was it shut? A. No."|Q Your words?|A Yes.',
    ),
    "reading with the same labels": (
        "Q. From your deposition:\nQ. Was it shut?\nA. No.\nYour words?\nA. Yes.",
        "Q From your deposition: Q. Was it shut? A. No. Your words?|A Yes.",
    ),
    "reading under a name": (
        "MR. FOX: I will read.\nQuestion: Shut?\nAnswer: No.\nYour words?\nMS. LANE: Yes.",
        "Q I will read. Question: Shut? Answer: No. Your words?|A Yes.",
    ),
    "named speakers": (
        "THE COURT: Ready?\nMR. FOX: Yes, Your Honor.\nMR. FOX: You sailed.\nMS. LANE: I did.\n"
        "MR. FOX: Why drunk?\nMS. BIRCH: Objection.\nMR. FOX: It goes to care.\n"
        "THE COURT: Overruled.\nMS. LANE: Who says so?\nMR. FOX: Were you?\nMS. LANE: No.\n"
        "MR. FOX: Nothing further.",
        "C Ready?|C Yes, Your Honor.|Q You sailed.|A I did.|Q Why drunk?|O Objection."
        "|C It goes to care.|C Overruled.|A Who says so?|Q Were you?|A No.|C Nothing further.",
    ),
    "interrupted by the reporter": (
        "Q. What then?\nA. Well.\nTHE REPORTER: Can you slow down?\nTHE WITNESS: Yes, sorry.\n"
        "THE REPORTER: Thank you.\nTHE WITNESS: I shut it.",
        "Q What then?|A Well.|C Can you slow down?|C Yes, sorry.|C Thank you.|A I shut it.",
    ),
    "asked by the judge": (
        "Q. Who?\nA. Ann.\nTHE COURT: Did you see her?\nTHE WITNESS: Yes.",
        "Q Who?|A Ann.|Q Did you see her?|A Yes.",
    ),
    "asker redacted": (
        "Q Who?\nA Ann came\naboard.\nWas she\nalone?\nA Yes.",
        "Q Who?|A Ann came aboard.|Q Was she alone?|A Yes.",
    ),
    "grounds alone": ("Q. Who?\nMS. BIRCH: Vague.\nA. Ann.", "Q Who?|O Vague.|A Ann."),
    "split words": (
        "Q. Did you fal-\nsify the follow-\nup for Smith-\nJones?\nA. Abso\xad\nlutely not.",
        "Q Did you falsify the follow-up for Smith-Jones?|A Absolutely not.",
    ),
    "names without titles": ("Tom Fox: Who came?\nIda Lane: Ann.", "Q Who came?|A Ann."),
}


@pytest.mark.parametrize("case", CASES)
def test_turns(case):
    text, expected = CASES[case]
    assert "|".join(f"{LETTERS[turn.role]} {turn.text}" for turn in read_turns(text)) == expected


@pytest.mark.parametrize(
    "heading",
    [
        "OMAR REED,\ncalled as a witness, having been first duly\nsworn, testified as follows:",
        "Whereupon,\nOMAR REED, M.D.,\nwas called as a witness and testified as follows:",
        "OMAR REED\nhaving been duly sworn, testified as follows:",
        "O M A R   R E E D, having been sworn, testified:",
        "OMAR REED, PLAINTIFF'S WITNESS, SWORN",
        "OMAR REED,\nA WITNESS FOR THE STATE, HAVING BEEN SWORN,\nTESTIFIED AS FOLLOWS:",
        "(OMAR REED, sworn.)",
        "OMAR REED (affirmed).",
        "MR. FOX: We call OMAR REED.\n(Witness sworn.)",
        "CROSS-EXAMINATION OF OMAR REED",
        "VIDEOTAPED DEPOSITION OF OMAR REED",
    ],
)
def test_next_witness(heading):
    turns = read_turns(f"TESTIMONY OF IDA LANE\nQ. Who?\nA. Ann.\n{heading}\nQ. When?\nA. Noon.")
    assert [(turn.text, turn.witness) for turn in turns if turn.role in ("question", "answer")] == [
        ("Who?", "IDA LANE"),
        ("Ann.", "IDA LANE"),
        ("When?", "OMAR REED"),
        ("Noon.", "OMAR REED"),
    ]


@pytest.mark.parametrize(
    ("between", "witness"),
    [
        ("(Witness excused.)", "Witness 2"),
        ("(The witness was sworn.)", "Witness 2"),
        ("of lawful age, having been duly sworn, says as follows:", "Witness 2"),
        ("CROSS-EXAMINATION\nQ. Why?\nA. Heat.\nDIRECT EXAMINATION", "Witness 2"),
        ("(Witness excused.)\nQ. State your name.\nA. Omar Reed.", "Omar Reed"),
        ("(Witness excused.)\n(Recess.)\n(The witness resumed the stand.)", "IDA LANE"),
        ("(Witness excused.)\nCROSS-EXAMINATION", "IDA LANE"),
        ("(Interpreter sworn.)", "IDA LANE"),
        ("(Witness steps down.)", "IDA LANE"),
    ],
)
def test_next_witness_without_a_heading(between, witness):
    text = (
        f"TESTIMONY OF IDA LANE\n(Witness sworn.)\nQ. Who?\nA. Ann.\n{between}\nQ. When?\nA. Noon."
    )
    answers = [turn.witness for turn in read_turns(text) if turn.role == "answer"]
    assert (answers[0], answers[-1]) == ("IDA LANE", witness)


def test_turns_know_their_end_and_their_examination():
    turns = read_turns(
        "DIRECT EXAMINATION\nBY MR. FOX:\nQ. Who came\naboard?\nA. Ann.\n"
        "CROSS-EXAMINATION BY MS. BIRCH:\nQ. When?\nA. At\nnoon.\n"
        "REDIRECT EXAMINATION\nQ. (By Mr. Fox) Sure?\nA. Yes."
    )
    assert [(turn.cite, turn.end, turn.examiner, turn.examination) for turn in turns] == [
        ("3", "4", "MR. FOX", "direct"),
        ("5", "5", "MR. FOX", "direct"),
        ("7", "7", "MS. BIRCH", "cross"),
        ("8", "9", "MS. BIRCH", "cross"),
        ("11", "11", "MR. FOX", "redirect"),
        ("12", "12", "MR. FOX", "redirect"),
    ]


def test_named_witnesses_need_no_heading():
    turns = read_turns("MR. FOX: Who?\nMS. LANE: Ann.\nMS. BIRCH: When?\nMR. REED: Noon.")
    assert [(turn.role, turn.speaker, turn.witness, turn.cite) for turn in turns] == [
        ("question", "MR. FOX", "MS. LANE", "1"),
        ("answer", "MS. LANE", "MS. LANE", "2"),
        ("question", "MS. BIRCH", "MR. REED", "3"),
        ("answer", "MR. REED", "MR. REED", "4"),
    ]


@pytest.mark.parametrize(
    "text", ["", "The ferry left.\nA Mr. Reed waved.", "Options\nA. Tea\nB. Milk", "Q. Who?"]
)
def test_no_examination(text):
    with pytest.raises(InputError, match=r"no questions and answers.*'Question:'"):
        read_turns(text)


PIECES = [
    *'Q. A. Q A Question: Answer: ( ) [ ] " -- ? . 1 2 3 25 26 0041 41:01 09:14:02 · ² ٣'.split(),
    *["MR. FOX:", "THE WITNESS:", "BY MR. FOX:", "Objection.", "Page 4", "IDA LANE, sworn."],
    *["\n", "\n", "\n", "\n", "\f", " ", " ", "Q. Who?\n", "A. Ann.\n", "INDEX"],
]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=60).map("".join))
def test_fails_only_with_an_input_error(text):
    with suppress(InputError):
        transcript = read_transcript(text)
        assert all(turn.text or turn.role == "answer" for turn in transcript.turns)
        assert transcript.account.furniture_lines >= 0
