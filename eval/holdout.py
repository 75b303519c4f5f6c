"""Puts every premise of the neural models' corpora in a fold, together with its variants.

PGen and PECaN re-embed sentences of NOPE, so the groups are formed across the corpora.
"""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eval.corpora import NOPE, PGEN, load_commitment_bank
from presup.lexicon.words import Lexicon
from presup.neural.training.splits import variant_groups

PECAN = "francis/PECaN.json"
NOPE_ADVERSARIAL = "nope/nli_corpus.adv.jsonl"
FOLDS = 4
# The shipped generator is not trained on this fold.
HELD_OUT = 0


def records(path: Path) -> list[dict[str, Any]]:
    """Return the objects of a JSON array or of JSON Lines."""
    text = path.read_text(encoding="utf-8-sig")
    if path.suffix == ".json":
        return list(json.loads(text))
    return [json.loads(line) for line in text.split("\n") if line.strip()]


@dataclass(frozen=True)
class Folds:
    """The fold of each premise. For NOPE and CommitmentBank that is the target sentence."""

    by_premise: dict[str, int]

    @classmethod
    def of(cls, data: Path, lexicon: Lexicon) -> "Folds":
        francis = records(data / PGEN) + records(data / PECAN)
        nope = records(data / NOPE) + records(data / NOPE_ADVERSARIAL)
        premises = sorted(
            {row.get("input") or row["premise"] for row in francis}
            | {row["metadata"]["target_sentence"] for row in nope}
            | {item.text for item in load_commitment_bank(data)}
        )
        folds = {
            premise: hashlib.sha256(premises[leader].encode()).digest()[0] % FOLDS
            for premise, leader in zip(premises, variant_groups(premises, lexicon), strict=True)
        }
        return cls(folds)

    def fold(self, premise: str, origin: str = "") -> int:
        """Return the premise's fold. ImpPres is non-commercial, so all of it is held out."""
        return HELD_OUT if origin == "imppres" else self.by_premise[premise]
