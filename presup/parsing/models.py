"""Finds a spaCy pipeline, and refuses one whose parses the rules could not read."""

from __future__ import annotations

import importlib.util
import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from presup.english.syntax import labels
from presup.errors import ParserError
from presup.parsing.official import RELEASES, download, first_line
from presup.resources import DEFAULT_PARSER

if TYPE_CHECKING:
    from spacy.language import Language

SHIPPED = Path(__file__).with_name(DEFAULT_PARSER)
# The key of a pipeline's meta which says that no code but presup's has hold of it.
PRIVATE = "presup_private"
# Other schemes of labels differ from spaCy's in what they call objects.
PROBE = "She put the books on the table."


def load_pipeline(
    parser: str | os.PathLike[str] | Language = DEFAULT_PARSER, *, private: bool = False
) -> Language:
    """Return the English pipeline that a name, a folder or a loaded object stands for.

    One that is loaded as `private` is for engines alone, which then free its strings as they go.
    """
    from spacy.language import Language

    if isinstance(parser, Language):
        pipeline = parser
    elif isinstance(parser, str | os.PathLike):
        pipeline = _find(parser)
        if private:
            pipeline.meta[PRIVATE] = True
    else:
        raise ParserError(
            "The parser must be a spaCy package name, a folder or a loaded Language, "
            f"not {type(parser).__name__}."
        )
    if fault := _fault(pipeline):
        raise ParserError(f"The pipeline {fault}: use one such as {DEFAULT_PARSER}.")
    return pipeline


def _fault(pipeline: Language) -> str | None:
    if pipeline.lang != "en":
        return f"is for the language '{pipeline.lang}', not English"
    if not any("token.dep" in pipeline.get_pipe_meta(name).assigns for name in pipeline.pipe_names):
        return "has no dependency parser, or it is disabled"
    try:
        with warnings.catch_warnings(action="ignore"):  # A lemmatizer warns of missing tags.
            doc = pipeline(PROBE)
    except Exception as error:  # A component may raise anything.
        return f"cannot parse a sentence ({first_line(error)})"
    for component, found, known in (
        ("tagger", {token.tag_ for token in doc}, labels.TAGS),
        ("attribute ruler", {token.pos_ for token in doc}, labels.PARTS_OF_SPEECH),
        ("parser", {token.dep_ for token in doc}, labels.RELATIONS),
    ):
        if "" in found:
            return f"has no {component}, or it is disabled"
        if foreign := sorted(found - known):
            return f"has labels that spaCy's English models lack, such as '{foreign[0]}'"
    return None


def _find(parser: str | os.PathLike[str]) -> Language:
    from spacy.util import is_package

    name = os.fspath(parser)
    advice = f"name a spaCy pipeline such as {DEFAULT_PARSER}"
    if parser == DEFAULT_PARSER:
        return _load(SHIPPED, "install presup again")
    if isinstance(parser, str) and name.isidentifier() and is_package(name):
        return _load(name, f"reinstall it, or {advice}")
    folder = os.path.expanduser(name)
    if os.path.isdir(folder):
        return _load(Path(folder), f"give the folder that holds config.cfg, or {advice}")
    if name not in RELEASES:
        raise ParserError(
            f"The parser {name!r} is neither an installed package nor a folder: "
            f"install it, or choose from {', '.join([DEFAULT_PARSER, *RELEASES])}."
        )
    extra_module = RELEASES[name].extra_module
    if extra_module and importlib.util.find_spec(extra_module) is None:
        raise ParserError(
            f"{name} needs the trf extra: install presup again as 'presup[trf]', "
            f"or use {DEFAULT_PARSER}."
        )
    return _load(download(name), f"replace the damaged copy with `presup download --force {name}`")


def _load(source: str | Path, advice: str) -> Language:
    import spacy

    try:
        return spacy.load(source)
    except Exception as error:  # Each kind of damaged file raises its own library's error.
        raise ParserError(
            f"Cannot load the parser {source} ({first_line(error)}): {advice}."
        ) from error
