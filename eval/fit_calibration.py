"""Fits the shipped calibration on the pairs that the rules leave open, less those held out."""

from collections import defaultdict
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import click

from eval.holdout import HELD_OUT, Folds
from eval.problems import Problem, load_problems, own_problems
from presup.applications.classify import find
from presup.applications.fallback.inference import clues_of, pair_in
from presup.engine import Engine
from presup.neural.calibration import SHIPPED_CALIBRATION, Calibration, Case
from presup.neural.tasks import Pair
from presup.pipeline import Pipeline
from presup.types import Label

Shares = dict[tuple[Label, ...], float]

# The NLI model is slow on a CPU.
MOST_OF_A_KIND = 150
# Four in five NOPE pairs hold, so without these the fit would hardly ever doubt one.
ADVERSARIAL_WEIGHT = 3.0
NOPE_WEIGHTS: dict[Label, float] = {"neutral": 1.5, "contradiction": 2.0}


def shares_of(problem: Problem) -> Shares:
    """Return how much the problem counts towards each set of classes."""
    gold = problem.gold
    if not isinstance(gold, str):
        side: tuple[Label, ...] = (
            ("presupposition", "entailment") if gold > 0 else ("contradiction",)
        )
        return {side: abs(gold), ("neutral",): 1 - abs(gold)}
    weights = {"nope": NOPE_WEIGHTS.get(gold, 1.0), "nope-adv": ADVERSARIAL_WEIGHT}
    return {(gold,): weights.get(problem.suite, 1.0)}


def cases_of(engine: Engine, problems: Iterable[Problem]) -> list[Case]:
    """Return open problems of each suite and label, weighted to stand for those not drawn."""
    assert engine.models
    strata: dict[tuple[str, str], list[Problem]] = defaultdict(list)
    for problem in sorted(problems, key=lambda each: sha256(repr(each).encode()).digest()):
        strata[problem.suite, problem.gold if isinstance(problem.gold, str) else ""].append(problem)
    drawn = [each for stratum in strata.values() for each in _draw(engine.pipeline, stratum)]
    judgements = engine.models.nli.judge([pair for pair, _, _ in drawn])
    return [Case(judgement, *each[1:]) for judgement, each in zip(judgements, drawn, strict=True)]


def _draw(pipeline: Pipeline, problems: list[Problem]) -> list[tuple[Pair, list[float], Shares]]:
    found: list[tuple[Pair, list[float], Shares]] = []
    seen = 0
    for problem in problems:
        if len(found) == MOST_OF_A_KIND:
            break
        seen += 1
        reading = pipeline.read(problem.premise)
        finding = find(pipeline, reading, problem.hypothesis)
        if finding.is_open:
            clues = clues_of(reading, finding, problem.hypothesis, pipeline.lexicon)
            found.append((pair_in(reading, problem.hypothesis), clues, shares_of(problem)))
    return [
        (pair, clues, {labels: share * len(problems) / seen for labels, share in shares.items()})
        for pair, clues, shares in found
    ]


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
def main(data: Path) -> None:
    """Write the calibration into the package."""
    engine = Engine(fallback=True)
    problems = [*load_problems(data, Folds.of(data, engine.pipeline.lexicon)), *own_problems()]
    cases = cases_of(engine, (each for each in problems if each.fold != HELD_OUT))
    Calibration.fit(cases).save(SHIPPED_CALIBRATION)
    click.echo(f"Fitted on {len(cases)} open pairs.")


if __name__ == "__main__":
    main()
