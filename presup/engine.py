"""The engine: one way from a text to its analysis."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from presup.candidate import Candidate
from presup.errors import InputTypeError
from presup.lexicon.loader import load_sources
from presup.lexicon.words import Lexicon
from presup.parsing.models import load_pipeline
from presup.parsing.parser import MAX_SENTENCE_TOKENS, ParsedText, Parser
from presup.projection.projector import project
from presup.resources import builtin_folders
from presup.rules.builder import apply_rules
from presup.rules.registry import Registry
from presup.types import Analysis, Presupposition, Skipped

if TYPE_CHECKING:
    from spacy.language import Language

Context = str | Sequence[str] | None
PathName = str | os.PathLike[str]
BATCH_TEXTS = 256
BATCH_CHARACTERS = 50_000


class Engine:
    """A parser and a lexicon. It keeps no state between calls."""

    def __init__(
        self,
        parser: PathName | Language = "en_core_web_md",
        lexicon: PathName | Iterable[PathName] = (),
    ) -> None:
        overlays = [lexicon] if isinstance(lexicon, str | os.PathLike) else lexicon
        sources = load_sources([*builtin_folders(), *map(Path, overlays)])
        self.lexicon = Lexicon(source.document for source in sources)
        self.registry = Registry(sources, self.lexicon)
        self._parser = Parser(load_pipeline(parser), self.lexicon)

    def extract(self, text: str, *, context: Context = None) -> list[Presupposition]:
        """Return what the speaker takes for granted, without duplicates, in the text's order."""
        return self.analyze(text, context=context).taken_for_granted()

    def analyze(self, text: str, *, context: Context = None) -> Analysis:
        """Return the presuppositions of every status, and the triggers that gave nothing."""
        return next(self.analyze_many([text], context=context))

    def pipe(self, texts: Iterable[str]) -> Iterator[list[Presupposition]]:
        """Yield what `extract` gives for each text: lazily, in order and in batches."""
        return (analysis.taken_for_granted() for analysis in self.analyze_many(texts))

    def analyze_many(self, texts: Iterable[str], *, context: Context = None) -> Iterator[Analysis]:
        """Yield what `analyze` gives for each text, each read after the same context."""
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise InputTypeError(f"texts must be an iterable of strings, not {_kind(texts)}")
        earlier = self._parser.parse(_utterances(context))
        return (
            self._analysis(text, parsed, earlier)
            for batch in _batches(texts)
            for text, parsed in zip(batch, self._parser.parse(batch), strict=True)
        )

    def _analysis(self, text: str, parsed: ParsedText, earlier: list[ParsedText]) -> Analysis:
        context = list(chain.from_iterable(utterance.sentences for utterance in earlier))
        for before, sentence in pairwise([*context, *parsed.sentences]):
            sentence.previous = before
        reason = f"the sentence has more than {MAX_SENTENCE_TOKENS} tokens"
        skipped = [Skipped(text[slice(*span)], span, None, None, reason) for span in parsed.too_long]
        found: list[Presupposition] = []
        for sentence in parsed.sentences:
            for outcome in apply_rules(sentence, self.registry):
                if isinstance(outcome.result, Candidate):
                    found.append(project(outcome.result))
                else:
                    skipped.append(outcome.result)
        found.sort(key=lambda presupposition: presupposition.span[0])
        return Analysis(found, sorted(skipped, key=lambda each: each.span))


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


def _batches(texts: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in texts:
        batch.append(_checked(text))
        size += len(text)
        if len(batch) == BATCH_TEXTS or size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
