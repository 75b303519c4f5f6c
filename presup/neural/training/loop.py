"""The training loop. Each step depends on the seed and its number alone, so a run can resume."""

import random
import time
from collections.abc import Callable
from itertools import chain
from typing import Any

import torch

from presup.errors import ModelError
from presup.neural.batching import Batcher
from presup.neural.devices import is_out_of_memory, precision
from presup.neural.encoding import Encoded, length, padded
from presup.neural.tasks import Settings
from presup.neural.training.checkpoints import Checkpoint

# Called with the steps done, the steps in all and the latest loss.
Progress = Callable[[int, int, float], None]

CHECKPOINT_SECONDS = 30
WARM_UP = 0.05
# Rows are sorted by length within so many batches: less padding, and still a random order.
BATCHES_SORTED_TOGETHER = 16
IGNORED = -100


def schedule(rows: list[Encoded], settings: Settings) -> list[list[Encoded]]:
    """Return the batch of every step."""
    size, shuffler = settings.batch_size, random.Random(settings.seed)
    steps = []
    for _ in range(settings.epochs):
        pools = _cut(shuffler.sample(rows, len(rows)), size * BATCHES_SORTED_TOGETHER)
        batches = list(chain.from_iterable(_cut(sorted(pool, key=length), size) for pool in pools))
        steps += shuffler.sample(batches, len(batches))
    return steps


def _cut(rows: list[Encoded], size: int) -> list[list[Encoded]]:
    return [rows[start : start + size] for start in range(0, len(rows), size)]


class Learner:
    """A model whose adapter learns from encoded rows, each with its `labels`."""

    def __init__(self, tokenizer: Any, model: Any, device: torch.device) -> None:
        self.tokenizer, self.model = tokenizer, model
        self.batcher = Batcher(device, 1024)

    def fit(
        self, rows: list[Encoded], settings: Settings, checkpoint: Checkpoint, progress: Progress
    ) -> None:
        """Train from where the checkpoint stands to the end."""
        weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        optimizer = torch.optim.AdamW(weights, weight_decay=0.0)
        steps, done = schedule(rows, settings), checkpoint.steps_done()
        if done:
            checkpoint.restore(weights, optimizer)
        saved_at = -float("inf")
        self.model.train()
        for step in range(done, len(steps)):
            share = (step + 0.5) / len(steps)
            rate = settings.learning_rate * min(share / WARM_UP, (1 - share) / (1 - WARM_UP))
            optimizer.param_groups[0]["lr"] = rate
            torch.manual_seed(settings.seed + step)
            loss = self._gradients(steps[step])
            if not torch.nn.utils.clip_grad_norm_(weights, 1.0).isfinite():
                raise ModelError("Training diverged: start again with a lower learning rate.")
            optimizer.step()
            if time.monotonic() - saved_at > CHECKPOINT_SECONDS or step + 1 == len(steps):
                checkpoint.save(weights, optimizer, step + 1)
                saved_at = time.monotonic()
            progress(step + 1, len(steps), loss)
        self.model.eval()

    def _gradients(self, batch: list[Encoded]) -> float:
        """Add up the batch's gradients, in as many parts as the memory needs."""
        longest, labels = max(map(length, batch)), sum(len(row["labels"]) for row in batch)
        while True:
            size = min(len(batch), max(1, self.batcher.tokens // longest))
            # A failed backward pass leaves some of its gradients behind.
            self.model.zero_grad()
            try:
                return sum(self._backward(part, labels) for part in _cut(batch, size))
            except RuntimeError as error:
                if not is_out_of_memory(error):
                    raise
            self.batcher.shrink(size, longest)

    def _backward(self, part: list[Encoded], labels: int) -> float:
        loss = self._outputs(part).loss * sum(len(row["labels"]) for row in part) / labels
        loss.backward()
        return float(loss.detach())

    def _outputs(self, batch: list[Encoded]) -> Any:
        device, most = self.batcher.device, max(len(row["labels"]) for row in batch)
        labels = [row["labels"] + [IGNORED] * (most - len(row["labels"])) for row in batch]
        with precision(device):
            return self.model(
                **padded(self.tokenizer, batch, device), labels=torch.tensor(labels, device=device)
            )

    def loss(self, rows: list[Encoded]) -> float:
        """Return the mean loss of a label."""

        def losses(batch: list[Encoded]) -> list[float]:
            return [float(self._outputs(batch).loss)] * len(batch)

        with torch.inference_mode():
            means = self.batcher.run(losses, rows, length)
        counts = [len(row["labels"]) for row in rows]
        return sum(mean * count for mean, count in zip(means, counts, strict=True)) / sum(counts)

    def logits(self, rows: list[Encoded]) -> torch.Tensor:
        """Return a classifier's output for each row."""
        with torch.inference_mode():
            found = self.batcher.run(
                lambda batch: list(self._outputs(batch).logits.float().cpu()), rows, length
            )
        return torch.stack(found)
