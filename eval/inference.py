"""ImpPres, CONFER and CommitmentBank: how well does `classify` agree with their labels?"""

from collections.abc import Callable
from pathlib import Path
from statistics import correlation

from eval.corpora import Pair, load_commitment_bank, load_confer, load_imppres
from eval.report import Report, describe_miss, share, shares_by_group
from eval.run import Run


def _score_pairs(run: Run, load: Callable[[Path], list[Pair]]) -> Report:
    """These corpora have three labels, so a presupposition counts as an entailment."""
    outcomes, misses = [], []
    for pair in run.limited(load(run.data)):
        label = run.engine.classify(pair.premise, pair.hypothesis).label
        correct = pair.label == ("entailment" if label == "presupposition" else label)
        outcomes.append((pair.group, correct))
        if not correct:
            misses.append(
                describe_miss(pair.premise, hypothesis=pair.hypothesis, gold=pair.label, got=label)
            )
    return Report(
        {"pairs": len(outcomes), "accuracy": share(correct for _, correct in outcomes)},
        [shares_by_group(("group", "pairs", "accuracy"), outcomes)],
        misses,
    )


def score_imppres(run: Run) -> Report:
    """Score ImpPres's presupposition pairs by trigger."""
    return _score_pairs(run, load_imppres)


def score_confer(run: Run) -> Report:
    """Score CONFER's conditionals by type."""
    return _score_pairs(run, load_confer)


def score_commitment(run: Run) -> Report:
    """Correlate the raters' means with the score for the content less the score against it."""
    items = run.limited(load_commitment_bank(run.data))
    verdicts = (run.engine.classify(f"{each.context} {each.text}", each.content) for each in items)
    support = [1 - each.scores["neutral"] - 2 * each.scores["contradiction"] for each in verdicts]
    pearson = correlation([each.rating for each in items], support)
    return Report({"items": len(items), "Pearson r × 100": 100 * pearson}, [])
