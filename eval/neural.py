"""Scores `extract` with the fallback, on rows that the shipped generator was not trained on."""

import copy
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import click

from eval.corpora import PGEN
from eval.holdout import HELD_OUT, Folds, records
from eval.matching import align
from eval.report import Breakdown, Figure, Report, percent, print_report
from eval.run import Run
from eval.sample import describe_output
from presup.engine import Engine
from presup.english.syntax import verbs
from presup.neural.fallback.leftovers import Leftover, prompt_for

SYSTEMS = ("rules only", "model only", "both")


def _without_models(engine: Engine) -> Engine:
    rules = copy.copy(engine)
    rules.models = None
    return rules


def score_pgen(run: Run) -> Report:
    """Score `extract`. The model alone is the generator, told of no rule and not verified."""
    engine = run.engine
    folds = Folds.of(run.data, engine.pipeline.lexicon)
    held_out = run.limited(
        [r for r in records(run.data / PGEN) if folds.fold(r["input"], r["origin"]) == HELD_OUT]
    )
    texts = [row["input"] for row in held_out]
    by_rules, both = (
        [[each.text for each in found] for found in system.pipe(texts)]
        for system in (_without_models(engine), engine)
    )
    rows: dict[str, list[Figure]] = {}
    for outputs in (by_rules, _unaided(engine, texts), both):
        for part in ("all", "ImpPres", "other"):
            chosen = [
                (row["output"], found)
                for row, found in zip(held_out, outputs, strict=True)
                if part == "all" or (row["origin"] == "imppres") == (part == "ImpPres")
            ]
            right = sum(len(align(gold, found)) for gold, found in chosen)
            wanted, given = (sum(len(each[side]) for each in chosen) for side in (0, 1))
            figures = {"f1": percent(2 * right, wanted + given)}
            if part == "all":
                figures |= {"precision": percent(right, given), "recall": percent(right, wanted)}
            for name, value in figures.items():
                rows.setdefault(f"{name}, {part}", [len(chosen)]).append(value)
    return Report({}, [Breakdown(("measure", "texts", *SYSTEMS), rows)])


def _unaided(engine: Engine, texts: list[str]) -> list[list[str]]:
    assert engine.models
    owners, prompts = [], []
    for number, reading in enumerate(engine.pipeline.read_many(texts)):
        for part in reading.sentences:
            clauses = [Leftover(word, False) for word in part.sentence.words if verbs.is_verb(word)]
            owners.append(number)
            prompts.append(replace(prompt_for(part, clauses), known=()))
    found: list[list[str]] = [[] for _ in texts]
    for number, drafts in zip(owners, engine.models.generator.propose(prompts), strict=True):
        found[number] += [draft.text for draft in drafts]
    return [list(dict.fromkeys(each)) for each in found]


def list_kept(run: Run) -> Report:
    """Print every sentence that the model adds to real text, for someone to judge."""
    lines, counts = run.real_lines(), Counter[str]()
    for line, reading in zip(lines, run.engine.read_many(x.text for x in lines), strict=True):
        for consultation in reading.consultations:
            counts.update(["asked", *(reason for _, reason in consultation.rejected)])
            for found in consultation.kept:
                counts["kept"] += 1
                click.echo(describe_output(counts["kept"], line, found))
    return Report({"lines": len(lines), **counts}, [])


BENCHMARKS: dict[str, Callable[[Run], Report]] = {
    "pgen": score_pgen,
    "kept": list_kept,
}


@click.command()
@click.argument("names", nargs=-1, required=True, type=click.Choice(list(BENCHMARKS)))
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--limit", type=click.IntRange(min=1), help="Use a seeded sample of this many rows.")
@click.option("--seed", default=0, help="The seed of every sample.")
def main(names: tuple[str, ...], data: Path, limit: int | None, seed: int) -> None:
    """Run the named benchmarks with the shipped models."""
    run = Run(Engine(fallback=True), data, limit, seed)
    for name in names:
        print_report(name, BENCHMARKS[name](run), show_misses=False)


if __name__ == "__main__":
    main()
