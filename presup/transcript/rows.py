"""Split a file into rows, and clear their margins of all but a line number at the front."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from presup.transcript.running_heads import head_shape, marks_page

MOST_LINES = 32
SCAN_MARK = "[Sheet {} of the PDF has no text layer.]"
SCAN = re.compile(re.escape(SCAN_MARK).replace(r"\{\}", r"(\d+)"))
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\t": "  "}
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff]")
_BLANK = re.compile(r"[·∙⋅\u2500-\u257f]|[^\S \n\f]")
_BOLD_LABEL = re.compile(r"(?m)^\*\*([^*\n]{1,60})\*\*")
_CLOCK = r"\d\d?:[0-5]\d(?::[0-5]\d(?:[.,:]\d{1,3})?)?(?: ?[AP]M\b|[AP]M)?"
_STAMP = rf"[\[(]?{_CLOCK}[\])]?"
_STAMP_FIRST = re.compile(rf"(){_STAMP}(?: +|$)")
_STAMP_AFTER_NUMBER = re.compile(rf"(\d\d? +){_STAMP}(?: +|$)")
_STAMP_LAST = re.compile(rf"(?<![\d:]){_STAMP}$")
_LONGEST_STAMP = 20
_NUMBER_OR_LABEL = re.compile(r"\d\d?(?: |$)|[QA][.: ]|[A-Z][A-Z. ]{2,30}:|$")
_PAGE_AND_LINE = re.compile(r"(\d{1,6}):(\d\d?)(?![\d:])")
_NUMBER_LAST = re.compile(r"(?:^|(?<![Pp]age)(?<!PAGE) +)(\d\d?)$")
_NUMBER_FIRST = re.compile(r"(\d\d?)(?: |$)")
_FEWEST_STEPS = 3


@dataclass(slots=True)
class Row:
    """A line of the file that is not blank."""

    text: str
    file_line: int
    after_blank: bool
    after_form_feed: bool
    page: int | None = None


def plain(text: str) -> str:
    """Return the text with one kind of line end and space, and no typesetting characters."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xad\n", "-\n")
    for ligature, letters in _LIGATURES.items():
        text = text.replace(ligature, letters)
    return _BOLD_LABEL.sub(r"\1", _BLANK.sub(" ", _INVISIBLE.sub("", text)))


def split_rows(text: str) -> list[Row]:
    """Return the rows of a plain text that hold anything."""
    rows = []
    after_blank = after_form_feed = False
    for file_line, line in enumerate(text.split("\n"), 1):
        for position, piece in enumerate(line.split("\f")):
            after_form_feed |= position > 0
            if words := piece.strip(" |"):
                rows.append(Row(words, file_line, after_blank, after_form_feed))
                after_form_feed = False
            after_blank = not words
    return rows


def without_margins(rows: list[Row]) -> list[Row]:
    """Take off timestamps and page:line prefixes, and put any line number at the front."""
    _take_page_prefixes(rows)
    _drop_left_stamps(rows, _STAMP_FIRST)
    _drop_left_stamps(rows, _STAMP_AFTER_NUMBER)
    _drop_right_stamps(rows)
    _move_right_numbers(rows)
    return _join_lone_numbers(rows)


def _counting(numbers: list[int | None]) -> set[int]:
    """Return the places of the numbers that count on from a neighbour, or up to one."""
    found = [(at, number) for at, number in enumerate(numbers) if number is not None]
    return {
        place
        for (at, number), (later_at, later) in pairwise(found)
        if later == number + 1 <= MOST_LINES and later_at - at <= 2
        for place in (at, later_at)
    }


def _move_right_numbers(rows: list[Row]) -> None:
    last = [_NUMBER_LAST.search(row.text, max(0, len(row.text) - 12)) for row in rows]
    places = _counting([int(match[1]) if match else None for match in last])
    found = [(rows[at], match) for at in places if (match := last[at]) and match.start()]
    if len(found) < max(_FEWEST_STEPS, len(rows) / 4):
        return
    for row, match in found:
        words = row.text[: match.start()].rstrip(" |")
        first = _NUMBER_FIRST.match(words)
        row.text = words if first and first[1] == match[1] else f"{match[1]}  {words}"


def _join_lone_numbers(rows: list[Row]) -> list[Row]:
    """Put each line number that copying has set on a row of its own back before its words."""
    first = [_NUMBER_FIRST.match(row.text) for row in rows]
    lone = _counting(
        [int(row.text) if len(row.text) < 3 and row.text.isdecimal() else None for row in rows]
    )
    beside = _counting([int(match[1]) if match else None for match in first]) - lone
    under = {
        at: row
        for at, row in enumerate(rows)
        if at - 1 in lone and at not in lone and not row.after_form_feed
    }
    # Under a page's last number stands its footer, if that line is empty.
    last = {
        at: head_shape(row.text)
        for at, row in under.items()
        if at + 1 not in lone or rows[at + 1].text == "1"
    }
    repeats = Counter(filter(None, last.values()))
    joins = under.keys() - {
        at
        for at, shape in last.items()
        if marks_page(rows[at].text) or repeats[shape or ""] > max(1, len(last) / 2)
    }
    if len(joins) < max(_FEWEST_STEPS, len(beside), len(rows) / 5):
        return rows
    for at in joins:
        rows[at - 1].text += f"  {rows[at].text}"
    return [row for at, row in enumerate(rows) if at not in joins]


def _take_page_prefixes(rows: list[Row]) -> None:
    """Tell 41:07 from a time of day by the way that the following rows count on from it."""
    found = [(row, match) for row in rows if (match := _PAGE_AND_LINE.match(row.text))]
    counting = sum(
        _counts_on(match, following.text)
        for row, following in pairwise(rows)
        if (match := _PAGE_AND_LINE.match(row.text))
    )
    if counting <= len(found) / 2:
        found = [(row, match) for row, match in found if len(match[1]) > 2]
    elif any(int(match[2]) == 0 for _, match in found):
        return
    for row, match in found:
        if int(match[2]) <= MOST_LINES:
            row.page = int(match[1])
            row.text = row.text[match.start(2) :]


def _counts_on(prefix: re.Match[str], following: str) -> bool:
    line = int(prefix[2])
    if match := _PAGE_AND_LINE.match(following):
        return match[1] == prefix[1] and int(match[2]) == line + 1
    return line == 1 and following.startswith(("2 ", "02")) and prefix[0][0] != "0"


def _drop_left_stamps(rows: list[Row], stamp: re.Pattern[str]) -> None:
    found = [(row, match) for row in rows if (match := stamp.match(row.text))]
    # Spoken times also land at the start of a line, but seldom before a label or line number.
    certain = sum(
        bool(_NUMBER_OR_LABEL.match(row.text, match.end())) and match.end() < len(row.text)
        for row, match in found
    )
    if certain < max(1, len(found) / 4):
        return
    in_every_row = len(found) > len(rows) / 2
    for row, match in found:
        if (
            in_every_row
            or match[0].count(":") > 1
            or match[0].endswith("  ")
            or _NUMBER_OR_LABEL.match(row.text, match.end())
        ):
            row.text = (match[1] + row.text[match.end() :]).strip(" |")


def _drop_right_stamps(rows: list[Row]) -> None:
    found = [
        (row, match)
        for row in rows
        if (match := _STAMP_LAST.search(row.text, max(0, len(row.text) - _LONGEST_STAMP)))
    ]
    is_column = len(found) >= max(3, len(rows) / 8)
    for row, match in found:
        before = row.text[: match.start()]
        set_apart = before.endswith(("   ", "? ", ". ")) and not before.rstrip().isdigit()
        if is_column or set_apart:
            row.text = before.rstrip(" |")
