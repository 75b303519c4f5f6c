"""Loads benepar's spaCy component, and says clearly what is missing if it cannot."""

import os
import warnings
from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from presup.errors import ParserError


def load_component(model: str | os.PathLike[str], nlp: Language) -> Callable[[Doc], Doc]:
    """Add a benepar model, given by name or folder, to the pipeline and return the component."""
    if not isinstance(model, str | os.PathLike):
        raise ParserError(
            f"constituency must be a benepar model's name or folder, not {type(model).__name__}."
        )
    name = os.fspath(model)
    try:
        from benepar.integrations.downloader import locate_model
    except ImportError as error:
        raise ParserError(
            f"A constituency model needs the benepar extra ({_first_line(error)}): "
            "in presup's folder, run pip install '.[benepar]'."
        ) from error
    try:
        folder = locate_model(name)
    except (LookupError, ValueError):
        raise ParserError(
            f"Cannot find the benepar model {name!r}: give its folder, or fetch a published one "
            "with python -c \"import benepar; benepar.download('benepar_en3')\"."
        ) from None
    restore_tokenizer_method()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return nlp.add_pipe("benepar", config={"model": folder, "disable_tagger": True})
    except Exception as error:
        # A wrong or damaged folder fails in torch, transformers or benepar, each in its own way.
        raise ParserError(
            f"Cannot load {name!r} as a benepar model: {_first_line(error)}"
        ) from error


def restore_tokenizer_method() -> None:
    """Give back the one method that benepar needs and transformers 5 dropped."""
    from transformers import T5TokenizerFast

    def append_end_token(tokenizer: Any, ids: list[int]) -> list[int]:
        return [*ids, tokenizer.eos_token_id]

    tokenizer_class: Any = T5TokenizerFast
    if not hasattr(tokenizer_class, "build_inputs_with_special_tokens"):
        tokenizer_class.build_inputs_with_special_tokens = append_end_token


def _first_line(error: Exception) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
