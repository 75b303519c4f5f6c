"""What `-o` writes, for each name."""

import csv
import gzip
import json
import os
from pathlib import Path

import openpyxl
import pytest

from presup.documents import packing
from presup.documents.output import open_output


def table(name, **dialect):
    with open(name, encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream, **dialect))


def sheets(name):
    found = []
    for header, *rows in (sheet.values for sheet in openpyxl.load_workbook(name)):
        found += [dict(zip(header, row, strict=True)) for row in rows]
    return found


READERS = {
    "out.json": lambda name: json.loads(Path(name).read_bytes()),
    "out.jsonl.gz": lambda name: list(
        map(json.loads, gzip.decompress(Path(name).read_bytes()).splitlines())
    ),
    "out.csv": table,
    "out.TSV": lambda name: table(name, delimiter="\t"),
    "out.xlsx": sheets,
}


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize(
    ("text", "expected"), [("Who rang Zoë?", ["Someone rang Zoë."]), ("It rained.", [])]
)
def test_a_file_is_what_its_name_says(presup, name, text, expected):
    assert presup("extract", text, "--family", "question", "-o", name).status == 0
    assert [record["text"] for record in READERS[name](name)] == expected
    assert os.listdir() == [name]


def test_excel_is_told_that_a_table_is_utf8(presup):
    presup("extract", "Who rang?", "-o", "out.csv")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbffile,")
    assert presup("extract", "Who rang?", "--format", "csv").out.startswith("file,")


def test_a_workbook_keeps_text_as_text_and_goes_on_in_new_sheets(presup, write, monkeypatch):
    monkeypatch.setattr(packing, "_ROWS_IN_SHEET", 3)
    write("q.csv", "id,text\n=1+1,Who rang?\n007,Who left?\nx,Who won?\n")
    presup("extract", "-i", "q.csv", "-o", "out.xlsx")
    assert [row["id"] for row in sheets("out.xlsx")] == ["=1+1", "007", "x"]
    assert [sheet["D2"].data_type for sheet in openpyxl.load_workbook("out.xlsx")] == ["s", "s"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("extract", "Who?", "-o", "out.pdf"),
        ("extract", "Who?", "-o", "out.html"),
        ("extract", "Who?", "-o", "out.xlsx.gz"),
        ("extract", "Who?", "-o", "out.xlsx", "--format", "csv"),
        ("extract", "Who?", "--format", "xlsx"),
        ("embed", "Ida rowed.", "-o", "out.csv"),
        ("problems", "-o", "out.xlsx"),
        ("lexicon", "schema", "-o", "out.yaml"),
    ],
)
def test_a_format_that_cannot_be_written_is_refused(presup, arguments):
    assert presup(*arguments).failed_with(2)
    assert not os.listdir()


def test_other_commands_share_the_writers(presup, write):
    write("a.html", "<p>The pump failed on Monday.<p>It failed on <b>Friday</b>.")
    assert presup("coverage", "-i", "a.html", "-o", "out.xlsx").status == 0
    assert sheets("out.xlsx")[0]["text"] == "There is a pump."
    assert presup("suggest", "-i", "a.html", "-o", "out.csv").status == 0
    assert table("out.csv")[0]["trigger"] in {"again", "also", "too"}


def test_every_command_takes_the_lock(presup):
    with open_output(Path("out.json"), protected=()):
        assert presup("lexicon", "schema", "-o", "out.json").failed_with(1, "Another run")
