"""Recognise the labels that open a speech."""

import re
from typing import Literal, NamedTuple

TITLE = (
    r"(?i:mr|mrs|ms|miss|mx|dr|prof|professor|judge|justice|chief justice|attorney|atty|officer"
    r"|detective|det|sergeant|sgt|agent|senator|chairman|sir|lord|lady)\b\.?"
)
NAME_WORD = r"(?:[A-ZÀ-ÞĀ-Ž][\w'’.-]{0,30}|de|del|da|di|la|le|van|von|der|bin)"
TITLED_NAME = rf"{TITLE} ?{NAME_WORD}(?: {NAME_WORD}){{0,3}}"
# Words of a sentence or a caption, which keep a row in capitals from passing for a name.
NOT_NAMES = frozenset(
    """and or but of to in on at for from with by as that this it is was were are be been you your
    i we he she they his her my our said says say asked reads states follows question answer quote
    okay yes no not did do have has had what who when where why how note date time page line case
    exhibit exhibits re subject appearances present phone fax email reason reporter's""".split()
)

_LETTER = re.compile(
    r"(?:\d{1,4}[.)]? +(?=Q))?([QA])"
    r"(?:\d{0,4} ?([.:)])(?![A-Za-z]\.(?!\.))|( +[-–—](?= [A-Z]))|(?= |$))( *)"
)
_WORD = re.compile(r"(?i:question|answer)(?: \d{1,4})? ?: *")
_OFFICE = (
    r"(?i:(?:the )?(?:court|witness|deponent|defendant|plaintiff|accused|clerk|bailiff|interpreter"
    r"|(?:court )?reporter|videographer|video operator|judge|magistrate|arbitrator|chair\w{0,6}"
    r"|coroner|hearing officer|(?:courtroom )?deputy(?: clerk)?|marshal|foreperson|prosecutor"
    r"|(?:defense )?counsel|(?:a |prospective )?juror(?: (?:no\. ?|number |#)?\d{1,3})?))"
)
_KNOWN_SPEAKER = re.compile(rf"({TITLED_NAME}|{_OFFICE})(?: \([^()]{{1,40}}\))? ?: *")
_OTHER_SPEAKER = re.compile(rf"({NAME_WORD}(?: {NAME_WORD}){{0,3}}(?: \d\d?)?): +")
_CONTINUING = r"(?:,? \(?(?i:continuing|continued|cont'd|cont’d|resumed|resuming)\.?\)?)?"
_BYLINE = re.compile(
    rf"(?i:(?:questions? )?by):? ({TITLED_NAME}|THE COURT|[A-Z][A-Z'’. -]{{2,40}}(?=:$))"
    rf"{_CONTINUING}(?: ?:{_CONTINUING} *|$)"
)
_INNER_BYLINE = re.compile(
    rf"[(\[](?i:(?:continuing,? )?by )?({TITLED_NAME}){_CONTINUING}:?[)\]][:.]? *"
    rf"|(?i:by) ({TITLED_NAME}) ?: *"
)


class Label(NamedTuple):
    """A possible label and the words after it. `bare` is 'Q' or 'A' with no punctuation."""

    kind: Literal["Q", "A", "speaker", "byline"]
    style: Literal["dotted", "bare", "word", "known", "other"]
    rest: str
    name: str | None = None
    wide_gap: bool = False


def find_label(text: str) -> Label | None:
    """Return what looks like a label at the start of a line; only context can confirm it."""
    if match := _LETTER.match(text):
        return Label(
            "Q" if match[1] == "Q" else "A",
            "dotted" if match[2] or match[3] else "bare",
            text[match.end() :],
            wide_gap=len(match[4]) > 1,
        )
    if ":" not in text and not text.startswith(("BY ", "By M")):
        return None
    text = " ".join(text.split())
    if match := _WORD.match(text):
        return Label("Q" if text[0] in "Qq" else "A", "word", text[match.end() :])
    if match := _BYLINE.match(text):
        return Label("byline", "known", text[match.end() :], match[1].rstrip("."))
    if (match := _KNOWN_SPEAKER.match(text)) and text[0].isupper():
        return Label("speaker", "known", text[match.end() :], match[1])
    if (match := _OTHER_SPEAKER.match(text)) and could_be_name(match[1]):
        return Label("speaker", "other", text[match.end() :], match[1])
    return None


def could_be_name(words: str) -> bool:
    """Say whether none of the words belongs to a sentence or a caption."""
    return NOT_NAMES.isdisjoint(words.lower().split())


def split_examiner(question: str) -> tuple[str | None, str]:
    """Return the name in a question's opening '(BY MR. X)', if any, and the words after it."""
    if match := _INNER_BYLINE.match(question):
        return (match[1] or match[2]).rstrip("."), question[match.end() :]
    return None, question
