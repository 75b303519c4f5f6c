"""`presup train` on flan-t5-small, and the engine with what it wrote."""

import json
import shutil
from pathlib import Path

import pytest

from presup import Engine, InputError, ModelError

torch = pytest.importorskip("torch")
pytest.importorskip("peft")

from safetensors.torch import load_file, save_file  # noqa: E402
from transformers import AutoTokenizer, BertConfig, BertModel  # noqa: E402

from presup.cli import train  # noqa: E402
from presup.neural.encoding import encode_pair, encode_prompt  # noqa: E402
from presup.neural.folders import ADAPTER_FILES, SHIPPED  # noqa: E402
from presup.neural.tasks import Draft, ListPrompt, Pair, Prompt  # noqa: E402
from presup.neural.training import fitting  # noqa: E402

SMALL = "google/flan-t5-small"
LISTS = [
    {"input": "She didn't pass the exam.", "output": ["She was a student."]},
    {"input": "Birds leave.", "span": [6, 11], "output": []},
]
PAIRS = [
    {"premise": "She passed.", "hypothesis": "She was tested.", "label": 0},
    {"premise": "Bo bought a poodle.", "hypothesis": "He got a pet. </s>", "label": 1},
    {"premise": "The soup is boiling.", "hypothesis": "It is frozen.", "label": 2},
    {"premise": "It rained.", "hypothesis": "Cats purr.", "label": 3},
]
LABELS = ["presupposition", "entailment", "contradiction", "neutral"]


def test_a_trained_generator_is_used_by_the_engine(presup, write_rows):
    settings = ("--base", SMALL, "--epochs", 30, "--learning-rate", 0.004)
    outcome = presup("train", "generator", write_rows(LISTS), "-o", "model", *settings)
    assert outcome.status == 0, outcome.err
    assert "Step 30 of 30" in outcome.err
    assert {path.name for path in Path("model").iterdir()} == {"presup.json", *ADAPTER_FILES}
    trained = Engine(fallback=True, models="model").models.generator
    prompts = [Prompt("", "Birds ", "leave", "."), Prompt("", "She didn't ", "pass", " the exam.")]
    found = [[draft.text for draft in drafts] for drafts in trained.propose(prompts)]
    assert found == [[], ["She was a student."]]


def test_a_generator_of_format_1_is_asked_as_it_was_taught(shipped, tmp_path, monkeypatch):
    folder = shutil.copytree(SHIPPED / "generator", tmp_path / "old")
    manifest = {"format": 1, "role": "generator", "base": "google/flan-t5-base", "validation": {}}
    (folder / "presup.json").write_text(json.dumps(manifest))
    engine, asked = Engine(fallback=True, models=folder, device="cpu"), []
    engine.models.nli, engine.models.generator = shipped.models.nli, shipped.models.generator

    def propose(prompts):
        asked.extend(prompts)
        return [[Draft("Her son attended law school.")]]

    monkeypatch.setattr(engine.models.generator, "propose", propose)
    found = engine.extract("Her son didn't finish law school.", context="Jo wept.")
    assert [each.text for each in found if each.source == "model"] == [
        "Her son attended law school."
    ]
    [prompt] = asked
    assert isinstance(prompt, ListPrompt)
    tokenizer = AutoTokenizer.from_pretrained(SMALL)
    assert tokenizer.decode(encode_prompt(tokenizer, prompt)["input_ids"]) == (
        f"context: Jo wept. sentence: Her son didn't finish law school. known: {found[0].text} "
        "presupposed by: finish</s>"
    )


def test_an_interrupted_run_resumes_to_the_same_weights(presup, write_rows, monkeypatch, tmp_path):
    command = ("train", "generator", write_rows(LISTS + PAIRS), "--base", SMALL, "--epochs", 2)
    command += ("--batch-size", 2, "--validation", 0.34)
    whole = presup(*command, "-o", "whole")
    assert whole.out.startswith("validation loss: ")

    def interrupt(self, done, total, loss):
        if done == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(fitting, "CHECKPOINT_SECONDS", 0)
        patch.setattr(train._Progress, "__call__", interrupt)
        assert presup(*command, "-o", "cut").status == 130
    assert presup(*command, "-o", "cut").failed_with("--resume")
    assert "other values for epochs" in presup(*command, "-o", "cut", "--resume", "--epochs", 3).err
    resumed = presup(*command, "-o", "cut", "--resume")
    assert "Step 3 of" in resumed.err
    assert "Step 1 of" not in resumed.err
    one, other = (load_file(tmp_path / n / "adapter_model.safetensors") for n in ("whole", "cut"))
    assert all(torch.equal(one[name], other[name]) for name in one)
    assert presup(*command, "-o", "cut", "--resume").failed_with("finished model")


@pytest.fixture(scope="module")
def tiny_bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    tokenizer = AutoTokenizer.from_pretrained("google-bert/bert-base-uncased")
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
        initializer_range=0.2,
    )
    BertModel(config).save_pretrained(folder)
    return folder


@pytest.mark.parametrize(("base", "epochs", "rate"), [("t5", 30, 0.003), ("bert", 150, 0.02)])
def test_a_trained_classifier_decides_open_pairs(presup, write_rows, tiny_bert, base, epochs, rate):
    settings = ("--base", SMALL if base == "t5" else tiny_bert, "--epochs", epochs)
    outcome = presup(
        "train", "classifier", write_rows(PAIRS), "-o", "model", "--learning-rate", rate, *settings
    )
    assert outcome.status == 0, outcome.err
    engine = Engine(fallback=True, models=["model"])
    verdicts = [engine.classify(pair["premise"], pair["hypothesis"]) for pair in PAIRS]
    assert [(each.label, each.source) for each in verdicts] == [(n, "model") for n in LABELS]
    assert engine.classify("Ann's car is red.", "Ann has a car.").source == "rule"


def test_training_goes_on_in_smaller_batches_after_running_out_of_memory(
    presup, write_rows, tiny_bert, monkeypatch, tmp_path
):
    sizes, step = [], fitting.Trainer.training_step

    def cramped(self, model, inputs, *others):
        sizes.append(len(inputs["labels"]))
        if sizes[-1] > 1:
            raise torch.OutOfMemoryError("CUDA out of memory.")
        return step(self, model, inputs, *others)

    monkeypatch.setattr(fitting.Trainer, "training_step", cramped)
    settings = ("--base", tiny_bert, "--epochs", 2, "--validation", 0.25)
    outcome = presup("train", "classifier", write_rows(PAIRS), "-o", "model", *settings)
    assert (sizes[0], sizes.count(1)) == (3, 6)
    assert outcome.out.startswith("validation accuracy: ")
    assert json.loads((tmp_path / "model/presup.json").read_text())["temperature"] > 0


def test_a_checkpoint_of_format_1_passes_on_its_weights(presup, write_rows, tiny_bert, tmp_path):
    run = {"base": str(tiny_bert), "epochs": "1", "batch size": "4", "learning rate": "1e-09"}
    run |= {"seed": "0", "kind of model": "classifier", "training rows": "0" * 64}
    # In the model's order: the two halves of the query's, key's and value's adapters, and the head.
    shapes = [(8, 32), (32, 8)] * 3 + [(4, 32), (4,)]
    weights = {f"{n}.weight": torch.full(shape, n + 1.0) for n, shape in enumerate(shapes)}
    (tmp_path / "old").mkdir()
    save_file(weights, "old/checkpoint.safetensors", run | {"format": "1", "steps": "1"})
    command = ("train", "classifier", write_rows(PAIRS), "-o", "old", "--base", tiny_bert)
    command += ("--learning-rate", 1e-9, "--resume")
    assert "other values for epochs" in presup(*command).err
    assert presup(*command, "--epochs", 1).status == 0
    found = load_file("old/adapter_model.safetensors")
    assert sorted(round(float(each.mean())) for each in found.values()) == list(range(1, 9))
    assert not (tmp_path / "old/checkpoint.safetensors").exists()


def test_a_generators_checkpoint_of_format_1_fills_its_attention(presup, write_rows, tmp_path):
    run = {"base": SMALL, "epochs": "1", "batch size": "4", "learning rate": "1e-09"}
    run |= {"seed": "0", "kind of model": "generator", "training rows": "0" * 64}
    # The two halves of the adapters of q, k, v and o, in each of 24 layers of attention.
    shapes = ([(8, 512), (384, 8)] * 3 + [(8, 384), (512, 8)]) * 24
    weights = {f"{n}.weight": torch.full(shape, 0.001) for n, shape in enumerate(shapes)}
    (tmp_path / "old").mkdir()
    save_file(weights, "old/checkpoint.safetensors", run | {"format": "1", "steps": "1"})
    settings = ("--base", SMALL, "--epochs", 1, "--learning-rate", 1e-9, "--resume")
    assert presup("train", "generator", write_rows(LISTS), "-o", "old", *settings).status == 0
    for name, weight in load_file("old/adapter_model.safetensors").items():
        assert bool((weight == 0.001).all()) == ("Attention" in name)


def test_a_base_without_safetensors_is_refused(presup, write_rows, tiny_bert, tmp_path):
    base = shutil.copytree(tiny_bert, tmp_path / "base")
    torch.save(load_file(base / "model.safetensors"), base / "pytorch_model.bin")
    (base / "model.safetensors").unlink()
    outcome = presup("train", "classifier", write_rows(PAIRS), "-o", "model", "--base", base)
    assert outcome.status == 1
    assert "model.safetensors" in outcome.err.splitlines()[-1]


def test_a_missing_base_is_an_error_even_where_the_rules_suffice(tmp_path):
    manifest = {"format": 1, "role": "generator", "base": str(tmp_path / "gone")}
    (tmp_path / "presup.json").write_text(json.dumps(manifest))
    for name in ("adapter_config.json", "adapter_model.safetensors"):
        (tmp_path / name).touch()
    with pytest.raises(ModelError, match="Cannot load the model"):
        Engine(fallback=True, models=tmp_path).extract("Who called?")


def test_context_is_cut_from_its_start_and_the_sentence_never():
    tokenizer = AutoTokenizer.from_pretrained(SMALL)
    context = "First. " + "It rained. " * 400 + "Last."
    sentence = "She sang " + "and danced " * 100 + "well."
    for encoded in (
        encode_prompt(tokenizer, Prompt(context, sentence, "So", ".")),
        encode_pair(tokenizer, Pair(context, sentence, "She sang.")),
    ):
        text = tokenizer.decode(encoded["input_ids"])
        assert len(encoded["input_ids"]) <= 512
        assert "First" not in text
        assert "Last." in text
        assert sentence in text
    with pytest.raises(InputError, match="the model takes 512"):
        encode_pair(tokenizer, Pair("", sentence * 3, "She sang."))
