"""Runs a model over many inputs: sorted by length, in batches that shrink to fit the memory."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import torch

from presup.errors import ModelError
from presup.neural.devices import is_out_of_memory, release_memory

Item = TypeVar("Item")
Result = TypeVar("Result")

# Tokens in a batch, padding included. A CPU is soon kept busy, and then padding only costs.
CPU_TOKENS, GPU_TOKENS = 320, 65_536


class Batcher:
    """Remembers how large a batch the device has room for."""

    def __init__(self, device: torch.device, cpu_tokens: int = CPU_TOKENS) -> None:
        self.device = device
        self.tokens = cpu_tokens if device.type == "cpu" else GPU_TOKENS

    def run(
        self,
        work: Callable[[list[Item]], Sequence[Result]],
        items: Sequence[Item],
        length: Callable[[Item], int],
    ) -> list[Result]:
        """Return the result for each item, in the items' order."""
        # Longest first, so that a lack of memory shows at once.
        order = sorted(range(len(items)), key=lambda index: -length(items[index]))
        results: dict[int, Result] = {}
        while len(results) < len(order):
            start = len(results)
            longest = max(1, length(items[order[start]]))
            batch = order[start : start + max(1, self.tokens // longest)]
            try:
                results.update(zip(batch, work([items[index] for index in batch]), strict=True))
                continue
            except RuntimeError as error:
                if not is_out_of_memory(error):
                    raise
            # Outside the handler, whose traceback would keep the failed batch's tensors alive.
            self.shrink(len(batch), longest)
        return [results[index] for index in range(len(items))]

    def shrink(self, rows: int, longest: int) -> None:
        """Halve the batch that did not fit."""
        release_memory(self.device)
        if rows == 1:
            raise ModelError(f"Device {self.device} has too little memory for even one input.")
        self.tokens = rows // 2 * longest
