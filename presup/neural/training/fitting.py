"""Trains a LoRA adapter for the generator or for a classifier, and writes its folder."""

import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from peft.helpers import disable_input_dtype_casting
from transformers import (
    AutoModelForSeq2SeqLM,
    DataCollatorForSeq2Seq,
    DataCollatorWithPadding,
    PrinterCallback,
    Trainer,
    TrainerCallback,
    TrainingArguments,
)

from presup.errors import ModelError
from presup.neural.classifier import load_with_new_head
from presup.neural.devices import uses_bf16
from presup.neural.encoding import encode_pair, encode_prompt
from presup.neural.folders import ADAPTER_FILES, Role, write_manifest
from presup.neural.generator import encode_answer
from presup.neural.loading import load_pretrained, loading, quickened
from presup.neural.tasks import CLASSES, Pair, Prompt, Settings
from presup.neural.training.checkpoints import FEED_FORWARD, Checkpoints
from presup.types import Label

# Called with the steps done, the steps in all and the latest loss.
Progress = Callable[[int, int, float], None]
Rows = list[dict[str, Any]]
Example = tuple[Prompt, tuple[str, ...]]
Labelled = tuple[Pair, Label]

RANK = 8
# The attention's projections, as T5, BERT, DistilBERT and DeBERTa name them.
ATTENTION = r".*\.(q|k|v|o|query|key|value|[qkv]_lin|(query|key|value)_proj)"
CHECKPOINT_SECONDS = 30
WARM_UP = 0.05
TEMPERATURES = [2 ** (step / 4) for step in range(-4, 13)]


@dataclass(frozen=True)
class Job:
    """Where and how a model is trained."""

    folder: Path
    settings: Settings
    device: torch.device
    progress: Progress


def train_generator(
    job: Job, training: Sequence[Example], validation: Sequence[Example], predicates: list[str]
) -> dict[str, float]:
    """Teach a T5 model the sentences that go with each prompt, and return its validation loss."""
    checkpoints = Checkpoints(job.folder, job.settings, "generator", training)
    # Drawing dropout's masks is slow on a CPU, and a small adapter hardly overfits.
    tokenizer, base = load_pretrained(AutoModelForSeq2SeqLM, job.settings.base, dropout_rate=0.0)

    def encoded(examples: Sequence[Example]) -> Rows:
        return [
            encode_prompt(tokenizer, prompt) | {"labels": encode_answer(tokenizer, answer)}
            for prompt, answer in examples
        ]

    model = _adapted(job, base, f"{ATTENTION}|.*{FEED_FORWARD}.w.*", task_type="SEQ_2_SEQ_LM")
    trainer = _fit(job, model, DataCollatorForSeq2Seq(tokenizer), encoded(training), checkpoints)
    trainer.args.prediction_loss_only = True
    scores = {"loss": trainer.evaluate(encoded(validation))["eval_loss"]} if validation else {}
    details = {"validation": scores, "predicates": predicates}
    # Half precision is enough to store an adapter, which is widened again when it is loaded.
    _finish(job, "generator", model.half(), checkpoints, details)
    return scores


def train_classifier(
    job: Job, training: Sequence[Labelled], validation: Sequence[Labelled]
) -> dict[str, float]:
    """Teach a T5 or BERT model the four classes, and calibrate it on the validation pairs."""
    checkpoints = Checkpoints(job.folder, job.settings, "classifier", training)
    tokenizer, base = load_with_new_head(job.settings.base)

    def encoded(pairs: Sequence[Labelled]) -> Rows:
        return [
            {**encode_pair(tokenizer, pair), "labels": CLASSES.index(label)}
            for pair, label in pairs
        ]

    head = [
        name
        for name, part in base.named_children()
        if name != base.base_model_prefix and any(True for _ in part.parameters())
    ]
    held_out, model = encoded(validation), _adapted(job, base, ATTENTION, modules_to_save=head)
    trainer = _fit(job, model, DataCollatorWithPadding(tokenizer), encoded(training), checkpoints)
    scores, temperature = {}, 1.0
    if held_out:
        logits, gold = map(torch.from_numpy, trainer.predict(held_out)[:2])
        losses = {
            t: float(torch.nn.functional.cross_entropy(logits / t, gold)) for t in TEMPERATURES
        }
        temperature = min(losses, key=losses.__getitem__)
        scores = {"accuracy": float((logits.argmax(-1) == gold).float().mean()), "loss": losses[1]}
    details = {"temperature": temperature, "validation": scores}
    _finish(job, "classifier", model, checkpoints, details)
    return scores


def _adapted(job: Job, base: Any, layers: str, **options: Any) -> Any:
    config = LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules=layers, **options)
    with loading(f"an adapter onto {job.settings.base}"):
        model = quickened(get_peft_model(base, config), job.device)
    # Left to itself, peft asks the hub on every save whether the vocabulary has changed.
    model.save_pretrained = partial(model.save_pretrained, save_embedding_layers=False)
    return model


class _OneDevice(TrainingArguments):  # type: ignore[misc]
    """Trainer would otherwise take the first GPU, and spread each batch over all the others."""

    chosen: torch.device | None = None

    @property
    def device(self) -> torch.device:
        return self.chosen or super().device

    @property
    def n_gpu(self) -> int:
        return min(1, int(super().n_gpu))


class _Watcher(TrainerCallback):  # type: ignore[misc]
    """Reports each step, and has a checkpoint saved by the clock."""

    def __init__(self, progress: Progress) -> None:
        self._progress, self._saved_at = progress, time.monotonic()

    def on_step_end(self, _: object, __: object, control: Any, **___: object) -> None:
        if time.monotonic() - self._saved_at >= CHECKPOINT_SECONDS:
            control.should_save, self._saved_at = True, time.monotonic()

    def on_log(self, _: object, state: Any, *__: object, logs: Any, **___: object) -> None:
        if "loss" in logs:
            if not torch.tensor(float(logs["grad_norm"])).isfinite():
                raise ModelError("Training diverged: start again with a lower learning rate.")
            self._progress(state.global_step, state.max_steps, float(logs["loss"]))


def _fit(job: Job, model: Any, collator: Any, rows: Rows, checkpoints: Checkpoints) -> Any:
    settings = job.settings
    arguments = _OneDevice(
        job.folder,
        num_train_epochs=settings.epochs,
        per_device_train_batch_size=settings.batch_size,
        auto_find_batch_size=True,
        train_sampling_strategy="group_by_length",
        learning_rate=settings.learning_rate,
        warmup_steps=WARM_UP,
        seed=settings.seed % 2**32,
        use_cpu=job.device.type == "cpu",
        bf16=uses_bf16(job.device),
        dataloader_pin_memory=False,
        remove_unused_columns=False,
        label_names=["labels"],
        save_strategy="no",
        save_total_limit=2,
        logging_steps=1,
        log_level="error",
        disable_tqdm=True,
        report_to="none",
    )
    arguments.chosen = job.device
    last = checkpoints.begin(model)
    trainer = Trainer(
        model,
        arguments,
        collator,
        rows,
        callbacks=[_Watcher(job.progress)],
        # T5 returns its encoder's states too.
        preprocess_logits_for_metrics=lambda out, _: out[0] if isinstance(out, tuple) else out,
    )
    trainer.remove_callback(PrinterCallback)
    with disable_input_dtype_casting(model):
        trainer.train(resume_from_checkpoint=last)
    return trainer


def _finish(
    job: Job, role: Role, model: Any, checkpoints: Checkpoints, details: dict[str, Any]
) -> None:
    model.save_pretrained(job.folder)
    # peft leaves a model card that is all blanks.
    (job.folder / "README.md").unlink(missing_ok=True)
    # safetensors makes its files private, whatever the umask.
    shutil.copymode(*(job.folder / name for name in ADAPTER_FILES))
    write_manifest(job.folder, role, asdict(job.settings) | details)
    checkpoints.remove()
