"""Recognise the labels that open a speech."""

import re
from typing import Literal, NamedTuple

TITLE = (
    r"(?i:mr|mrs|ms|miss|mx|dr|prof|professor|judge|justice|chief justice|attorney|atty|officer"
    r"|detective|det|sergeant|sgt|agent|senator|chair(?:man|woman)?|sir|lord|lady|baroness"
    r"|dame|representative|congress(?:wo)?man|secretary|commissioner|ambassador|admiral|governor"
    r"|colonel|rev|hon)\b\.?"
)
NAME_WORD = r"(?:[A-ZÀ-ÞĀ-Ž][\w'’.-]{0,30}|de|del|da|di|la|le|van|von|der|bin)"
TITLED_NAME = rf"{TITLE} ?{NAME_WORD}(?: {NAME_WORD}){{0,3}}"
# Words of a sentence or a caption, which keep a row in capitals from passing for a name.
NOT_NAMES = frozenset(
    """and or but of to in on at for from with by as that this it is was were are be been you your
    i we he she they his her my our said says say asked reads states follows question answer quote
    okay yes no not did do have has had what who when where why how note date time page line case
    exhibit exhibits re subject appearances present phone fax email reason reporter's
    then first second third firstly secondly thirdly finally lastly next again also so now number
    paragraph title dear sent cc""".split()
)

_LETTER = re.compile(
    r"(?:\d{1,4}[.)]? +(?=Q))?([QA])"
    r"(?:\d{0,4} ?([.:)])(?![A-Za-z]\.(?!\.))|( +[-–—](?= [A-Z]))|(?= |$))( *)"
)
_LETTER_SPACED = re.compile(r"(?:[A-Z] ){6}")
_WORD = re.compile(r"(?i:question|answer)(?: \d{1,4})? ?: *")
_OFFICE = (
    r"(?i:(?:the )?(?:court|witness|deponent|defendant|plaintiff|accused|clerk|bailiff|interpreter"
    r"|(?:court )?reporter|videographer|video operator|judge|magistrate|arbitrator|chair\w{0,6}"
    r"|coroner|hearing officer|(?:courtroom )?deputy(?: clerk)?|marshal|foreperson|prosecutor"
    r"|(?:defense )?counsel|(?:a |prospective )?juror(?: (?:no\. ?|number |#)?\d{1,3})?))"
)
_DETAILS = r"(?: [(\[][^()\[\]]{1,60}[)\]]){0,3}"
_SEAT = r"(?: of(?: [A-Z][\w'’-]+){1,3})?"
_PERSON = rf"{NAME_WORD}(?: {NAME_WORD}){{0,4}}{_SEAT}"
_KNOWN_SPEAKER = re.compile(rf"({TITLED_NAME}{_SEAT}|{_OFFICE}){_DETAILS} ?: *")
# Hansard: 'The Minister for Roads (Ida Lane):' and 'Q12 Tom Fox:'.
_MINISTER = re.compile(rf"The [A-Z][^():?.]{{3,120}} \(({_PERSON})\){_DETAILS}: *")
_NUMBERED_QUESTION = re.compile(rf"Q ?\d{{1,5}}\.? +({_PERSON}){_DETAILS}: *")
_OTHER_SPEAKER = re.compile(rf"({_PERSON}(?: \d\d?)?){_DETAILS} ?:(?: +|$)")
_SCREEN_NAME = re.compile(rf"([^\W\d][\w.,'’@-]*(?: [\w.,'’@-]+){{0,3}}){_DETAILS}: +")
# As in Congress, where a speech opens 'Mr. FOX of Ohio.'
_SURNAME = r"(?:Mc|De|La)?[A-ZÀ-Þ][\w'’-]+"
_FULL_STOP_SPEAKER = re.compile(
    rf"(The (?i:chair(?:man|woman)?|witness|clerk|reporter)|(?:Vice |Ranking Member )?(?:{TITLE}"
    rf"|General|Director|Administrator|Mayor|Chief)(?! (?i:chair|president|speaker))"
    rf"(?: {_SURNAME}){{1,3}}{_SEAT}){_DETAILS}\. +(?=\S)"
)
_NAME_ALONE = re.compile(rf"({NAME_WORD} {_PERSON}|(?:The )?Chair){_DETAILS}(?<![.,])")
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
    """A possible label and the words after it. `bare` is 'Q' or 'A' with no punctuation.

    A name is `known` by its title or office. The other styles of name have to recur: any `other`
    name, a `screen` name that need not look like one, one before a full `stop`, and one `alone`.
    """

    kind: Literal["Q", "A", "speaker", "byline"]
    style: Literal["dotted", "bare", "word", "known", "other", "screen", "stop", "alone"]
    rest: str
    name: str | None = None
    wide_gap: bool = False


def find_label(text: str) -> Label | None:
    """Return what looks like a label at the start of a line; only context can confirm it."""
    if match := _NUMBERED_QUESTION.match(text):
        return Label("Q", "known", text[match.end() :], match[1])
    if (match := _LETTER.match(text)) and not _LETTER_SPACED.match(text):
        return Label(
            "Q" if match[1] == "Q" else "A",
            "dotted" if match[2] or match[3] else "bare",
            text[match.end() :],
            wide_gap=len(match[4]) > 1,
        )
    text = " ".join(text.split())
    if (":" in text or text.startswith(("BY ", "By M"))) and (label := _colon_label(text)):
        return label
    if (match := _FULL_STOP_SPEAKER.match(text)) and text[0].isupper():
        return Label("speaker", "stop", text[match.end() :], match[1])
    if (match := _NAME_ALONE.fullmatch(text)) and could_be_name(match[1]):
        return Label("speaker", "alone", "", match[1])
    return None


def opens_speech(text: str) -> bool:
    """Say whether a line has a label that can be trusted without its context."""
    label = find_label(text)
    return label is not None and label.style not in ("screen", "alone")


def _colon_label(text: str) -> Label | None:
    if match := _WORD.match(text):
        return Label("Q" if text[0] in "Qq" else "A", "word", text[match.end() :])
    if match := _BYLINE.match(text):
        return Label("byline", "known", text[match.end() :], match[1].rstrip("."))
    if (match := _KNOWN_SPEAKER.match(text) or _MINISTER.match(text)) and text[0].isupper():
        return Label("speaker", "known", text[match.end() :], match[1])
    if (match := _OTHER_SPEAKER.match(text)) and could_be_name(match[1]):
        return Label("speaker", "other", text[match.end() :], match[1])
    if (match := _SCREEN_NAME.match(text)) and could_be_name(match[1]):
        return Label("speaker", "screen", text[match.end() :], match[1])
    return None


def could_be_name(words: str) -> bool:
    """Say whether none of the words belongs to a sentence or a caption."""
    return NOT_NAMES.isdisjoint(words.lower().replace(" of ", " ").split())


def split_examiner(question: str) -> tuple[str | None, str]:
    """Return the name in a question's opening '(BY MR. X)', if any, and the words after it."""
    if match := _INNER_BYLINE.match(question):
        return (match[1] or match[2]).rstrip("."), question[match.end() :]
    return None, question
