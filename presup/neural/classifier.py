"""A four-way classifier that a user has trained."""

from collections.abc import Sequence
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification

from presup.neural.batching import Batcher
from presup.neural.devices import precision
from presup.neural.encoding import Encoded, encode_pair, length, padded
from presup.neural.folders import ModelFolder
from presup.neural.loading import load_pretrained, placed, with_adapter
from presup.neural.tasks import CLASSES, Pair
from presup.parallel.gathering import Gathered
from presup.types import Label


def load_with_new_head(base: str) -> tuple[Any, Any]:
    """Return a tokenizer, and a T5 or BERT model with one output for each class."""
    return load_pretrained(
        AutoModelForSequenceClassification,
        base,
        id2label=dict(enumerate(CLASSES)),
        label2id={label: number for number, label in enumerate(CLASSES)},
        ignore_mismatched_sizes=True,
    )


class Classifier:
    """A base model, with the adapter and the head from a folder."""

    def __init__(self, folder: ModelFolder, device: torch.device) -> None:
        self._tokenizer, base = load_with_new_head(folder.base)
        self._model = placed(with_adapter(base, folder), device)
        self._batcher = Batcher(device)
        self._temperature = folder.temperature
        self._gathered = Gathered(self._predict_all)

    def probabilities(self, pairs: Sequence[Pair]) -> list[dict[Label, float]]:
        """Return how likely each class is for each pair."""
        return self._gathered(pairs)

    def _predict_all(self, pairs: Sequence[Pair]) -> list[dict[Label, float]]:
        encoded = [encode_pair(self._tokenizer, pair) for pair in pairs]
        return self._batcher.run(self._predict, encoded, length)

    def _predict(self, batch: list[Encoded]) -> list[dict[Label, float]]:
        device = self._batcher.device
        with torch.inference_mode(), precision(device):
            logits = self._model(**padded(self._tokenizer, batch, device)).logits
        shares = (logits.cpu().double() / self._temperature).softmax(-1)
        return [dict(zip(CLASSES, row, strict=True)) for row in shares.tolist()]
