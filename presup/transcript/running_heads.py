"""Recognise headers and footers by their look, where no line numbers set them apart."""

import re

from presup.transcript.labels import NAME_WORD, could_be_name, find_label, opens_speech

_STAGE = r"(?i:(?:re-?)?(?:direct|cross)|voir dire)(?i:[- ]exam(?:ination)?)?"
_NAME = rf"{NAME_WORD}(?: {NAME_WORD}){{0,3}}"
_EXAMINATION_HEAD = re.compile(
    rf"(?:\d{{1,5}} )?({_NAME})(?:, [\w.]{{2,5}})? ?(?: [-–—]{{1,2}} |/) ?{_STAGE}"
    rf"(?: ?[-–—/(]{{1,2}} ?| (?=(?i:by) )|$| (?=\d|Page|PAGE))(?:(?i:by) )?(?:{_NAME}\)?)?"
    r"(?: ?(?i:page )?\d{1,5})?"
)
_PAGE_MARKER = re.compile(
    r"(?i)[-–—=\[( ]*page:? \d{1,6}(?: of \d{1,6})?[-–—=\]) ]*|0\d{3,5}|- ?\d{1,5} ?-"
)
_HEAD_WITH_PAGE = re.compile(r"(?i)\S   +page \d{1,6}$")
_DIGITS = re.compile(r"\d+")
_LONGEST_HEAD = 160


def witness_in_head(text: str) -> str | None:
    """Return the name in a header such as 'LANE - CROSS / FOX'."""
    if len(text) > _LONGEST_HEAD or (opens_speech(text) and not text.startswith("A. ")):
        return None
    match = _EXAMINATION_HEAD.fullmatch(" ".join(text.split()))
    return match[1] if match and could_be_name(match[1]) else None


def marks_page(text: str) -> bool:
    """Say whether a row announces a page wherever it stands: 'Page 41', '0041', '- 41 -'."""
    return len(text) <= _LONGEST_HEAD and bool(
        _PAGE_MARKER.fullmatch(text) or _HEAD_WITH_PAGE.search(text)
    )


def head_shape(text: str) -> str | None:
    """Return a row without its numbers, to compare across pages; None if it reads as speech."""
    words = text.split()
    label = find_label(text)
    if not words or len(text) > _LONGEST_HEAD or text[0] in "([" or text[-1] in "?:)]":
        return None
    if (
        label
        and label.style not in ("other", "screen", "alone")
        and (label.kind != "A" or text[-1] in ".-")
    ):
        return None
    if text[-1] == "." and not text.upper().endswith(("INC.", ".D.", "JR.", "LTD.", "CO.", ".C.")):
        return None
    if sum(word.isalpha() and word.islower() for word in words) > len(words) / 3:
        return None
    return _DIGITS.sub("#", " ".join(words))
