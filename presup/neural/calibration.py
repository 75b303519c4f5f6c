"""One logistic regression over what the NLI model and the rules say of an open pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from presup.errors import ModelError
from presup.neural.folders import SHIPPED
from presup.neural.loading import loading
from presup.neural.nli import NLI_MODEL, Judgement
from presup.neural.tasks import CLASSES
from presup.types import Label

SHIPPED_CALIBRATION = SHIPPED / "calibration.safetensors"
STAMP = {"format": "1", "model": NLI_MODEL}
# The inner states far outnumber the pairs to fit on, so their weights are held much closer to 0.
STATE_SCALE = 0.02
ITERATIONS = 100


@dataclass(frozen=True)
class Case:
    """A pair to fit on. Each share is of a set of classes that the corpus does not tell apart."""

    judgement: Judgement
    rule_values: Sequence[float]
    shares: dict[tuple[Label, ...], float]


def _features(judgement: Judgement, rule_values: Sequence[float]) -> torch.Tensor:
    return torch.cat(
        [judgement.states, judgement.logs, judgement.logs.exp(), torch.tensor(rule_values)]
    )


@dataclass(frozen=True)
class Calibration:
    """A column of weights, and a bias, for each class."""

    weights: torch.Tensor
    bias: torch.Tensor

    def probabilities(
        self, judgement: Judgement, rule_values: Sequence[float]
    ) -> dict[Label, float]:
        """Return how likely each class is."""
        logits = _features(judgement, rule_values) @ self.weights + self.bias
        return dict(zip(CLASSES, logits.double().softmax(-1).tolist(), strict=True))

    @classmethod
    def load(cls, path: Path) -> Self:
        with loading(str(path)), safe_open(path, framework="pt") as file:
            if file.metadata() != STAMP:
                raise ModelError(f"{path} is of another format, or for another NLI model.")
            return cls(**load_file(path))

    def save(self, path: Path) -> None:
        save_file({"weights": self.weights.contiguous(), "bias": self.bias}, path, metadata=STAMP)

    @classmethod
    def fit(cls, cases: Sequence[Case]) -> Self:
        """Maximise the likelihood of the cases' shares, under an L2 penalty."""
        features = torch.stack([_features(case.judgement, case.rule_values) for case in cases])
        mean, scale = features.mean(0), 1 / features.std(0).clamp(min=1e-3)
        scale[: len(cases[0].judgement.states)] *= STATE_SCALE
        features = (features - mean) * scale
        terms = [(n, *each) for n, case in enumerate(cases) for each in case.shares.items()]
        rows = torch.tensor([number for number, _, _ in terms])
        excluded = torch.tensor([[c not in labels for c in CLASSES] for _, labels, _ in terms])
        shares = torch.tensor([share for _, _, share in terms])
        weights = torch.zeros(features.shape[1], len(CLASSES), requires_grad=True)
        bias = torch.zeros(len(CLASSES), requires_grad=True)
        optimizer = torch.optim.LBFGS(
            [weights, bias], max_iter=ITERATIONS, line_search_fn="strong_wolfe"
        )

        def loss() -> torch.Tensor:
            optimizer.zero_grad()
            logs = (features @ weights + bias).log_softmax(-1)[rows]
            likelihood = shares @ logs.masked_fill(excluded, -torch.inf).logsumexp(-1)
            total = (weights.square().sum() / 2 - likelihood) / len(cases)
            total.backward()
            return total

        optimizer.step(loss)
        unscaled = weights.detach() * scale[:, None]
        return cls(unscaled, bias.detach() - mean @ unscaled)
