"""The public face of a parser and a lexicon."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from presup.audit.auditor import audit
from presup.errors import InputError, InputTypeError
from presup.inference.classify import classify
from presup.inference.embed import embed
from presup.lexicon.loader import Source, load_sources
from presup.lexicon.words import Lexicon
from presup.neural.extra import require_extra
from presup.neural.fallback.consult import consult
from presup.neural.fallback.inference import classify_with_models
from presup.parallel.cluster import on_cluster
from presup.parallel.processes import in_processes
from presup.parsing.benepar_parser import BeneparParser
from presup.parsing.models import load_pipeline
from presup.parsing.parser import Parser
from presup.pipeline import Pipeline, Reading, batches_of_texts
from presup.resources import builtin_folders
from presup.rules.registry import Registry
from presup.suggest.ranking import suggest
from presup.transcript.reader import Names, read_transcript
from presup.types import Analysis, Audit, Presupposition, Suggestion, Verdict

if TYPE_CHECKING:
    from spacy.language import Language

    from presup.neural.models import Models

Context = str | Sequence[str] | None
PathName = str | os.PathLike[str]


class _Settings(NamedTuple):
    parser: PathName | Language
    fallback: bool
    device: str
    constituency: PathName | None
    models: list[Path]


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
        settings = _Settings(parser, fallback, device, constituency, _paths(models))
        self._load(settings, load_sources([*builtin_folders(), *_paths(lexicon)]))

    def _load(self, settings: _Settings, sources: list[Source]) -> None:
        self._settings, self._overlays = settings, [each for each in sources if not each.builtin]
        self.models = _neural_models(settings.fallback, settings.models, settings.device)
        words = Lexicon(source.document for source in sources)
        registry = Registry(sources, words)
        benepar = None if settings.constituency is None else BeneparParser(settings.constituency)
        parser = Parser(load_pipeline(settings.parser), words, benepar)
        self.pipeline = Pipeline(parser, words, registry)
        # What the models are asked depends on every rule's outcome.
        self._brief = self.pipeline if self.models else self.pipeline.without_redundant_rules()

    def __getstate__(self) -> tuple[_Settings, list[Source]]:
        """Another process gets the overlays' content, and loads the rest for itself."""
        return self._settings, self._overlays

    def __setstate__(self, state: tuple[_Settings, list[Source]]) -> None:
        settings, overlays = state
        self._load(settings, [*load_sources(builtin_folders()), *overlays])

    def extract(self, text: str, *, context: Context = None) -> list[Presupposition]:
        """Return what the speaker takes for granted, without duplicates, in the text's order."""
        [analysis] = self.analyze_many([_checked(text)], context=context, brief=True)
        return analysis.taken_for_granted()

    def analyze(self, text: str, *, context: Context = None) -> Analysis:
        """Return the presuppositions of every status, and all else that is found in the text."""
        [analysis] = self.analyze_many([_checked(text)], context=context)
        return analysis

    def pipe(
        self, texts: Iterable[str], *, jobs: int = 1, scheduler: str | None = None
    ) -> Iterator[list[Presupposition]]:
        """Yield what `extract` gives for each text: lazily, in order and in batches."""
        analyses = self.analyze_many(texts, jobs=jobs, scheduler=scheduler, brief=True)
        return (analysis.taken_for_granted() for analysis in analyses)

    def analyze_many(
        self,
        texts: Iterable[str],
        *,
        context: Context = None,
        jobs: int = 1,
        scheduler: str | None = None,
        brief: bool = False,
    ) -> Iterator[Analysis]:
        """Yield what `analyze` gives for each text, each read after the same context.

        A `brief` analysis is quicker, and may lack redundant results, entities and implicatures.
        """
        if isinstance(jobs, bool) or not isinstance(jobs, int) or jobs < 1:
            raise InputError(f"jobs must be a whole number from 1, not {jobs!r}")
        if jobs > 1 and scheduler is not None:
            raise InputError("A cluster has its own workers: give jobs or a scheduler, not both.")
        batches = batches_of_texts(_each_checked(texts))
        task = partial(self._analyze_batch, _utterances(context), brief)
        if scheduler is not None:
            return on_cluster(task, batches, scheduler)
        if jobs > 1:
            uses_torch = self.models is not None or self.pipeline.parser.uses_torch
            return in_processes(task, batches, jobs, uses_torch=uses_torch)
        return chain.from_iterable(map(task, batches))

    def _analyze_batch(self, context: list[str], brief: bool, texts: list[str]) -> list[Analysis]:
        readings = self._read(self._brief if brief else self.pipeline, texts, context)
        return [reading.analysis(brief=brief) for reading in readings]

    def read_many(self, texts: Iterable[str], *, context: Context = None) -> Iterator[Reading]:
        """Yield all that is known of each text, for presup's own applications."""
        return self._read(self.pipeline, _each_checked(texts), _utterances(context))

    def _read(
        self, pipeline: Pipeline, texts: Iterable[str], context: list[str]
    ) -> Iterator[Reading]:
        readings = pipeline.read_many(texts, context)
        return consult(pipeline, self.models, readings) if self.models else readings

    def classify(self, premise: str, hypothesis: str) -> Verdict:
        """Say whether the premise presupposes, entails or contradicts the hypothesis."""
        pair = _checked(premise, "premise"), _checked(hypothesis, "hypothesis")
        if self.models:
            return classify_with_models(self.pipeline, self.models, *pair)
        return classify(self.pipeline, *pair)

    def embed(self, sentence: str) -> dict[str, str]:
        """Return a declarative sentence negated, questioned, under a modal and under "if"."""
        return embed(self.pipeline, _checked(sentence, "sentence"))

    def audit(self, transcript_text: str, *, witness: Names = (), examiner: Names = ()) -> Audit:
        """Return a transcript's questions, and flag those that assume what was never conceded."""
        text = _checked(transcript_text, "transcript_text")
        return audit(self.pipeline, read_transcript(text, witness=witness, examiner=examiner))

    def suggest(self, text: str) -> list[Suggestion]:
        """Propose triggers that the text lacks, and report those with nothing to refer to."""
        checked = _checked(text)
        return suggest(self.pipeline, self.models.masked if self.models else None, checked)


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


def _each_checked(texts: Iterable[str]) -> Iterator[str]:
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputTypeError(f"texts must be an iterable of strings, not {_kind(texts)}")
    return map(_checked, texts)


def _utterances(context: Context) -> list[str]:
    if context is None:
        return []
    if isinstance(context, list | tuple):
        return [_checked(utterance, "each utterance of context") for utterance in context]
    return [_checked(context, "context, unless it is a list,")]
