"""Fit the weights of lexicons/strength.yaml, and report their error on folds held out.

Unlike the benchmarks, this reaches behind the public API, for the features that the weights are of.
"""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
import yaml
from numpy.typing import NDArray

from eval.corpora import RatedItem, load_commitment_bank, load_rated_nope, load_rated_some
from eval.matching import THRESHOLD, overlap
from eval.nope import FAMILIES_OF_TRIGGER_TYPE
from presup.engine import Engine
from presup.inference.classify import restated_clause
from presup.pipeline import Pipeline
from presup.projection.implicatures import some_features
from presup.projection.strength import Features, complement_features, trigger_features

Vector = NDArray[np.float64]
FOLDS = 5
BINS = 10
# Pulls each weight towards its starting value, so that a rare feature stays near the prior.
PENALTY = 2.0
RAREST_FEATURE = 5
HEADER = """\
# Written by `python -m eval.fit_strength`; docs/projection.md explains the features.
# Fitted on NOPE (Parrish et al. 2021) and CommitmentBank (de Marneffe, Simons & Tonhauser 2019),
# and `some_weights` on the ratings of Degen (2015).
"""


@dataclass(frozen=True)
class Sample:
    """The features of one rated item, its rating and its fold."""

    features: Features
    rating: float
    fold: int


def _sample(features: Features, rating: float, item: RatedItem) -> Sample:
    return Sample(features, rating, zlib.crc32(item.group.encode()) % FOLDS)


def trigger_samples(pipeline: Pipeline, items: list[RatedItem]) -> Iterator[Sample]:
    """Pair each rating with the projected presupposition that says the rated content."""
    for item in items:
        reading = pipeline.read(item.text, [item.context])
        found = [
            each
            for part in reading.sentences
            for each in part.projected
            if each.presupposition.status == "projected"
            and each.candidate.family in FAMILIES_OF_TRIGGER_TYPE[item.trigger_type]
        ]
        best = max(found, key=lambda e: overlap(e.presupposition.text, item.content), default=None)
        if best and overlap(best.presupposition.text, item.content) >= THRESHOLD:
            yield _sample(
                trigger_features(best.candidate, best.operators), max(item.rating, 0), item
            )


def complement_samples(pipeline: Pipeline, items: list[RatedItem]) -> Iterator[Sample]:
    """Pair each rating with the that-clause that says the rated content."""
    for item in items:
        [content] = pipeline.parser.parse([item.content])
        for sentence in content.sentences[:1]:
            clause = restated_clause(pipeline.read(item.text), sentence)
            if clause and (features := complement_features(clause)):
                yield _sample(features, item.rating, item)


def some_samples(pipeline: Pipeline, items: list[RatedItem]) -> Iterator[Sample]:
    """Pair each rating with the sentence's first "some"."""
    for item, (_, parsed) in zip(items, pipeline.parse_many(i.text for i in items), strict=True):
        words = (word for sentence in parsed.sentences for word in sentence.words)
        if some := next((word for word in words if word.lower == "some"), None):
            yield _sample(some_features(some), item.rating, item)


def _matrix(samples: list[Sample], names: list[str]) -> Vector:
    return np.array([[sample.features.get(name, 0.0) for name in names] for sample in samples])


def _sigmoid(values: Vector) -> Vector:
    return np.asarray(1 / (1 + np.exp(-values)))


def fit_logistic(inputs: Vector, ratings: Vector, start: Vector) -> Vector:
    """Fit a penalised logistic regression on fractional targets, by Newton's method."""
    weights = start.copy()
    for _ in range(25):
        predicted = _sigmoid(inputs @ weights)
        gradient = inputs.T @ (predicted - ratings) + PENALTY * (weights - start)
        curvature = (inputs.T * predicted * (1 - predicted)) @ inputs + PENALTY * np.eye(len(start))
        weights -= np.linalg.solve(curvature, gradient)
    return weights


def fit_linear(inputs: Vector, ratings: Vector, start: Vector) -> Vector:
    """Fit a ridge regression."""
    gram = inputs.T @ inputs + PENALTY * np.eye(len(start))
    return np.asarray(np.linalg.solve(gram, inputs.T @ ratings + PENALTY * start))


def calibration_error(predicted: Vector, ratings: Vector) -> float:
    """Return the mean gap between prediction and rating over bins of equal size."""
    bins = np.array_split(np.argsort(predicted), min(BINS, len(predicted)))
    return float(np.mean([abs(predicted[rows].mean() - ratings[rows].mean()) for rows in bins]))


def fit(
    name: str,
    samples: list[Sample],
    solve: Callable[[Vector, Vector, Vector], Vector],
    link: Callable[[Vector], Vector],
) -> dict[str, float]:
    """Print the cross-validated figures, and return the weights fitted on every sample."""
    seen = [feature for sample in samples for feature in sample.features]
    names = sorted({feature for feature in seen if seen.count(feature) >= RAREST_FEATURE})
    inputs, ratings = _matrix(samples, names), np.array([sample.rating for sample in samples])
    start = np.array([float(feature == "prior") for feature in names])
    folds, predicted = np.array([sample.fold for sample in samples]), np.zeros(len(samples))
    for fold in range(FOLDS):
        weights = solve(inputs[folds != fold], ratings[folds != fold], start)
        predicted[folds == fold] = link(inputs[folds == fold] @ weights)
    click.echo(
        f"{name}: {len(samples)} items, {len(names)} weights; held out: "
        f"calibration error {calibration_error(predicted, ratings):.3f}, "
        f"mean absolute error {np.abs(predicted - ratings).mean():.3f}, "
        f"Pearson r {np.corrcoef(predicted, ratings)[0, 1]:.2f}"
    )
    weights = solve(inputs, ratings, start)
    return {feature: round(float(w), 3) for feature, w in zip(names, weights, strict=True)}


@click.command()
@click.option(
    "--data", required=True, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path))
def main(data: Path, output: Path | None) -> None:
    """Fit the strength model. With -o, write it there, as to lexicons/strength.yaml."""
    pipeline = Engine().pipeline
    bank = load_commitment_bank(data)
    triggers = list(trigger_samples(pipeline, [*load_rated_nope(data), *bank]))
    tables = {
        "strength_weights": fit("strength", triggers, fit_logistic, _sigmoid),
        "some_weights": fit(
            "some", list(some_samples(pipeline, load_rated_some(data))), fit_logistic, _sigmoid
        ),
        "belief_weights": fit(
            "belief", list(complement_samples(pipeline, bank)), fit_linear, lambda v: v.clip(-1, 1)
        ),
    }
    if output:
        output.write_text(HEADER + yaml.safe_dump({"format": 1, "tables": tables}), "utf-8")


if __name__ == "__main__":
    main(prog_name="python -m eval.fit_strength")
