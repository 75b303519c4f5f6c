import csv
import io
import json
import sys
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

FERRY = (Path(__file__).parents[1] / "audit" / "ferry.txt").read_text("utf-8")


def pdf_of(lines):
    def dictionary(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer = PdfWriter()
    page = writer.add_blank_page(612, 792)
    font = dictionary(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Courier"))
    page[NameObject("/Resources")] = dictionary(Font=dictionary(F=font))
    content = ContentStream(None, writer)
    shown = " ".join(f"({line}) Tj T*" for line in lines)
    content.set_data(f"BT /F 10 Tf 20 TL 50 750 Td {shown} ET".encode())
    page.replace_contents(content)
    writer.write(stream := io.BytesIO())
    return stream.getvalue()


def flagged_cites(outcome):
    return [each["cite"] for each in json.loads(outcome.out) if each["flagged"]]


def test_text_shows_the_findings_gravest_first(presup, write):
    out = presup("audit", write("ferry.txt", FERRY)).out
    assert out.startswith("17:11  Finding 1  NORA QUILL\n  Q. Why did you silence the fog alarm?")
    assert "Denied at 17:8. The answer denied it." in out
    assert "Tell us what you do." not in out
    assert out.endswith("4 of 10 questions flagged.\n")


def test_all_shows_what_was_let_pass(presup, write):
    assert "but let pass at 17:16." in presup("audit", write("ferry.txt", FERRY), "--all").out


@pytest.mark.parametrize(
    "content",
    [FERRY.encode(), FERRY.replace("\n", "\r\n").encode("utf-16"), pdf_of(FERRY.splitlines())],
    ids=["text", "utf-16", "pdf"],
)
def test_files_and_standard_input_are_read(presup, write, monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    for name in (write("ferry", content), "-"):
        outcome = presup("audit", name, "--format", "json")
        assert flagged_cites(outcome) == ["17:11", "17:15", "17:19", "17:24"]


def test_csv_has_every_question_and_no_formula(presup, write):
    source = write("t.txt", "Q. =1+1 is the sum?\nA. @SUM(A1)\nQ. Why did you hide it?\nA. +2\n")
    assert presup("audit", source, "-o", "out.csv").status == 0
    rows = list(csv.DictReader(io.StringIO(Path("out.csv").read_text("utf-8"))))
    assert {row["answer"] for row in rows} == {"'@SUM(A1)", "'+2"}
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())


def test_text_cannot_control_the_terminal(presup, write):
    source = write("t.txt", "Q. Why did you hide the \u202ekey?\nA. I \x1b]0;x\x07forget.\n")
    out = presup("audit", source).out
    assert "Finding 1" in out
    assert not {"\x1b", "\x07", "\u202e"} & set(out)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Dear Ida, the weather is fine.", "'Q.' and 'A.'"),
        ("", "no questions and answers"),
        (b"%PDF-1.4 broken", "damaged"),
        (pdf_of([]), "OCR"),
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
