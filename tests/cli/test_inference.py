import json

from presup.cli import main


def test_classify_prints_the_label_and_its_evidence(engine, capsys):
    assert main(["classify", "Who paid?", "Someone paid."]) == 0
    assert capsys.readouterr().out == "presupposition\nevidence: Someone paid.\n"


def test_classify_as_json(engine, capsys):
    assert main(["classify", "Ann paid.", "Ann did not pay.", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["label"] == "contradiction"


def test_embed_refuses_a_question_in_one_line(engine, capsys):
    assert main(["embed", "Did Ann pay?"]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_embed_expands_the_rows_whose_gold_survives(engine, tmp_path, capsys):
    rows = [
        {"input": "Ann's dog barked.", "output": ["Ann has a dog."], "id": 7},
        {"input": "Who barked?", "output": ["Someone barked."]},
        {"premise": "Tom's cat hid.", "hypothesis": "Tom has a cat.", "label": 0},
        {"premise": "Tom's cat hid.", "hypothesis": "A cat hid.", "label": 1},
    ]
    source, target = tmp_path / "rows.json", tmp_path / "more.json"
    source.write_text(json.dumps(rows), "utf-8-sig")
    assert main(["embed", "-i", str(source), "-o", str(target)]) == 0
    written = json.loads(target.read_text())
    assert [row for row in written if "embedding" not in row] == rows
    assert written[1] == {**rows[0], "input": "Ann's dog did not bark.", "embedding": "negation"}
    assert len(written) == 12
    assert "1 of 4 rows" in capsys.readouterr().err


def test_embed_names_a_row_without_text(tmp_path, capsys):
    source = tmp_path / "rows.json"
    source.write_text('[{"sentence": "Ann paid."}]')
    assert main(["embed", "-i", str(source)]) == 1
    assert "item 1 has no text" in capsys.readouterr().err
