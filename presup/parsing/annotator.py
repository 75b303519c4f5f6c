"""Runs a spaCy pipeline over documents: with no more work than is needed, and in bounded memory."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import chain
from operator import itemgetter
from typing import Any

from spacy.attrs import ENT_TYPE, IS_LOWER, NORM, POS, SENT_START, SPACY
from spacy.language import Language
from spacy.pipeline import EntityRecognizer, Tok2Vec
from spacy.symbols import ADJ, AUX, DET, NOUN, PRON, PROPN, PUNCT, X
from spacy.tokens import Doc, Span, Token

from presup.parsing.arithmetic import FastArithmetic
from presup.parsing.batches import batches
from presup.parsing.lemmas import RememberedLemmas, can_be_remembered
from presup.parsing.models import PRIVATE

RECOGNISER = "ner"
# The tokens to either side of a name that the recogniser is shown. More seldom changes its mind.
NAME_CONTEXT = 3
# A transformer pads a batch to its longest text, so it is given a few of like length at a time.
PADDED_BATCH = 8
# Other encoders are fastest on as much as fits in the processor's cache.
ENCODER_TOKENS = 400
# How many new strings spaCy may keep for good. Keeping the commonest makes it faster.
MAX_NEW_STRINGS = 30_000
_NAME_SIGNS = [IS_LOWER, POS, SENT_START]
_KEPT = [NORM, SPACY, SENT_START]


class Annotator:
    """A pipeline whose entity recogniser, which is its slowest part, looks only near names."""

    def __init__(self, nlp: Language) -> None:
        self.nlp = nlp
        self._recogniser = _detachable_recogniser(nlp)
        self._stages = _stages(nlp, without=self._recogniser)
        self._pads = has_transformer(nlp)
        self._string_limit = len(nlp.vocab.strings) + MAX_NEW_STRINGS
        self._arithmetic = FastArithmetic(nlp)
        self._lock = threading.RLock()

    @contextmanager
    def workspace(self) -> Iterator[None]:
        """Within this, documents can be made. After it, they must not be touched."""
        # A zone that ends frees the strings of every thread, so a caller's pipeline never gets one.
        with self._lock:
            is_full = (
                self.nlp.meta.get(PRIVATE) and len(self.nlp.vocab.strings) > self._string_limit
            )
            with self.nlp.memory_zone() if is_full else nullcontext(), self._arithmetic.in_use():
                yield

    def parse(self, docs: list[Doc]) -> list[Doc]:
        """Return the documents parsed, but perhaps without entities."""
        order = sorted(range(len(docs)), key=lambda n: len(docs[n]) * self._pads)
        docs = [docs[n] for n in order]
        for stage in self._stages:
            docs = list(self._through(stage, docs))
        return [doc for _, doc in sorted(zip(order, docs, strict=True), key=itemgetter(0))]

    def annotate(self, docs: list[Doc]) -> list[Doc]:
        """Return the documents parsed, with the entity types of their names."""
        docs = self.parse(docs)
        if self._recogniser is None:
            return docs
        # A shared encoder has seen the context already.
        context = 1 if _listens(self._recogniser) else NAME_CONTEXT
        stretches = [span for doc in docs for span in _near_names(doc, context)]
        excerpts = self._recogniser.pipe(map(_excerpt, stretches), batch_size=len(stretches) or 1)
        for span, excerpt in zip(stretches, excerpts, strict=True):
            for token, label in zip(span, excerpt.to_array(ENT_TYPE).tolist(), strict=True):
                token.ent_type = label
        return docs

    def _through(self, stage: Any, docs: list[Doc]) -> Iterable[Doc]:
        if not hasattr(stage, "pipe"):
            return map(stage, docs)
        groups = batches(docs, len, ENCODER_TOKENS) if isinstance(stage, Tok2Vec) else [docs]
        return chain.from_iterable(
            stage.pipe(group, batch_size=PADDED_BATCH if self._pads else len(group))
            for group in groups
        )


def has_transformer(nlp: Language) -> bool:
    """Tell whether the pipeline runs on torch, as `en_core_web_trf` does."""
    return any("transformer" in nlp.get_pipe_meta(name).factory for name in nlp.pipe_names)


def _stages(nlp: Language, without: object) -> list[Any]:
    stages: list[Any] = [component for _, component in nlp.pipeline if component is not without]
    end = len(stages) - (isinstance(stages[-1], EntityRecognizer))
    if end > 2 and can_be_remembered(*stages[end - 2 : end]):
        stages[end - 2 : end] = [RememberedLemmas(*stages[end - 2 : end])]
    return stages


def _detachable_recogniser(nlp: Language) -> Any | None:
    """Return the recogniser if it comes last, works alone and needs no transformer's output."""
    assigning = [name for name in nlp.pipe_names if "doc.ents" in nlp.get_pipe_meta(name).assigns]
    if assigning != [RECOGNISER] or nlp.pipe_names[-1] != RECOGNISER:
        return None
    recogniser: Any = nlp.get_pipe(RECOGNISER)
    if nlp.get_pipe_meta(RECOGNISER).factory != RECOGNISER:
        return None
    return None if has_transformer(nlp) and _listens(recogniser) else recogniser


def _listens(component: Any) -> bool:
    return any("listener" in layer.name.lower() for layer in component.model.walk())


def _near_names(doc: Doc, context: int) -> Iterator[Span]:
    start = end = 0
    for position, (is_lower, pos, opens) in enumerate(doc.to_array(_NAME_SIGNS).tolist()):
        if pos == PROPN or (not is_lower and _may_be_name(doc[position], opens=opens == 1)):
            if position - context > end:
                if end:
                    yield doc[start:end]
                start = position - context
            end = position + context + 1
    if end:
        yield doc[start:end]


def _may_be_name(token: Token, *, opens: bool) -> bool:
    is_likely = token.pos in {NOUN, ADJ, X} if opens else token.pos not in {PRON, DET, AUX, PUNCT}
    return is_likely and token.text[0].isupper()


def _excerpt(span: Any) -> Doc:
    excerpt = Doc(span.vocab, words=[token.text for token in span])
    excerpt.from_array(_KEPT, span.to_array(_KEPT))
    excerpt.tensor = span.doc.tensor[span.start : span.end]
    return excerpt
