"""Recognise the lines that nobody speaks: a witness is sworn, an examination or an index starts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from presup.transcript.labels import NAME_WORD, TITLED_NAME, could_be_name
from presup.transcript.names import same_person
from presup.types import Examination

NAME = rf"{NAME_WORD}(?: (?:{NAME_WORD}|[\"“]\w+[\"”])){{0,5}}?"
_DEGREES = r"(?:,? (?i:jr|sr|ii|iii|esq|m\.?d|ph\.?d|d\.o|r\.?n|p\.e|d\.?d\.?s|c\.?p\.?a)\.?)*"
_SWEARING = re.compile(
    rf"\(?(?i:(?:where|there)upon[,:]? (?:-- )?)?({NAME}){_DEGREES}[,:]? \(?"
    r"(?i:having|being|after|(?:re)?called|(?:an? |the )?(?:\w+['’]?s?['’]? )?witness|previously"
    r"|first|duly|sworn|affirmed|produced|resum|of lawful age|herein|who|(?:was|is) "
    r"|(?:the |a )?(?:plaintiff|defendant|deponent|petitioner|respondent))"
)
_NAMELESS_SWEARING = re.compile(
    r"(?i)(?:of lawful age|called as a witness|(?:after )?(?:having been|being) (?:first )?duly)\b"
)
# 'IDA LANE (sworn)', as in British transcripts.
_CALLED = re.compile(
    rf"({NAME}){_DEGREES}(?:(?<=[A-Z]), resumed|"
    r",? \((?i:(?:re-?)?(?:sworn|affirmed|called)|continued)\b[^()]{0,40}\))\.?"
)
_AND = re.compile(r"(?<=\)),? (?:(?i:and) )?")
_SESSION = re.compile(r"(?:MORNING|AFTERNOON|EVENING) ?SESSION|PROCEEDINGS")
_OATH = re.compile(
    r"(?i)\b(?:sworn|affirmed|as follows|as a witness|resum\w+ the (?:\w+ )?stand)\b"
)
_SPOKEN = re.compile(r"(?i)\?|\b(?:you|your|we|my|please)\b|\bI (?:am|was|have|do)\b")
_EXAMINATION = re.compile(
    r"(?i:(?:(?:further|continued|resumed|re|(?:re-?)?(?:direct|cross)|voir dire)[- ]{1,3}){0,3}"
    r"(?:examination(?:[- ]in[- ]chief)?|(?:examined|questioned|questions)(?=.* (?:by|from) ))"
    r"|(?:re-?)?(?:direct|cross)(?= BY|$)|voir dire)"
    r"(?:,? (?:-+ )?\(?(?i:continued|resumed|cont['’]d)\.?\)?)?"
    rf"(?: (?i:of) (?P<witness>{NAME}){_DEGREES})?"
    rf"(?:,? (?i:on behalf of|by counsel for) [\w ]{{1,40}})?"
    rf"(?:,? (?i:by|from) (?P<examiner>{TITLED_NAME}|(?i:the) {NAME_WORD}|{NAME}))?"
    r"(?:,? \(?(?i:continued|resumed|cont['’]d)\.?\)?)?[:.]?"
)
_STAGES: dict[Examination, re.Pattern[str]] = {
    "recross": re.compile(r"(?i)\bre[- ]?cross"),
    "redirect": re.compile(r"(?i)\bre[- ]?(?:direct|examin)"),
    "cross": re.compile(r"(?i)\bcross\b"),
    "direct": re.compile(r"(?i)\bdirect\b|\bin[- ]chief"),
    "voir dire": re.compile(r"(?i)\bvoir dire"),
}
# After these, whoever was on the stand is not.
_OTHER_BUSINESS = re.compile(
    r"(?:(?i:(?:opening|closing|further) )?(?i:statements?|submissions?|reply|remarks|ruling)"
    rf" (?i:by) (?:{NAME})|(?i:examination of witness(?:es)?)|Witnesses: .*"
    r"|(?:OPENING )?(?:STATEMENTS?|TESTIMONY) OF [^a-z]*(?:Mc[^a-z]*)?,[^a-z]*)"
)
_TITLE = re.compile(
    r"(?:(?i:(?:(?:the|oral|and|video\w*|remote|continued|sworn|trial) ){0,4}"
    rf"(?:deposition|testimony) of:?)|(?i:witness|deponent):) ({NAME}){_DEGREES}"
    r"(?:,|(?<=[a-z]), [A-Z].*)?"
)
_OTHER_MATTER = re.compile(
    r"(?i)(?:(?:court )?reporter['’]?s? )?certificat(?:e|ion)(?: of [\w ]{1,40}| page)?:?"
    r"|(?:word )?index(?: (?:of|to) [\w ]{1,30})?:?|errata(?: sheet)?|appearances:?|concordance"
    r"|(?:acknowledge?ment|declaration|signature) (?:of|under) [\w ]{1,30}|changes and signature"
    r"|(?:subscribed and sworn|sworn (?:to )?and subscribed) .*"
    r"|(?:the )?(?:state|county|commonwealth) of [\w ]{1,30} ?[):].{0,20}"
    r"|prepared statement of .*|c ?o ?n ?t ?e ?n ?t ?s|a ?p ?p ?e ?n ?d ?i ?x"
)
_CERTIFYING = re.compile(
    r"(?i)I, .{3,80}\b(?:certify|reporter|notary|declare under)\b|I (?:do )?(?:hereby )?certify "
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
    changes_witness: bool = False
    is_examination: bool = False
    examination: Examination | None = None
    is_resumed: bool = False
    panel: tuple[str, ...] = ()


def find_heading(texts: Sequence[str], is_label: Sequence[bool], start: int) -> Heading | None:
    """Return the heading that starts on this line, if one does."""
    if len(texts[start]) > _LONGEST_HEADING:
        return None
    text = _tidy(texts[start])
    if texts[start][0].islower():
        return _swearing(texts, is_label, start) if _NAMELESS_SWEARING.match(text) else None
    following = _tidy(texts[start + 1][:_LONGEST_HEADING]) if start + 1 < len(texts) else ""
    if text.upper().endswith(" BY") and (heading := _examination(f"{text} {following}", start + 1)):
        return heading
    if _OTHER_BUSINESS.fullmatch(text):
        return Heading(start, changes_witness=True)
    if heading := _examination(text, start):
        return heading
    # A witness may say 'I certify the scales' too, but then the examination goes on.
    if _OTHER_MATTER.fullmatch(text) or (
        _CERTIFYING.match(text) and not any(is_label[start + 1 : start + _SWEARING_LINES])
    ):
        return Heading(start, is_other_matter=True)
    if _SESSION.fullmatch(text):
        return Heading(start)
    return _calling(text, following, start) or _swearing(texts, is_label, start)


def _calling(text: str, following: str, start: int) -> Heading | None:
    """Return a heading that only names the witness, or the members of a panel."""
    called = [_CALLED.fullmatch(part) for part in _AND.split(text)]
    if len(called) > 1 and all(called):
        return Heading(start, panel=tuple(match[1] for match in called if match))
    if (match := _CALLED.fullmatch(following)) and same_person(text, match[1]):
        return Heading(start + 1, name_in(match[1]))
    match = _CALLED.fullmatch(text) or _TITLE.fullmatch(text)
    if match and (name := name_in(match[1])) and name[-1] != ".":
        return Heading(start, name)
    return None


def examination_named(text: str) -> Examination | None:
    """Return the stage of the examination that a heading or a page's header names."""
    return next((stage for stage, words in _STAGES.items() if text and words.search(text)), None)


def _examination(text: str, last: int) -> Heading | None:
    if not (match := _EXAMINATION.fullmatch(text)):
        return None
    examiner = match["examiner"] and match["examiner"].rstrip(".")
    # 'Cross-examination.' may be the judge's word, and 'Examined by Dr. Lane.' an answer.
    if text.endswith(".") and not text.isupper() and not (examiner and "question" in text.lower()):
        return None
    kind = text[: match.start("examiner")] if examiner else text
    return Heading(
        last,
        name_in(match["witness"]),
        # An office is no name: the first question has the name on it.
        None if examiner and "counsel" in examiner.lower() else examiner,
        is_examination=True,
        examination=examination_named(kind),
        is_resumed=bool(re.search(r"(?i)\b(?:continued|resumed|cont['’]d)", text)),
    )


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
    if (
        _NAMELESS_SWEARING.match(passage)
        and "sworn" in passage.lower()
        and not _SPOKEN.search(passage)
    ):
        return Heading(last, changes_witness="previously" not in passage.lower())
    match = _SWEARING.match(passage)
    if not match or _SPOKEN.search(passage) or not (name := name_in(match[1])):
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


def name_in(words: str | None) -> str | None:
    """Return the words if they can be a witness's name."""
    if not words or not could_be_name(words):
        return None
    generic = {"the", "witness", "witnesses", "jury", "interpreter", "whereupon", "thereupon"}
    return words if generic.isdisjoint(words.lower().split()) else None
