"""Scores the masked language model of `suggest`: `python -m eval.suggest FILE`."""

import json
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, astuple
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from eval.report import Breakdown, Report, print_report, share, shares_by_group
from eval.running_text import read_documents
from eval.trigger_tasks import NO_ARTICLE, Clause, Phrase, adverb_task, article_task
from presup import Engine, PresupError
from presup.neural.cloze import Cloze, Filling

FOLDS = 5
NEWTON_STEPS, PENALTY = 25, 1.0
Matrix = NDArray[np.float64]


def fillings(engine: Engine, gaps: Sequence[Cloze], cache: Path | None) -> list[Filling]:
    """Return the model's view of each gap, asking only about those that the cache lacks."""
    known = json.loads(cache.read_bytes()) if cache and cache.exists() else {}
    keys = [sha256(json.dumps(astuple(gap)).encode()).hexdigest() for gap in gaps]
    missing = {key: gap for key, gap in zip(keys, gaps, strict=True) if key not in known}
    if missing and engine.models:
        found = engine.models.masked.fill(list(missing.values()))
        known.update(zip(missing, map(asdict, found), strict=True))
        if cache:
            cache.write_text(json.dumps(known))
    return [Filling(**known[key]) for key in keys]


def held_out(rows: list[list[float]], labels: list[str], documents: list[int]) -> list[str]:
    """Predict each item by a logistic regression that was fitted on other documents."""
    names = sorted(set(labels))
    features = np.array([[1.0, *row] for row in rows])
    targets = np.array([[label == name for name in names] for label in labels], dtype=float)
    fold_of = {document: n % FOLDS for n, document in enumerate(sorted(set(documents)))}
    if len(fold_of) < FOLDS:
        raise click.ClickException(f"The text is too short: a task needs {FOLDS} documents.")
    folds = np.array([fold_of[document] for document in documents])
    scores = np.zeros_like(targets)
    for fold in range(FOLDS):
        unseen = folds == fold
        for column in range(len(names)):
            weights = _fit(features[~unseen], targets[~unseen, column])
            scores[unseen, column] = features[unseen] @ weights
    return [names[best] for best in scores.argmax(1)]


def _fit(features: Matrix, target: Matrix) -> Matrix:
    weights = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        predicted = (1 + np.tanh(features @ weights / 2)) / 2
        curvature = (features.T * predicted * (1 - predicted)) @ features
        slope = features.T @ (predicted - target) + PENALTY * weights
        weights -= np.linalg.solve(curvature + PENALTY * np.eye(len(weights)), slope)
    return weights


def _majority(labels: Sequence[str]) -> float | None:
    commonest = Counter(labels).most_common(1)
    return share(label == commonest[0][0] for label in labels)


def score_articles(engine: Engine, phrases: list[Phrase], cache: Path | None) -> Report:
    """Score the/a/none. A phrase that has no room for an article gets none."""
    with_gap = [each for each in phrases if each.gap]
    views = fillings(engine, [each.gap for each in with_gap if each.gap], cache)
    logs = [
        [v.logs["the"], float(np.logaddexp(v.logs["a"], v.logs["an"])), v.absence] for v in views
    ]
    cues = [[float(p.plural), float(p.proper), float(p.mentioned)] for p in with_gap]
    labels, documents = [each.article for each in with_gap], [each.document for each in with_gap]
    both = [[*log, *cue] for log, cue in zip(logs, cues, strict=True)]
    systems = {
        "number, name and earlier mention, fitted": held_out(cues, labels, documents),
        "the model, with nothing fitted": [("the", "a", NO_ARTICLE)[np.argmax(x)] for x in logs],
        "both, fitted": held_out(both, labels, documents),
    }
    closed = [each.article == NO_ARTICLE for each in phrases if not each.gap]
    rows = {"majority": [_majority([each.article for each in phrases]), _majority(labels)]}
    for name, predicted in systems.items():
        right = [one == other for one, other in zip(predicted, labels, strict=True)]
        rows[name] = [share([*right, *closed]), share(right)]
    return Report(
        {"noun phrases": len(phrases), "with room for an article": len(with_gap)},
        [
            Breakdown(("accuracy", "all", "with room"), rows),
            shares_by_group(("article", "with room", "right"), zip(labels, right, strict=True)),
        ],
    )


def score_adverbs(engine: Engine, clauses: list[Clause], cache: Path | None) -> Report:
    """Score whether an adverb was removed."""
    views = fillings(engine, [gap for each in clauses for gap in (each.middle, each.end)], cache)
    odds = [float(np.logaddexp.reduce([view.odds(word) for word in view.logs])) for view in views]
    rows = [[float(np.logaddexp(*pair))] for pair in zip(odds[::2], odds[1::2], strict=True)]
    labels = ["removed" if each.adverb else "none" for each in clauses]
    documents = [each.document for each in clauses]
    # A control: what the construction of the task gives away without the model.
    shapes = [
        [float(np.log1p(len(part))) for part in (c.middle.before, c.middle.after, c.end.after)]
        for c in clauses
    ]
    control = zip(held_out(shapes, labels, documents), labels, strict=True)
    right = [a == b for a, b in zip(held_out(rows, labels, documents), labels, strict=True)]
    adverbs = [each.adverb or "none" for each in clauses]
    return Report(
        {
            "clauses": len(clauses),
            "majority": _majority(labels),
            "lengths and positions alone, fitted": share(a == b for a, b in control),
            "the model, with a fitted threshold": share(right),
        },
        [shares_by_group(("adverb", "clauses", "right"), zip(adverbs, right, strict=True))],
    )


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--task", type=click.Choice(["articles", "adverbs"]), help="Run only this one.")
@click.option("--sample", type=click.IntRange(1), help="Draw so many items for each task.")
@click.option("--seed", default=0, show_default=True)
@click.option("--cache", type=click.Path(path_type=Path), help="Keep the model's scores here.")
@click.option("--device", default="auto", show_default=True)
def main(
    file: Path, task: str | None, sample: int | None, seed: int, cache: Path | None, device: str
) -> None:
    """Build the article and adverb tasks from FILE, in plain text or CoNLL-U, and score them."""
    try:
        texts = read_documents(file)
        engine = Engine(fallback=True, device=device)
        documents = [parsed.sentences for _, parsed in engine.pipeline.parse_many(texts)]
        for before, sentence in (pair for each in documents for pair in pairwise(each)):
            sentence.previous = before
        if task != "articles":
            clauses = adverb_task(engine.pipeline, documents, seed)
            pairs = list(zip(clauses[::2], clauses[1::2], strict=True))
            random.Random(seed).shuffle(pairs)
            drawn = [each for pair in pairs[: sample and sample // 2] for each in pair]
            print_report("adverbs", score_adverbs(engine, drawn, cache), show_misses=False)
        if task != "adverbs":
            phrases = list(article_task(documents))
            random.Random(seed).shuffle(phrases)
            report = score_articles(engine, phrases[:sample], cache)
            print_report("articles", report, show_misses=False)
    except PresupError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
