"""Loads pretrained models and adapters: from safetensors only, and never with their own code."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from huggingface_hub.utils import httpx
from peft import PeftModel
from safetensors import SafetensorError
from transformers import AutoTokenizer
from transformers.activations import NewGELUActivation
from transformers.utils import logging

from presup.errors import ModelError
from presup.neural.devices import uses_bf16
from presup.neural.folders import ModelFolder
from presup.neural.hub import model_files

_FAILURES = (OSError, ValueError, RuntimeError, ImportError, SafetensorError, httpx.HTTPError)
# While it loads, transformers changes settings of the whole process.
_ONE_AT_A_TIME = threading.RLock()


@contextmanager
def _in_one_line(what: str) -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise ModelError(f"Cannot load {what}: {reason}.") from error


@contextmanager
def loading(what: str) -> Iterator[None]:
    """Keep the libraries' notes off the terminal, and turn their failures into one line."""
    with _ONE_AT_A_TIME, _in_one_line(what), warnings.catch_warnings(action="ignore"):
        verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            yield
        finally:
            logging.set_verbosity(verbosity)
            if bars:
                logging.enable_progress_bar()


def load_pretrained(kind: Any, name: str, **options: object) -> tuple[Any, Any]:
    """Return the tokenizer and the model of a name on the Hugging Face hub, or of a folder."""
    # Outside `loading`, which would hide the download's progress.
    with _in_one_line(f"the model {name}"):
        files = model_files(name)
    with loading(f"the model {name}"):
        model = kind.from_pretrained(
            files,
            use_safetensors=True,
            use_kernels=False,
            trust_remote_code=False,
            dtype=torch.float32,
            **options,
        )
        # A text may itself hold "[SEP]".
        tokenizer = AutoTokenizer.from_pretrained(
            files, trust_remote_code=False, split_special_tokens=True
        )
    # An adapter records this, and the cache's path means nothing on another machine.
    model.name_or_path = name
    return tokenizer, model


def with_adapter(model: Any, folder: ModelFolder) -> Any:
    """Return the model with the folder's adapter merged in, so that it costs no time."""
    with loading(f"the adapter in {folder.path}"):
        adapted = PeftModel.from_pretrained(model, str(folder.path), torch_device="cpu")
        return adapted.merge_and_unload()


def placed(model: Any, device: torch.device) -> Any:
    """Return the model on the device, ready to predict under `precision`."""
    with loading(f"the model onto {device}"):
        return quickened(model.requires_grad_(False), device).to(device).eval()


def quickened(model: Any, device: torch.device) -> Any:
    """Spare the model work that it would repeat on every call."""
    for layer in list(model.modules()):
        # Norms, the sums between layers and whatever is being trained stay in fp32.
        is_fixed = isinstance(layer, torch.nn.Linear) and not layer.weight.requires_grad
        if is_fixed and uses_bf16(device):
            layer.weight = torch.nn.Parameter(layer.weight.bfloat16(), requires_grad=False)
        # The same function, in one kernel and not eight.
        if isinstance(getattr(layer, "act", None), NewGELUActivation):
            layer.act = torch.nn.GELU(approximate="tanh")
    return model
