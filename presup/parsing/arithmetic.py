"""Lets a pipeline multiply matrices with NumPy's BLAS, which can be three times as fast as BLIS."""

from collections.abc import Iterator
from contextlib import contextmanager

from spacy.language import Language
from thinc.api import Model, NumpyOps
from threadpoolctl import ThreadpoolController


class FastArithmetic:
    """The layers that use thinc's default for a CPU. Those on other devices are left alone."""

    def __init__(self, nlp: Language) -> None:
        models = (getattr(component, "model", None) for _, component in nlp.pipeline)
        layers = (layer for model in models if isinstance(model, Model) for layer in model.walk())
        self._defaults = [(layer, layer.ops) for layer in layers if type(layer.ops) is NumpyOps]
        self._ops = NumpyOps(use_blis=False)
        self._threads = ThreadpoolController()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Switch for a while only, since the pipeline may be the caller's own."""
        for layer, _ in self._defaults:
            layer.ops = self._ops
        try:
            # The matrices are small, and more threads would only take cores from other jobs.
            with self._threads.limit(limits=1, user_api="blas"):
                yield
        finally:
            for layer, ops in self._defaults:
                layer.ops = ops
