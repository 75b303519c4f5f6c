import numpy as np
import pytest

from eval.corpora import RatedItem
from eval.fit_strength import (
    calibration_error,
    complement_samples,
    fit_linear,
    fit_logistic,
    trigger_samples,
)

INPUTS = np.tile([[1.0, 0.0], [1.0, 1.0]], (500, 1))


def test_the_fits_recover_the_ratings():
    ratings, start = np.tile([0.9, 0.4], 500), np.zeros(2)
    logits = INPUTS @ fit_logistic(INPUTS, ratings, start)
    assert 1 / (1 + np.exp(-logits)) == pytest.approx(ratings, abs=0.02)
    assert INPUTS @ fit_linear(INPUTS, ratings, start) == pytest.approx(ratings, abs=0.02)


def test_calibration_error_is_the_mean_gap():
    predicted = np.linspace(0, 0.8, 20)
    assert calibration_error(predicted, predicted + 0.1) == pytest.approx(0.1)


def test_a_rating_is_paired_with_the_features_of_its_own_trigger(engine):
    text, kind = "Ann doesn't know that the goat escaped.", "clause_embedding_predicates"
    items = [RatedItem("", text, "The goat escaped.", 0.8, kind, "1")]
    [trigger] = trigger_samples(engine.pipeline, items)
    [clause] = complement_samples(engine.pipeline, items)
    assert {"factive", "soft under negation"} <= set(trigger.features)
    assert "negated factive, third person, present" in clause.features
