"""Reads a number, in words or in digits."""

import re
from collections.abc import Sequence

from presup.lexicon.words import Lexicon

DIGITS = re.compile(r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,9})?")
HUNDRED = 100


def read_number(texts: Sequence[str], start: int, lexicon: Lexicon) -> tuple[float, int] | None:
    """Return the number that lower-case words spell from a position on, and where it ends."""
    total = group = 0.0
    end = None
    # The next part must be smaller: "twenty five" is one number, and "five twenty" is two.
    room = float("inf")
    for position in range(start, len(texts)):
        text = texts[position]
        part = text.replace(",", "") if DIGITS.fullmatch(text) else lexicon.lookup("numbers", text)
        if multiple := lexicon.lookup("multiples", text):
            room = int(multiple)
            group = (group or 1) * room
            total, group = (total + group, 0) if room > HUNDRED else (total, group)
        elif part and float(part) < room and (end is None or text.isalpha()):
            group += float(part)
            room = 10 if text.isalpha() and float(part) >= 20 else 0
        elif text == "a" and position == start:
            room = 0
            continue
        elif end == position and (text == "-" or (text == "and" and room >= HUNDRED)):
            continue
        else:
            break
        end = position + 1
    return None if end is None else (total + group, end)
