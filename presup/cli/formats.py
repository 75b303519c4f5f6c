"""Write presuppositions as text, or as records."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from itertools import chain, groupby, islice
from typing import Any, TextIO

from presup.cli.terminal import one_line
from presup.documents.passage import Passage
from presup.documents.writers import RECORD_FORMATS, TABLE_FORMATS, write_records
from presup.notebook import LONG_LIST
from presup.types import RESULT_FORMAT, Presupposition, Span

FORMATS = ("text", *RECORD_FORMATS)
# A line of text or a record, as the format has it.
Row = Any
_BACKGROUND_SHOWN = 3
_FIELDS = [field.name for field in fields(Presupposition) if field.name != "span"]
_FIRST_NEW = _FIELDS.index("redundant") + 1
# Later columns come last, so that a program which counts columns keeps working.
_COLUMNS = list(
    dict.fromkeys(
        [
            *("file", "line", "row", "id", "start", "end", "sentence"),
            *_FIELDS[:_FIRST_NEW],
            *("format", "page", "time", "section", "speaker"),
            *_FIELDS[_FIRST_NEW:],
        ]
    )
)


@dataclass(frozen=True)
class Finding:
    """A presupposition and the passage that it was found in."""

    presupposition: Presupposition
    passage: Passage

    @property
    def place(self) -> str | None:
        """`file:line` or `file:row`, if it came from a file."""
        place = self.passage.place_of(self.presupposition.span[0])
        return place and one_line(place)

    @property
    def sentence_span(self) -> Span:
        return self.passage.sentence_around(self.presupposition.span)

    def to_dict(self) -> dict[str, Any]:
        """Return the fields and the origin. In plain text, `span` counts from the file's start."""
        start, end = self.sentence_span
        offset = self.passage.offset or 0
        found = self.presupposition.to_dict()
        return {
            **found,
            "span": [offset + position for position in self.presupposition.span],
            "file": self.passage.file,
            **self.passage.locate(self.presupposition.span[0])._asdict(),
            "section": self.passage.section,
            "speaker": self.passage.speaker or found.get("speaker"),
            "sentence": " ".join(self.passage.text[start:end].split()),
            "format": RESULT_FORMAT,
        }


@dataclass(frozen=True)
class Layout:
    """How findings are written. With `folds`, a terminal folds the background of a long list."""

    format_name: str
    show_status: bool
    folds: bool

    def write(self, findings: Iterable[Finding], stream: TextIO, *, is_continued: bool) -> None:
        """Write each finding as it arrives. A continued table has its header already."""
        if self.format_name != "text" or not stream.isatty():
            self.write_rows(map(self.row, findings), stream, is_continued=is_continued)
        elif self.folds:
            _write_folded(iter(findings), stream)
        else:
            _write_highlighted(findings, stream)

    def row(self, finding: Finding) -> Row:
        """Return a finding as a line of text, or as a record."""
        if self.format_name == "text":
            found, place = finding.presupposition, finding.place
            status = f"  [{_standing(found)}]" if self.show_status else ""
            line = f"{found.family:<10}  {one_line(found.text)}{status}"
            return f"{place}  {line}" if place else line
        record = finding.to_dict()
        return _flattened(record) if self.format_name in TABLE_FORMATS else record

    def write_rows(self, rows: Iterable[Row], stream: TextIO, *, is_continued: bool) -> None:
        """Write what `row` gave."""
        if self.format_name == "text":
            stream.writelines(f"{row}\n" for row in rows)
        else:
            write_records(rows, stream, self.format_name, _COLUMNS, is_continued=is_continued)


def _flattened(record: dict[str, Any]) -> dict[str, Any]:
    start, end = record["span"]
    return {**record, "start": start, "end": end, "embeddings": " ".join(record["embeddings"])}


def _write_folded(findings: Iterator[Finding], stream: TextIO) -> None:
    """Write a short list whole. Of a long one write the claims, and then count the rest."""
    first = list(islice(findings, LONG_LIST))
    if len(first) < LONG_LIST:
        _write_highlighted(first, stream)
        return
    count, shown = 0, list[str]()

    def claims() -> Iterator[Finding]:
        nonlocal count
        for finding in chain(first, findings):
            if not finding.presupposition.is_background:
                yield finding
            elif (count := count + 1) <= _BACKGROUND_SHOWN:
                shown.append(one_line(finding.presupposition.text))

    _write_highlighted(claims(), stream)
    if count:
        stream.write(f"\nBackground: {count:,} more, which --min-salience 0 lists.\n")
        stream.write(f"  {' '.join(shown)}{' …' * (count > len(shown))}\n")


def _write_highlighted(findings: Iterable[Finding], stream: TextIO) -> None:
    from rich.console import Console
    from rich.text import Text

    console = Console(file=stream, soft_wrap=True)
    by_sentence = groupby(findings, key=lambda finding: (finding.passage, finding.sentence_span))
    for number, ((passage, sentence), group) in enumerate(by_sentence):
        members = list(group)
        heading = Text(f"{members[0].place}  " if passage.file else "")
        heading.stylize("dim")
        triggers = [member.presupposition.span for member in members]
        for words, is_trigger in pieces(passage.text, sentence, triggers):
            heading.append(one_line(words), "bold underline" if is_trigger else None)
        heading.rstrip()
        if number:
            console.print()
        console.print(heading)
        for found in (member.presupposition for member in members):
            status = "" if _standing(found) == "projected" else f", {_standing(found)}"
            console.print(
                Text.assemble(
                    (f"  {found.family:<10}  ", "cyan"),
                    one_line(found.text),
                    (f"  ({one_line(found.trigger)}{status})", "dim"),
                )
            )


def _standing(found: Presupposition) -> str:
    status = f"{found.status} by {one_line(found.holder)}" if found.holder else found.status
    return f"{status}, redundant" if found.redundant else status


def pieces(text: str, sentence: Span, triggers: Iterable[Span]) -> list[tuple[str, bool]]:
    """Cut a sentence into runs that are inside or outside the triggers, which may overlap."""
    marked = {position for trigger in triggers for position in range(*trigger)}
    return [
        ("".join(text[position] for position in run), is_trigger)
        for is_trigger, run in groupby(range(*sentence), key=marked.__contains__)
    ]
