"""Classifies a pair by the rules, and by a model if they leave it open."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from presup.discourse.stems import content, resemblance
from presup.english.syntax import mood
from presup.errors import InputError
from presup.inference.classify import Finding, find_many, rule_verdict
from presup.lexicon.words import Lexicon
from presup.neural.fallback.pairs import pair_of
from presup.neural.tasks import Pair
from presup.pipeline import Pipeline, Reading
from presup.types import LABELS, Label, Verdict

if TYPE_CHECKING:
    from presup.neural.models import Models

_Case = tuple[Pair, list[float]]


def classify_pairs(
    pipeline: Pipeline, models: Models | None, pairs: Sequence[tuple[str, str]]
) -> list[Verdict | InputError]:
    """Label each hypothesis, or say why it cannot be. What the rules have decided stands."""
    verdicts: list[Verdict | InputError] = []
    cases: dict[int, _Case] = {}
    for (premise, hypothesis), (reading, found) in zip(
        pairs, find_many(pipeline, pairs), strict=True
    ):
        if models and isinstance(found, Finding) and found.is_open and premise.strip():
            rule_values = rule_features(reading, found, hypothesis, pipeline.lexicon)
            cases[len(verdicts)] = pair_in(reading, hypothesis), rule_values
        verdicts.append(rule_verdict(found) if isinstance(found, Finding) else found)
    # Asked even if no pair is open, so that a missing model shows on the first call.
    answers = _by_model(models, list(cases.values())) if models else []
    for index, verdict in zip(cases, answers, strict=True):
        verdicts[index] = verdict
    return verdicts


def _by_model(models: Models, cases: list[_Case]) -> Sequence[Verdict | InputError]:
    pairs = [pair for pair, _ in cases]
    try:
        if models.classifier:
            return list(map(model_verdict, models.classifier.probabilities(pairs)))
        return [
            model_verdict(models.calibration.probabilities(judgement, rule_values))
            for judgement, (_, rule_values) in zip(models.nli.judge(pairs), cases, strict=True)
        ]
    except InputError as error:
        # A pair that is too long is refused before any is run, so halving finds it cheaply.
        half = len(cases) // 2
        return (
            [*_by_model(models, cases[:half]), *_by_model(models, cases[half:])]
            if half
            else [error]
        )


def pair_in(reading: Reading, hypothesis: str) -> Pair:
    """Return what a model is shown of a premise that has been read."""
    return pair_of(reading.text, [part.sentence for part in reading.sentences], hypothesis)


def rule_features(
    reading: Reading, finding: Finding, hypothesis: str, lexicon: Lexicon
) -> list[float]:
    """Return what the rules know of an open pair. A change here needs a new calibration."""
    wanted = content(hypothesis, lexicon)
    nearest = {True: 0.0, False: 0.0}
    for result in reading.analysis(brief=True).presuppositions:
        projects = result.status in {"projected", "given"}
        likeness = resemblance(wanted, content(result.text, lexicon))
        nearest[projects] = max(nearest[projects], likeness)
    return [
        finding.support,
        abs(finding.support),
        float(finding.evidence is not None),
        nearest[True],
        nearest[False],
        len(wanted & content(reading.text, lexicon)) / max(1, len(wanted)),
        float(any(mood.is_question(part.sentence) for part in reading.sentences[-1:])),
    ]


def model_verdict(probabilities: dict[Label, float]) -> Verdict:
    """Return the likeliest label. No model gives "implicature"."""
    scores = {label: probabilities.get(label, 0.0) for label in LABELS}
    return Verdict(max(scores, key=scores.__getitem__), scores, None, "model")
