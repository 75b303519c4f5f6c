"""Finds a sentence's phrases with benepar."""

import os
import warnings

import spacy
from spacy.tokens import Doc

from presup.english.syntax.brackets import Bracket, derive_brackets
from presup.english.syntax.tree import Sentence
from presup.parsing.benepar_model import load_component

TOO_LONG = "exceeds the maximum supported length"
UNREADABLE_WORD = "_"


class BeneparParser:
    """benepar in a pipeline of its own, reading copies of presup's tokens.

    It never sees the caller's `Language` or `Doc`, whose `to_bytes` its annotations would break.
    """

    def __init__(self, model: str | os.PathLike[str]) -> None:
        self._nlp = spacy.blank("en")
        self._component = load_component(model, self._nlp)

    def brackets(self, sentence: Sentence) -> list[Bracket]:
        """Return benepar's phrases, or the derived ones if the sentence is too long for it."""
        try:
            with warnings.catch_warnings():
                # torch_struct's distributions warn on every use.
                warnings.filterwarnings("ignore", message=".*arg_constraints")
                doc = self._component(self._document(sentence))
        except ValueError as error:
            if TOO_LONG not in str(error):
                raise
            return derive_brackets(sentence)
        return [
            Bracket(label, span.start, span.end)
            for span in doc[:]._.constituents
            for label in span._.labels
        ]

    def _document(self, sentence: Sentence) -> Doc:
        words = sentence.words
        return Doc(
            self._nlp.vocab,
            words=[_readable(word.text) for word in words],
            spaces=[word.spaced and word is not words[-1] for word in words],
            sent_starts=[word.index == 0 for word in words],
        )


def _readable(text: str) -> str:
    """Stand in for a token that would give no subword, which benepar cannot align."""
    visible = "".join(c for c in text if c.isprintable() and not c.isspace() and c != "\ufffd")
    return visible or UNREADABLE_WORD
