"""Work out from their words which of the named speakers are witnesses."""

import re
from collections import Counter
from collections.abc import Iterable

_WITNESS_LABEL = re.compile(r"(?i)(?:the )?(?:witness|deponent|defendant|plaintiff|accused)")
_OFFICER = re.compile(
    r"(?i)\b(?:court|judge|justice|magistrate|clerk|bailiff|reporter|videographer|operator|juror"
    r"|interpreter|arbitrator|coroner|hearing officer|marshal|foreperson"
    r"|chair(?:man|woman|person)?)\b"
)
_OBJECTION = re.compile(
    r"(?i)\bobjection\b|\b(?:I|we)(?:['’]\w+)? (?:\w+ ){0,4}object\b|^(?:\w+[,.] )?object\b"
    r"|\bmove to strike\b|^(?:your honor[,.] )?(?:asked and answered|assumes facts|calls for"
    r"|hearsay|leading|argumentative|relevance|(?:lacks? (?:of )?)?foundation|form)\b"
)
_NO_OBJECTION = re.compile(
    r"(?i)\b(?:no|any|without|your|the|his|her|that) objection\b|\b(?:not|n['’]t) object\b"
    r"|\bwithdraw"
)
_TO_THE_COURT = re.compile(
    r"(?i)\byour honou?r\b|(?:^|, )judge[,.?]|\bmy (?:lord|lady)\b|\bnothing further\b"
    r"|\bno (?:further |more |other )?questions\b|\bpass the witness\b|\boff the record\b"
    r"|\b(?:I['’]ll|I will) (?:rephrase|withdraw|move on)\.|^withdrawn\.$|^you (?:can|may) answer"
)
_REPLY = re.compile(r"(?i)(?:yes|no|yeah|correct|right|true|never|I (?:do|did|was|am|have)\w*)\b")
_ADDRESS = re.compile(r"(?i)(?:(?:and|so|then|now|but),? )?(?:you|your|tell|describe|state)\b")


def is_witness_label(speaker: str) -> bool:
    """Say whether the label is one such as 'THE WITNESS'."""
    return bool(_WITNESS_LABEL.fullmatch(speaker))


def is_officer(speaker: str) -> bool:
    """Say whether the speaker is the judge or one of the court's staff."""
    return bool(_OFFICER.search(speaker))


def is_objection(text: str) -> bool:
    """Say whether counsel's words object."""
    opening = text[:200]
    match = _OBJECTION.search(opening)
    return match is not None and not _NO_OBJECTION.search(opening, 0, match.end())


def is_procedural(text: str) -> bool:
    """Say whether counsel is talking to the judge or about the examination."""
    return bool(_TO_THE_COURT.search(text))


def find_witnesses(exchanges: Iterable[tuple[str, str]]) -> set[str]:
    """Return the speakers, in lower case, who answer more than they ask or argue."""
    balance: Counter[str] = Counter()
    asker = None
    for label, text in exchanges:
        speaker = label.casefold()
        if is_officer(speaker):
            continue
        if is_objection(text) or is_procedural(text):
            balance[speaker] -= 2
            continue
        is_reply = asker not in (None, speaker)
        asks = text.endswith("?") or bool(_ADDRESS.match(text))
        balance[speaker] += is_reply + bool(_REPLY.match(text)) - 2 * (asks and not is_reply)
        # A witness who asks back does not make counsel's next question a reply.
        asker = speaker if asks and (not is_reply or balance[speaker] <= 0) else None
    return {speaker for speaker, score in balance.items() if score > 0}
