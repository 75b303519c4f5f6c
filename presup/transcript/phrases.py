"""Recognise the set phrases of a hearing: objections, procedure and courtesies."""

import re

_GROUND = (
    r"asked and answered|assumes facts|calls for|hearsay|leading|argumentative|relevance|form"
    r"|(?:lacks? (?:of )?)?foundation|vague|ambiguous|compound|overbroad|speculation|privileged?"
    r"|misstates|mischaracterizes|incomplete hypothetical|(?:outside|beyond) the scope"
    r"|non-?responsive"
)
_OBJECTION = re.compile(
    r"(?i)\bobjections?\b|\b(?:I|we)(?:['’]\w+)? (?:\w+ ){0,4}object\b|^(?:\w+[,.] )?object\b"
    r"|\bmove to strike\b|\binstruct\w* (?:\w+ ){1,3}not to answer"
    rf"|^(?:your honor[,.] )?(?:{_GROUND})\b"
)
_NO_OBJECTION = re.compile(
    r"(?i)\b(?:no|any|without|your|the|his|her|their|that|of) (?:\w+ )?objections?\b"
    r"|(?:\bnot|n['’]t) object\b|\bwithdraw"
)
_TO_THE_COURT = re.compile(
    r"(?i)\byour honou?r\b|(?:^|, )judge[,.?]|\bmy (?:lord|lady)\b|\bnothing further\b"
    r"|\bno (?:further |more |other )?questions\b|\bpass the witness\b|\boff the record\b"
    r"|\b(?:I['’]ll|I will) (?:rephrase|withdraw|move on)\.|^withdrawn\.$|^you (?:can|may) answer"
    r"|\bcan you (?:\w+ ){0,4}(?:hear|see and hear|hear and see) (?:me|us)\b"
    r"|\b(?:convenient|appropriate|good) (?:moment|time|point) (?:for|to take) (?:\w+ ){1,2}break"
    r"|\b(?:we (?:can |could )?take|let['’]s take|(?:do you need|would you like)(?: to take)?) "
    r"(?:a|our) (?:[\w-]+ ){0,2}(?:break|recess)\b"
    r"|\b(?:those|these) are (?:all )?(?:of )?(?:my|the) questions\b|\bI yield\b|\btime has expired"
    r"|\b(?:is|are) (?:now )?recognized(?: for \w+ minutes|\.)|\breserve the balance\b"
)
_COURTESY = re.compile(
    r"(?i)(?:(?:thank you|thanks|very much|so much|indeed|okay|ok|all right|alright|right|yes|yeah"
    r"|no|sure|of course|certainly|(?:I['’]m |I am )?sorry|I apologi[sz]e|I will|I see|please|sir"
    r"|ma['’]am|mm-hmm|your honou?r|good (?:morning|afternoon)|you['’]re welcome"
    r"|(?:mr|mrs|ms|dr)\.? [\w'’-]+)\b[-–—,.! ]*){1,8}+"
)
_CLARIFYING = re.compile(r"(?i)\b(?:yes|no|repeat|answer|again|did you say|catch|hear)\b")
_GO_AHEAD = re.compile(
    r"(?i)(?:(?:you (?:can|may) (?:still )?answer(?: the question)?|go ahead)(?:, \w+)?\. ?){1,2}"
)
_NEXT_WITNESS = re.compile(
    r"(?i)\bcall (?:your|the|its) next witness|\b(?:you are|you['’]re|witness is) excused\."
    r"|\bdo you (?:solemnly )?(?:swear|affirm)\b(?!.*\b(?:interpret|translate))"
)
_REPLY = re.compile(r"(?i)(?:yes|no|yeah|correct|right|true|never|I (?:do|did|was|am|have)\w*)\b")
_ADDRESS = re.compile(
    r"(?i)(?:(?:and|so|then|now|but),? )?(?:you(?! know,)|your|tell|describe|state)\b"
)
_OPENING = 200


def is_objection(text: str, reach: int = _OPENING) -> bool:
    """Say whether counsel's words object, within this many characters."""
    match = _OBJECTION.search(text, 0, reach)
    return match is not None and not _NO_OBJECTION.search(text, 0, match.end())


def is_procedural(text: str) -> bool:
    """Say whether counsel ends by talking to the judge or about the examination."""
    return bool(_TO_THE_COURT.search(text[-_OPENING:]))


def is_courtesy(text: str) -> bool:
    """Say whether the words only thank, apologise or acknowledge."""
    return bool(_COURTESY.fullmatch(text))


def wants_answer_again(text: str) -> bool:
    """Say whether an interruption asks for what the witness said."""
    return bool(_CLARIFYING.search(text))


def is_go_ahead(text: str) -> bool:
    """Say whether the words only tell the witness to answer."""
    return bool(_GO_AHEAD.fullmatch(text))


def calls_next_witness(text: str) -> bool:
    """Say whether the bench or the clerk lets a witness go, or swears one in."""
    return bool(_NEXT_WITNESS.search(text))


def asks(text: str) -> bool:
    """Say whether a speech closes on a question, or puts something to the hearer."""
    return "?" in text[-_OPENING // 2 :] or bool(_ADDRESS.match(text))


def replies(text: str) -> bool:
    """Say whether a speech opens as an answer does."""
    return bool(_REPLY.match(text))
