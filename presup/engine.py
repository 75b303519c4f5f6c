"""The public face of a parser and a lexicon."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from presup.arguments import (
    Context,
    Inquiry,
    Passages,
    Row,
    checked,
    each_checked,
    each_pair,
    inquiry_of,
    messages_of,
    sources_of,
)
from presup.audit.auditor import audit
from presup.audit.case import Volumes, read_volumes
from presup.check.checker import Case, UserVerifier, check
from presup.check.corpus import Corpus
from presup.check.report import Report
from presup.collector import collector_paused
from presup.discourse.speakers import DEFAULT_SPEAKER, Message
from presup.errors import InputError, InputTypeError
from presup.inference.embed import embed
from presup.lexicon.loader import Source, load_sources
from presup.lexicon.words import Lexicon
from presup.neural.extra import require_extra
from presup.neural.fallback.consult import consult
from presup.neural.fallback.inference import classify_pairs
from presup.parallel.cluster import on_cluster
from presup.parallel.gathering import Item, growing
from presup.parallel.ordering import Result
from presup.parallel.processes import in_processes
from presup.parsing.batches import batches
from presup.parsing.benepar_parser import BeneparParser
from presup.parsing.models import load_pipeline
from presup.parsing.parser import Parser
from presup.pipeline import BATCH_CHARACTERS, SHORTEST_TEXT, Pipeline, Reading, batches_of_texts
from presup.resources import DEFAULT_PARSER, builtin_folders
from presup.rules.registry import Registry
from presup.suggest.ranking import suggest
from presup.transcript.reader import Names
from presup.types import Analysis, Audit, Presupposition, Suggestion, Verdict

if TYPE_CHECKING:
    from spacy.language import Language

    from presup.neural.models import Models

PathName = str | os.PathLike[str]


class _Settings(NamedTuple):
    parser: PathName | Language
    fallback: bool
    device: str
    constituency: PathName | None
    models: list[Path]


class Engine:
    """A parser, a lexicon and, with `fallback`, neural models. No call affects another."""

    @collector_paused()
    def __init__(
        self,
        parser: PathName | Language = DEFAULT_PARSER,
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
        parser = Parser(load_pipeline(settings.parser, private=True), words, benepar)
        self.pipeline = Pipeline(parser, words, registry)
        # What the models are asked depends on every rule's outcome.
        self._rules_only = self.pipeline.without_redundant_rules()
        self._brief = self.pipeline if self.models else self._rules_only

    def __getstate__(self) -> tuple[_Settings, list[Source]]:
        """Another process gets the overlays' content, and loads the rest for itself."""
        return self._settings, self._overlays

    def __setstate__(self, state: tuple[_Settings, list[Source]]) -> None:
        settings, overlays = state
        self._load(settings, [*load_sources(builtin_folders()), *overlays])

    def extract(
        self, text: str, *, context: Context = None, speaker: str = DEFAULT_SPEAKER
    ) -> list[Presupposition]:
        """Return what the speaker takes for granted, without duplicates, in the text's order."""
        [analysis] = self.analyze_many(
            [checked(text)], context=context, speaker=speaker, brief=True
        )
        return analysis.taken_for_granted()

    def analyze(
        self, text: str, *, context: Context = None, speaker: str = DEFAULT_SPEAKER
    ) -> Analysis:
        """Return the presuppositions of every status, and all else that is found in the text."""
        [analysis] = self.analyze_many([checked(text)], context=context, speaker=speaker)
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
        speaker: str = DEFAULT_SPEAKER,
        jobs: int = 1,
        scheduler: str | None = None,
        brief: bool = False,
    ) -> Iterator[Analysis]:
        """Yield what `analyze` gives for each text, each read after the same context.

        A `brief` analysis is quicker, and may lack redundant results, entities and implicatures.
        """
        task = partial(self._analyze_batch, messages_of(context, speaker), speaker, brief)
        return self._spread(task, batches_of_texts(each_checked(texts)), jobs, scheduler)

    def _spread(
        self,
        task: Callable[[list[Item]], list[Result]],
        work: Iterable[list[Item]],
        jobs: int,
        scheduler: str | None,
    ) -> Iterator[Result]:
        """Yield the task's results in order: from here, from processes or from a cluster."""
        if isinstance(jobs, bool) or not isinstance(jobs, int) or jobs < 1:
            raise InputError(f"jobs must be a whole number from 1, not {jobs!r}")
        if jobs > 1 and scheduler is not None:
            raise InputError("A cluster has its own workers: give jobs or a scheduler, not both.")
        if self.models:
            work = growing(work, self.models.batches_at_once)
        if scheduler is not None:
            return on_cluster(task, work, scheduler)
        if jobs > 1:
            uses_torch = self.models is not None or self.pipeline.parser.uses_torch
            serve = self.models.serve if self.models else None
            return in_processes(task, work, jobs, uses_torch=uses_torch, serve=serve)
        return chain.from_iterable(map(task, work))

    def _analyze_batch(
        self, context: list[Message], speaker: str, brief: bool, texts: list[str]
    ) -> list[Analysis]:
        readings = self._read(self._brief if brief else self.pipeline, texts, context, speaker)
        # The models' tensors are large, and must not wait to be freed.
        with nullcontext() if self.models else collector_paused():
            return [reading.analysis(brief=brief) for reading in readings]

    def read_many(self, texts: Iterable[str], *, context: Context = None) -> Iterator[Reading]:
        """Yield all that is known of each text, for presup's own tools."""
        return self._read(self.pipeline, each_checked(texts), messages_of(context), DEFAULT_SPEAKER)

    def _read(
        self, pipeline: Pipeline, texts: Iterable[str], context: list[Message], speaker: str
    ) -> Iterator[Reading]:
        readings = pipeline.read_many(texts, context, speaker)
        return consult(pipeline, self.models, readings) if self.models else readings

    def prepare(self, passages: Passages) -> Corpus:
        """Read passages once, so that many questions can be checked against them."""
        if isinstance(passages, Corpus):
            return passages
        return Corpus(self, sources_of(passages))

    def check(
        self,
        question: str,
        *,
        passages: Passages = (),
        history: Context = (),
        verifier: UserVerifier | None = None,
    ) -> Report:
        """Say whether the question rests on something that the evidence denies or does not give."""
        inquiry = inquiry_of({"question": question, "history": history})
        return self._check_batch(self.prepare(passages), verifier, [inquiry])[0]

    def check_many(
        self,
        rows: Iterable[Row],
        *,
        passages: Passages = (),
        verifier: UserVerifier | None = None,
        jobs: int = 1,
        scheduler: str | None = None,
    ) -> Iterator[Report]:
        """Yield a report for each row, in order. `passages` serve every row, beside its own."""
        if isinstance(rows, str | bytes | Mapping) or not isinstance(rows, Iterable):
            raise InputTypeError("rows must be an iterable of questions or of mappings")
        task = partial(self._check_batch, self.prepare(passages), verifier)
        inquiries = batches(
            map(inquiry_of, rows), lambda x: x.size + SHORTEST_TEXT, BATCH_CHARACTERS
        )
        return self._spread(task, inquiries, jobs, scheduler)

    def _check_batch(
        self, shared: Corpus, verifier: UserVerifier | None, inquiries: list[Inquiry]
    ) -> list[Report]:
        pipeline = self._rules_only
        cases = [
            Case(question, [shared, Corpus(self, sources)], history)
            for question, sources, history in inquiries
        ]
        return check(
            pipeline,
            cases,
            self.models.verifier if self.models and not verifier else None,
            verifier,
        )

    def classify(self, premise: str, hypothesis: str) -> Verdict:
        """Say whether the premise presupposes, entails or contradicts the hypothesis."""
        return next(self.classify_many([(premise, hypothesis)]))

    def classify_many(
        self, pairs: Iterable[tuple[str, str]], *, jobs: int = 1, scheduler: str | None = None
    ) -> Iterator[Verdict]:
        """Yield what `classify` gives for each pair: lazily, in order and in batches."""
        for verdict in self.verdicts_or_errors(pairs, jobs=jobs, scheduler=scheduler):
            if isinstance(verdict, InputError):
                raise verdict
            yield verdict

    def verdicts_or_errors(
        self, pairs: Iterable[tuple[str, str]], *, jobs: int = 1, scheduler: str | None = None
    ) -> Iterator[Verdict | InputError]:
        """Like `classify_many`, but a pair that cannot be judged gives its error, and no more."""
        work = batches(
            each_pair(pairs), lambda x: len("".join(x)) + SHORTEST_TEXT, BATCH_CHARACTERS
        )
        return self._spread(self._classify_batch, work, jobs, scheduler)

    def _classify_batch(self, pairs: list[tuple[str, str]]) -> list[Verdict | InputError]:
        return classify_pairs(self.pipeline, self.models, pairs)

    def embed(self, sentence: str) -> dict[str, str]:
        """Return a declarative sentence negated, questioned, under a modal and under "if"."""
        return embed(self.pipeline, checked(sentence, "sentence"))

    def audit(
        self,
        transcript_text: Volumes,
        *,
        witness: Names = (),
        examiner: Names = (),
        facts: str = "",
    ) -> Audit:
        """Return a transcript's questions, and flag those that assume what was never conceded.

        A case's volumes come in order, as a list or by name. `facts` holds what is stipulated.
        """
        volumes = read_volumes(transcript_text, witness, examiner)
        verifier = self.models.verifier if self.models else None
        return audit(self.pipeline, volumes, checked(facts, "facts"), verifier)

    def suggest(self, text: str) -> list[Suggestion]:
        """Propose triggers that the text lacks, and report those with nothing to refer to."""
        text = checked(text)
        return suggest(self.pipeline, self.models.masked if self.models else None, text)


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
