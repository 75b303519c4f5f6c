"""The public face of a parser and a lexicon."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from presup.applications.audit import audit
from presup.applications.classify import classify
from presup.applications.embed import embed
from presup.applications.fallback.consult import consult
from presup.applications.fallback.inference import classify_with_models
from presup.errors import InputError, InputTypeError
from presup.lexicon.loader import load_sources
from presup.lexicon.words import Lexicon
from presup.neural.extra import require_extra
from presup.parsing.benepar_parser import BeneparParser
from presup.parsing.models import load_pipeline
from presup.parsing.parser import Parser
from presup.pipeline import Pipeline, Reading
from presup.resources import builtin_folders
from presup.rules.registry import Registry
from presup.types import Analysis, Presupposition, Question, Verdict

if TYPE_CHECKING:
    from spacy.language import Language

    from presup.neural.models import Models

Context = str | Sequence[str] | None
PathName = str | os.PathLike[str]


class Engine:
    """A parser, a lexicon and, with `fallback`, neural models. It keeps no state between calls."""

    def __init__(
        self,
        parser: PathName | Language = "en_core_web_md",
        lexicon: PathName | Iterable[PathName] = (),
        fallback: bool = False,
        device: str = "auto",
        constituency: PathName | None = None,
        *,
        models: PathName | Iterable[PathName] = (),
    ) -> None:
        self.models = _neural_models(fallback, _paths(models), device)
        sources = load_sources([*builtin_folders(), *_paths(lexicon)])
        words = Lexicon(source.document for source in sources)
        registry = Registry(sources, words)
        benepar = None if constituency is None else BeneparParser(constituency)
        self.pipeline = Pipeline(Parser(load_pipeline(parser), words, benepar), words, registry)

    def extract(self, text: str, *, context: Context = None) -> list[Presupposition]:
        """Return what the speaker takes for granted, without duplicates, in the text's order."""
        return self.analyze(text, context=context).taken_for_granted()

    def analyze(self, text: str, *, context: Context = None) -> Analysis:
        """Return the presuppositions of every status, the entities and the skipped triggers."""
        return next(self.read_many([_checked(text)], context=context)).analysis()

    def pipe(self, texts: Iterable[str]) -> Iterator[list[Presupposition]]:
        """Yield what `extract` gives for each text: lazily, in order and in batches."""
        return (analysis.taken_for_granted() for analysis in self.analyze_many(texts))

    def analyze_many(self, texts: Iterable[str], *, context: Context = None) -> Iterator[Analysis]:
        """Yield what `analyze` gives for each text, each read after the same context."""
        return (reading.analysis() for reading in self.read_many(texts, context=context))

    def read_many(self, texts: Iterable[str], *, context: Context = None) -> Iterator[Reading]:
        """Yield all that is known of each text, for presup's own applications."""
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise InputTypeError(f"texts must be an iterable of strings, not {_kind(texts)}")
        readings = self.pipeline.read_many(map(_checked, texts), _utterances(context))
        return consult(self.pipeline, self.models, readings) if self.models else readings

    def classify(self, premise: str, hypothesis: str) -> Verdict:
        """Say whether the premise presupposes, entails or contradicts the hypothesis."""
        pair = _checked(premise, "premise"), _checked(hypothesis, "hypothesis")
        if self.models:
            return classify_with_models(self.pipeline, self.models, *pair)
        return classify(self.pipeline, *pair)

    def embed(self, sentence: str) -> dict[str, str]:
        """Return a declarative sentence negated, questioned, under a modal and under "if"."""
        return embed(self.pipeline, _checked(sentence, "sentence"))

    def audit(self, transcript_text: str) -> list[Question]:
        """Return a transcript's questions, and flag those that assume what was never conceded."""
        return audit(self.pipeline, _checked(transcript_text, "transcript_text"))


def _paths(given: PathName | Iterable[PathName]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | os.PathLike) else list(map(Path, given))


def _neural_models(fallback: bool, folders: list[Path], device: str) -> Models | None:
    if not fallback:
        if folders:
            raise InputError("A trained model runs only with fallback=True, or --fallback.")
        return None
    require_extra()
    from presup.neural.models import Models

    return Models(folders, device)


def _kind(value: object) -> str:
    return "None" if value is None else type(value).__name__


def _checked(text: object, what: str = "text") -> str:
    if not isinstance(text, str):
        hint = "; decode it first" if isinstance(text, bytes) else ""
        raise InputTypeError(f"{what} must be a string, not {_kind(text)}{hint}")
    return text


def _utterances(context: Context) -> list[str]:
    if context is None:
        return []
    if isinstance(context, list | tuple):
        return [_checked(utterance, "each utterance of context") for utterance in context]
    return [_checked(context, "context, unless it is a list,")]
