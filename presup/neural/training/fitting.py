"""Trains a LoRA adapter for the generator or for a classifier, and writes its folder."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForSeq2SeqLM

from presup.neural.classifier import load_with_new_head
from presup.neural.encoding import Encoded, encode_pair, encode_prompt
from presup.neural.folders import ADAPTER_FILES, Role, write_manifest
from presup.neural.generator import encode_answer
from presup.neural.loading import load_pretrained, loading
from presup.neural.tasks import CLASSES, Pair, Prompt, Settings
from presup.neural.training.checkpoints import Checkpoint
from presup.neural.training.loop import Learner, Progress
from presup.types import Label

Example = tuple[Prompt, tuple[str, ...]]
Labelled = tuple[Pair, Label]

RANK = 8
# The attention's projections, as T5, BERT, DistilBERT and DeBERTa name them.
ATTENTION = r".*\.(q|k|v|o|query|key|value|[qkv]_lin|(query|key|value)_proj)"
TEMPERATURES = [2 ** (step / 4) for step in range(-4, 13)]


@dataclass(frozen=True)
class Job:
    """Where and how a model is trained."""

    folder: Path
    settings: Settings
    device: torch.device
    progress: Progress


def train_generator(
    job: Job, training: Sequence[Example], validation: Sequence[Example]
) -> dict[str, float]:
    """Teach a T5 model the sentences that go with each prompt, and return its validation loss."""
    checkpoint = _checkpoint(job, "generator", training)
    tokenizer, base = load_pretrained(AutoModelForSeq2SeqLM, job.settings.base)

    def encoded(examples: Sequence[Example]) -> list[Encoded]:
        return [
            encode_prompt(tokenizer, prompt) | {"labels": encode_answer(tokenizer, answer)}
            for prompt, answer in examples
        ]

    learner = _learner(job, tokenizer, base, task_type="SEQ_2_SEQ_LM")
    learner.fit(encoded(training), job.settings, checkpoint, job.progress)
    scores = {"loss": learner.loss(encoded(validation))} if validation else {}
    _finish(job, "generator", learner, checkpoint, {"validation": scores})
    return scores


def train_classifier(
    job: Job, training: Sequence[Labelled], validation: Sequence[Labelled]
) -> dict[str, float]:
    """Teach a T5 or BERT model the four classes, and calibrate it on the validation pairs."""
    checkpoint = _checkpoint(job, "classifier", training)
    tokenizer, base = load_with_new_head(job.settings.base)

    def encoded(pairs: Sequence[Labelled]) -> list[Encoded]:
        return [
            encode_pair(tokenizer, pair) | {"labels": [CLASSES.index(label)]}
            for pair, label in pairs
        ]

    head = [
        name
        for name, part in base.named_children()
        if name != base.base_model_prefix and any(True for _ in part.parameters())
    ]
    held_out = encoded(validation)
    learner = _learner(job, tokenizer, base, modules_to_save=head)
    learner.fit(encoded(training), job.settings, checkpoint, job.progress)
    scores, temperature = {}, 1.0
    if held_out:
        logits, gold = learner.logits(held_out), torch.tensor([r["labels"][0] for r in held_out])
        losses = {
            t: float(torch.nn.functional.cross_entropy(logits / t, gold)) for t in TEMPERATURES
        }
        temperature = min(losses, key=losses.__getitem__)
        scores = {"accuracy": float((logits.argmax(-1) == gold).float().mean()), "loss": losses[1]}
    details = {"temperature": temperature, "validation": scores}
    _finish(job, "classifier", learner, checkpoint, details)
    return scores


def _checkpoint(job: Job, role: Role, rows: Sequence[object]) -> Checkpoint:
    run = {name.replace("_", " "): str(value) for name, value in asdict(job.settings).items()}
    digest = hashlib.sha256(ascii(list(rows)).encode()).hexdigest()
    checkpoint = Checkpoint(job.folder, run | {"kind of model": role, "training rows": digest})
    # Another run's checkpoint is refused before a model is loaded.
    checkpoint.steps_done()
    torch.manual_seed(job.settings.seed)
    return checkpoint


def _learner(job: Job, tokenizer: Any, base: Any, **options: Any) -> Learner:
    config = LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules=ATTENTION, **options)
    with loading(f"an adapter onto {job.settings.base}"):
        model = get_peft_model(base, config)
    return Learner(tokenizer, model.to(job.device), job.device)


def _finish(
    job: Job, role: Role, learner: Learner, checkpoint: Checkpoint, details: dict[str, Any]
) -> None:
    learner.model.save_pretrained(job.folder, safe_serialization=True, save_embedding_layers=False)
    # peft leaves a model card that is all blanks.
    (job.folder / "README.md").unlink(missing_ok=True)
    # safetensors makes its files private, whatever the umask.
    shutil.copymode(*(job.folder / name for name in ADAPTER_FILES))
    write_manifest(job.folder, role, asdict(job.settings) | details)
    checkpoint.path.unlink()
