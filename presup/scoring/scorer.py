"""Weighs a result's signs with two logistic models, which `python -m eval.scores fit` writes."""

import json
from dataclasses import replace
from functools import cache
from itertools import repeat
from operator import mul
from pathlib import Path

from presup.projection.projector import Projected
from presup.projection.strength import logistic
from presup.scoring.signs import Signs, rule_sign, signs_of
from presup.scoring.standalone import is_standalone

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
EVEN_ODDS = 0.5


def scored(projected: Projected, *, builtin: bool = True) -> Projected:
    """Return the result with its `confidence`, `salience` and `standalone`.

    A rule that is not `builtin`, or has no weight, gets the benefit of the doubt: its results are
    never doubted. Those of a user's rule are never background either, since someone wanted them.
    """
    candidate, weights = projected.candidate, _weights()
    signs = signs_of(projected)
    confidence = probability(signs, weights["confidence"])
    salience = probability(signs, weights["salience"])
    if not builtin or rule_sign(candidate.rule) not in weights["confidence"]:
        confidence = max(confidence, EVEN_ODDS)
    if not builtin:
        salience = max(salience, EVEN_ODDS)
    result = replace(
        projected.presupposition,
        confidence=confidence,
        salience=salience,
        standalone=is_standalone(candidate.named),
    )
    return Projected(result, candidate, projected.operators)


def log_odds(projected: Projected, score: str) -> dict[str, float]:
    """Return what each sign adds to the log-odds of `confidence` or `salience`."""
    weights, signs = _weights()[score], signs_of(projected)
    return {name: weights[name] * value for name, value in signs.items() if name in weights}


def probability(signs: Signs, weights: dict[str, float]) -> float:
    """Apply a logistic model. A sign without a weight adds nothing."""
    total = sum(map(mul, map(weights.get, signs, repeat(0)), signs.values()))
    return round(logistic(total), 3)


@cache
def _weights() -> dict[str, dict[str, float]]:
    return json.loads(WEIGHTS_FILE.read_bytes())  # type: ignore[no-any-return]
