"""How well a probability tells true from false."""

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import roc_auc_score

BINS = 5


def area_under_curve(truths: Sequence[bool], scores: Sequence[float]) -> float:
    """Return the chance that a true item scores above a false one, if there are both."""
    return float(roc_auc_score(truths, scores)) if len(set(truths)) > 1 else float("nan")


def calibration_error(truths: Sequence[bool], scores: Sequence[float]) -> float:
    """Return the mean gap between the score and the share that is true, over bins of one size."""
    gaps = np.array(scores) - np.array(truths)
    bins = np.array_split(gaps[np.argsort(scores, kind="stable")], BINS)
    return float(sum(abs(each.sum()) for each in bins) / len(gaps))
