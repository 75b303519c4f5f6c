"""Ties Trainer's checkpoints to the run that made them, and takes over a run of format 1."""

import hashlib
import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from transformers import set_seed

from presup.errors import ModelError
from presup.neural.folders import OLD_CHECKPOINT, RUN, Role, write_json
from presup.neural.loading import loading
from presup.neural.tasks import Settings

RUN_FORMAT = "2"
FOLDERS = "checkpoint-*"
# T5's name for the layers that a generator adapts besides attention. In format 1 it did not.
FEED_FORWARD = "DenseReluDense"


class Checkpoints:
    """The data and the settings must not change on resuming, which is checked at once."""

    def __init__(
        self, folder: Path, settings: Settings, role: Role, rows: Sequence[object]
    ) -> None:
        self._folder, self._old = folder, folder / OLD_CHECKPOINT
        run = {name.replace("_", " "): str(value) for name, value in asdict(settings).items()}
        run["kind of model"] = role
        digest = hashlib.sha256(ascii(list(rows)).encode()).hexdigest()
        self._run = run | {"training rows": digest, "format": RUN_FORMAT}
        with loading(f"the run in {folder}"):
            if (folder / RUN).exists():
                self._compare(json.loads((folder / RUN).read_bytes()), self._run)
            elif self._old.exists():
                # Its digest is of prompts that are no longer made.
                with safe_open(self._old, framework="pt") as file:
                    self._compare(file.metadata() or {}, run | {"format": "1"})
        set_seed(settings.seed % 2**32)

    def _compare(self, saved: dict[str, str], wanted: dict[str, str]) -> None:
        if saved.get("format") != wanted["format"]:
            raise ModelError(
                f"The run in {self._folder} has format {saved.get('format')}, "
                f"and this presup reads up to {RUN_FORMAT}."
            )
        if changed := [name for name, value in wanted.items() if saved.get(name) != value]:
            raise ModelError(
                f"The run in {self._folder} began with other values for {', '.join(changed)}: "
                "repeat its command, or train into another folder."
            )

    def begin(self, model: Any) -> str | None:
        """Return the last whole checkpoint, if any. A run of format 1 passes on its weights."""
        write_json(self._folder / RUN, self._run)
        if self._old.exists():
            named = model.named_parameters()
            weights = (x for name, x in named if x.requires_grad and FEED_FORWARD not in name)
            with loading(str(self._old)), safe_open(self._old, framework="pt") as file:
                for index, weight in enumerate(weights):
                    with torch.no_grad():
                        weight.copy_(file.get_tensor(f"{index}.weight"))
        # Trainer writes its state last.
        states = self._folder.glob(f"{FOLDERS}/trainer_state.json")
        whole = [str(file.parent) for file in states if file.read_text().rstrip().endswith("\n}")]
        return max(whole, key=lambda name: int(name.rpartition("-")[2]), default=None)

    def remove(self) -> None:
        """Clear away all but the finished model."""
        for folder in self._folder.glob(FOLDERS):
            shutil.rmtree(folder)
        self._old.unlink(missing_ok=True)
        (self._folder / RUN).unlink()
