"""Write presuppositions as text, JSON Lines or CSV."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass, fields
from itertools import groupby
from pathlib import Path
from typing import Any, TextIO

from presup.cli.terminal import one_line
from presup.documents.passage import Passage
from presup.documents.writers import inert_cell, json_line
from presup.types import RESULT_FORMAT, Presupposition, Span

FORMATS = ("text", "jsonl", "csv")
_FORMAT_OF_SUFFIX = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv"}
_CSV_COLUMNS = (
    *("file", "line", "row", "id", "start", "end", "sentence"),
    *(field.name for field in fields(Presupposition) if field.name != "span"),
    "format",
)


@dataclass(frozen=True)
class Finding:
    """A presupposition and the passage that it was found in."""

    presupposition: Presupposition
    passage: Passage

    @property
    def line(self) -> int | None:
        return self.passage.line_of(self.presupposition.span[0])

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
        return {
            **self.presupposition.to_dict(),
            "span": [offset + position for position in self.presupposition.span],
            "file": self.passage.file,
            "line": self.line,
            "row": self.passage.row,
            "id": self.passage.id,
            "sentence": " ".join(self.passage.text[start:end].split()),
            "format": RESULT_FORMAT,
        }


def format_for(output: Path | None) -> str:
    """Return the format that an output file's name asks for."""
    return _FORMAT_OF_SUFFIX.get(output.suffix.lower(), "text") if output else "text"


def write_findings(
    findings: Iterable[Finding],
    stream: TextIO,
    format_name: str,
    *,
    show_status: bool,
    is_continued: bool,
) -> None:
    """Write each finding as it arrives. A continued table has its header already."""
    if format_name == "jsonl":
        _write_jsonl(findings, stream)
    elif format_name == "csv":
        _write_csv(findings, stream, is_continued)
    elif stream.isatty():
        _write_highlighted(findings, stream)
    else:
        _write_text(findings, stream, show_status)


def _write_jsonl(findings: Iterable[Finding], stream: TextIO) -> None:
    stream.writelines(json_line(finding.to_dict()) + "\n" for finding in findings)


def _write_csv(findings: Iterable[Finding], stream: TextIO, has_header: bool) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    if not has_header:
        writer.writerow(_CSV_COLUMNS)
    for finding in findings:
        record = finding.to_dict()
        record["start"], record["end"] = record["span"]
        record["embeddings"] = " ".join(record["embeddings"])
        writer.writerow(inert_cell(record[column]) for column in _CSV_COLUMNS)


def _write_text(findings: Iterable[Finding], stream: TextIO, show_status: bool) -> None:
    for finding in findings:
        found = finding.presupposition
        place = f"{finding.place}  " if finding.place else ""
        status = f"  [{_standing(found)}]" if show_status else ""
        stream.write(f"{place}{found.family:<10}  {one_line(found.text)}{status}\n")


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
