"""The findings and the objection log as charts, for Excel and Word."""

from collections.abc import Callable, Sequence
from datetime import datetime
from io import BytesIO
from typing import NamedTuple

from presup.cli import audit_wording as wording
from presup.cli.terminal import one_line
from presup.documents.packing import fitted_cell
from presup.types import Audit, Question

# Each heading, with its share of the width.
FINDING_COLUMNS = {
    "No.": 6,
    "Cite": 13,
    "Witness and examiner": 18,
    "Exchange": 56,
    "Assumption": 36,
    "Proof": 46,
}
LOG_COLUMNS = {"Cite": 13, "By": 18, "Ground": 20, "Ruling": 20, "Assumption": 46, "Finding": 9}
# The same testimony gives the same bytes.
_CREATED = datetime(2000, 1, 1)
_MARGIN, _TEXT_WIDTH = 0.6, 9.8


class Chart(NamedTuple):
    """A sheet of the workbook, or a table of the document."""

    title: str
    columns: dict[str, int]
    rows: list[list[str]]


def finding_row(question: Question, questions: Sequence[Question]) -> list[str]:
    """Return the cells of a finding, in the order of `FINDING_COLUMNS`."""
    flagged = [each for each in question.assumptions if each.flagged]
    exchange = [f"Q. {question.question}", question.objection]
    exchange += [question.answer and f"A. {question.answer}"]
    assumed = [
        line
        for each in flagged
        for line in (
            f"{wording.verb_of(each)}: {each.text}",
            str(wording.standing(each, questions)),
            each.response and wording.RESPONSES[each.response],
        )
    ]
    proofs = {
        (wording.proof_heading(each, question), each.proof and wording.extent(each.proof)): each
        for each in flagged
    }
    shown = [
        line
        for (heading, where), each in proofs.items()
        for line in (heading or f"At {where}:", *wording.quoted(each.proof))
    ]
    cells = [_cell(wording.people(question)), _cell(exchange), _cell(assumed), _cell(shown)]
    return [str(question.rank), one_line(wording.exchange_extent(question)), *cells]


def _cell(lines: Sequence[str | None]) -> str:
    return "\n".join(one_line(line) for line in lines if line)


def _charts(audit: Audit) -> list[Chart]:
    findings = [finding_row(each, audit) for each in wording.findings_of(audit)]
    log = [
        [*map(one_line, said), str(question.rank or "")]
        for question, *said in wording.objection_log(audit)
    ]
    account = [("Result", wording.summary(audit))]
    account += wording.account_rows(audit.account, with_unread=True)
    return [
        Chart("Findings", FINDING_COLUMNS, findings),
        Chart("Objection log", LOG_COLUMNS, log),
        Chart("Account", {"Item": 13, "Reading": 100}, [[x, one_line(y)] for x, y in account]),
    ]


def workbook(audit: Audit, title: str) -> bytes:
    """Return a workbook with a sheet for each chart."""
    from xlsxwriter import Workbook

    content = BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"title": f"Audit of {one_line(title)}", "created": _CREATED})
        bold = book.add_format({"bold": True, "bottom": 1})
        wrapped = book.add_format({"text_wrap": True, "valign": "top", "align": "left"})
        for chart in _charts(audit):
            sheet = book.add_worksheet(chart.title)
            sheet.write_row(0, 0, chart.columns, bold)
            for column, width in enumerate(chart.columns.values()):
                sheet.set_column(column, column, width)
            for number, row in enumerate(chart.rows, start=1):
                for column, (heading, text) in enumerate(zip(chart.columns, row, strict=True)):
                    if heading in {"No.", "Finding"} and text:
                        sheet.write_number(number, column, int(text), wrapped)
                    else:
                        # `write` would take some strings for formulas or links.
                        sheet.write_string(number, column, fitted_cell(text), wrapped)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(chart.rows), len(chart.columns) - 1)
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)
            sheet.repeat_rows(0)
    return content.getvalue()


def document(audit: Audit, title: str) -> bytes:
    """Return a Word document with a table for each chart."""
    from docx import Document
    from docx.enum.section import WD_ORIENT
    from docx.oxml import OxmlElement
    from docx.shared import Inches, Pt

    file = Document()
    properties, page = file.core_properties, file.sections[0]
    properties.author = properties.comments = ""
    properties.created = properties.modified = _CREATED
    page.orientation, page.page_width, page.page_height = (
        WD_ORIENT.LANDSCAPE,
        Inches(11),
        Inches(8.5),
    )
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Inches(_MARGIN)
    file.styles["Normal"].font.size = Pt(9)
    file.add_heading(f"Audit of {one_line(title)}", level=1)
    file.add_paragraph(wording.summary(audit))
    for chart in _charts(audit):
        file.add_heading(chart.title, level=2)
        if not chart.rows:
            file.add_paragraph("None.")
            continue
        table = file.add_table(rows=0, cols=len(chart.columns), style="Table Grid")
        table.autofit = False
        for column, share in zip(table.columns, chart.columns.values(), strict=True):
            column.width = Inches(_TEXT_WIDTH * share / sum(chart.columns.values()))
        for number, texts in enumerate([list(chart.columns), *chart.rows]):
            row = table.add_row()
            for cell, text in zip(row.cells, texts, strict=True):
                cell.paragraphs[0].add_run(text).bold = number == 0
            if number == 0:
                # python-docx has no call for a heading that repeats on each page.
                row._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    content = BytesIO()
    file.save(content)
    return content.getvalue()


WRITERS: dict[str, Callable[[Audit, str], bytes]] = {"xlsx": workbook, "docx": document}
