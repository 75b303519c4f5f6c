"""Decide whether two sentences state the same presupposition."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from nltk.stem.porter import PorterStemmer

THRESHOLD = 0.67

_SPELLED_OUT = {"’": "'", "won't": "will not", "can't": "can not", "n't": " not"}
_PARAPHRASES = {"used to": "before"}
_NEGATORS = {"cannot", "never", "no", "nobody", "none", "not", "nothing"}
_IGNORED = {
    *("a", "an", "the", "this", "that", "these", "those", "some"),
    *("am", "is", "are", "was", "were", "be", "been", "being"),
    *("do", "does", "did", "have", "has", "had", "having", "will", "would"),
    *("d", "ll", "m", "re", "s", "ve"),
    *("it", "its", "there", "for", "of", "to", "exactly", "exist", "exists"),
}
_CANONICAL = {
    "beforehand": "before",
    "earlier": "before",
    "formerly": "before",
    "previously": "before",
    "somebody": "someone",
    "something": "someone",
    "named": "called",
}
_STEMMER = PorterStemmer()


class _Content(NamedTuple):
    stems: frozenset[str]
    negated: bool


def written_words(sentence: str) -> list[str]:
    """Return the runs of letters and digits, in lower case."""
    return re.findall("[a-z0-9]+", sentence.lower())


def words(sentence: str) -> list[str]:
    """Return the words, with negative contractions spelled out and "used to" as "before"."""
    sentence = sentence.lower()
    for written, meant in (_SPELLED_OUT | _PARAPHRASES).items():
        sentence = sentence.replace(written, meant)
    return written_words(sentence)


def overlap(first: str, second: str) -> float:
    """Return the F1 of two sentences' content stems, or 0 if they differ in polarity."""
    one, other = _content(first), _content(second)
    shared = one.stems & other.stems
    if one.negated != other.negated or not shared:
        return 0.0
    return 2 * len(shared) / (len(one.stems) + len(other.stems))


def align(expected: Sequence[str], found: Sequence[str]) -> dict[int, int]:
    """Pair the indices of expected and found sentences one to one, closest pairs first."""
    closeness = {
        (left, right): overlap(expected[left], found[right])
        for left, right in product(range(len(expected)), range(len(found)))
    }
    open_pairs = [pair for pair, value in closeness.items() if value >= THRESHOLD]
    alignment = {}
    while open_pairs:
        left, right = max(open_pairs, key=lambda pair: (closeness[pair], pair))
        alignment[left] = right
        open_pairs = [pair for pair in open_pairs if pair[0] != left and pair[1] != right]
    return alignment


@cache
def _content(sentence: str) -> _Content:
    present = set(words(sentence))
    content_words = (_CANONICAL.get(word, word) for word in present - _IGNORED - _NEGATORS)
    return _Content(frozenset(map(_STEMMER.stem, content_words)), bool(present & _NEGATORS))
