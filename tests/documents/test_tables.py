import io
import json
import os

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from presup import InputError, read
from presup.documents.json_values import json_values


def rows(path, **options):
    return [(each.row, each.id, each.text) for each in read(path, **options)]


def texts(path, **options):
    return [each.text for each in read(path, **options)]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, content in sheets.items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize("column", [None, "3", "body"])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_cell_with_a_usual_name_is_no_header(write, column, gap):
    content = f"id,kind,body\n1,mail,Who rang the bell?\n{gap}2,question,hi\n3,mail,Who left?\n"
    found = [row[1:] for row in rows(write("q.csv", content), column=column)]
    assert found == [("1", "Who rang the bell?"), ("2", "hi"), ("3", "Who left?")]


@pytest.mark.parametrize(
    "content",
    [
        "my oars\nwho rang the bell\nquery\nwho left\n",
        "chat,my oars\nemail,who rang the bell\nemail,who left the boat\n",
        "7,my oars,\n8,who rang the bell,late\n9,who left the boat,late\n",
    ],
)
def test_a_first_row_that_may_be_text_is_kept(write, content):
    assert texts(write("q.csv", content))[0] == "my oars"


def test_the_header_can_be_stated(write, caplog):
    write("q.csv", "Sent,What did you ask?\n2024-05-01,Who rang?\n2024-05-02,Who left?\n")
    assert texts("q.csv", header=True) == ["Who rang?", "Who left?"]
    assert not caplog.text
    assert len(texts("q.csv")) == 3
    assert "--header" in caplog.text
    assert texts(write("q.csv", "text\nWho rang?\n"), header=False) == ["text", "Who rang?"]


def test_commas_that_may_be_punctuation_are_asked_about(write):
    write("q.csv", "Well, who rang the bell?\nIda, who left the boat?\n")
    with pytest.raises(InputError, match="--separator"):
        texts("q.csv")
    assert texts("q.csv", separator="none")[0] == "Well, who rang the bell?"
    assert texts("q.csv", separator=",")[0] == "who rang the bell?"


def test_prose_with_a_usual_name_in_it_is_no_table(write):
    text = "Ida asked me one\nquestion, sir\nand I gave her no answer at all.\nShe left then and"
    assert texts(write("notes.txt", text)) == [text]


@pytest.mark.parametrize(("separator", "reports"), [("\t", 0), (",", 1)])
def test_two_stray_quotes_do_not_merge_rows(write, separator, reports):
    content = 'id|text\na|"Who rang?\nb|Who left?\nc|Who said that"\n'.replace("|", separator)
    problems = []
    assert [row[1] for row in rows(write("q.csv", content), on_error=problems.append)] == [*"abc"]
    assert len(problems) == reports


def test_a_cell_of_several_lines_stays_whole(write):
    assert texts(write("q.csv", 'id,text\n1,"Dear Ida,\nwell, who rang?"\n')) == [
        "Dear Ida,\nwell, who rang?"
    ]


def test_a_passage_has_its_whole_row(write):
    [passage] = read(write("q.csv", "Text,Notes,more\nWho rang?,none\n"), column=1)
    assert passage.fields == {"text": "Who rang?", "notes": "none", "more": ""}


def test_read_is_lazy_and_raises_after_the_last_text(write):
    found = read(write("q.jsonl", '"Who rang?"\n{\n"Who left?"\n'))
    assert [next(found).text, next(found).text] == ["Who rang?", "Who left?"]
    with pytest.raises(InputError, match="line 2"):
        next(found)


ASKED = [{"id": 1, "question": "Who rang?"}, {"id": 2, "question": "Who left?"}]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "value",
    [
        {"about": "What the rowers asked us", "data": ASKED},
        {"result": {"items": ASKED, "count": 2}},
        {"data": [{"title": "Oars", "parts": [{"asked": ASKED[:1]}, {"asked": ASKED[1:]}]}]},
        [{"id": each["id"], "ticket": {"body": each["question"]}} for each in ASKED],
    ],
)
def test_wrapped_and_nested_rows(write, value, indent):
    found = rows(write("q.json", json.dumps(value, indent=indent)))
    assert [row[1:] for row in found] == [(1, "Who rang?"), (2, "Who left?")]


def test_several_lists_are_asked_about(write):
    write("q.json", json.dumps({"train": ASKED[:1], "test": ASKED[1:]}))
    with pytest.raises(InputError, match=r"'train\.question', 'test\.question'"):
        texts("q.json")
    assert texts("q.json", column="test.question") == ["Who left?"]


def test_a_record_with_its_own_text_is_not_unwrapped(write):
    record = {"question": "Who rang?", "answers": [{"text": "Ida rang it twice."}]}
    assert texts(write("q.jsonl", json.dumps(record))) == ["Who rang?"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None)
@given(st.lists(JSON), st.integers(1, 9))
def test_an_array_is_the_same_however_it_is_cut(items, size):
    text = json.dumps(items, indent=1)
    chunks = [text[start : start + size] for start in range(0, len(text), size)]
    assert [record.value for record in json_values(chunks, "q.json")] == items


@pytest.mark.parametrize("content", ['[\n"Who?",\n"Why?" "How?"]', '[\n"Who?",\n{"a": '])
def test_broken_json_names_its_line(write, content):
    with pytest.raises(InputError, match="line 3 is not valid JSON"):
        texts(write("q.json", content))


def test_a_workbook_is_a_table(write, caplog):
    table = [["May"], [], ["id", "question"], [7.0, "Who rang?"], [8, "Who left?"]]
    write("q.xlsx", workbook(Notes=[["Ask Ida about these."]], Asked=table))
    assert rows("q.xlsx") == [(4, "7", "Who rang?"), (5, "8", "Who left?")]
    assert "'Notes'" in caplog.text
    assert next(read("q.xlsx")).place_of(0) == "q.xlsx:Asked:4"
    assert texts("q.xlsx", sheet="notes") == ["Ask Ida about these."]


def test_sheets_without_a_known_column_are_asked_about(write):
    write("q.xlsx", workbook(May=[["Who rang?"]], June=[["Who left?"]]))
    with pytest.raises(InputError, match="--sheet with one of 'May', 'June'"):
        texts("q.xlsx")


def test_a_linked_folder_is_read_once(write):
    write("corpus/a/one.txt", "Who rang?")
    write("elsewhere/two.txt", "Who left?")
    for link, target in [("b", "../elsewhere"), ("c", "../elsewhere"), ("a/up", ".."), ("0", "a")]:
        os.symlink(target, f"corpus/{link}")
    assert [each.file for each in read("corpus")] == ["corpus/a/one.txt", "corpus/b/two.txt"]


def test_a_usual_name_in_a_first_row_of_data_is_no_header(write):
    write("q.csv", "1,text,Who rang the bell?\n2,mail,Who left the boat?\n")
    assert texts("q.csv", column=3) == ["Who rang the bell?", "Who left the boat?"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_named_column_is_found_under_a_title(write, gap):
    write("q.csv", f"What the rowers asked us{gap}asked\nWho rang?\n")
    assert texts("q.csv", column="asked") == ["Who rang?"]


def test_a_lone_object_with_text_and_rows_is_asked_about(write):
    with pytest.raises(InputError, match=r"'query', 'hits\.question'"):
        texts(write("q.json", json.dumps({"query": "bells", "hits": ASKED})))
