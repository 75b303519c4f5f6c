"""Finds, by rule, the questions whose premise the witness or counsel went on to reject.

The benchmark hides the answer and the objection from the audit. A plain no to a question that asks
whether something is so rejects no premise.
"""

import re

_OBJECTED = re.compile(
    r"(?i)\bassum\w+ (?:a )?facts?|not in evidence|\bmis(?:stat|characteri|quot)"
)
_DISOWNED = re.compile(
    r"(?i)(?<!know that )\bI (?:didn't|did not|never|haven't) (?:say|said|testif\w+)\b(?! any)"
    r"|\bI don't (?:think|believe) I (?:said|did say)"
    r"|\bnot what I(?:'m| am|'ve| have)? (?:said|say|meant|testif)|^what I said was"
    r"|\bwords in(?:to)? my mouth|\b(?:a|gross) mis(?:statement|characteri)"
    r"|(?<!I agree with )(?<!I accept )\b(?:your (?:premise|assumption|characteri)"
    r"|the premise (?:of (?:your|the) question|that))|\byou(?:'re| are) assuming"
    r"|^(?:\w+[,.] )*I would(?:n't| not) (?:call|describe|characteri|use the|put it)"
)
_ASKS_IF_SAID = re.compile(r"(?i)\b(?:did|have) you (?:ever )?(?:say|said|tell|told)\b")
_SUBJECT = r"(?:I|it|he|she|they|we|there|that)"
_OPEN_QUESTION = re.compile(
    r"(?i)(?:^|, (?!which|when|where|who))(?:(?:and|so|but|well|then|now|okay),? )*(?:to |in |on )?"
    rf"(?:why|when|where|who|what|which|how)\b(?! (?:you|{_SUBJECT})\b)(?: \w+){{0,4}}? "
    r"(?:did|do|does|was|were|is|are|had|have|has)(?P<not>n't| \w+ not\b)?"
)
_NO_PREMISE = re.compile(r"(?i)\bif (?:any|anything|anyone|anybody|ever|at all)\b")
_OPENING = r"(?i)(?:(?:well|no|sorry|but|actually|oh|um|so)[,.]? )*"
_DENIED = re.compile(
    rf"{_OPENING}(?:{_SUBJECT}(?: never| had no|'(?:re|s) not"
    r"| (?:did|do|does|is|was|were|had)(?:n't| not))"
    r"(?! (?:\w+ly )?(?:know|recall|remember|think|believe|understand|agree|say|--))\b"
    r"|I(?: (?:don't|do not) (?:think|believe|know that|accept)|'m not sure) (?:that |if )?"
    rf"{_SUBJECT} (?:did|was|were|had)\b(?!n't))"
)
_AFFIRMED = re.compile(
    rf"{_OPENING}{_SUBJECT} (?:(?P<stressed>did)|was|were|had)\b(?!'| not| no\b| never)"
)
_SENTENCE_BREAK = re.compile(r"(?<=[.?\"]) (?=[A-Z])")
_FILLING = re.compile(r"\b(?:that|this|have|really|aware of any|at (?:all|th\w+ \w+))\b")
_OPENING_WORDS = 25


def is_rejected(question: str, answer: str, objection: str | None) -> bool:
    """Tell whether counsel objects, or the witness disowns the words or denies the event."""
    question, answer = (text.replace("’", "'") for text in (question, answer))
    opening = " ".join(answer.split()[:_OPENING_WORDS])
    last = _SENTENCE_BREAK.split(question)[-1]
    if _OBJECTED.search(objection or ""):
        return True
    if _DISOWNED.search(opening):
        return not _ASKS_IF_SAID.search(last)
    asked = _OPEN_QUESTION.search(last)
    if asked is None or not last.endswith("?") or _NO_PREMISE.search(last):
        return False
    contrary = (_AFFIRMED if asked["not"] else _DENIED).match(opening)
    if contrary is None:
        return False
    # "Why did you go?" is well answered by "I wasn't needed there".
    return bool(contrary.groupdict().get("stressed")) or _echoes(opening[contrary.end() :], last)


def _echoes(rest: str, question: str) -> bool:
    """Tell whether the clause stops here, or goes on in the question's words."""
    words = re.findall(r"[a-z]{4,}", _FILLING.sub("", re.split(r"[.,;]", rest.lower())[0]))
    return not words or any(word[:5] in question.lower() for word in words[:3])
