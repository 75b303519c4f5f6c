"""`presup train` on flan-t5-small, and the engine with what it wrote."""

import json
import shutil

import pytest

from presup import Engine, InputError, ModelError

torch = pytest.importorskip("torch")
pytest.importorskip("peft")

from safetensors.torch import load_file  # noqa: E402
from transformers import AutoTokenizer, BertConfig, BertModel  # noqa: E402

from presup.cli import train  # noqa: E402
from presup.neural import generator  # noqa: E402
from presup.neural.encoding import encode_pair, encode_prompt  # noqa: E402
from presup.neural.tasks import Pair, Prompt  # noqa: E402
from presup.neural.training import loop  # noqa: E402

SMALL = "google/flan-t5-small"
LISTS = [
    {"input": "She didn't pass the exam.", "output": ["She was a student."]},
    {"input": "Birds sing.", "output": []},
]
PAIRS = [
    {"premise": "She passed.", "hypothesis": "She was tested.", "label": 0},
    {"premise": "Bo bought a poodle.", "hypothesis": "He got a pet. </s>", "label": 1},
    {"premise": "The soup is boiling.", "hypothesis": "It is frozen.", "label": 2},
    {"premise": "It rained.", "hypothesis": "Cats purr.", "label": 3},
]
LABELS = ["presupposition", "entailment", "contradiction", "neutral"]


def test_a_trained_generator_is_used_by_the_engine(presup, write_rows, monkeypatch):
    settings = ("--base", SMALL, "--epochs", 30, "--learning-rate", 0.004)
    outcome = presup("train", "generator", write_rows(LISTS), "-o", "model", *settings)
    assert outcome.status == 0, outcome.err
    assert "Step 30 of 30" in outcome.err
    trained = Engine(fallback=True, models="model").models.generator
    prompts = [
        Prompt("", "Birds sing.", (), ("sing",)),
        Prompt("", "She didn't pass the exam.", ("There is an exam.",), ("pass",)),
    ]

    def texts():
        return [[draft.text for draft in drafts][:1] for drafts in trained.propose(prompts)]

    assert texts() == [[], ["She was a student."]]
    # The arithmetic of the CUDA path, on the CPU.
    monkeypatch.setattr(generator, "precision", lambda _: torch.autocast("cpu", torch.bfloat16))
    assert texts() == [[], ["She was a student."]]


def test_an_interrupted_run_resumes_to_the_same_weights(presup, write_rows, monkeypatch, tmp_path):
    command = ("train", "generator", write_rows(LISTS + PAIRS), "--base", SMALL, "--epochs", 2)
    command += ("--batch-size", 2, "--validation", 0.34)
    whole = presup(*command, "-o", "whole")
    assert whole.out.startswith("validation loss: ")

    def interrupt(self, done, total, loss):
        if done == 2:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(loop, "CHECKPOINT_SECONDS", 0)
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


def test_training_goes_on_in_parts_after_running_out_of_memory(
    presup, write_rows, tiny_bert, monkeypatch, tmp_path
):
    sizes, backward = [], loop.Learner._backward

    def cramped(self, part, labels):
        sizes.append(len(part))
        if len(part) > 1:
            raise torch.OutOfMemoryError
        return backward(self, part, labels)

    monkeypatch.setattr(loop.Learner, "_backward", cramped)
    settings = ("--base", tiny_bert, "--epochs", 2, "--validation", 0.25)
    outcome = presup("train", "classifier", write_rows(PAIRS), "-o", "model", *settings)
    assert sizes == [3, 1, 1, 1, 1, 1, 1]
    assert outcome.out.startswith("validation accuracy: ")
    assert json.loads((tmp_path / "model/presup.json").read_text())["temperature"] > 0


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
        encode_prompt(tokenizer, Prompt(context, sentence, (), ("sang",))),
        encode_pair(tokenizer, Pair(context, sentence, "She sang.")),
    ):
        text = tokenizer.decode(encoded["input_ids"])
        assert len(encoded["input_ids"]) <= 512
        assert "First" not in text
        assert "Last." in text
        assert sentence in text
    with pytest.raises(InputError, match="the model takes 512"):
        encode_pair(tokenizer, Pair("", sentence * 3, "She sang."))
