"""One safetensors file with all that an interrupted training run needs to go on."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from presup.errors import ModelError
from presup.neural.folders import CHECKPOINT
from presup.neural.loading import loading

CHECKPOINT_FORMAT = "1"
PARTIAL = f".{CHECKPOINT}.partial"


class Checkpoint:
    """`run` describes the data and the settings, which must not change on resuming."""

    def __init__(self, folder: Path, run: dict[str, str]) -> None:
        self.path = folder / CHECKPOINT
        self._run = run

    def steps_done(self) -> int:
        """Return how far the run got, or raise if the file belongs to another run."""
        if not self.path.exists():
            return 0
        with loading(str(self.path)), safe_open(self.path, framework="pt") as file:
            saved = file.metadata() or {}
        if saved.get("format") != CHECKPOINT_FORMAT:
            raise ModelError(
                f"{self.path} has format {saved.get('format')}, "
                f"and this presup reads {CHECKPOINT_FORMAT}."
            )
        if changed := [name for name, value in self._run.items() if saved.get(name) != value]:
            raise ModelError(
                f"The run in {self.path.parent} began with other values for {', '.join(changed)}: "
                "repeat its command, or train into another folder."
            )
        return int(saved["steps"])

    def save(self, weights: list[torch.Tensor], optimizer: Any, steps: int) -> None:
        """Replace the file in one move, so that an interruption leaves the last one whole."""
        tensors = {f"{index}.weight": weight for index, weight in enumerate(weights)}
        for index, state in optimizer.state_dict()["state"].items():
            tensors |= {f"{index}.{name}": value for name, value in state.items()}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        partial = self.path.with_name(PARTIAL)
        save_file(
            {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()},
            partial,
            metadata={**self._run, "format": CHECKPOINT_FORMAT, "steps": str(steps)},
        )
        partial.replace(self.path)

    def restore(self, weights: list[torch.Tensor], optimizer: Any) -> None:
        """Put the saved values into the weights and the optimizer."""
        states: dict[int, dict[str, torch.Tensor]] = defaultdict(dict)
        with loading(str(self.path)), torch.no_grad():
            for key, tensor in load_file(self.path).items():
                index, _, name = key.partition(".")
                if name == "weight":
                    weights[int(index)].copy_(tensor)
                else:
                    states[int(index)][name] = tensor
        optimizer.load_state_dict({**optimizer.state_dict(), "state": dict(states)})
