"""Separate the reporter's parentheticals and an editor's brackets from what was said."""

import re
from collections.abc import Sequence

_STAGE_WORDS = re.compile(
    r"(?i)\b(?:sic|ph|phonetic\w*|inaudible|indiscernible|unintelligible|cross-?talk|indicat\w+"
    r"|nod(?:s|ded|ding)?|shak(?:es|ing)|shrug\w*|gestur\w+|point(?:s|ing)|demonstrating|compl(?:ies"
    r"|ied|ying)|reading|as read|read back|reviewing|perusing|examining|handing|pause\w*|laugh\w+"
    r"|crying|continuing|interposing|interrupting|witness|whereupon|thereupon|recess|sidebar|jury"
    r"|marked|off the record|(?:no|audible|verbal) response|interpreter|in english|simultaneous\w*"
    r"|sotto voce|played|sworn|concluded|adjourn\w+|break|affirmed|unclear|applause)\b"
    r"|^\d\d?[.:]\d\d ?(?:[ap]\.?m|noon)\b"
)
_CLOSING = re.compile(
    r"(?i)\b(?:excused|adjourn\w+|stands down|withdrew|time noted)\b"
    r"|^(?!.*\b(?:side-?bar|bench|video|audio|recording|discussion|conference)\b).*\bconcluded\b"
)
_ENCLOSED = re.compile(r" ?(?:\(((?:[^()]|\([^()]{0,40}\)){0,600})\)|\[([^\[\]]*)\])")
_CLOSERS = {"(": ")", "[": "]"}
_REACH = {"(": 12, "[": 60}
_LONGEST_SUBSTITUTION = 4


def aside_end(texts: Sequence[str], is_label: Sequence[bool], start: int) -> tuple[int, str] | None:
    """Return the last line of an aside that opens this line, and the words after its close."""
    opener = texts[start][0]
    if opener not in _CLOSERS:
        return None
    reach = range(start, min(len(texts), start + _REACH[opener]))
    depth = 0
    for position in reach:
        if position > start and opener == "(" and is_label[position]:
            break
        for match in re.finditer(f"[{re.escape(opener + _CLOSERS[opener])}]", texts[position]):
            depth += 1 if match[0] == opener else -1
            if depth == 0:
                inside = " ".join([*texts[start:position], texts[position][: match.start()]])[1:]
                rest = texts[position][match.end() :].lstrip(". ")
                stands_alone = opener == "[" and not rest
                return (position, rest) if stands_alone or _is_note(inside, opener, rest) else None
    if opener == "(" and not _STAGE_WORDS.search(texts[start]):
        return None
    # It was never closed, so it runs up to the next speech.
    return next((at - 1 for at in reach[1:] if is_label[at]), reach[-1]), ""


def ends_testimony(note: str) -> bool:
    """Say whether a reporter's note closes the day, or lets the witness go."""
    return bool(_CLOSING.search(note))


def without_asides(text: str) -> str:
    """Return a speech without its notes; '(a)' stays, and so do the words of '[the driver]'."""
    if "(" in text or "[" in text:
        text = _ENCLOSED.sub(_spoken_part, text)
    return text.strip()


def _spoken_part(match: re.Match[str]) -> str:
    following = match.string[match.end() : match.end() + 1]
    if match[1] is not None:
        return "" if _is_note(match[1], "(", "more") else match[0]
    if not following or _is_note(match[2], "[", following):
        return ""
    return match[0].replace("[", "").replace("]", "")


def _is_note(inside: str, opener: str, rest: str) -> bool:
    inside = inside.strip()
    if inside.endswith((".", "?", "!", ":")) and (opener == "[" or inside[0].isupper()):
        return True
    if opener == "[":
        return len(inside.split()) > _LONGEST_SUBSTITUTION or bool(_STAGE_WORDS.search(inside))
    is_sentence = not rest and inside[:1].isupper() and " " in inside
    if inside[:1].islower() and len(inside.split()) > _LONGEST_SUBSTITUTION:
        return False
    return is_sentence or bool(_STAGE_WORDS.search(inside))
