"""Fits the shipped calibration on the pairs that the rules leave open, and cross-validates it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from eval.holdout import FOLDS, Folds
from eval.judgements import judge
from eval.problems import SUITES, Problem, figures_of, load_problems, own_problems
from eval.report import Breakdown, Figure, Report, print_report
from presup.engine import Engine
from presup.inference.classify import Finding, find_many, rule_verdict
from presup.neural.calibration import SHIPPED_CALIBRATION, Calibration, Case
from presup.neural.fallback.inference import model_verdict, pair_in, rule_features
from presup.neural.nli import Judgement
from presup.parsing.batches import batches
from presup.types import Label, Verdict

# Four in five NOPE pairs hold, so without these the fit would seldom doubt a near miss or a belief.
# Only PECaN tells presupposition from entailment.
WEIGHTS = {"pecan": 2.0, "nope-adv": 3.0, "commitmentbank": 3.0}


@dataclass(frozen=True)
class Weighed:
    """A problem, and what the rules and the NLI model say of it."""

    problem: Problem
    finding: Finding
    rule_values: list[float]
    judgement: Judgement | None

    def by_both(self, calibration: Calibration) -> Verdict:
        """What `classify` gives with the fallback."""
        if self.judgement is None:
            return rule_verdict(self.finding)
        return model_verdict(calibration.probabilities(self.judgement, self.rule_values))


def weigh(engine: Engine, problems: Sequence[Problem]) -> list[Weighed]:
    """Ask the rules about each problem, and the NLI model about those that they leave open."""
    assert engine.models
    pipeline, pairs, known = engine.pipeline, [], []
    for batch in batches(problems, lambda _: 1, 200):
        found = find_many(pipeline, [(each.premise, each.hypothesis) for each in batch])
        for problem, (reading, finding) in zip(batch, found, strict=True):
            assert isinstance(finding, Finding), finding
            rule_values = rule_features(reading, finding, problem.hypothesis, pipeline.lexicon)
            known.append((problem, finding, rule_values))
            pairs += [pair_in(reading, problem.hypothesis)] * finding.is_open
    judgements = iter(judge(engine.models, pairs))
    return [Weighed(*each, next(judgements) if each[1].is_open else None) for each in known]


def shares_of(problem: Problem) -> dict[tuple[Label, ...], float]:
    """Return how much the problem counts towards each set of classes."""
    gold, weight = problem.gold, WEIGHTS.get(problem.suite, 1.0)
    if isinstance(gold, str):
        votes = problem.votes or (gold,)
        return {(label,): weight * count / len(votes) for label, count in Counter(votes).items()}
    side: tuple[Label, ...] = ("presupposition", "entailment") if gold > 0 else ("contradiction",)
    return {side: weight * abs(gold), ("neutral",): weight * (1 - abs(gold))}


def fit(weighed: Iterable[Weighed]) -> Calibration:
    """Fit on the open pairs. ImpPres is for non-commercial use, so it is left out."""
    cases = [
        Case(each.judgement, each.rule_values, shares_of(each.problem))
        for each in weighed
        if each.judgement and each.problem.origin != "imppres"
    ]
    return Calibration.fit(cases)


def cross_validate(weighed: Sequence[Weighed]) -> Report:
    """Score each pair with a calibration that was fitted on the other folds."""
    without = [fit(x for x in weighed if x.problem.fold != fold) for fold in range(FOLDS)]
    rows: dict[str, list[Figure]] = {}
    for suite in SUITES:
        own = [each for each in weighed if each.problem.suite == suite]
        for verdicts in (
            [rule_verdict(each.finding) for each in own],
            [each.by_both(without[each.problem.fold]) for each in own],
        ):
            for name, (count, value) in figures_of([x.problem for x in own], verdicts).items():
                rows.setdefault(f"{suite} {name}", [count]).append(value)
    headings = ("measure", "pairs", "rules only", "with the fallback")
    return Report({"pairs": len(weighed)}, [Breakdown(headings, rows)])


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--write", is_flag=True, help="Fit on every fold, and replace the package's file.")
def main(data: Path, write: bool) -> None:
    """Print the cross-validated figures of `classify` with the fallback."""
    engine = Engine(fallback=True)
    folds = Folds.of(data, engine.pipeline.lexicon)
    weighed = weigh(engine, [*load_problems(data, folds), *own_problems()])
    if write:
        fit(weighed).save(SHIPPED_CALIBRATION)
    print_report("classify", cross_validate(weighed), show_misses=False)


if __name__ == "__main__":
    main()
