"""Say what was left unread, and why."""

import re
from typing import Literal, NamedTuple

from presup.documents.pdf import ADD_TEXT_LAYER
from presup.transcript.line import Line
from presup.types import Unread

Cause = Literal["scan", "stray", "unlabelled", "note"]
_REASONS: dict[Cause, str] = {
    "scan": f"the PDF has no text there, as in a scan: {ADD_TEXT_LAYER}",
    "stray": "the words stand outside the numbered lines",
    "unlabelled": "no label says who is speaking",
    "note": "it has no label and reads like a note, so it is not taken for testimony",
}
_LOWER_CASE_WORD = re.compile(r"(?<!\S)[a-z][a-z'’]*[,.?]?(?!\S)")
_FEWEST_WORDS = 3


class Omission(NamedTuple):
    """Lines that are neither speech nor known furniture."""

    lines: list[Line]
    cause: Cause
    is_testimony: bool = True


def is_prose(text: str) -> bool:
    """Tell running words from a heading, an address or a row of an index."""
    words = text.split()
    if text.isupper():
        return len(words) > _FEWEST_WORDS and text.endswith("?")
    return len(_LOWER_CASE_WORD.findall(text)) >= max(_FEWEST_WORDS, 0.6 * len(words))


def unread_passages(omissions: list[Omission]) -> list[Unread]:
    """Return the omissions in the file's order, with scanned pages that adjoin as one."""
    joined: list[Omission] = []
    for omission in sorted(omissions, key=lambda each: each.lines[0].file_line):
        is_scan = bool(joined) and joined[-1].cause == omission.cause == "scan"
        if is_scan and joined[-1].lines[-1].file_line + 1 == omission.lines[0].file_line:
            joined[-1].lines.extend(omission.lines)
        else:
            joined.append(omission._replace(lines=list(omission.lines)))
    return [
        Unread(
            cite=lines[0].cite,
            end=lines[-1].cite,
            reason=_REASONS[cause],
            text="" if cause == "scan" else " ".join(line.text for line in lines),
            is_testimony=is_testimony,
        )
        for lines, cause, is_testimony in joined
    ]
