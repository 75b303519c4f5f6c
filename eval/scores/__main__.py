"""The `python -m eval.scores` command."""

import json
from collections.abc import Iterable
from itertools import chain, starmap
from pathlib import Path

import click

from eval.scores import fitting, judging
from eval.scores.labels import read_labels
from eval.scores.passages import to_judge, to_label
from presup.documents.writers import json_line
from presup.engine import Engine
from presup.scoring.scorer import WEIGHTS_FILE

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
data_option = click.option(
    "--data",
    required=True,
    type=FOLDER,
    help="The folder of corpora, laid out as docs/results.md says.",
)


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Fit confidence and salience, and have results judged."""


@main.command()
@data_option
@click.option("--corpora", required=True, type=FOLDER, help="The folder `corpora` of NLTK's data.")
@click.option("--write", is_flag=True, help="Replace the weights that ship.")
def fit(data: Path, corpora: Path, write: bool) -> None:
    """Fit both models to the labels, and print their cross-validated figures."""
    labels, passages = read_labels(), list(chain(*to_label(data, corpora).values()))
    engine = Engine()
    examples = list(fitting.examples_of(engine, passages, labels))
    click.echo(f"{len(examples):,} of {len(labels):,} labels fit a result of this engine.")
    examples += fitting.rule_examples(engine)
    weights = {}
    for score in fitting.LOOSENESS:
        usable = fitting.usable(examples, score)
        click.echo("\n".join(fitting.report(usable, score)))
        weights[score] = fitting.fit(usable, score)
    if write:
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


@main.command()
@data_option
@click.argument("items", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("key", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--set-aside", is_flag=True, help="Draw from the fifth that is set aside.")
@click.option("-n", "--count", default=240, type=click.IntRange(min=1), help="Results to draw.")
@click.option("--seed", default=0, help="The seed of the sample.")
def draw(data: Path, items: Path, key: Path, set_aside: bool, count: int, seed: int) -> None:
    """Write ITEMS for a judge, and their scores to KEY, which the judge must not see."""
    drawn = judging.draw(Engine(), to_judge(data, set_aside=set_aside), count, seed)
    _write(items, starmap(judging.item, enumerate(drawn, start=1)))
    _write(key, starmap(judging.answer, enumerate(drawn, start=1)))
    click.echo(
        f"For each of the {len(drawn)} items, write a line of JSON: id, and true or false for"
    )
    for name, question in judging.QUESTIONS.items():
        click.echo(f"  {name}: {question}")


@main.command()
@click.argument("judgements", type=FILE)
@click.argument("key", type=FILE)
def score(judgements: Path, key: Path) -> None:
    """Print what the JUDGEMENTS say of the results in KEY."""
    try:
        click.echo("\n".join(judging.report(_read(key), _read(judgements))))
    except ValueError as error:
        raise click.ClickException(str(error)) from error


def _write(path: Path, records: Iterable[judging.Record]) -> None:
    path.write_text("".join(f"{json_line(each)}\n" for each in records), encoding="utf-8")


def _read(path: Path) -> list[judging.Record]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


if __name__ == "__main__":
    main(prog_name="python -m eval.scores")
