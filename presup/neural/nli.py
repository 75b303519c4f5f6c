"""The pretrained NLI model, which verifies the generator and helps to classify."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from transformers import AutoModelForSequenceClassification

from presup.neural.batching import Batcher
from presup.neural.devices import precision
from presup.neural.encoding import Encoded, encode_pair, length, padded
from presup.neural.loading import load_pretrained, placed
from presup.neural.positions import remember_positions
from presup.neural.tasks import Pair
from presup.parallel.gathering import Gathered
from presup.types import Label

NLI_MODEL = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
OUTPUTS: tuple[Label, ...] = ("entailment", "neutral", "contradiction")
# Its positions are relative, so only memory limits it.
LONGEST_PAIR = 2048


@dataclass(frozen=True)
class Judgement:
    """The log probabilities of `OUTPUTS`, and the inner states that calibration also weighs.

    Those are the hypothesis's mean in the last and the middle layer, and the pair's own last state.
    """

    logs: torch.Tensor
    states: torch.Tensor

    @property
    def follows(self) -> float:
        """The probability of entailment."""
        return float(self.logs[0].exp())

    @property
    def conflicts(self) -> float:
        """The probability of contradiction."""
        return float(self.logs[2].exp())


class Nli:
    """DeBERTa, as its publisher trained it."""

    def __init__(self, device: torch.device, name: str = NLI_MODEL) -> None:
        self._tokenizer, model = load_pretrained(AutoModelForSequenceClassification, name)
        self._tokenizer.model_input_names = ["input_ids", "token_type_ids", "attention_mask"]
        self._order = [model.config.label2id[name] for name in OUTPUTS]
        self._model = placed(model, device)
        self._batcher = Batcher(device)
        self._gathered = Gathered(self._judge_all)
        if device.type == "cpu":
            with precision(device):
                remember_positions(self._model)

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        """Return the model's view of each pair."""
        return self._gathered(pairs)

    def _judge_all(self, pairs: Sequence[Pair]) -> list[Judgement]:
        encoded = [encode_pair(self._tokenizer, pair, LONGEST_PAIR) for pair in pairs]
        return self._batcher.run(self._judge, encoded, length)

    def _judge(self, batch: list[Encoded]) -> list[Judgement]:
        device = self._batcher.device
        inputs = padded(self._tokenizer, batch, device)
        with torch.inference_mode(), precision(device):
            outputs = self._model(**inputs, output_hidden_states=True)
        logs = outputs.logits[:, self._order].float().log_softmax(-1).cpu()
        hidden = outputs.hidden_states
        hypothesis = (inputs["token_type_ids"] * inputs["attention_mask"]).unsqueeze(-1)
        means = [
            (hidden[layer].float() * hypothesis).sum(1) / hypothesis.sum(1)
            for layer in (-1, len(hidden) // 2)
        ]
        states = torch.cat([*means, hidden[-1][:, 0].float()], dim=-1).cpu()
        # A row that is only a view would be pickled with its whole batch.
        return [Judgement(x.clone(), y.clone()) for x, y in zip(logs, states, strict=True)]
