"""ImpPres, CONFER and CommitmentBank: how well does `classify` agree with their labels?"""

from collections.abc import Callable
from pathlib import Path
from statistics import correlation

from eval.corpora import (
    Pair,
    load_commitment_bank,
    load_confer,
    load_imppres,
    load_imppres_implicatures,
    load_rated_some,
)
from eval.report import Report, describe_miss, share, shares_by_group
from eval.run import Run


def _score_pairs(run: Run, load: Callable[[Path], list[Pair]]) -> Report:
    """Where a corpus lacks the label, a presupposition or implicature counts as an entailment."""
    outcomes, misses, pairs = [], [], load(run.data)
    merged = {"presupposition", "implicature"} - {pair.label for pair in pairs}
    for pair in run.limited(pairs):
        label = run.engine.classify(pair.premise, pair.hypothesis).label
        correct = pair.label == ("entailment" if label in merged else label)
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


def score_implicature(run: Run) -> Report:
    """Score ImpPres's scalar pairs by scale."""
    return _score_pairs(run, load_imppres_implicatures)


def score_some(run: Run) -> Report:
    """Correlate the ratings of "some" with its implicature's strength, where it has one."""
    items = run.limited(load_rated_some(run.data))
    strengths = [
        next((each.strength for each in found.implicatures if each.trigger.lower() == "some"), 0)
        for found in run.engine.analyze_many(item.text for item in items)
    ]
    ratings = [item.rating for item in items]
    given = [pair for pair in zip(ratings, strengths, strict=True) if pair[1]]
    figures = {
        "items": len(items),
        "with an implicature": len(given),
        "Pearson r × 100 on those": 100 * correlation(*zip(*given, strict=True)),
        "Pearson r × 100 with 0 for the rest": 100 * correlation(ratings, strengths),
    }
    misses = [item.text for item, strength in zip(items, strengths, strict=True) if not strength]
    return Report(figures, [], misses)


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
