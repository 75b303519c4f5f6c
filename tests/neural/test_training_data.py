"""Training files, splits and folders. These run without torch."""

import json
import sys

import pytest

from presup import Engine, InputError, ModelError
from presup.cli.training_rows import read_rows
from presup.neural.folders import ADAPTER_FILES, MANIFEST, SHIPPED, folders_by_role, read_folder
from presup.neural.training.examples import examples_of, taught_predicates, with_embeddings
from presup.neural.training.rows import ListRow, PairRow, TriggerRow, as_lists
from presup.neural.training.splits import split

RECORDS = [
    {"input": "Zoë didn't win.", "output": ["Zoë competed."]},
    {"premise": "It rained.", "hypothesis": "It was dry.", "label": 2},
]
ROWS = [
    ListRow("Zoë didn't win.", ("Zoë competed.",)),
    PairRow("It rained.", "It was dry.", "contradiction"),
]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


@pytest.mark.parametrize(
    "content",
    [
        LINES.encode(),
        LINES.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        LINES.encode("utf-16"),
        LINES.encode("windows-1252"),
        LINES.replace('"label": 2', '"Label": "Contradiction"').encode(),
        json.dumps(RECORDS, indent=2).encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "rows").write_bytes(content)
    assert read_rows(tmp_path / "rows") == ROWS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "has no rows"),
        ("premise,hypothesis,label\n", "line 1 is not valid JSON"),
        (LINES + '{"input": "Cut', "line 3 is not valid JSON"),
        (LINES + '{"input": "It rained."}', "line 3 has no list of sentences under 'output'"),
        ('[{"premise": "A.", "label": 1}]', "item 1 has no text under 'hypothesis'"),
        ('{"premise": "A.", "hypothesis": "B.", "label": 4}', "has the label 4"),
        ('{"input": "A.", "output": [], "span": [1, 9]}', "has a span that is not"),
        ('{"input": "A.", "output": [], "span": [0, 1], "wanted": "x"}', "wants 'x'"),
        ('{"text": "A."}', "needs input and output"),
        ("[1]", "item 1 is not a JSON object"),
    ],
)
def test_a_bad_file_is_refused_in_one_line(presup, tmp_path, content, message):
    (tmp_path / "rows.json").write_text(content, "utf-8")
    assert presup("train", "generator", "rows.json", "-o", "model").failed_with(message)
    assert not (tmp_path / "model").exists()


def test_a_folder_that_holds_something_is_left_alone(presup, write_rows, tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model/README.md").write_text("mine")
    outcome = presup("train", "generator", write_rows(RECORDS), "-o", "model", "--resume")
    assert outcome.failed_with("holds other files")
    assert (tmp_path / "model/README.md").read_text() == "mine"


def test_a_classifier_needs_pairs(presup, write_rows):
    outcome = presup("train", "classifier", write_rows(RECORDS), "-o", "model")
    assert outcome.failed_with("needs premise, hypothesis")


def test_pairs_are_grouped_into_lists():
    pairs = [
        PairRow("Ann's dog won.", "Ann has a dog.", "presupposition"),
        PairRow("Ann's dog won.", "An animal won.", "entailment"),
        PairRow("Ann's dog won.", "The dog competed.", "presupposition"),
    ]
    assert as_lists(pairs) == [ListRow("Ann's dog won.", ("Ann has a dog.", "The dog competed."))]


@pytest.mark.parametrize("seed", range(4))
def test_variants_never_cross_the_split(engine, seed):
    statements = ["Ann's dog barked.", "The judge left town.", "Bo fixed the gate.", "Tom sang."]
    family_of = {
        text: statement
        for statement in statements
        for text in (statement, *engine.embed(statement).values())
    }
    parts = split([ListRow(text, ()) for text in family_of], 0.5, seed, engine.pipeline.lexicon)
    training, validation = ({family_of[row.premise] for row in part} for part in parts)
    assert len(training) == len(validation) == 2
    assert not training & validation


def test_the_model_is_taught_only_what_the_rules_miss(engine):
    row = ListRow("Her son won.", ("She has a son", "her son competed"))
    [(prompt, answer)] = examples_of(engine.pipeline, [row])
    assert (prompt.trigger, answer) == ("won", ("Her son competed.",))
    assert {each.premise for each in with_embeddings(engine.pipeline, [row], 0)} > {row.premise}


def test_a_marked_trigger_keeps_its_place_when_the_text_is_tidied(engine, write_rows):
    record = {"input": " She  anchored it.", "span": [6, 14], "output": ["She was sailing."]}
    [row] = read_rows(write_rows([record]))
    assert row == TriggerRow("She anchored it.", (4, 12), ("She was sailing.",))
    examples = examples_of(engine.pipeline, [row, ListRow("He won.", ("He competed.",))])
    assert taught_predicates(engine.pipeline, examples) == ["anchor"]


def test_a_missing_extra_is_an_error_and_not_a_result(presup, monkeypatch):
    monkeypatch.setitem(sys.modules, "peft", None)
    with pytest.raises(ModelError, match=r"\[neural\]"):
        Engine(fallback=True)
    outcome = presup("extract", "Who called?", "--fallback")
    assert outcome.failed_with("peft", "[neural]")
    assert not outcome.out


def test_a_model_without_the_fallback_is_refused(presup):
    with pytest.raises(InputError, match="fallback=True"):
        Engine(models="mine")
    assert presup("extract", "Who called?", "--model", "mine").failed_with("--fallback")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "has no presup.json"),
        ({"checkpoint.safetensors": ""}, "--resume"),
        ({"run.json": ""}, "--resume"),
        ({MANIFEST: "{"}, "damaged"),
        ({MANIFEST: '{"format": 3}'}, "has format 3"),
        (
            {
                MANIFEST: '{"format": 1, "role": "generator", "base": "b"}',
                "adapter_config.json": "{}",
                "adapter_model.bin": "",
            },
            "safetensors only",
        ),
    ],
)
def test_a_bad_model_folder(tmp_path, files, message):
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    with pytest.raises(ModelError, match=message):
        read_folder(tmp_path)


def test_the_shipped_adapter_is_small_and_whole():
    folder = folders_by_role([])["generator"].path
    assert {path.name for path in folder.iterdir()} == {MANIFEST, *ADAPTER_FILES}
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*.*")) < 10_000_000
