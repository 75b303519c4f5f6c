"""Fits the confidence of the generator's drafts, and cross-validates it.

A row of `draft_labels.tsv` points to a sentence as one of `preconditions.tsv` does. It has the hash
of a draft, and 1 if that is a well-formed presupposition which no rule gave. It is model-labelled.
"""

import json
from pathlib import Path
from statistics import fmean

import click
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

from eval.labelled_text import digest, located_rows
from eval.report import Report, print_report, share
from eval.scores.measures import area_under_curve
from presup.engine import Engine
from presup.neural.fallback.consult import inquiries_of
from presup.neural.fallback.trials import LEAST_CONFIDENCE, WEIGHTS_FILE, passed_trials
from presup.neural.models import Models
from presup.pipeline import Pipeline
from presup.scoring.signs import Signs

LABELS = Path(__file__).with_name("draft_labels.tsv")
FOLDS = 10


def labelled_signs(pipeline: Pipeline, models: Models, data: Path) -> list[tuple[Signs, bool]]:
    """Draft again, and return what passes the other checks and still has a label."""
    rows = list(located_rows(data, LABELS))
    labels = {(text, row["draft"]): row["right"] == "1" for row, _, text in rows}
    inquiries = [
        inquiry
        for context, text in dict.fromkeys(row[1:] for row in rows)
        for part in pipeline.read(text, [context] if context else []).sentences
        for inquiry in inquiries_of(part, models.folders["generator"])
    ]
    return [
        (trial.signs, labels[key])
        for trial in passed_trials(pipeline, models, inquiries, least=0)
        if (key := (trial.inquiry.part.sentence.source, digest(trial.draft.text))) in labels
    ]


def fit(examples: list[tuple[Signs, bool]]) -> tuple[dict[str, float], Report]:
    """Return each sign's weight, and the figures of fits that have not seen what they score."""
    vectorizer, model = DictVectorizer(), LogisticRegression(fit_intercept=False)
    table, truths = vectorizer.fit_transform(x for x, _ in examples), [x for _, x in examples]
    scores = cross_val_predict(model, table, truths, cv=FOLDS, method="predict_proba")[:, 1]
    kept = [pair for pair in zip(truths, scores, strict=True) if pair[1] >= LEAST_CONFIDENCE]
    figures = {
        "drafts": len(truths),
        "right": share(truths),
        "AUC × 100": 100 * area_under_curve(truths, scores),
        "kept": len(kept),
        "right of those": share(truth for truth, _ in kept),
        "their mean confidence × 100": 100 * fmean(score for _, score in kept),
    }
    weights = zip(vectorizer.feature_names_, model.fit(table, truths).coef_[0], strict=True)
    return {name: round(float(x), 3) for name, x in weights}, Report(figures, [])


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--write", is_flag=True, help="Replace the package's weights.")
def main(data: Path, write: bool) -> None:
    """Print the cross-validated figures of the drafts' confidence."""
    engine = Engine(fallback=True)
    assert engine.models
    weights, report = fit(labelled_signs(engine.pipeline, engine.models, data))
    if write:
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    print_report("drafts", report, show_misses=False)


if __name__ == "__main__":
    main()
