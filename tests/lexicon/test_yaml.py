import pytest

from presup import LexiconError
from presup.lexicon.loader import load_sources

TYPED = "format: 1\nclasses:\n  filler: [no, on, yes, off, null, 010, café]\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    "content",
    [
        TYPED.encode(),
        TYPED.encode("utf-8-sig"),
        TYPED.encode("utf-16"),
        TYPED.replace("\n", "\r\n").encode(),
        TYPED.replace("\n", "\r").encode(),
        f"---\n{TYPED}rules:\n---\n".encode(),
    ],
)
def test_words_stay_words_however_the_file_is_saved(overlays, content):
    [source] = load_sources(overlays(content))
    words = ("no", "on", "yes", "off", "null", "010", "café")
    assert source.document.classes["filler"].words == words


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf", b"# later\n", b"---\n"])
def test_an_empty_file_is_nothing(overlays, content):
    assert load_sources(overlays(content)) == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"classes: {}", ":1: add the line 'format: 1'"),
        (b"format: 2", ":1: .* only files with 'format: 1'"),
        (b"- grok", ":1: the file must be lines"),
        (TYPED.replace("  ", "\t").encode(), ":3: .* indented with a tab"),
        (TYPED.replace("  ", "\t").encode("utf-16"), ":3: .* indented with a tab"),
        (TYPED.encode("cp1252"), "save it as UTF-8"),
        ("rules:\n- presupposes: {owner} [have] {thing}", ":3: .* template in double quotes"),
        ("disable: []\ndisable: []", ":3: the key 'disable' is given twice"),
        ("---\nformat: 1", ":3: a second document"),
        pytest.param(BOMB, ":3: an alias", id="alias bomb"),
        ("a: &a [*a]", ":2: an alias"),
        pytest.param("a: " + "[" * 200_000, ":2: .*nest", id="deep nesting"),
        ("a: " + "[" * 50 + "]" * 50, ":2: nested more than 40"),
        (f"```yaml\n{TYPED}```".encode(), ":1: .* backticks"),
        (TYPED.replace("t: ", "t:\xa0").encode(), "no-break spaces"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(overlays, content, message):
    with pytest.raises(LexiconError, match=message):
        load_sources(overlays(content))


def test_a_tag_runs_nothing(overlays, tmp_path):
    with pytest.raises(LexiconError, match=":2: tags"):
        load_sources(overlays("disable: !!python/object/apply:os.mkdir [made]"))
    assert not (tmp_path / "made").exists()


def test_a_folder_is_read_by_name_and_each_file_once(overlays, tmp_path):
    paths = overlays("", "")
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github" / "ci.yml").write_text("on: push")
    sources = load_sources([tmp_path, paths[0]])
    assert [source.file.path.name for source in sources] == ["1.yaml", "2.yaml"]
