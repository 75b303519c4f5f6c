"""Recognise the lines that nobody speaks: a witness is sworn, an examination or an index starts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from presup.transcript.labels import NAME_WORD, TITLED_NAME, could_be_name

_NAME = rf"{NAME_WORD}(?: (?:{NAME_WORD}|[\"“]\w+[\"”])){{0,5}}?"
_DEGREES = r"(?:,? (?i:jr|sr|ii|iii|esq|m\.?d|ph\.?d|d\.o|r\.?n|p\.e|d\.?d\.?s|c\.?p\.?a)\.?)*"
_SWEARING = re.compile(
    rf"\(?(?i:(?:where|there)upon[,:]? (?:-- )?)?({_NAME}){_DEGREES}[,:]? \(?"
    r"(?i:having|being|after|(?:re)?called|(?:an? |the )?(?:\w+['’]?s?['’]? )?witness|previously"
    r"|first|duly|sworn|affirmed|produced|resum|of lawful age|herein|who|(?:was|is) "
    r"|(?:the |a )?(?:plaintiff|defendant|deponent|petitioner|respondent))"
)
_OATH = re.compile(
    r"(?i)\b(?:sworn|affirmed|as follows|as a witness|resum\w+ the (?:\w+ )?stand)\b"
)
_SPOKEN = re.compile(r"(?i)\?|\b(?:you|your|we|my|please)\b|\bI (?:am|was|have|do)\b")
_EXAMINATION = re.compile(
    r"(?i:(?:(?:further|continued|resumed|re|(?:re-?)?(?:direct|cross)|voir dire)[- ]{1,3}){0,3}"
    r"examination|(?:re-?)?(?:direct|cross)(?= BY|$)|voir dire)"
    r"(?P<resumed>,? (?:-+ )?\(?(?i:continued|resumed|cont['’]d)\.?\)?)?"
    rf"(?: (?i:of) (?P<witness>{_NAME}){_DEGREES})?"
    rf"(?:,? (?i:on behalf of|by counsel for) [\w ]{{1,40}})?"
    rf"(?:,? (?i:by) (?P<examiner>{TITLED_NAME}))?:?"
)
_TITLE = re.compile(
    r"(?:(?i:(?:(?:the|oral|and|video\w*|remote|continued|sworn|trial) ){0,4}"
    rf"(?:deposition|testimony) of:?)|(?i:witness|deponent):) ({_NAME}){_DEGREES},?"
)
_OTHER_MATTER = re.compile(
    r"(?i)(?:(?:court )?reporter['’]?s? )?certificat(?:e|ion)(?: of [\w ]{1,40}| page)?:?"
    r"|(?:word )?index(?: (?:of|to) [\w ]{1,30})?:?|errata(?: sheet)?|appearances:?|concordance"
    r"|(?:acknowledge?ment|declaration|signature) (?:of|under) [\w ]{1,30}|changes and signature"
    r"|(?:subscribed and sworn|sworn (?:to )?and subscribed) .*"
    r"|(?:the )?(?:state|county|commonwealth) of [\w ]{1,30} ?[):].{0,20}"
    r"|I, .{3,80}\b(?:certify|reporter|notary|declare under)\b.*|I (?:do )?(?:hereby )?certify .*"
)
_LETTER_SPACED = re.compile(r"(?<!\S)(?:[A-Z] ){2,}[A-Z](?!\w)")
_LONGEST_HEADING = 300
_SWEARING_LINES = 6


class Heading(NamedTuple):
    """A heading that ends on line `last`. After other matter, no speech is under way."""

    last: int
    witness: str | None = None
    examiner: str | None = None
    is_other_matter: bool = False


def find_heading(texts: Sequence[str], is_label: Sequence[bool], start: int) -> Heading | None:
    """Return the heading that starts on this line, if one does."""
    if len(texts[start]) > _LONGEST_HEADING or texts[start][0].islower():
        return None
    text = _tidy(texts[start])
    if text.upper().endswith(" BY") and start + 1 < len(texts):
        wrapped = f"{text} {_tidy(texts[start + 1][:_LONGEST_HEADING])}"
        if match := _EXAMINATION.fullmatch(wrapped):
            return Heading(start + 1, _name(match["witness"]), match["examiner"])
    if match := _EXAMINATION.fullmatch(text):
        return Heading(start, _name(match["witness"]), match["examiner"])
    if _OTHER_MATTER.fullmatch(text):
        return Heading(start, is_other_matter=True)
    if (match := _TITLE.fullmatch(text)) and (name := _name(match[1])) and name[-1] != ".":
        return Heading(start, name)
    return _swearing(texts, is_label, start)


def _swearing(texts: Sequence[str], is_label: Sequence[bool], start: int) -> Heading | None:
    end = start + 1
    while end < min(len(texts), start + _SWEARING_LINES) and not is_label[end]:
        end += 1
    if not any(_OATH.search(text, 0, _LONGEST_HEADING) for text in texts[start:end]):
        return None
    passage = ""
    for last in range(start, end):
        passage = f"{passage} {_tidy(texts[last][:_LONGEST_HEADING])}".lstrip()
        if _OATH.search(passage) and passage.endswith((".", ":", ")", "SWORN")):
            break
    match = _SWEARING.match(passage)
    if not match or _SPOKEN.search(passage) or not (name := _name(match[1])):
        return None
    # In a speech, 'Smith was sworn in as mayor' may start a line too.
    is_formal = "follows" in passage.lower() or passage[0] == "(" or passage[match.end(1)] == ","
    ends_sentence = any(len(word) > 4 and word.endswith(".") for word in name.split()[:-1])
    if ends_sentence or not (is_formal or "duly" in passage.lower()):
        return None
    return Heading(last, name)


def _tidy(text: str) -> str:
    text = _LETTER_SPACED.sub(lambda match: match[0].replace(" ", ""), text)
    return " ".join(text.split()).strip("*=_#- ")


def _name(words: str | None) -> str | None:
    if not words or not could_be_name(words):
        return None
    generic = {"the", "witness", "witnesses", "jury", "interpreter", "whereupon", "thereupon"}
    return words if generic.isdisjoint(words.lower().split()) else None
