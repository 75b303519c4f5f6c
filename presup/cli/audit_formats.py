"""Write an audit as text, JSON, a table or HTML."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TextIO, get_args

import click

from presup.cli.audit_wording import (
    RESPONSES,
    account_rows,
    findings_of,
    place,
    standing,
    summary,
    unread_wording,
)
from presup.cli.formats import pieces
from presup.cli.html_page import render_page
from presup.cli.terminal import one_line
from presup.documents.writers import RECORD_FORMATS, TABLE_FORMATS, write_records
from presup.types import Account, Assumption, Audit, Question, QuestionType, Standing

FORMATS = ("text", *RECORD_FORMATS, "html")
_QUESTION_COLUMNS = (
    "number cite witness type flagged rank question objection answer answer_cite format".split()
)
# These come last, so that the columns before them keep their places.
_LAST_COLUMNS = "end answer_end examiner examination unread".split()
_ASSUMPTION_COLUMNS = {
    "assumption": "text",
    "assumption_flagged": "flagged",
    **{name: name for name in "family trigger record evidence let_pass response".split()},
}


def write_audit(
    questions: Audit, stream: TextIO, format_name: str, title: str, show_all: bool
) -> None:
    """Write the audit. Only text, unless `show_all`, is limited to the findings."""
    if format_name in TABLE_FORMATS:
        columns = [*_QUESTION_COLUMNS, *_ASSUMPTION_COLUMNS, *_LAST_COLUMNS]
        write_records(_rows(questions), stream, format_name, columns)
    elif format_name in RECORD_FORMATS:
        records = [each.to_dict() for each in questions]
        # Readers expect a list of nothing but questions.
        records[0]["account"] = questions.account.to_dict()
        write_records(records, stream, format_name)
    elif format_name == "html":
        stream.write(_page(questions, title))
    else:
        for question in questions if show_all else findings_of(questions):
            # click drops the styles where the stream is no terminal.
            click.echo("\n".join(_lines(question, questions, show_all)) + "\n", file=stream)
        stream.write(f"{account_text(questions.account)}\n{summary(questions)}\n")


def account_text(account: Account) -> str:
    """Return the account of the reading, as the terminal shows it."""
    rows = [*account_rows(account), *(("Unread", unread_wording(each)) for each in account.unread)]
    return "\n".join(f"{name + ':':11}{one_line(words)}" for name, words in rows)


def _rows(questions: Sequence[Question]) -> Iterator[dict[str, Any]]:
    for record in (question.to_dict() for question in questions):
        for assumption in record["assumptions"] or [{}]:
            yield record | {
                column: assumption.get(name) for column, name in _ASSUMPTION_COLUMNS.items()
            }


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
    if question.unread:
        lines.append(f"     Unread: {question.unread}.")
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


def _page(questions: Audit, title: str) -> str:
    counts = Counter(question.type for question in questions)
    return render_page(
        "audit",
        title=title,
        questions=questions,
        findings=findings_of(questions),
        summary=summary(questions),
        account=account_rows(questions.account),
        unread=list(map(unread_wording, questions.account.unread)),
        witnesses=list(dict.fromkeys(question.witness for question in questions)),
        type_counts={name: counts[name] for name in get_args(QuestionType)},
        records=get_args(Standing),
        responses=RESPONSES,
        marked=_marked,
        place=place,
        standing=standing,
    )
