"""Runs a spaCy pipeline over documents: with no more work than is needed, and in bounded memory."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from operator import itemgetter
from typing import Any

from spacy.language import Language
from spacy.pipeline import AttributeRuler
from spacy.tokens import Doc, Token

from presup.parsing.arithmetic import FastArithmetic
from presup.parsing.ruler import RememberingRuler

RECOGNISER = "ner"
# The tokens to either side of a name that the recogniser is shown. More seldom changes its mind.
NAME_CONTEXT = 3
# A transformer pads a batch to its longest text, so it is given a few of like length at a time.
PADDED_BATCH = 8
# How many new strings spaCy may keep for good. Keeping the commonest makes it faster.
MAX_NEW_STRINGS = 30_000
MAX_CACHED_LEMMAS = 30_000


class Annotator:
    """A pipeline whose entity recogniser, which takes 40% of its time, looks only near names."""

    def __init__(self, nlp: Language) -> None:
        self.nlp = nlp
        self._recogniser = _detachable_recogniser(nlp)
        self._stages: list[Any] = [
            RememberingRuler(component) if isinstance(component, AttributeRuler) else component
            for _, component in nlp.pipeline
            if component is not self._recogniser
        ]
        self._pads = has_transformer(nlp)
        self._string_limit = len(nlp.vocab.strings) + MAX_NEW_STRINGS
        self._arithmetic = FastArithmetic(nlp)
        self._lock = threading.RLock()

    @contextmanager
    def workspace(self) -> Iterator[None]:
        """Within this, documents can be made. After it, they must not be touched."""
        is_full = len(self.nlp.vocab.strings) > self._string_limit
        zone: AbstractContextManager[object] = self.nlp.memory_zone() if is_full else nullcontext()
        # A zone that ends frees the strings of every thread.
        with self._lock, zone, self._arithmetic.in_use():
            yield
        for _, component in self.nlp.pipeline:
            cache = getattr(component, "cache", None)
            if isinstance(cache, dict) and len(cache) > MAX_CACHED_LEMMAS:
                cache.clear()

    def parse(self, docs: list[Doc]) -> list[Doc]:
        """Return the documents parsed, but perhaps without entities."""
        order = sorted(range(len(docs)), key=lambda n: len(docs[n]) * self._pads)
        docs, size = [docs[n] for n in order], PADDED_BATCH if self._pads else len(docs)
        for stage in self._stages:
            is_batched = hasattr(stage, "pipe")
            docs = list(stage.pipe(docs, batch_size=size) if is_batched else map(stage, docs))
        return [doc for _, doc in sorted(zip(order, docs, strict=True), key=itemgetter(0))]

    def annotate(self, docs: list[Doc]) -> list[Doc]:
        """Return the documents parsed, with the entity types of their names."""
        docs = self.parse(docs)
        if self._recogniser is None:
            return docs
        stretches = [tokens for doc in docs for tokens in _near_names(doc)]
        excerpts = self._recogniser.pipe(map(_excerpt, stretches), batch_size=len(stretches) or 1)
        for tokens, excerpt in zip(stretches, excerpts, strict=True):
            for token, recognised in zip(tokens, excerpt, strict=True):
                token.ent_type = recognised.ent_type
        return docs


def has_transformer(nlp: Language) -> bool:
    """Tell whether the pipeline runs on torch, as `en_core_web_trf` does."""
    return any("transformer" in nlp.get_pipe_meta(name).factory for name in nlp.pipe_names)


def _detachable_recogniser(nlp: Language) -> Any | None:
    """Return the recogniser if it comes last, works alone and needs no other component's output."""
    assigning = [name for name in nlp.pipe_names if "doc.ents" in nlp.get_pipe_meta(name).assigns]
    if assigning != [RECOGNISER] or nlp.pipe_names[-1] != RECOGNISER:
        return None
    recogniser: Any = nlp.get_pipe(RECOGNISER)
    if nlp.get_pipe_meta(RECOGNISER).factory != RECOGNISER:
        return None
    listens = any("listener" in layer.name.lower() for layer in recogniser.model.walk())
    return None if listens else recogniser


def _near_names(doc: Doc) -> Iterator[list[Token]]:
    tokens = list(doc)
    start = end = 0
    for position in (token.i for token in tokens if _may_be_name(token)):
        if position - NAME_CONTEXT > end:
            if end:
                yield tokens[start:end]
            start = position - NAME_CONTEXT
        end = position + NAME_CONTEXT + 1
    if end:
        yield tokens[start:end]


def _may_be_name(token: Token) -> bool:
    if not token.text[0].isupper():
        return False
    if token.is_sent_start:
        return token.pos_ in {"PROPN", "NOUN", "ADJ", "X"}
    return token.pos_ not in {"PRON", "DET", "AUX"}


def _excerpt(tokens: list[Token]) -> Doc:
    excerpt = Doc(
        tokens[0].vocab,
        words=[token.text for token in tokens],
        spaces=[bool(token.whitespace_) for token in tokens],
        sent_starts=[n == 0 or bool(token.is_sent_start) for n, token in enumerate(tokens)],
    )
    for copy, token in zip(excerpt, tokens, strict=True):
        copy.norm_ = token.norm_
    return excerpt
