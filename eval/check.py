"""Fits and scores the risk that `check` gives.

python -m eval.check fit --data FOLDER [--fallback] -o presup/check/weights.json
python -m eval.check score --data FOLDER [--fallback]
python -m eval.check time --data FOLDER [--fallback]
"""

import json
import random
import shelve
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from eval.real_text import part
from presup.arguments import messages_of
from presup.check import checker, risk
from presup.check.corpus import Corpus
from presup.check.report import Report
from presup.check.weighing import Features
from presup.engine import Engine
from presup.neural.verifier import Support, Verifier

CASES = Path(__file__).with_name("check_cases.jsonl")
ROUNDS = 3


@dataclass(frozen=True)
class Item:
    """A question with its evidence. SQuAD does not say which way a false premise fails."""

    group: str
    case: checker.Case
    expected: str


class CachedVerifier(Verifier):
    """Keeps the model's answers on disk, since they take most of the time."""

    def __init__(self, inner: Verifier, path: Path) -> None:
        self._inner, self._path = inner, path

    def weigh(self, cases: Sequence[tuple[str, str]]) -> list[Support]:
        with shelve.open(self._path) as known:
            new = [case for case in dict.fromkeys(cases) if repr(case) not in known]
            known.update(zip(map(repr, new), self._inner.weigh(new) if new else (), strict=True))
            return [known[repr(case)] for case in cases]


def items_of(engine: Engine, data: Path, limit: int | None, *, set_aside: bool) -> list[Item]:
    """Return the written cases, and a sample of SQuAD's questions."""
    rows = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    items = [
        Item(
            row["kind"],
            _case(row["question"], engine.prepare(row["passages"]), row["history"]),
            row["expected"],
        )
        for row in rows
        if row["set_aside"] == set_aside
    ]
    articles = json.loads((data / "squad/dev-v2.0.json").read_text("utf-8"))["data"]
    paragraphs = [x for each in part(articles, set_aside=set_aside) for x in each["paragraphs"]]
    asked = [(each["context"], question) for each in paragraphs for question in each["qas"]]
    random.Random(0).shuffle(asked)
    corpora = {text: engine.prepare(text) for text in {text for text, _ in asked[:limit]}}
    return items + [
        Item(
            "squad",
            _case(x["question"], corpora[text], []),
            "false" if x["is_impossible"] else "supported",
        )
        for text, x in asked[:limit]
    ]


def _case(question: str, corpus: Corpus, history: list[dict[str, str]]) -> checker.Case:
    return checker.Case(question, [corpus], messages_of(history))


def premise_features(engine: Engine, item: Item, model: Verifier | None) -> list[Features]:
    """Return the features of each premise that would count towards the question's risk."""
    reading = engine.pipeline.read(item.case.question, item.case.history)
    weighings = checker.weighings_of(reading, item.case)
    if model is None:
        return [
            risk.features_of(x, None) for x in weighings if x.contradicting or not x.claim.optional
        ]
    judged = [each for each in checker.open_premises(weighings) if not each.claim.optional]
    return [risk.features_of(*each) for each in checker.opinions_on(judged, model).items()]


def fit(items: Sequence[Item], features: Sequence[list[Features]]) -> Features:
    """Fit on each question's riskiest premise, since only whole questions are labelled."""
    rows = [(item, each) for item, each in zip(items, features, strict=True) if each]
    weights: Features = {"coverage": -1, "refuted": 5, "premise follows": -1}
    for _ in range(ROUNDS):
        riskiest = [max(each, key=lambda x, w=weights: risk.risk_of(x, w)) for _, each in rows]  # type: ignore[misc]
        vectoriser = DictVectorizer(sparse=False)
        model = LogisticRegression(
            C=0.3, fit_intercept=False, max_iter=1000, class_weight="balanced"
        )
        model.fit(
            vectoriser.fit_transform(riskiest),
            [item.expected != "supported" for item, _ in rows],
        )
        weights = dict(
            zip(vectoriser.feature_names_, model.coef_[0].round(3).tolist(), strict=True)
        )
    return weights


def figures(results: Sequence[tuple[str, Report]]) -> dict[str, float]:
    """Return the scores of reports against what was expected."""

    def percent(values: list[bool]) -> float:
        return round(100 * statistics.fmean(values), 1)

    sound = [report for expected, report in results if expected == "supported"]
    false = [report for expected, report in results if expected != "supported"]
    hits = (
        percent([x.verdict != "supported" for x in false]),
        percent([x.verdict == "supported" for x in sound]),
    )
    truths = [expected != "supported" for expected, _ in results]
    found = {
        "questions": len(results),
        "balanced accuracy": round(statistics.fmean(hits), 1),
        "AUC": round(roc_auc_score(truths, [report.risk for _, report in results]), 2),
        "sound called contradicted": percent([x.verdict == "contradicted" for x in sound]),
    }
    if all(expected != "false" for expected, _ in results):
        found["accuracy"] = percent([expected == x.verdict for expected, x in results])
        found["confused"] = sum(
            {gold, x.verdict} == {"supported", "contradicted"} for gold, x in results
        )
    return found


def _milliseconds(call: Callable[[str], object], questions: Sequence[str]) -> float:
    start = time.process_time()
    for question in questions:
        call(question)
    return 1000 * (time.process_time() - start) / len(questions)


def timings(engine: Engine, data: Path, limit: int) -> dict[str, float]:
    """Time questions against five passages of 100 words, and against a whole prepared corpus."""
    articles = json.loads((data / "squad/dev-v2.0.json").read_text("utf-8"))["data"]
    paragraphs = [x for each in articles for x in each["paragraphs"]]
    own = [x for each in part(articles, set_aside=True) for x in each["paragraphs"]]
    texts = [" ".join(each["context"].split()[:100]) for each in own]
    five = {each["qas"][0]["question"]: texts[n : n + 5] for n, each in enumerate(own[:-5][:limit])}
    engine.check("Why did it rain?", passages=["It rained."])
    prepared = {question: engine.prepare(passages) for question, passages in five.items()}
    whole = engine.prepare([each["context"] for each in paragraphs])
    return {
        "five passages": _milliseconds(lambda x: engine.check(x, passages=five[x]), [*five]),
        "five, prepared": _milliseconds(lambda x: engine.check(x, passages=prepared[x]), [*five]),
        f"{len(whole)}, prepared": _milliseconds(
            lambda x: engine.check(x, passages=whole), [*five]
        ),
    }


@click.command()
@click.argument("task", type=click.Choice(["fit", "score", "time"]))
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--fallback", is_flag=True)
@click.option("--limit", type=int, help="How many of SQuAD's questions to take.")
@click.option("--cache", type=click.Path(path_type=Path), help="Keep the model's answers here.")
@click.option("--nli", metavar="NAME", help="Another NLI model to compare, in place of the large.")
@click.option("--development", is_flag=True, help="Score the rows that the weights were fitted on.")
@click.option("-o", "--output", type=click.Path(path_type=Path))
def main(
    task: str,
    data: Path,
    fallback: bool,
    limit: int | None,
    cache: Path | None,
    nli: str | None,
    development: bool,
    output: Path | None,
) -> None:
    """Fit the weights on the development rows, or score the rows that are set aside."""
    engine = Engine(fallback=fallback)
    if nli and engine.models:
        from presup.neural.nli import Nli

        engine.models.nli = Nli(engine.models.device, nli)
    if task == "time":
        for name, taken in timings(engine, data, limit or 30).items():
            click.echo(f"{name}: {taken:.1f} ms of CPU time")
        return
    model = engine.models.verifier if engine.models else None
    model = CachedVerifier(model, cache) if model and cache else model
    items = items_of(engine, data, limit, set_aside=task == "score" and not development)
    weights = risk.shipped_weights()
    if task == "fit":
        features = [premise_features(engine, item, model) for item in items]
        weights["model" if model else "rules"] = fit(items, features)
        if output:
            output.write_text(json.dumps({"format": 1, "weights": weights}, indent=1) + "\n")
    results = defaultdict(list)
    reports = checker.check(engine.pipeline, [item.case for item in items], model)
    for item, report in zip(items, reports, strict=True):
        results[item.group].append((item.expected, report))
    for group, each in sorted(results.items()):
        click.echo(f"{group}: {figures(each)}")


if __name__ == "__main__":
    main()
