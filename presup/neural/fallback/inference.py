"""Classifies a pair by the rules, and by a model if they leave it open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from presup.discourse.stems import content, resemblance
from presup.english.syntax import mood
from presup.inference.classify import Finding, find, rule_verdict
from presup.lexicon.words import Lexicon
from presup.neural.fallback.pairs import pair_of
from presup.neural.tasks import Pair
from presup.pipeline import Pipeline, Reading
from presup.types import LABELS, Label, Verdict

if TYPE_CHECKING:
    from presup.neural.models import Models


def classify_with_models(
    pipeline: Pipeline, models: Models, premise: str, hypothesis: str
) -> Verdict:
    """Label the hypothesis. What the rules have decided stands."""
    # Loaded whatever the pair, so that a missing model shows on the first call.
    classifier = models.classifier
    nli = None if classifier else models.nli
    reading = pipeline.read(premise)
    finding = find(pipeline, reading, hypothesis)
    if not finding.is_open or not premise.strip():
        return rule_verdict(finding)
    pair = pair_in(reading, hypothesis)
    if classifier:
        return model_verdict(classifier.probabilities([pair])[0])
    assert nli
    rule_values = rule_features(reading, finding, hypothesis, pipeline.lexicon)
    return model_verdict(models.calibration.probabilities(nli.judge([pair])[0], rule_values))


def pair_in(reading: Reading, hypothesis: str) -> Pair:
    """Return what a model is shown of a premise that has been read."""
    return pair_of(reading.text, [part.sentence for part in reading.sentences], hypothesis)


def rule_features(
    reading: Reading, finding: Finding, hypothesis: str, lexicon: Lexicon
) -> list[float]:
    """Return what the rules know of an open pair. A change here needs a new calibration."""
    wanted = content(hypothesis, lexicon)
    nearest = {True: 0.0, False: 0.0}
    for result in reading.analysis().presuppositions:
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
