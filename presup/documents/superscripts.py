"""Tell a footnote's mark from a power or the ending of an ordinal."""

import re

_MARK = re.compile(r"\s*([\[(]?(\d++|[*†‡§¶]++)[\])]?[\s,;–-]*+|\[[^\]]{1,30}\]\s*)+")
_LETTER = re.compile(r"[a-z]|[ivx]{1,5}")
# A number, a variable or a unit, as in "10³", "x²" and "km²". A year takes no power.
_BASE = re.compile(r"(?<![\w'’])(\d{1,3}|\d*([b-zA-HJ-Z]|[kcm]m|ft|mi|yd))$")


def raised(before: str, superscript: str) -> str:
    """Return what a superscript adds to the text before it: nothing, if it marks a note."""
    if superscript.isdecimal() and _BASE.search(before[-8:]):
        return superscript.translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    is_lettered = _LETTER.fullmatch(superscript) and before.endswith((".", ",", ";", "?", "”", '"'))
    if is_lettered or _MARK.fullmatch(superscript):
        return " " * superscript[-1].isspace()
    return superscript
