"""Keeps the NLI model's judgements on disk, since they cost far more than all else in a run."""

import hashlib
from collections.abc import Sequence

import torch
from safetensors.torch import load_file, save_file

from presup.neural.hub import REVISIONS
from presup.neural.models import Models
from presup.neural.nli import NLI_MODEL, OUTPUTS, Judgement
from presup.neural.tasks import Pair
from presup.parsing.official import cache_folder

PAIRS_A_FILE = 200


def judge(models: Models, pairs: Sequence[Pair]) -> list[Judgement]:
    """Return the judgement of each pair. The model is loaded only if some are new."""
    folder = cache_folder() / "judgements" / REVISIONS[NLI_MODEL]
    folder.mkdir(parents=True, exist_ok=True)
    known = {k: row for file in folder.glob("*.safetensors") for k, row in load_file(file).items()}
    new = {key: pair for pair in pairs if (key := _key(pair)) not in known}
    keys = sorted(new, key=lambda key: len(str(new[key])))
    for start in range(0, len(keys), PAIRS_A_FILE):
        part = keys[start : start + PAIRS_A_FILE]
        judged = zip(part, models.nli.judge([new[key] for key in part]), strict=True)
        rows = {key: torch.cat([each.logs, each.states]) for key, each in judged}
        save_file(rows, folder / f"{part[0]}.safetensors")
        known |= rows
    found = (known[_key(pair)] for pair in pairs)
    return [Judgement(row[: len(OUTPUTS)], row[len(OUTPUTS) :]) for row in found]


def _key(pair: Pair) -> str:
    premise = f"{pair.context} {pair.sentence}".strip()
    return hashlib.sha256(f"{premise}\n{pair.hypothesis}".encode()).hexdigest()[:24]
