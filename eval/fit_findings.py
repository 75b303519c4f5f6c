"""Fits the audit's ranking on labelled questions: `python -m eval.fit_findings`."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
import yaml
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from eval import real_text
from eval.corpora import TRANSCRIPTS
from eval.rejections import is_rejected
from presup.audit.auditor import Audited, audit_each
from presup.audit.case import read_volumes
from presup.audit.premises import Assumed
from presup.audit.ranking import AFTER, BEFORE, is_open
from presup.engine import Engine
from presup.projection.strength import Features
from presup.transcript import file_text

LABELS, INVENTED = (Path(__file__).with_name(x) for x in ("finding_labels.tsv", "examinations.txt"))
HEADER = "# Written by `python -m eval.fit_findings`; docs/audit.md says how.\n"
FOLDS = 6
# The real transcripts have next to none of the plainly loaded questions that these have.
INVENTED_WEIGHT = 3
# The inverse of each model's penalty.
FREEDOM = {BEFORE: 1.0, AFTER: 3.0}
# The share of questions that are flagged before any answer, a little under the 8% allowed.
FLAGGED_UNANSWERED = 0.072
# A finding is likelier than not to be worth an objection.
LIKELY = 0.5
Vector = NDArray[np.float64]


@dataclass(frozen=True)
class Sample:
    """A question or a premise. Few are worth an objection, so one with no label is not."""

    transcript: str
    number: int
    features: Features
    is_worth: bool
    is_labelled: bool = True

    @property
    def is_real(self) -> bool:
        return not self.transcript.startswith(INVENTED.stem)


def key_of(premise: Assumed) -> str:
    """Name a premise within its question, without any of the transcript's words."""
    return f"{premise.rule.partition('.')[0]} {premise.anchor.span[0]}"


def _labelled(engine: Engine, data: Path) -> Iterator[tuple[str, Audited, dict[Assumed, bool]]]:
    with LABELS.open(encoding="utf-8") as lines:
        rows = csv.DictReader((x for x in lines if not x.startswith("#")), delimiter="\t")
        labels = {(x["transcript"], x["cite"], x["premise"]): x["worth"] == "1" for x in rows}
    kinds = ("depositions", "hearings")
    for path in [data / TRANSCRIPTS, *(x for k in kinds for x in real_text.transcripts(data, k))]:
        for each in audit_each(engine.pipeline, read_volumes(file_text(path))):
            keys = {
                x.premise: (path.stem, each.question.cite, key_of(x.premise))
                for x in each.standings
            }
            yield path.stem, each, {x: labels[key] for x, key in keys.items() if key in labels}
    for number, scene in enumerate(INVENTED.read_text("utf-8").split("\n\n")[1:]):
        marks = [x.partition("\n! ")[2].strip() for x in re.split(r"(?m)^Q\.", scene)]
        for each in audit_each(engine.pipeline, read_volumes(re.sub(r"(?m)^!.*", "", scene))):
            word = marks[each.question.number]
            worth = {x.premise: bool(word) and word in x.premise.text for x in each.standings}
            yield f"{INVENTED.stem} {number}", each, worth


def gather(engine: Engine, data: Path) -> dict[str, list[Sample]]:
    """Audit the development transcripts and the invented ones, for what each model learns from."""
    found: dict[str, list[Sample]] = {BEFORE: [], AFTER: []}
    for name, audited, labels in _labelled(engine, data):
        question = audited.question
        rejected = is_rejected(question.question, question.answer, question.objection)
        whole = Sample(name, question.number, audited.foresight, rejected)
        found[BEFORE] += [whole] * whole.is_real
        for outcome in audited.outcomes:
            premise = outcome.standing.premise
            if (
                outcome.response
                and outcome.features
                and is_open(outcome.standing, outcome.response)
            ):
                labelled = labels.get(premise, False), premise in labels
                found[AFTER].append(Sample(name, question.number, outcome.features, *labelled))
    return found


def fit(samples: Sequence[Sample], freedom: float) -> tuple[dict[str, float], Vector]:
    """Return the weights, and each sample's chance under a fit that left its transcript out."""
    vectors = DictVectorizer(sparse=False)
    inputs = vectors.fit_transform({k: float(v) for k, v in x.features.items()} for x in samples)
    labels, groups = [x.is_worth for x in samples], [x.transcript for x in samples]
    model = LogisticRegression(C=freedom, max_iter=1000)
    counted = {"sample_weight": np.array([1 if x.is_real else INVENTED_WEIGHT for x in samples])}
    folds = GroupKFold(FOLDS).split(inputs, groups=groups)
    held_out = cross_val_predict(
        model, inputs, labels, cv=folds, method="predict_proba", params=counted
    )
    model.fit(inputs, labels, **counted)
    weights = zip(
        ["bias", *vectors.feature_names_], [*model.intercept_, *model.coef_[0]], strict=True
    )
    return {name: round(float(x), 3) for name, x in weights if round(x, 3)}, held_out[:, 1]


def tables_of(found: dict[str, list[Sample]]) -> dict[str, dict[str, float]]:
    """Fit both models, and print what they do on transcripts that they were not fitted on."""
    questions = found[BEFORE]
    before, chances = fit(questions, FREEDOM[BEFORE])
    bar = round(float(np.quantile(chances, 1 - FLAGGED_UNANSWERED, method="higher")), 4)
    rejected = chances[[each.is_worth for each in questions]]
    click.echo(
        f"unanswered: {sum(rejected >= bar)} of {len(rejected)} rejected questions are flagged, "
        f"and {np.mean(chances >= bar):.1%} of all {len(questions):,}"
    )
    after, chances = fit(found[AFTER], FREEDOM[AFTER])
    flagged = [
        x for x, chance in zip(found[AFTER], chances, strict=True) if x.is_real and chance >= LIKELY
    ]
    click.echo(
        f"answered: {sum(x.is_worth for x in flagged)} of {len(flagged)} findings are worth an "
        f"objection, and {sum(not x.is_labelled for x in flagged)} have no label"
    )
    return {"finding_thresholds": {BEFORE: bar, AFTER: LIKELY}, BEFORE: before, AFTER: after}


@click.command()
@click.option(
    "--data", required=True, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path))
def main(data: Path, output: Path | None) -> None:
    """Fit the ranking of findings. With -o, write it there, as to lexicons/findings.yaml."""
    tables = tables_of(gather(Engine(), data))
    if output:
        output.write_text(HEADER + yaml.safe_dump({"format": 1, "tables": tables}), "utf-8")


if __name__ == "__main__":
    main(prog_name="python -m eval.fit_findings")
