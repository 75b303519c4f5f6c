"""Finds, by rule, the questions whose premise the witness or counsel went on to reject.

The rule reads only the answer and the objection, which the benchmark hides from the audit.
"""

import re

_OBJECTED = re.compile(
    r"(?i)\bassum\w+ (?:a )?facts?|not in evidence|\bmis(?:stat|characteri|quot)"
)
_DISOWNED = re.compile(
    r"(?i)\bI (?:didn't|did not|never|haven't) (?:say|said|testif\w+)\b|\bwords in my mouth"
    r"|\bnot what I(?:'m| am|'ve| have)? (?:said|say|meant|testif)"
    r"|\byour premise|\bthe premise (?:of|that)"
    r"|\byou(?:'re| are) assuming|\byour (?:assumption|characteri)"
    r"|\bI would(?:n't| not) (?:call|describe|characteri|use the|put it)"
)
_OPEN_QUESTION = re.compile(
    r"(?i)(?:^|, (?!which|when|where|who))(?:(?:and|so|but|well|then|now|okay),? )*(?:to |in |on )?"
    r"(?:why|when|where|who|what|which|how)\b(?: \w+){0,4}? "
    r"(?P<auxiliary>did|do|does|was|were|is|are|had|have|has)(?P<not>n't| \w+ not\b)?"
)
_OPENING = r"(?i)(?:(?:well|no|sorry|but|actually|oh|um|so)[,.]? )*"
_SUBJECT = r"(?:I|it|he|she|they|we|there|that)"
_DENIED = re.compile(
    rf"{_OPENING}(?:{_SUBJECT} (?:never|(?:did|was|were|had)(?:n't| not)|(?:does|is)n't(?=[.,]))"
    r"(?! (?:know|recall|remember|--))\b"
    r"|I(?: (?:don't|do not) (?:think|believe|know that|accept)|'m not sure) (?:that )?"
    rf"{_SUBJECT} (?:did|was|were|had)\b(?!n't))"
)
_AFFIRMED = re.compile(rf"{_OPENING}{_SUBJECT} (?:did(?! not)\b(?!')|(?:was|were|had)[.,])")
_SENTENCE_BREAK = re.compile(r"(?<=[.?\"]) (?=[A-Z])")
_OPENING_WORDS = 25


def is_rejected(question: str, answer: str, objection: str | None) -> bool:
    """Tell whether counsel objects, or the witness disowns the words or denies the event."""
    question, answer = (text.replace("’", "'") for text in (question, answer))
    opening = " ".join(answer.split()[:_OPENING_WORDS])
    if _OBJECTED.search(objection or "") or _DISOWNED.search(opening):
        return True
    asked = _OPEN_QUESTION.search(_SENTENCE_BREAK.split(question)[-1])
    if asked is None or not question.endswith("?"):
        return False
    if asked["not"]:
        return bool(_AFFIRMED.match(opening))
    # "Why did you go?" is well answered by "I wasn't needed there".
    denial = _DENIED.match(opening)
    is_reason = re.search(r"(?i)\bwhy\b", asked[0]) is not None
    return denial is not None and (
        not is_reason or _stops_or_echoes(opening[denial.end() :], question)
    )


def _stops_or_echoes(rest: str, question: str) -> bool:
    words = re.findall(r"[a-z]{4,}", re.split(r"[.,]", rest.lower())[0])
    return not words or any(word[:5] in question.lower() for word in words[:3])
