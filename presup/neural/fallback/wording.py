"""Compares sentences by their content words, where no parse of them is at hand or to be trusted."""

import re

from presup.discourse.terms import NEGATION, stems
from presup.english.wording.clause import Token
from presup.lexicon.words import Lexicon

Content = frozenset[str]

# The share of content words at which two sentences say the same.
SAME = 0.67
# One more word is news beside a sentence this short: "her son competed" beside "she has a son".
SHORT = 2

_WORD = re.compile(r"[^\W_]+?(?=n't\b)|n't\b|[^\W_]+")


def content(text: str, lexicon: Lexicon) -> Content:
    """Return the stems of the content words, polarity and time aside."""
    words = _WORD.findall(text.replace("’", "'"))
    found = stems(map(Token, words), lexicon) - {NEGATION}
    return frozenset(stem for stem in found if not lexicon.has("earlier_adverb", stem))


def resemblance(one: Content, other: Content) -> float:
    """Return the share of their words that two sentences have in common, from 0 to 1."""
    return 2 * len(one & other) / max(1, len(one) + len(other))


def restates(new: Content, old: Content) -> bool:
    """Tell whether the new sentence says what the old one does, or nearly."""
    return resemblance(new, old) >= SAME and (new <= old or len(old) > SHORT)
