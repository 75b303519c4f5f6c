"""Loads pretrained models and adapters: from safetensors only, and never with their own code."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from peft import PeftModel
from safetensors import SafetensorError
from transformers import AutoTokenizer
from transformers.utils import logging

from presup.errors import ModelError
from presup.neural.folders import ModelFolder


@contextmanager
def loading(what: str) -> Iterator[None]:
    """Keep the libraries' notes off the terminal, and turn their failures into one line."""
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (OSError, ValueError, RuntimeError, ImportError, SafetensorError) as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise ModelError(f"Cannot load {what}: {reason}.") from error
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()


def load_pretrained(kind: Any, name: str, **options: object) -> tuple[Any, Any]:
    """Return the tokenizer and the model of a name on the Hugging Face hub, or of a folder."""
    with loading(f"the model {name}"):
        model = kind.from_pretrained(
            name, use_safetensors=True, trust_remote_code=False, dtype=torch.float32, **options
        )
        # A text may itself hold "[SEP]".
        tokenizer = AutoTokenizer.from_pretrained(
            name, trust_remote_code=False, split_special_tokens=True
        )
    return tokenizer, model


def with_adapter(model: Any, folder: ModelFolder) -> Any:
    """Return the model with the folder's adapter merged in, so that it costs no time."""
    with loading(f"the adapter in {folder.path}"):
        adapted = PeftModel.from_pretrained(model, str(folder.path), torch_device="cpu")
        return adapted.merge_and_unload()


def placed(model: Any, device: torch.device) -> Any:
    """Return the model on the device, ready to predict."""
    with loading(f"the model onto {device}"):
        return model.to(device).eval()
