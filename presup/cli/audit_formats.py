"""Write an audit as text, JSON, a table, a chart or HTML."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import Any, TextIO, get_args

import click

from presup.cli import audit_charts
from presup.cli import audit_wording as wording
from presup.cli.formats import pieces
from presup.cli.html_page import render_page
from presup.cli.terminal import one_line
from presup.documents.writers import RECORD_FORMATS, TABLE_FORMATS, write_records
from presup.types import Account, Assumption, Audit, Question, QuestionType, Standing

FORMATS = ("text", *RECORD_FORMATS, "html", "docx")
_QUESTION_COLUMNS = (
    "number cite witness type flagged rank question objection answer answer_cite format".split()
)
# These come last, so that the columns before them keep their places.
_LAST_COLUMNS = "end answer_end examiner examination unread source score".split()
_PROOF_COLUMNS = {f"proof_{x}": x for x in "bearing question text cite end source".split()}
_OBJECTION_COLUMNS = "grounds ruling instruction".split()
_ASSUMPTION_COLUMNS = {
    "assumption": "text",
    "assumption_flagged": "flagged",
    **{name: name for name in "family trigger record evidence let_pass response".split()},
}


def write_audit(
    questions: Audit, stream: TextIO, format_name: str, title: str, show_all: bool
) -> None:
    """Write the audit. The charts, and text unless `show_all`, are limited to the findings."""
    if format_name in audit_charts.WRITERS:
        stream.buffer.write(audit_charts.WRITERS[format_name](questions, title))
    elif format_name in TABLE_FORMATS:
        columns = [*_QUESTION_COLUMNS, *_ASSUMPTION_COLUMNS, *_LAST_COLUMNS]
        columns += [*_PROOF_COLUMNS, *_OBJECTION_COLUMNS]
        write_records(_rows(questions), stream, format_name, columns)
    elif format_name in RECORD_FORMATS:
        records = [each.to_dict() for each in questions]
        # Readers expect a list of nothing but questions.
        records[0]["account"] = questions.account.to_dict()
        write_records(records, stream, format_name)
    elif format_name == "html":
        stream.write(_page(questions, title))
    else:
        for question in questions if show_all else wording.findings_of(questions):
            # click drops the styles where the stream is no terminal.
            click.echo("\n".join(_lines(question, questions, show_all)) + "\n", file=stream)
        stream.writelines(f"{line}\n" for line in _log_lines(questions))
        stream.write(f"{account_text(questions.account)}\n{wording.summary(questions)}\n")


def account_text(account: Account) -> str:
    """Return the account of the reading, as the terminal shows it."""
    rows = wording.account_rows(account, with_unread=True)
    return "\n".join(f"{name + ':':11}{one_line(words)}" for name, words in rows)


def _rows(questions: Sequence[Question]) -> Iterator[dict[str, Any]]:
    for question in questions:
        record, objections = question.to_dict(), question.objections
        record["grounds"] = "; ".join(dict.fromkeys(x for each in objections for x in each.grounds))
        record["ruling"] = objections[0].ruling if objections else None
        record["instruction"] = any(each.instruction for each in objections) if objections else None
        for assumption in record["assumptions"] or [{}]:
            proof = assumption.get("proof") or {}
            yield (
                record
                | {column: assumption.get(name) for column, name in _ASSUMPTION_COLUMNS.items()}
                | {column: proof.get(name) for column, name in _PROOF_COLUMNS.items()}
                | {"score": assumption.get("score")}
            )


def _marked(question: Question, assumptions: Iterable[Assumption]) -> list[tuple[str, bool]]:
    text = question.question
    return pieces(text, (0, len(text)), [each.span for each in assumptions])


def _lines(question: Question, questions: Sequence[Question], show_all: bool) -> list[str]:
    flagged = [each for each in question.assumptions if each.flagged]
    labels = [f"Finding {question.rank}" if question.rank else question.type, question.witness]
    where = ", ".join(filter(None, [question.source, wording.place(question.cite)]))
    heading = one_line("  ".join(filter(None, [where, *labels])))
    asked = "".join(
        click.style(one_line(words), bold=is_trigger, underline=is_trigger)
        for words, is_trigger in _marked(question, flagged)
    )
    lines = [click.style(heading, bold=True), f"  Q. {asked}"]
    if question.unread:
        lines.append(f"     Unread: {question.unread}.")
    if question.objection:
        lines.append(f"     {one_line(question.objection)}")
    if question.answer:
        lines.append(f"  A. {one_line(question.answer)}")
    for each in question.assumptions if show_all else flagged:
        colour = ("red" if each.record == "denied" else "yellow") if each.flagged else None
        label = f"  {wording.verb_of(each)}: "
        lines.append(label + click.style(one_line(each.text), fg=colour))
        response = f" {wording.RESPONSES[each.response]}" if each.response else ""
        below = [f"{wording.standing(each, questions)}{response}"]
        if each.flagged:
            below += [wording.proof_heading(each, question)]
            below += [f"  {line}" for line in wording.quoted(each.proof)]
        lines += [" " * len(label) + one_line(line) for line in below if line]
    return lines


def _log_lines(questions: Sequence[Question]) -> Iterator[str]:
    log = wording.objection_log(questions)
    for number, row in enumerate(log):
        if not number:
            yield "Objection log"
        finding = f"Finding {row.question.rank}" if row.question.rank else ""
        said = "  ".join(filter(None, [row.where, row.speaker, row.grounds, row.outcome, finding]))
        yield f"  {one_line(said)}"
        if row.question.objections and row.assumption:
            yield f"    Points at: {one_line(row.assumption)}"
    yield from [""] * bool(log)


def _page(questions: Audit, title: str) -> str:
    counts = Counter(question.type for question in questions)
    # A review belongs to the testimony, whatever the file is called and however it was ranked.
    testimony = "\n".join(each.question + each.answer for each in questions)
    facets = {
        name: {
            value: n for n, value in enumerate(dict.fromkeys(getattr(x, name) for x in questions))
        }
        for name in ("source", "witness", "examiner", "examination")
    }
    return render_page(
        "audit",
        title=title,
        questions=questions,
        case=sha256(testimony.encode(errors="replace")).hexdigest()[:16],
        facets=facets,
        type_counts={name: counts[name] for name in get_args(QuestionType)},
        records=get_args(Standing),
        marked=_marked,
        wording=wording,
        charts=audit_charts,
    )
