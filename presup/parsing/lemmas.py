"""spaCy's attribute ruler and lemmatizer, with their answers remembered.

They try every pattern at every token, and take longer than the tagger and parser together.
"""

from typing import Any, NamedTuple

import numpy
from spacy.attrs import DEP, LEMMA, ORTH, POS, TAG
from spacy.matcher import Matcher
from spacy.pipeline import AttributeRuler, Lemmatizer
from spacy.tokens import Doc

MAX_REMEMBERED = 60_000
PLAIN_TESTS = {"TAG", "DEP", "LOWER", "IS_SPACE"}
PLAIN_ATTRIBUTES = {"TAG", "DEP", "POS", "LEMMA", "MORPH"}


class _Answer(NamedTuple):
    labels: tuple[int, int, int]
    # As text, since a memory zone may free its hash.
    lemma: str
    may_open_phrase: bool


def can_be_remembered(ruler: object, lemmatizer: Any) -> bool:
    """Tell whether the two set no more than tags and lemmas, and go by no more than spelling."""
    if type(ruler) is not AttributeRuler or not isinstance(lemmatizer, Lemmatizer):
        return False
    rules: Any = ruler.patterns
    tests = (test for rule in rules for pattern in rule["patterns"] for test in pattern)
    return (
        lemmatizer.mode == "rule"
        and not lemmatizer.overwrite
        and all(set(rule["attrs"]) <= PLAIN_ATTRIBUTES for rule in rules)
        and all(set(test) <= PLAIN_TESTS for test in tests)
    )


class RememberedLemmas:
    """Gives the parts of speech and lemmas that the two give. It leaves out morphology."""

    def __init__(self, ruler: Any, lemmatizer: Any) -> None:
        self._ruler, self._lemmatizer = ruler, lemmatizer
        patterns = [pattern for rule in ruler.patterns for pattern in rule["patterns"]]
        self._longest = max(map(len, patterns), default=1)
        self._openers = Matcher(ruler.vocab)
        self._openers.add(0, [pattern[:1] for pattern in patterns if len(pattern) > 1])
        self._answers: dict[tuple[int, ...], _Answer] = {}

    def __call__(self, doc: Doc) -> Doc:
        if len(self._answers) > MAX_REMEMBERED:
            self._answers.clear()
            self._lemmatizer.cache = {}
        keys = map(tuple, doc.to_array([ORTH, TAG, DEP]).tolist())
        answers = [
            self._answers.get(key) or self._learnt(key, doc, n) for n, key in enumerate(keys)
        ]
        add = doc.vocab.strings.add
        rows: Any = numpy.array(
            [(*each.labels, add(each.lemma)) for each in answers], dtype="uint64"
        )
        doc.from_array([TAG, DEP, POS, LEMMA], rows.reshape(-1, 4))
        for n, answer in enumerate(answers):
            if answer.may_open_phrase:
                self._apply_rules(doc, n, n + self._longest)
        return doc

    def _learnt(self, key: tuple[int, ...], doc: Doc, n: int) -> _Answer:
        may_open_phrase = bool(self._openers(doc[n : n + 1], allow_missing=True))
        self._apply_rules(doc, n, n + 1)
        token = doc[n]
        lemma = token.lemma_ or self._lemmatizer.lemmatize(token)[0]
        self._answers[key] = _Answer((token.tag, token.dep, token.pos), lemma, may_open_phrase)
        return self._answers[key]

    def _apply_rules(self, doc: Doc, start: int, end: int) -> None:
        matches = self._ruler.match(doc[start:end])
        self._ruler.set_annotations(doc, [(*rule, start + a, start + b) for *rule, a, b in matches])
