"""Whatever the text: no crash, true spans, and the same result twice."""

import csv
import io
import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from presup.documents.inputs import Inputs
from presup.errors import InputError
from presup.parsing.clean import Cleaner

PIECES = (
    "why|did|you|stop|Ann's|the|boat|again|knew that|only|some|not|if|who|MY DOG|isn't|, right?|"
    "?|.|,|--|“|’|\n|\r\n|\n\n|Q. |\xa0|\x00|\ud800|🙂|é|e\u0301|ﬁ|İ|猫|<b>|&amp;|**|[it](x)|`|> "
).split("|")
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map(" ".join)
CELLS = st.lists(st.text('ab ,;"\n\té?', min_size=1).map(lambda tail: f"Who{tail}"), min_size=1)
WITH_FILES = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def read(path, column=None):
    return list(Inputs([str(path)], column=column, by_line=None).passages())


@given(TEXTS)
def test_the_cleaner_keeps_its_offsets_in_order_and_in_the_text(engine, text):
    blocks = list(Cleaner(engine.pipeline.lexicon).blocks(text))
    origins = [offset for block in blocks for offset in block.text.origin]
    assert len(origins) == sum(len(block.text.text) for block in blocks)
    assert origins == sorted(origins)
    assert all(0 <= offset < len(text) for offset in origins)


@given(TEXTS)
def test_spans_are_true_and_results_repeat(engine, text):
    analysis = engine.analyze(text)
    for each in (*analysis.presuppositions, *analysis.skipped, *analysis.implicatures):
        assert text[slice(*each.span)] == each.trigger
    assert engine.analyze(text) == analysis
    assert engine.extract(text) == analysis.taken_for_granted()


@WITH_FILES
@given(CELLS, st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-16", "cp1252"]))
def test_a_table_gives_back_its_cells(tmp_path, cells, separator, encoding):
    content = io.StringIO()
    csv.writer(content, delimiter=separator).writerows([("id", "text"), *enumerate(cells)])
    (tmp_path / "q.csv").write_bytes(content.getvalue().encode(encoding))
    found = [(passage.id, passage.text) for passage in read(tmp_path / "q.csv", "text")]
    assert found == [(str(number), cell) for number, cell in enumerate(cells)]


@WITH_FILES
@given(st.lists(TEXTS, min_size=1))
def test_json_lines_give_back_their_texts(tmp_path, texts):
    (tmp_path / "q.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    assert [passage.text for passage in read(tmp_path / "q.jsonl")] == texts


@WITH_FILES
@given(st.text("ab #>-|`*1.\n=", max_size=80))
def test_markdown_passages_are_where_they_say(tmp_path, text):
    (tmp_path / "notes.md").write_text(text)
    end = 0
    for passage in read(tmp_path / "notes.md"):
        assert passage.offset >= end
        assert text.startswith(passage.text, passage.offset)
        assert passage.line == 1 + text.count("\n", 0, passage.offset)
        end = passage.offset + len(passage.text)


@WITH_FILES
@given(
    st.binary() | TEXTS.map(lambda text: text.encode("utf-8", "surrogatepass")),
    st.sampled_from([b"", b"\xff\xfe", b"\x1f\x8b", b'{"', b"text,id\n"]),
    st.sampled_from([".txt", ".csv", ".tsv", ".md", ".jsonl"]),
)
def test_any_file_is_read_the_same_twice_or_refused(tmp_path, content, start, suffix):
    path = tmp_path / f"any{suffix}"
    path.write_bytes(start + content)
    try:
        first = read(path)
    except InputError as refusal:
        first = str(refusal)
    assert str(path) in first if isinstance(first, str) else first == read(path)
