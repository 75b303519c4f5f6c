"""Cuts a passage into prose, and the entries of its tables, lists and "Field: value" lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from presup.lexicon.words import Lexicon
from presup.types import Span

LINE = re.compile(r"[^\r\n]+")
HEADING = re.compile(r"\s*#{1,6}\s+(.+?)[\s#]*|\s*\*\*([^*]+?):?\*\*:?\s*")
BULLET = re.compile(r"\s*(?:[-*•+]|\d{1,2}[.)])\s+(?=\S)")
FIELD = re.compile(r"\**(?P<label>[^\W_][^:.?!|]{1,40}?)\**:\**\s+(?P<value>\S.*)")
RULE = re.compile(r"[\s|:+=-]+")
FIELD_END = re.compile(r"(?<=\w)[.;]\s+(?=[A-Z][\w -]{1,30}: )")
# Longer than these, a value is prose after a heading, and a line is no title.
LONGEST_VALUE, LONGEST_TITLE = 12, 7


@dataclass(frozen=True)
class Piece:
    """Words to parse, the `span` that they come from, and the heading that they stand under.

    An entry has `labels`, which say what its value is the value of. Its `sign` is -1 for "none".
    """

    text: str
    span: Span
    heading: str = ""
    labels: tuple[str, ...] = ()
    value: str = ""
    sign: int = 1


def pieces_of(passage: str, lexicon: Lexicon) -> list[Piece]:
    """Return the passage's pieces in order. Lines of prose that follow each other are one."""
    reader, found = _LineReader(lexicon), list[Piece]()
    is_prose = False
    for line in LINE.finditer(passage):
        entries = reader.read(line[0], line.start())
        if entries is not None:
            found += entries
        elif is_prose:
            start = found[-1].span[0]
            found[-1] = Piece(passage[start : line.end()], (start, line.end()), found[-1].heading)
        else:
            found.append(Piece(line[0], line.span(), reader.heading))
        is_prose = entries is None
    return found


class _LineReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.heading = ""
        self._lead = ""
        self._columns: list[str] = []

    def read(self, line: str, start: int) -> list[Piece] | None:
        """Return the line's entries, or None if it is prose."""
        text = line.strip()
        span = start + line.index(text), start + line.index(text) + len(text)
        if text.count("|") > 1 or "\t" in text or (self._columns and "|" in text):
            return list(self._row(text, span))
        self._columns = []
        if heading := HEADING.fullmatch(line):
            self.heading, self._lead = heading[1] or heading[2], ""
            return []
        if bullet := BULLET.match(line):
            item = line[bullet.end() :].rstrip()
            return self._item(item, (start + bullet.end(), span[1]))
        if text.endswith(":"):
            self._lead = re.split(r"[.?!]\s", text)[-1]
            return None if self._lead != text else []
        if fields := self._fields(text, span):
            return fields
        is_title = text[-1:].isalnum() and len(text.split()) <= LONGEST_TITLE and not start
        self.heading, self._lead = text if is_title else self.heading, ""
        return None

    def _row(self, text: str, span: Span) -> Iterator[Piece]:
        cells = [cell.strip(" *") for cell in re.split(r"[|\t]", text.strip("|"))]
        if RULE.fullmatch(text):
            return
        if not self._columns:
            self._columns = cells
            return
        for column, cell in zip(self._columns[1:], cells[1:], strict=False):
            if cell:
                yield self._entry((cells[0], column), cell, span, self._columns[0])

    def _item(self, item: str, span: Span) -> list[Piece]:
        if fields := self._fields(item, span):
            return fields
        # An item that is no sentence finishes the line that leads up to the list.
        lead = self._lead.rstrip(":")
        is_sentence = item[-1] in ".!?" and len(item.split()) > 3
        if is_sentence or len(lead.split()) < 3:
            return [Piece(item, span, f"{self.heading} {lead}")]
        first, space, rest = item.partition(" ")
        opening = first.lower() if first.istitle() and not rest[:1].isupper() else first
        return [Piece(f"{lead} {opening}{space}{rest}", span, self.heading)]

    def _fields(self, text: str, span: Span) -> list[Piece]:
        """Read a line of one field or of several, or else nothing."""
        found, start = [], 0
        for end, following in [*(each.span() for each in FIELD_END.finditer(text)), (len(text), 0)]:
            field = FIELD.fullmatch(text, start, end)
            if field is None or not self._is_field(field["label"], field["value"]):
                return []
            place = span[0] + start, span[0] + end
            found.append(self._entry((field["label"],), field["value"], place, self._lead))
            start = following
        # A record often opens with a field that names it.
        self.heading = self.heading or FIELD.sub(r"\g<value>", found[0].text)
        return found

    def _is_field(self, label: str, value: str) -> bool:
        is_role = label.lower() in self._lexicon.tables["speaker_roles"]
        is_speaker = is_role and not self._lexicon.has("field_label", label.lower())
        is_short = len(value.split()) <= LONGEST_VALUE and len(label.split()) <= 5
        return is_short and not is_speaker and "?" not in value

    def _entry(self, labels: tuple[str, ...], value: str, span: Span, about: str) -> Piece:
        said = value.lower().strip(" .*\ufe0f")
        is_denial = self._lexicon.has("denying_cell", said)
        is_bare = is_denial or self._lexicon.has("affirming_cell", said)
        text = ", ".join(filter(None, (*labels, "" if is_bare else value)))
        return Piece(text, span, f"{self.heading} {about}", labels, value, -1 if is_denial else 1)
