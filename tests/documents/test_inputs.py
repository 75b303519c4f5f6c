import gzip
import io
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from presup.documents.inputs import Inputs
from presup.documents.plain_text import read_plain_text
from presup.errors import InputError

FIRST, SECOND = "Who broke Zoë’s £5 mug?", "Well, why did you stop rowing?"
TABLE = f'id,question\n1,{FIRST}\n2,"{SECOND}"\n'


def passages(*paths, column=None, by_line=None):
    return list(Inputs(paths, column=column, by_line=by_line).passages())


def texts(*paths, **options):
    return [passage.text for passage in passages(*paths, **options)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("name", "content"), [("q.csv", TABLE), ("q.txt", f"{FIRST}\n{SECOND}\n")])
def test_encodings_and_line_ends_change_nothing(write, encoding, line_end, name, content):
    clean = passages(write(name, content))
    assert [passage.text for passage in clean] == [FIRST, SECOND]
    assert passages(write(name, content.replace("\n", line_end).encode(encoding))) == clean


@pytest.mark.parametrize("column", [None, "question"])
@pytest.mark.parametrize("name", ["q.csv", "q.TSV", "export.txt"])
@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        f"id;question\n1;{FIRST}\n2;{SECOND}\n",
        f"id\tquestion\n1\t{FIRST}\n2\t{SECOND}",
        f"sep=;\nid;question\n1;{FIRST}\n2;{SECOND}\n",
        f'ID , Question \n1, {FIRST}\n2, "{SECOND}"\n',
        f"What our users asked in May,\n,\n{TABLE}",
        f"Questions\n\n{TABLE}",
        f"Exported by,Ann\nOn,Monday\n\n{TABLE}",
        f'question,id,\n{FIRST},1,\n\n,3,\n  \n"{SECOND}",2,\n,,\n',
    ],
)
def test_tables_as_people_save_them(write, content, name, column):
    assert texts(write(name, content), column=column) == [FIRST, SECOND]


@pytest.mark.parametrize(
    "content",
    [
        f'question\n{FIRST}\n"{SECOND}"\n',
        f"question\n{FIRST}\n{SECOND}\n",
        f"{FIRST}\n{SECOND}\n",
        f'Sent,What did you ask?\n2024-05-01 10:00,{FIRST}\n2024-05-02 9:30,"{SECOND}"\n',
        f'1,{FIRST}\n2,"{SECOND}"\n',
        f'Survey export,\n\nref,asked\n1,{FIRST}\n2,"{SECOND}"\n',
        f'Survey export\nref,asked\n1,{FIRST}\n2,"{SECOND}"\n',
    ],
)
def test_tables_with_one_column_or_no_familiar_header(write, content):
    # A header that is itself a question cannot be told from a first row, so it is kept.
    found = texts(write("q.csv", content))
    assert [text for text in found if text != "What did you ask?"] == [FIRST, SECOND]


def test_rows_are_numbered_as_a_spreadsheet_shows_them(write):
    found = passages(write("q.csv", 'Title\n\nid,text\n1,"Who\ncalled?"\n\n2,Who left?\n'))
    assert [(passage.row, passage.text) for passage in found] == [
        (4, "Who\ncalled?"),
        (6, "Who left?"),
    ]


def test_a_transcript_is_plain_text_whatever_its_name(write):
    transcript = 'Q. Sir, you rowed, did you not?\nA. Yes, and I\nsaid "so, twice.\nQ. Well, why?'
    assert texts(write("trial.tsv", transcript)) == [transcript]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.csv", "id,question,reply\n1,Who rang the bell?,Nobody rang it at all.\n"),
        ("q.jsonl", '{"id": 1, "question": "Who rang the bell?", "reply": "Nobody rang it."}\n'),
    ],
)
def test_an_ambiguous_or_unknown_column_names_the_choices(write, name, content):
    write(name, content)
    with pytest.raises(InputError, match=r"--column with one of 'question', 'reply'\."):
        texts(name)
    with pytest.raises(InputError, match=r"no column 'body'.*'id', 'question', 'reply'\."):
        texts(name, column="body")
    assert texts(name, column=" QUESTION") == texts(name, column="2") == ["Who rang the bell?"]


def test_columns_with_one_name_are_told_apart_by_number(write):
    with pytest.raises(InputError, match="one of 1, 2"):
        texts(write("q.csv", "text,Text\nWho rang?,Who left?\n"), column="text")


def test_a_table_without_words_is_refused(write):
    with pytest.raises(InputError, match="No column"):
        texts(write("q.csv", "id\n1\n2\n"))


def test_column_is_refused_for_plain_text(write):
    with pytest.raises(InputError, match="leave out --column"):
        texts(write("notes.txt", "Who rang?\n"), column="question")


def test_a_stray_quote_does_not_swallow_later_rows(write):
    content = 'id,text\n1,"Who rang?\n2,"Stop" he said.\n3,Who left?\n'
    assert texts(write("q.csv", content)) == ['"Who rang?', '"Stop" he said.', "Who left?"]


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("q.csv", "id,text\n1,Who rang?\n2,Well, why?\n3,Who left?\n", "q.csv, line 3: row 3"),
        ("q.csv", "id,text\n1,Who rang?\nWho lost my id?\n3,Who left?\n", "q.csv, line 3: row 3"),
        ("q.jsonl", '{"text": "Who rang?"}\n{"text": \n{"text": "Who left?"}', "q.jsonl, line 2"),
        ("q.jsonl", '{"text": "Who rang?"}\n{"text": 4}\n{"text": "Who left?"}', "q.jsonl, line 2"),
        ("q.json", '[{"text": "Who rang?"}, {"id": 2}, {"text": "Who left?"}]', "q.json, item 2"),
    ],
)
def test_a_bad_row_is_reported_and_the_rest_is_read(write, caplog, name, content, place):
    inputs = Inputs([write(name, content)], column=None, by_line=None)
    assert [passage.text for passage in inputs.passages()] == ["Who rang?", "Who left?"]
    assert inputs.problem_count == 1
    assert place in caplog.text


@pytest.mark.parametrize(
    "content",
    [
        '{"id": 1, "Query": "Who rang?"}\n\n{"query": null}\n{"query": "Who left?", "id": 2}\n',
        '"Who rang?"\n"Who left?"\n',
        '[\n {"asked": "Who rang?", "id": 1},\n {"asked": "Who left?", "id": 2}\n]',
    ],
)
def test_json_records(write, content):
    assert texts(write("q.jsonl", content)) == ["Who rang?", "Who left?"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Who rang?\nWho left?\n", ["Who rang?", "Who left?"]),
        ("who rang the bell\nwhy is mars red\n", ["who rang the bell", "why is mars red"]),
        ("Who knew that\nAnn left?\n \nWho rang?", ["Who knew that\nAnn left?", "Who rang?"]),
        ("Ann left. She\nknew that\nBo rang.", ["Ann left. She\nknew that\nBo rang."]),
        ("Who?\nWhy did\nyou go?\nHow?\n", ["Who?", "Why did\nyou go?", "How?"]),
        ("Q. Who rang?\nA. Ann did.\n", ["Q. Who rang?\nA. Ann did."]),
        (" \n\n", []),
    ],
)
def test_plain_text_is_cut_as_its_layout_suggests(write, content, expected):
    assert texts(write("notes.txt", content)) == expected


def test_the_layout_can_be_stated(write):
    assert texts(write("a.txt", "who rang\nwho left?"), by_line=True) == ["who rang", "who left?"]
    assert texts(write("a.txt", "Ann left.\nWhy?"), by_line=False) == ["Ann left.\nWhy?"]


@settings(derandomize=True, deadline=None)
@given(st.text("aQ.?: \n\x0c"), st.sampled_from([None, True, False]))
def test_plain_text_loses_nothing_and_knows_where_it_is(text, by_line):
    found = list(read_plain_text(text.split("\n"), "notes.txt", by_line))
    assert " ".join(passage.text for passage in found).split() == text.split()
    for passage in found:
        assert text.startswith(passage.text, passage.offset)
        assert passage.line == 1 + text.count("\n", 0, passage.offset)


@pytest.mark.parametrize(
    "content",
    [gzip.compress(bytes(64), mtime=0), bytes(range(256)), bytes(64)],
)
def test_a_binary_file_is_refused(write, content):
    with pytest.raises(InputError, match=r"q\.csv is not a text file"):
        texts(write("q.csv", content))


def test_a_folder_is_read_in_order_without_hidden_or_foreign_files(write, caplog):
    write("docs/b/table.csv", "id,asked,reply\n1,Who left?,Nobody left.\n")
    write("docs/a.txt", "Who rang?")
    write("docs/.git/notes.txt", "Who hid?")
    write("docs/logo.png", bytes(64))
    assert texts("docs", column="asked") == ["Who rang?", "Who left?"]
    assert "logo.png" in caplog.text


def test_a_folder_without_text_is_refused(write):
    write("docs/logo.png", bytes(64))
    with pytest.raises(InputError, match="holds no file"):
        texts("docs")


@pytest.mark.parametrize(
    "content", [f"{FIRST}\n{SECOND}\n", TABLE, f'{{"q": "{FIRST}"}}\n{{"q": "{SECOND}"}}\n']
)
def test_standard_input(monkeypatch, content):
    piped = io.BufferedReader(io.BytesIO(content.encode("utf-16")))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
    assert texts("-") == [FIRST, SECOND]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["q.csv.gz", "docs/q.CSV.GZ", "q.csv"])
def test_gzip_changes_nothing(write, name, encoding):
    write(name, gzip.compress(TABLE.encode(encoding)))
    assert texts(name.partition("/")[0]) == [FIRST, SECOND]


def test_what_precedes_a_break_in_a_gzip_file_is_read(write, caplog):
    lines = [f"Who rang bell {number}?" for number in range(20_000)]
    found = texts(write("q.txt.gz", gzip.compress("\n".join(lines).encode())[:-3000]))
    assert 15_000 < len(found) < 20_000
    assert found == lines[: len(found)]
    assert f"q.txt.gz is damaged or cut short after line {len(found)}" in caplog.text


def test_a_late_windows_byte_is_decoded(write):
    content = "Who rang?\n" * 20_000 + FIRST
    assert texts(write("q.txt", content.encode("cp1252")))[-1] == FIRST


@pytest.mark.parametrize(
    ("name", "top", "line"),
    [
        ("q.txt", "", "Who rang the bell?\n"),
        ("q.txt", "", "It rang, and it rang and\nit rang. And then it\n"),
        ("q.md", "", "Who rang the bell?\n\n"),
        ("q.csv", "id,text\n", "1,Who rang the bell?\n"),
        ("q.jsonl", "", '{"text": "Who rang the bell?"}\n'),
    ],
)
def test_a_file_is_streamed(write, name, top, line):
    inputs = Inputs([write(name, top + line * 100_000)], column=None, by_line=None)
    next(inputs.passages())
    assert 0 < inputs.bytes_read < inputs.size / 10


def test_a_very_long_line_is_cut_after_sentences(write):
    text = "The bell rang all night. " * 10_000
    found = passages(write("q.txt", text))
    assert len(found) > 1
    assert "".join(passage.text for passage in found) == text
    assert all(text.startswith(each.text, each.offset) and each.line == 1 for each in found)


@pytest.mark.parametrize(
    ("name", "content", "id_column", "expected"),
    [
        ("q.csv", "user_id, ID ,text\nu1,007,Who rang?\n", None, "007"),
        ("q.csv", "Ticket ID,text\nT-1,Who rang?\n", None, "T-1"),
        ("q.csv", "paid,text\nyes,Who rang?\n", None, None),
        ("q.csv", "id,ref,text\n1,R9,Who rang?\n", "REF", "R9"),
        ("q.jsonl", '{"qid": 7, "text": "Who rang?"}', None, 7),
    ],
)
def test_the_id_column_is_kept(write, name, content, id_column, expected):
    inputs = Inputs([write(name, content)], column=None, by_line=None, id_column=id_column)
    assert [passage.id for passage in inputs.passages()] == [expected]


def test_an_unknown_id_column_names_the_choices(write):
    inputs = Inputs([write("q.csv", TABLE)], column=None, by_line=None, id_column="ref")
    with pytest.raises(InputError, match="--id-column with one of 'id', 'question'"):
        list(inputs.passages())


MARKDOWN = """\
---
title: Who hid?
---
# Who rang?
Who
left?

```
Who coded?
```

1. Who came?
> Who spoke?

| Who won? | Who lost? |
| --- | --- |
"""


def test_markdown_gives_its_prose_and_not_its_code(write):
    found = passages(write("notes.md", MARKDOWN))
    assert [(passage.line, passage.text) for passage in found] == [
        (4, "Who rang?"),
        (5, "Who\nleft?"),
        (12, "Who came?"),
        (13, "Who spoke?"),
        (15, "Who won?"),
        (15, "Who lost?"),
    ]


def test_a_markdown_block_is_not_cut_where_a_stretch_ends(write):
    content = "Who rang?\n\n" * 999 + "```\n" + "Who coded?\n\n" * 50 + "```\nWho left?"
    assert texts(write("notes.md", content)) == ["Who rang?"] * 999 + ["Who left?"]
