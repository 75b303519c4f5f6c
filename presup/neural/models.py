"""The models of one engine, each loaded when it is first needed."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from presup.neural.calibration import SHIPPED_CALIBRATION, Calibration
from presup.neural.classifier import Classifier
from presup.neural.devices import choose_device
from presup.neural.folders import folders_by_role
from presup.neural.generator import Generator
from presup.neural.masked import MaskedModel
from presup.neural.nli import Nli
from presup.neural.verifier import Verifier


class Models:
    """The device and the folders are checked at once, which is cheap."""

    def __init__(self, folders: Iterable[Path], device: str) -> None:
        self.device = choose_device(device)
        self._folders = folders_by_role(folders)

    @cached_property
    def generator(self) -> Generator:
        return Generator(self._folders["generator"], self.device)

    @cached_property
    def nli(self) -> Nli:
        return Nli(self.device)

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
        folder = self._folders.get("classifier")
        return Classifier(folder, self.device) if folder else None
