import gzip
import io
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from presup import InputError, read
from presup.documents.decoding import read_chunks

QUOTED = "Ida didn’t row.\n".encode()


def decoded(content, encoding=None):
    return "".join(read_chunks(io.BytesIO(content), "a.txt", encoding))


@settings(derandomize=True, deadline=None)
@given(
    st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="\ufeff")),
    st.sampled_from([0, 8185, 8190]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16-be", "utf-32-be"]),
)
def test_unicode_comes_back_whole(words, padding, encoding):
    text = f"{'a' * padding}{words}\n{words}"
    mark = "\ufeff" if encoding.endswith("-be") else ""
    assert decoded((mark + text).encode(encoding)) == text


@pytest.mark.parametrize("text", ["Zoë", "“Café”—it’s £5…\n", "Ärger über José’s naïve façade\n"])
def test_windows_text_comes_back_whole(text):
    assert decoded(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (QUOTED * 3 + b"It cost \xa35.\n", "line 4 is not in utf-8, as line 1 is"),
        (QUOTED * 3000 + b"It cost \xa35.\n", "line 3001 is not in utf-8"),
        (b"No.\nIt cost \xa35.\n" + QUOTED, "line 3 is not in cp1252, as line 2 is"),
        (b"No.\nFor \xa35 " + QUOTED, "line 2 is not in"),
        (b"No.\r" + "Ida didn’t row.".encode("mac_roman"), "line 2 is not in"),
        ("Кто звонил?".encode("cp1251"), "line 1 is not in"),
        ("No.\nWho?".encode("utf-16")[:-1], "line 2 is not in"),
        ("Who rang?".encode("utf-16-le"), "--encoding"),
    ],
)
def test_what_would_be_garbled_is_refused_by_line(content, message):
    with pytest.raises(InputError, match=message):
        decoded(content)


@pytest.mark.parametrize("encoding", ["mac_roman", "utf-16-le", "cp1252"])
def test_the_encoding_can_be_named(encoding):
    assert decoded("Ida didn’t row.".encode(encoding), encoding) == "Ida didn’t row."


@pytest.mark.parametrize("encoding", ["morse", "hex"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(InputError, match="no encoding"):
        decoded(b"Who?", encoding)


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.txt", b""), ("a.csv", b'text\n"'), ("a.jsonl", b'{"text": "'), ("a.html", b"<p>")],
)
def test_an_endless_line_is_refused_before_it_fills_the_memory(write, name, start):
    write(f"{name}.gz", gzip.compress(start) + gzip.compress(b"a" * 2_000_000) * 100)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="more than 10,000,000 characters"):
            list(read(f"{name}.gz"))
        assert tracemalloc.get_traced_memory()[1] < 60_000_000
    finally:
        tracemalloc.stop()


def test_all_before_a_late_stray_byte_is_read(write):
    problems = []
    write("a.txt", QUOTED * 9000 + b"It cost \xa35.\n" + QUOTED)
    assert len(list(read("a.txt", on_error=problems.append))) == 9000
    assert problems[0].startswith("a.txt, line 9001 ")
