"""Write an audit as text, JSON, CSV or HTML."""

import csv
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO, get_args

import click

from presup.cli.audit_wording import RESPONSES, findings_of, place, standing, summary
from presup.cli.formats import pieces
from presup.cli.html_page import render_page
from presup.cli.terminal import one_line
from presup.documents.writers import inert_cell, json_line
from presup.types import Assumption, Question, QuestionType, Standing

FORMATS = ("text", "json", "csv", "html")
_FORMAT_OF_SUFFIX = {".json": "json", ".csv": "csv", ".html": "html", ".htm": "html"}
_QUESTION_COLUMNS = (
    "number cite witness type flagged rank question objection answer answer_cite format".split()
)
_ASSUMPTION_COLUMNS = {
    "assumption": "text",
    "assumption_flagged": "flagged",
    **{name: name for name in "family trigger record evidence let_pass response".split()},
}


def format_for(output: Path | None) -> str:
    """Return the format that an output file's name asks for."""
    return _FORMAT_OF_SUFFIX.get(output.suffix.lower(), "text") if output else "text"


def write_audit(
    questions: Sequence[Question], stream: TextIO, format_name: str, title: str, show_all: bool
) -> None:
    """Write the audit. Only text, unless `show_all`, is limited to the findings."""
    if format_name == "json":
        stream.write("[\n" + ",\n".join(json_line(each.to_dict()) for each in questions) + "\n]\n")
    elif format_name == "csv":
        _write_csv(questions, stream)
    elif format_name == "html":
        stream.write(_page(questions, title))
    else:
        for question in questions if show_all else findings_of(questions):
            # click drops the styles where the stream is no terminal.
            click.echo("\n".join(_lines(question, questions, show_all)) + "\n", file=stream)
        stream.write(summary(questions) + "\n")


def _write_csv(questions: Sequence[Question], stream: TextIO) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow([*_QUESTION_COLUMNS, *_ASSUMPTION_COLUMNS])
    for record in (question.to_dict() for question in questions):
        for assumption in record["assumptions"] or [{}]:
            cells = [record[name] for name in _QUESTION_COLUMNS]
            cells += [assumption.get(name) for name in _ASSUMPTION_COLUMNS.values()]
            writer.writerow(map(inert_cell, cells))


def _marked(question: Question, assumptions: Iterable[Assumption]) -> list[tuple[str, bool]]:
    text = question.question
    return pieces(text, (0, len(text)), [each.span for each in assumptions])


def _lines(question: Question, questions: Sequence[Question], show_all: bool) -> list[str]:
    flagged = [each for each in question.assumptions if each.flagged]
    labels = [f"Finding {question.rank}" if question.rank else question.type, question.witness]
    heading = one_line("  ".join(filter(None, [place(question.cite), *labels])))
    asked = "".join(
        click.style(one_line(words), bold=is_trigger, underline=is_trigger)
        for words, is_trigger in _marked(question, flagged)
    )
    lines = [click.style(heading, bold=True), f"  Q. {asked}"]
    if question.objection:
        lines.append(f"     {one_line(question.objection)}")
    if question.answer:
        lines.append(f"  A. {one_line(question.answer)}")
    for each in question.assumptions if show_all else flagged:
        words, source = standing(each, questions)
        where = f" at {place(source.answer_cite)}" if source else ""
        response = f" {RESPONSES[each.response]}" if each.response else ""
        colour = ("red" if each.record == "denied" else "yellow") if each.flagged else None
        lines.append(f"  Assumes: {click.style(one_line(each.text), fg=colour)}")
        lines.append(f"           {words}{where}.{response}")
    return lines


def _page(questions: Sequence[Question], title: str) -> str:
    counts = Counter(question.type for question in questions)
    return render_page(
        "audit",
        title=title,
        questions=questions,
        findings=findings_of(questions),
        summary=summary(questions),
        witnesses=list(dict.fromkeys(question.witness for question in questions)),
        type_counts={name: counts[name] for name in get_args(QuestionType)},
        records=get_args(Standing),
        responses=RESPONSES,
        marked=_marked,
        place=place,
        standing=standing,
    )
