"""The inference problems that `classify` with the fallback is calibrated and scored on."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from eval.corpora import NOPE, load_commitment_bank
from eval.holdout import NOPE_ADVERSARIAL, PECAN, Folds, records
from presup.neural.tasks import CLASSES
from presup.types import Label

SUITES = ("pecan", "nope", "nope-adv", "commitmentbank")
_NOPE_LABELS: dict[str, Label] = {"E": "presupposition", "N": "neutral", "C": "contradiction"}


@dataclass(frozen=True)
class Problem:
    """A pair with a label or, in CommitmentBank, a rating from -1 to 1."""

    suite: str
    premise: str
    hypothesis: str
    gold: Label | float
    fold: int
    origin: str = ""


def load_problems(data: Path, folds: Folds) -> Iterator[Problem]:
    """Yield PECaN, both parts of NOPE, and CommitmentBank."""
    for row in records(data / PECAN):
        premise, origin = row["premise"], row["origin"]
        label, fold = CLASSES[row["label"]], folds.fold(premise, origin)
        yield Problem("pecan", premise, row["hypothesis"], label, fold, origin)
    for suite, file in (("nope", NOPE), ("nope-adv", NOPE_ADVERSARIAL)):
        for row in records(data / file):
            label, fold = _NOPE_LABELS[row["label"]], folds.fold(row["metadata"]["target_sentence"])
            yield Problem(suite, row["premise"], row["hypothesis"], label, fold)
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
