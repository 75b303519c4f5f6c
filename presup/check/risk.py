"""Turns what the rules and the NLI model found into a calibrated risk, and a verdict."""

import json
import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from presup.check.report import Outcome
from presup.check.weighing import Features, Weighing
from presup.neural.verifier import Support
from presup.projection.strength import logistic

WEIGHTS = "weights.json"
# The NLI model calls much contradicted that is merely something else, so it must be very sure.
SURE_CONFLICT = 0.97


class Opinion(NamedTuple):
    """The NLI model's view of a premise, and of its question as it was typed."""

    premise: Support
    question: Support


@cache
def shipped_weights() -> dict[str, Features]:
    """Return the weights that eval/check.py wrote: for the rules, and with the model."""
    return dict(json.loads(files("presup.check").joinpath(WEIGHTS).read_text("utf-8"))["weights"])


def features_of(weighing: Weighing, opinion: Opinion | None) -> Features:
    """Return all that the risk is worked out from."""
    features = weighing.features()
    for name, support in opinion._asdict().items() if opinion else ():
        features[f"{name} follows"] = _log_odds(support.follows)
        features[f"{name} conflicts"] = _log_odds(support.conflicts)
    return features


def _log_odds(probability: float) -> float:
    bounded = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(bounded / (1 - bounded))


def risk_of(features: Features, weights: Features) -> float:
    """Return the probability that a premise is false or has no support."""
    return logistic(sum(x * weights.get(name, 0) for name, x in features.items()))


def decide(
    weighing: Weighing, opinion: Opinion | None, weights: dict[str, Features] | None = None
) -> tuple[Outcome, float]:
    """Return a premise's verdict and its risk. What the rules have settled stands."""
    table = (weights or shipped_weights())["model" if opinion else "rules"]
    risk = risk_of(features_of(weighing, opinion), table)
    verdict: Outcome = "unsupported" if risk >= 1 / 2 else "supported"
    if weighing.contradicting or (opinion and _is_refuted(weighing, opinion)):
        verdict = "contradicted"
    elif weighing.supporting:
        verdict = "supported"
    elif not opinion and weighing.is_doubtful:
        verdict = "unsupported"
    return verdict, within(verdict, risk)


def within(verdict: Outcome, risk: float) -> float:
    """Return the risk, kept to its verdict's side of a half."""
    return round(min(risk, 0.49) if verdict == "supported" else max(risk, 0.5), 3)


def _is_refuted(weighing: Weighing, opinion: Opinion) -> bool:
    is_sure = opinion.premise.conflicts >= SURE_CONFLICT and opinion.question.follows < 1 / 2
    return is_sure and not weighing.is_about_another
