"""Scores rules only, model only and both, on rows that nothing shipped was fitted on."""

import copy
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import correlation, fmean

import click

from eval.corpora import PGEN
from eval.holdout import HELD_OUT, Folds, records
from eval.matching import align
from eval.problems import SUITES, Problem, load_problems
from eval.report import Breakdown, Figure, Report, percent, print_report, share
from eval.run import Run
from eval.sample import describe_output
from presup.applications.fallback.inference import model_verdict, pair_in
from presup.applications.fallback.leftovers import Leftover, prompt_for
from presup.engine import Engine
from presup.english import verbs
from presup.neural.nli import OUTPUTS
from presup.types import Verdict

SYSTEMS = ("rules only", "model only", "both")


def _without_models(engine: Engine) -> Engine:
    rules = copy.copy(engine)
    rules.models = None
    return rules


def score_inference(run: Run) -> Report:
    """Score `classify`. The model alone is the NLI model as published, which has three labels."""
    engine, rules = run.engine, _without_models(run.engine)
    assert engine.models
    held_out = [
        each
        for each in load_problems(run.data, Folds.of(run.data, engine.pipeline.lexicon))
        if each.fold == HELD_OUT
    ]
    rows: dict[str, list[Figure]] = {}
    for suite in SUITES:
        problems = run.limited([each for each in held_out if each.suite == suite])
        pairs = [pair_in(engine.pipeline.read(p.premise), p.hypothesis) for p in problems]
        alone = [
            model_verdict(dict(zip(OUTPUTS, judgement.logs.exp().tolist(), strict=True)))
            for judgement in engine.models.nli.judge(pairs)
        ]
        by_rules, both = (
            [each.classify(p.premise, p.hypothesis) for p in problems] for each in (rules, engine)
        )
        for verdicts in (by_rules, alone, both):
            for name, (count, value) in _figures(suite, problems, verdicts).items():
                rows.setdefault(f"{suite} {name}", [count]).append(value)
    return Report({}, [Breakdown(("measure", "pairs", *SYSTEMS), rows)])


def _figures(
    suite: str, problems: Sequence[Problem], verdicts: Sequence[Verdict]
) -> dict[str, tuple[int, Figure]]:
    count = len(problems)
    if suite == "commitmentbank":
        support = [1 - v.scores["neutral"] - 2 * v.scores["contradiction"] for v in verdicts]
        return {"r × 100": (count, 100 * correlation([float(p.gold) for p in problems], support))}
    merged = {"entailment": "presupposition"} if suite != "pecan" else {}
    outcomes = [(p, merged.get(v.label, v.label)) for p, v in zip(problems, verdicts, strict=True)]
    figures = {"accuracy": (count, share(p.gold == label for p, label in outcomes))}
    if suite == "nope":
        f1 = [
            2
            * sum(p.gold == label == name for p, label in outcomes)
            / sum((p.gold == name) + (label == name) for p, label in outcomes)
            for name in {p.gold for p in problems}
        ]
        figures["macro F1"] = (count, 100 * fmean(f1))
    if suite == "pecan":
        # All of ImpPres is held out, so it is a far larger share here than in the corpus.
        natural = [(p, label) for p, label in outcomes if p.origin != "imppres"]
        said = [p.gold == label for p, label in natural if label == "presupposition"]
        wanted = [p.gold == label for p, label in natural if p.gold == "presupposition"]
        right = [p.gold == label for p, label in natural]
        figures["accuracy without ImpPres"] = (len(natural), share(right))
        figures["presupposition precision, the same"] = (len(natural), share(said))
        figures["presupposition recall, the same"] = (len(natural), share(wanted))
    return figures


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
    "inference": score_inference,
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
