import csv
import io
import json
import sys
from pathlib import Path

import docx
import openpyxl
import pytest

from tests.pdfs import PICTURE, pdf_of, shown

FERRY = (Path(__file__).parents[1] / "audit" / "ferry.txt").read_text("utf-8")


def flagged_cites(outcome):
    return [each["cite"] for each in json.loads(outcome.out) if each["flagged"]]


def test_text_shows_the_findings_gravest_first(presup, write):
    out = presup("audit", write("ferry.txt", FERRY)).out
    assert out.startswith("17:11  Finding 1  NORA QUILL\n  Q. Why did you silence the fog alarm?")
    assert "Denied at 17:8. The answer denied it." in out
    assert "Where were you when" not in out
    assert out.endswith("3 of 10 questions flagged.\n")


def test_all_shows_what_was_let_pass(presup, write):
    assert "but let pass at 17:16." in presup("audit", write("ferry.txt", FERRY), "--all").out


@pytest.mark.parametrize(
    "content",
    [
        FERRY.encode(),
        FERRY.replace("\n", "\r\n").encode("utf-16"),
        pdf_of(shown(FERRY.splitlines())),
    ],
    ids=["text", "utf-16", "pdf"],
)
def test_files_and_standard_input_are_read(presup, write, monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    for name in (write("ferry", content), "-"):
        outcome = presup("audit", name, "--format", "json")
        assert flagged_cites(outcome) == ["17:11", "17:19", "17:24"]


def test_csv_has_every_question_and_no_formula(presup, write):
    source = write("t.txt", "Q. =1+1 is the sum?\nA. @SUM(A1)\nQ. Why did you hide it?\nA. +2\n")
    assert presup("audit", source, "-o", "out.csv").status == 0
    rows = list(csv.DictReader(io.StringIO(Path("out.csv").read_text("utf-8-sig"))))
    assert {row["answer"] for row in rows} == {"'@SUM(A1)", "'+2"}
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())


def test_text_cannot_control_the_terminal(presup, write):
    source = write("t.txt", "Q. Why did you hide the \u202ekey?\nA. I never hid it. \x1b]0;x\x07\n")
    out = presup("audit", source).out
    assert "Finding 1" in out
    assert not {"\x1b", "\x07", "\u202e"} & set(out)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Dear Ida, the weather is fine.", "'Q.' and 'A.'"),
        ("", "no questions and answers"),
        (b"%PDF-1.4 broken", "damaged"),
        (pdf_of(PICTURE), "OCR"),
        (bytes(range(32)) * 9, "not a text file"),
    ],
    ids=["letter", "empty", "damaged", "scan", "binary"],
)
def test_what_is_no_transcript_fails_in_one_line(presup, write, content, message):
    outcome = presup("audit", write("t.txt", content), "-o", "out.html")
    assert outcome.failed_with(1, "t.txt", message)
    assert not Path("out.html").exists()


def test_a_missing_file_fails_in_one_line(presup):
    assert presup("audit", "gone.txt").failed_with(1, "Cannot read gone.txt")


def test_the_transcript_is_never_overwritten(presup, write):
    assert presup("audit", write("t.txt", FERRY), "-o", "t.txt").failed_with(2, "also an input")


def test_the_account_reaches_every_format(presup, write):
    source = write("ferry.txt", FERRY)
    assert "Witnesses: NORA QUILL" in presup("audit", source).out
    assert "Witnesses: NORA QUILL" in presup("audit", source, "--format", "csv").err
    assert "<dd>NORA QUILL; OTTO MARSH</dd>" in presup("audit", source, "--format", "html").out
    first = json.loads(presup("audit", source, "--format", "json").out)[0]
    assert (first["account"]["witnesses"], first["account"]["questions"]) == (
        ["NORA QUILL", "OTTO MARSH"],
        10,
    )


def test_a_scanned_page_is_named_and_the_rest_is_still_written(presup, write):
    source = write("t.pdf", pdf_of(shown(FERRY.splitlines()), PICTURE))
    outcome = presup("audit", source, "-o", "out.html")
    assert outcome.status == 1
    assert outcome.err.endswith("t.pdf: testimony is unread at page 2.\n")
    page = Path("out.html").read_text("utf-8")
    assert "ocrmypdf" in page
    assert "Finding 1" in page


def test_a_question_that_was_not_read_is_never_clean(presup, write):
    long = "Why did you go" + " and then go to the deck" * 80 + "?"
    source = write("t.txt", f"Q. Warum haben Sie das Schiff verlassen?\nA. No.\nQ. {long}\nA. No.")
    outcome = presup("audit", source, "--format", "json")
    assert outcome.status == 1
    foreign, overlong = (each["unread"] for each in json.loads(outcome.out))
    assert ("English" in foreign, "tokens" in overlong) == (True, True)
    assert "0 of 2 questions flagged, and 2 not read in full." in outcome.err


def test_the_encoding_can_be_given(presup, write):
    source = write("t.txt", "Q. Why did you see Žofia?\nA. No.".encode("cp1250"))
    assert "Žofia" in presup("audit", source, "--all", "--encoding", "cp1250").out


def test_witness_and_examiner_can_be_given(presup, write):
    source = write("t.txt", "Q. Who?\nA. Ann.")
    out = presup("audit", source, "--witness", "Ida Lane", "--examiner", "Mr Fox").out
    assert "Witnesses: Ida Lane\nExaminers: Mr Fox\n" in out


@pytest.mark.parametrize("noise", ["Hm.", "Hmm...", "Uh.", "Huh."])
def test_a_noise_concedes_nothing(presup, write, noise):
    text = f"Q. Why did you open the hatch?\nA. {noise}\nQ. When did you open the hatch?\nA. Hm."
    second = json.loads(presup("audit", write("t.txt", text), "--format", "json").out)[1]
    assert second["assumptions"][0]["record"] == "new"


def test_text_quotes_the_proof_and_logs_objections(presup, write):
    out = presup("audit", write("ferry.txt", FERRY)).out
    assert "Q. You didn't silence the fog alarm, did you?\n             A. No." in out
    assert "17:12  MS. BIRCH  assumes facts  overruled  Finding 1" in out
    assert "17:19  no objection  Finding" in out


def test_a_table_keeps_its_columns_in_their_places(presup, write):
    header, *_ = presup("audit", write("t.txt", FERRY), "--format", "csv").out.splitlines()
    assert header.startswith(
        "number,cite,witness,type,flagged,rank,question,objection,answer,answer_cite,format,"
        "assumption,assumption_flagged,family,trigger,record,evidence,let_pass,response,"
    )


def test_the_charts_cite_ranges_and_keep_text_as_text(presup, write):
    source = write(
        "ferry.txt", FERRY.replace("MS. BIRCH:  Objection.", "MS. BIRCH:  Objection. \x0b<b>")
    )
    assert {presup("audit", source, "-o", f"out.{x}").status for x in ("xlsx", "docx")} == {0}
    book, tables = openpyxl.load_workbook("out.xlsx"), docx.Document("out.docx").tables
    assert book.sheetnames == ["Findings", "Objection log", "Account"]
    for sheet, table in zip(book, tables, strict=True):
        cells = [[str(cell.value or "") for cell in row] for row in sheet.rows]
        assert cells == [[cell.text for cell in row.cells] for row in table.rows]
    first = [cell.value for cell in book["Findings"][2]]
    assert first[:2] == [1, "17:11-14"]
    assert first[-1] == "At 17:8:\nQ. You didn't silence the fog alarm, did you?\nA. No."


@pytest.mark.parametrize("options", [["--format", "docx"], ["--format", "csv", "-o", "out.docx"]])
def test_a_chart_needs_a_file_of_its_kind(presup, write, options):
    assert presup("audit", write("t.txt", FERRY), *options).failed_with(2, "Word document")


def test_volumes_and_facts(presup, write):
    sworn = "NORA QUILL, having been duly sworn, testified as follows:\n"
    second = write("two.txt", f"{sworn}Q. When did you silence the fog alarm?\nA. I don't know.")
    facts = write("facts.txt", "The radar was broken.")
    out = presup("audit", write("one.txt", FERRY), second, "--facts", facts, "--all").out
    assert "two.txt, line 2  Finding" in out
    assert "Denied at one.txt, 17:14." in out
    assert "Stipulated at stipulated facts, line 1." in out
    assert presup("audit", second, second).failed_with(2, "twice")
    assert presup("audit", second, "--facts", facts, "-o", facts).failed_with(2, "also an input")
