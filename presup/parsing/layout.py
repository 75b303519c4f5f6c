"""Takes out what a page's layout leaves in copied text: line numbers, hyphens and notes' marks."""

import re
from itertools import pairwise

from presup.lexicon.words import Lexicon
from presup.parsing.casing import is_unknown
from presup.parsing.mapped import MappedText

NUMBERED_LINE = re.compile(r"(?:^|(?<=[\n\r\f]))[ \t\xa0]*(\d{1,3})(?!\S)([ \t\xa0]*)([^\n\r]*)")
# A page of a transcript or pleading has at least so many lines.
FULL_PAGE = 20
BROKEN_WORD = re.compile(r"\b([^\W\d_]{2,40})([-‐\xad])[ \t]*(?:\r\n?|\n)[ \t]*([^\W\d_]{2,40})\b")
NOTE = r"\[(?:\^\w{1,20}|[a-z ]{1,30} needed|(?:note )?[1-9]\d{0,2}(?:[,–-] ?\d{1,3})*)\](?!\()"
NOTE_MARK = re.compile(
    # A power follows a unit or a number, and a reference to a paragraph follows a space.
    rf"(?:(?<=[^\W\d_]{{3}})|(?<=[.,;:?!\"'”’)])|(?<=\d{{4}}))(?:{NOTE}|[¹²³⁰⁴-⁹†‡]|<sup>\d+</sup>)+"
    rf"|(?<=[.?!]) (?:{NOTE})+(?= [A-Z]|$)"
    rf"|(?<=[^\W_])(?:{NOTE})+(?=[.,;:?!]|$)"
    r"|(?<=[.,;])\[[a-z]\]| ?\[(?:citation|clarification) needed\]"
    r"|(?<=[a-z]{4}[.?!])\d{1,3}(?= [A-Z][a-z]* |$)"
)


def without_line_numbers(text: str) -> str:
    """Put spaces for the numbers that count the lines, so that all else keeps its offset."""
    runs: list[list[re.Match[str]]] = []
    for line in NUMBERED_LINE.finditer(text) if "\n" in text or "\r" in text else ():
        if runs and _follows(runs[-1][-1], line):
            runs[-1].append(line)
        else:
            runs.append([line])
    pieces, done = [], 0
    for run in filter(_counts_lines, runs):
        for before, line in zip([None, *run], run, strict=False):
            start, blank = line.start(1), ""
            # Lines may be double-spaced, and a blank line would part the sentence.
            if before and _wraps(before, line):
                start, blank = before.end(), "\n"
            pieces += [text[done:start], blank.ljust(line.end(1) - start)]
            done = line.end(1)
    return "".join(pieces) + text[done:]


def _follows(before: re.Match[str], line: re.Match[str]) -> bool:
    last, number = int(before[1]), int(line[1])
    is_next = number == last + 1 or (number == 1 and last >= FULL_PAGE)
    return is_next and not line.string[before.end() : line.start()].strip()


def _counts_lines(run: list[re.Match[str]]) -> bool:
    """Tell line numbers from counts, as in "3 men left." and "4 men stayed." on two lines."""
    if len(run) < 2:
        return False
    if all(len(line[2]) > 1 or "\t" in line[2] or not line[3] for line in run):
        return True
    opens = any(re.match(r"[A-Z](?:[a-z]* |\. )", line[3]) for line in run)
    wraps = any(_wraps(*pair) for pair in pairwise(run))
    closes = any(re.search(r"[.?!]", line[3]) for line in run)
    return (wraps and (opens or closes)) or (opens and len(run) > 2)


def _wraps(before: re.Match[str], line: re.Match[str]) -> bool:
    return bool(line[3] and re.search(r"[\w,;-]\s*$", before[3][-20:]))


def rejoined(block: MappedText, lexicon: Lexicon) -> MappedText:
    """Mend each word that a line's end broke. A compound such as "well-known" keeps its hyphen."""
    if "\n" not in block.text and "\r" not in block.text:
        return block
    edits = []
    for broken in BROKEN_WORD.finditer(block.text):
        first, hyphen, second = broken.groups()
        if hyphen == "\xad" or _is_one_word(first, second, lexicon):
            edits.append((broken.end(1), broken.start(3), ""))
        elif not lexicon.has("after_suspended_hyphen", second):
            edits.append((broken.end(2), broken.start(3), ""))
    return block.edited(edits)


def _is_one_word(first: str, second: str, lexicon: Lexicon) -> bool:
    if not (second.islower() or (first + second).isupper()):
        return False
    first, second = first.lower(), second.lower()
    if not is_unknown(first + second, lexicon):
        return True
    if lexicon.has("hyphenated_prefix", first):
        return False
    return is_unknown(first, lexicon) or is_unknown(second, lexicon)
