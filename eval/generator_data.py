"""Writes the corpus rows that the shipped generator is trained on, as JSON Lines."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from eval.corpora import NOPE, PGEN
from eval.holdout import HELD_OUT, PECAN, Folds, records
from presup.engine import Engine

# NOPE lists one presupposition of each sentence, so too much of it would teach the model silence.
NOPE_ROWS = 60
NOPE_LONGEST_WORDS = 22


def training_rows(data: Path, folds: Folds) -> Iterator[dict[str, Any]]:
    """Yield PGen's lists, PECaN's presuppositions and a sample of NOPE, less what is held out."""
    for row in records(data / PGEN) + records(data / PECAN):
        if folds.fold(row.get("input") or row["premise"], row["origin"]) != HELD_OUT:
            yield row
    agreed = [
        {"input": sentence, "output": [row["hypothesis"]]}
        for row in records(data / NOPE)
        if row["label"] == "E"
        and folds.fold(sentence := row["metadata"]["target_sentence"]) != HELD_OUT
        and len(sentence.split()) <= NOPE_LONGEST_WORDS
    ]
    yield from random.Random(0).sample(agreed, min(NOPE_ROWS, len(agreed)))


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
def main(data: Path) -> None:
    """Print the rows."""
    for row in training_rows(data, Folds.of(data, Engine().pipeline.lexicon)):
        click.echo(json.dumps(row))


if __name__ == "__main__":
    main()
