"""A training run, from rows to a model's folder."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from presup.errors import InputError
from presup.neural.fallback.pairs import pair_of
from presup.neural.folders import MANIFEST, is_unfinished
from presup.neural.training.examples import examples_of, taught_predicates, with_embeddings
from presup.neural.training.rows import GeneratorRow, PairRow
from presup.neural.training.splits import split
from presup.pipeline import Pipeline

if TYPE_CHECKING:
    from presup.neural.training.fitting import Job, Labelled


def check_folder(folder: Path, *, resume: bool) -> None:
    """Raise unless training can write to the folder and destroy nothing."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file: give -o a new or empty folder.")
    names = {path.name for path in folder.glob("*") if not path.name.startswith(".")}
    if MANIFEST in names:
        raise InputError(f"{folder} holds a finished model: give -o a new or empty folder.")
    if is_unfinished(folder) and not resume:
        raise InputError(f"{folder} holds an unfinished run: add --resume to go on with it.")
    if names and not is_unfinished(folder):
        raise InputError(f"{folder} holds other files: give -o a new or empty folder.")


def run_generator(
    pipeline: Pipeline,
    rows: Sequence[GeneratorRow],
    share: float,
    job: Job,
    say: Callable[[str], None],
) -> dict[str, float]:
    """Train a generator, and return its scores on the share of rows that was held out."""
    from presup.neural.training.fitting import train_generator

    seed = job.settings.seed
    training, validation = split(rows, share, seed, pipeline.lexicon)
    examples = examples_of(pipeline, with_embeddings(pipeline, training, seed))
    if not any(answer for _, answer in examples):
        raise InputError("There is nothing to learn: the rules leave over nothing that is listed.")
    say(f"Training on {len(examples)} prompts from {len(training)} texts.")
    say(f"Holding out {len(validation)} texts.")
    predicates = taught_predicates(pipeline, examples)
    return train_generator(job, examples, examples_of(pipeline, validation), predicates)


def run_classifier(
    pipeline: Pipeline, rows: Sequence[PairRow], share: float, job: Job, say: Callable[[str], None]
) -> dict[str, float]:
    """Train a classifier, and return its scores on the share of rows that was held out."""
    from presup.neural.training.fitting import train_classifier

    def labelled(part: list[PairRow]) -> list[Labelled]:
        parses = pipeline.parse_many(f"{row.context} {row.premise}" for row in part)
        return [
            (pair_of(premise, parsed.sentences, row.hypothesis), row.label)
            for row, (premise, parsed) in zip(part, parses, strict=True)
        ]

    training, validation = split(rows, share, job.settings.seed, pipeline.lexicon)
    if len({row.label for row in training}) < 2:
        raise InputError(f"There is nothing to learn: every pair is labelled {training[0].label}.")
    say(f"Training on {len(training)} pairs.")
    say(f"Holding out {len(validation)} pairs.")
    return train_classifier(job, labelled(training), labelled(validation))
