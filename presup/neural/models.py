"""The models of one engine, each loaded when it is first needed."""

import threading
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from presup.neural.calibration import SHIPPED_CALIBRATION, Calibration
from presup.neural.classifier import Classifier
from presup.neural.devices import choose_device
from presup.neural.folders import folders_by_role
from presup.neural.generator import Generator
from presup.neural.masked import MaskedModel
from presup.neural.nli import Nli
from presup.neural.verifier import Verifier
from presup.parallel.worker import ask_parent, has_parent

Model = TypeVar("Model")

# So many of the usual batches of texts give a GPU about a thousand prompts.
GPU_BATCHES = 16


class _InParent:
    """Stands in, in a worker process, for a model that its parent holds."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, method: str) -> Any:
        return lambda items: ask_parent((self._name, method, items))


class Models:
    """The device and the folders are checked at once, which is cheap."""

    def __init__(self, folders: Iterable[Path], device: str) -> None:
        self.device = choose_device(device)
        self.folders = folders_by_role(folders)
        self.batches_at_once = 1 if self.device.type == "cpu" else GPU_BATCHES
        self._loading = threading.Lock()

    def serve(self, request: tuple[str, str, Sequence[object]]) -> object:
        """Run a model for a worker process."""
        name, method, items = request
        with self._loading:
            model = getattr(self, name)
        return getattr(model, method)(items)

    def _own_or_parents(self, name: str, load: Callable[[], Model]) -> Model:
        return cast("Model", _InParent(name)) if has_parent() else load()

    @cached_property
    def generator(self) -> Generator:
        folder = self.folders["generator"]
        return self._own_or_parents("generator", lambda: Generator(folder, self.device))

    @cached_property
    def nli(self) -> Nli:
        return self._own_or_parents("nli", lambda: Nli(self.device))

    @cached_property
    def verifier(self) -> Verifier:
        return Verifier(self.nli)

    @cached_property
    def masked(self) -> MaskedModel:
        return MaskedModel(self.device)

    @cached_property
    def calibration(self) -> Calibration:
        return Calibration.load(SHIPPED_CALIBRATION)

    @cached_property
    def classifier(self) -> Classifier | None:
        """The user's own, if they gave one."""
        if folder := self.folders.get("classifier"):
            return self._own_or_parents("classifier", lambda: Classifier(folder, self.device))
        return None
