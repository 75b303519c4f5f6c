"""`presup train`."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from presup.cli import options
from presup.cli.terminal import complain
from presup.errors import InputError
from presup.neural.tasks import Settings

if TYPE_CHECKING:
    from presup.neural.training.fitting import Job

PROGRESS_SECONDS = 10


@dataclass(frozen=True)
class _Request:
    files: tuple[Path, ...]
    output: Path
    base: str
    epochs: int
    batch_size: int
    learning_rate: float
    validation: float
    seed: int
    resume: bool
    device: str
    parser: str
    lexicon: tuple[Path, ...]


def _training_options(base: str, rate: float) -> Callable[[options.Command], options.Command]:
    positive = click.IntRange(min=1)
    decorators = [
        click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path)),
        click.option(
            "-o",
            "--output",
            required=True,
            type=click.Path(path_type=Path),
            metavar="FOLDER",
            help="A new or empty folder for the model.",
        ),
        click.option("--base", default=base, help="A model on the Hugging Face hub, or a folder."),
        click.option("--epochs", default=3, type=positive),
        click.option("--batch-size", default=4, type=positive),
        click.option("--learning-rate", default=rate, type=click.FloatRange(0, 1, min_open=True)),
        click.option(
            "--validation",
            default=0.1,
            type=click.FloatRange(0, 1, max_open=True),
            help="The share of rows to hold out. Variants of one premise stay together.",
        ),
        click.option("--seed", default=0, type=click.IntRange(0, 2**32)),
        click.option("--resume", is_flag=True, help="Go on from the checkpoint in the folder."),
        options.device,
        options.parser,
        options.lexicon,
    ]

    def decorate(command: options.Command) -> options.Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


@click.group("train", context_settings={"show_default": True})
def train_command() -> None:
    """Train a model on your own data, for --fallback --model FOLDER."""


@train_command.command("generator")
@_training_options("google/flan-t5-base", 1e-3)
def generator_command(**given: Any) -> None:
    """Teach a T5 model the presuppositions that the rules leave over.

    FILES are JSON or JSON Lines, with "input" and "output" as in PGen, or with "premise",
    "hypothesis" and "label" as in PECaN.
    """
    from presup.cli.training_rows import read_rows
    from presup.neural.training.rows import as_lists
    from presup.neural.training.runs import run_generator

    request = _Request(**given)
    rows = as_lists(row for file in request.files for row in read_rows(file))
    if not rows:
        raise InputError("No pair is labelled presupposition, so a generator has nothing to learn.")
    job = _job(request)
    pipeline = options.build_engine(request.parser, request.lexicon).pipeline
    _report(run_generator(pipeline, rows, request.validation, job, complain), request.output)


@train_command.command("classifier")
@_training_options("google-bert/bert-base-uncased", 5e-4)
def classifier_command(**given: Any) -> None:
    """Teach a T5 or BERT model to tell presupposition, entailment, contradiction and neutral.

    FILES are JSON or JSON Lines, with "premise", "hypothesis" and "label" as in PECaN.
    """
    from presup.cli.training_rows import read_rows
    from presup.neural.training.rows import PairRow
    from presup.neural.training.runs import run_classifier

    request = _Request(**given)
    rows = []
    for file in request.files:
        for row in read_rows(file):
            if not isinstance(row, PairRow):
                raise InputError(
                    f"{file} has lists: a classifier needs premise, hypothesis, label."
                )
            rows.append(row)
    job = _job(request)
    pipeline = options.build_engine(request.parser, request.lexicon).pipeline
    _report(run_classifier(pipeline, rows, request.validation, job, complain), request.output)


def _job(request: _Request) -> Job:
    from presup.neural.extra import require_extra
    from presup.neural.training.runs import check_folder

    check_folder(request.output, resume=request.resume)
    require_extra()
    from presup.neural.devices import choose_device
    from presup.neural.training.fitting import Job

    device = choose_device(request.device)
    request.output.mkdir(parents=True, exist_ok=True)
    # The model's folder must find a local base from any working directory.
    base = str(Path(request.base).resolve()) if Path(request.base).is_dir() else request.base
    settings = Settings(
        base, request.epochs, request.batch_size, request.learning_rate, request.seed
    )
    return Job(request.output, settings, device, _Progress())


class _Progress:
    """Writes a line now and then, which suits a log as well as a terminal."""

    def __init__(self) -> None:
        self._first: tuple[int, float] | None = None
        self._shown_at = -float("inf")
        self._losses: list[float] = []

    def __call__(self, done: int, total: int, loss: float) -> None:
        now = time.monotonic()
        self._first = first_step, began = self._first or (done, now)
        self._losses.append(loss)
        if now - self._shown_at < PROGRESS_SECONDS and done < total:
            return
        line = f"Step {done} of {total}, loss {sum(self._losses) / len(self._losses):.3f}"
        if first_step < done < total:
            line += f", {(now - began) / (done - first_step) * (total - done) / 60:.1f} min left"
        complain(f"{line}.")
        self._shown_at, self._losses = now, []


def _report(scores: dict[str, float], folder: Path) -> None:
    for name, value in scores.items():
        click.echo(f"validation {name}: {value:.3f}")
    complain(f"Done. Use it with --fallback --model {folder}")
