"""The inference problems that `classify` with the fallback is calibrated and scored on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import correlation, fmean

from eval.corpora import NOPE, load_commitment_bank
from eval.holdout import NOPE_ADVERSARIAL, PECAN, Folds, records
from eval.report import Figure, share
from presup.neural.tasks import CLASSES
from presup.types import Label, Verdict

SUITES = ("pecan", "nope", "nope-adv", "commitmentbank")
_NOPE_LABELS: dict[str, Label] = {"E": "presupposition", "N": "neutral", "C": "contradiction"}


@dataclass(frozen=True)
class Problem:
    """A pair with a label or, in CommitmentBank, a rating from -1 to 1. NOPE has `votes` too."""

    suite: str
    premise: str
    hypothesis: str
    gold: Label | float
    fold: int
    origin: str = ""
    votes: tuple[Label, ...] = ()


def load_problems(data: Path, folds: Folds) -> Iterator[Problem]:
    """Yield PECaN, both parts of NOPE, and CommitmentBank."""
    for row in records(data / PECAN):
        premise, origin = row["premise"], row["origin"]
        label, fold = CLASSES[row["label"]], folds.fold(premise, origin)
        yield Problem("pecan", premise, row["hypothesis"], label, fold, origin)
    for suite, file in (("nope", NOPE), ("nope-adv", NOPE_ADVERSARIAL)):
        for row in records(data / file):
            label, fold = _NOPE_LABELS[row["label"]], folds.fold(row["metadata"]["target_sentence"])
            votes = tuple(_NOPE_LABELS[vote] for vote in row["metadata"]["nli_labels"])
            yield Problem(suite, row["premise"], row["hypothesis"], label, fold, votes=votes)
    for item in load_commitment_bank(data):
        premise = f"{item.context} {item.text}"
        yield Problem("commitmentbank", premise, item.content, item.rating, folds.fold(item.text))


def own_problems() -> Iterator[Problem]:
    """Yield the project's own model-labelled pairs, which are short and plain. None is held out."""
    folder = Path(__file__).parent
    for row in records(folder / "pairs.jsonl"):
        yield Problem("own", row["premise"], row["hypothesis"], row["label"], -1)
    for row in records(folder / "contextual.jsonl"):
        premise = f"{row.get('context', '')} {row['input']}".strip()
        yield from (Problem("own", premise, text, "presupposition", -1) for text in row["output"])


def figures_of(
    problems: Sequence[Problem], verdicts: Sequence[Verdict]
) -> dict[str, tuple[int, Figure]]:
    """Score the verdicts on one suite's problems. Each figure comes with its number of pairs."""
    suite, count = problems[0].suite, len(problems)
    if suite == "commitmentbank":
        support = [1 - v.scores["neutral"] - 2 * v.scores["contradiction"] for v in verdicts]
        return {"r × 100": (count, 100 * correlation([float(p.gold) for p in problems], support))}
    merged = {"entailment": "presupposition"} if suite != "pecan" else {}
    outcomes = [(p, merged.get(v.label, v.label)) for p, v in zip(problems, verdicts, strict=True)]
    figures = {"accuracy": (count, share(p.gold == label for p, label in outcomes))}
    if suite == "nope":
        f1 = [
            2
            * sum(p.gold == label == name for p, label in outcomes)
            / sum((p.gold == name) + (label == name) for p, label in outcomes)
            for name in {p.gold for p in problems}
        ]
        figures["macro F1"] = (count, 100 * fmean(f1))
    if suite == "pecan":
        # ImpPres's templated rows are easy for the rules.
        natural = [(p, label) for p, label in outcomes if p.origin != "imppres"]
        said = [p.gold == label for p, label in natural if label == "presupposition"]
        wanted = [p.gold == label for p, label in natural if p.gold == "presupposition"]
        right = [p.gold == label for p, label in natural]
        figures["accuracy without ImpPres"] = (len(natural), share(right))
        figures["presupposition precision, the same"] = (len(natural), share(said))
        figures["presupposition recall, the same"] = (len(natural), share(wanted))
    return figures
