import json

TEXT = "Ann passed.\nBob passed."


def test_a_file_gives_line_and_column(presup, write):
    outcome = presup("suggest", "-i", write("notes.txt", TEXT.replace("\n", "\r\n")))
    assert outcome.out.splitlines()[0] == "2:11  Bob passed{+ too+}."


def test_json(presup):
    [record] = json.loads(presup("suggest", TEXT, "--format", "json").out)
    assert (record["replacement"], record["line"], record["format"]) == (" too", 2, 1)


def test_nothing_to_suggest_is_said(presup):
    assert presup("suggest", "It rained.").failed_with(0, "Nothing to suggest")


def test_a_file_name_is_not_taken_for_text(presup, write):
    assert "read it with -i" in presup("suggest", write("notes.txt", TEXT)).err
