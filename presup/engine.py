"""The public face of a parser and a lexicon."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from presup.applications.audit import audit
from presup.applications.classify import classify
from presup.applications.embed import embed
from presup.errors import InputTypeError
from presup.lexicon.loader import load_sources
from presup.lexicon.words import Lexicon
from presup.parsing.benepar_parser import BeneparParser
from presup.parsing.models import load_pipeline
from presup.parsing.parser import Parser
from presup.pipeline import Pipeline
from presup.resources import builtin_folders
from presup.rules.registry import Registry
from presup.types import Analysis, Presupposition, Question, Verdict

if TYPE_CHECKING:
    from spacy.language import Language

Context = str | Sequence[str] | None
PathName = str | os.PathLike[str]


class Engine:
    """A parser and a lexicon. It keeps no state between calls."""

    def __init__(
        self,
        parser: PathName | Language = "en_core_web_md",
        lexicon: PathName | Iterable[PathName] = (),
        *,
        constituency: PathName | None = None,
    ) -> None:
        overlays = [lexicon] if isinstance(lexicon, str | os.PathLike) else lexicon
        sources = load_sources([*builtin_folders(), *map(Path, overlays)])
        words = Lexicon(source.document for source in sources)
        registry = Registry(sources, words)
        benepar = None if constituency is None else BeneparParser(constituency)
        self.pipeline = Pipeline(Parser(load_pipeline(parser), words, benepar), words, registry)

    def extract(self, text: str, *, context: Context = None) -> list[Presupposition]:
        """Return what the speaker takes for granted, without duplicates, in the text's order."""
        return self.analyze(text, context=context).taken_for_granted()

    def analyze(self, text: str, *, context: Context = None) -> Analysis:
        """Return the presuppositions of every status, the entities and the skipped triggers."""
        return self.pipeline.read(_checked(text), _utterances(context)).analysis()

    def pipe(self, texts: Iterable[str]) -> Iterator[list[Presupposition]]:
        """Yield what `extract` gives for each text: lazily, in order and in batches."""
        return (analysis.taken_for_granted() for analysis in self.analyze_many(texts))

    def analyze_many(self, texts: Iterable[str], *, context: Context = None) -> Iterator[Analysis]:
        """Yield what `analyze` gives for each text, each read after the same context."""
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise InputTypeError(f"texts must be an iterable of strings, not {_kind(texts)}")
        readings = self.pipeline.read_many(map(_checked, texts), _utterances(context))
        return (reading.analysis() for reading in readings)

    def classify(self, premise: str, hypothesis: str) -> Verdict:
        """Say whether the premise presupposes, entails or contradicts the hypothesis."""
        return classify(
            self.pipeline, _checked(premise, "premise"), _checked(hypothesis, "hypothesis")
        )

    def embed(self, sentence: str) -> dict[str, str]:
        """Return a declarative sentence negated, questioned, under a modal and under "if"."""
        return embed(self.pipeline, _checked(sentence, "sentence"))

    def audit(self, transcript_text: str) -> list[Question]:
        """Return a transcript's questions, and flag those that assume what was never conceded."""
        return audit(self.pipeline, _checked(transcript_text, "transcript_text"))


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
