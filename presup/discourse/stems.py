"""Word stems, and how far two wordings overlap where no parse is at hand or to be trusted."""

import re
from collections.abc import Iterable

from presup.english.syntax import morphology
from presup.lexicon.words import Lexicon

Stems = frozenset[str]
NEGATION = "not"
# The share of content words at which two sentences say the same.
SAME = 0.67
# One more word is news beside a sentence this short: "her son competed" beside "she has a son".
SHORT = 2
_WORD = re.compile(r"\d+(?:\.\d+)+|[^\W_]+?(?=n't\b)|n't\b|[^\W_]+")


def stem(text: str, lexicon: Lexicon) -> str:
    """Return one form for all of a word's inflections, whatever the tagger made of them."""
    known = lexicon.derived.setdefault("stems", {})
    if (found := known.get(text)) is None:
        if len(known) >= morphology.CACHE_SIZE:
            known.clear()
        found = known[text] = (_stem(text.lower(), lexicon),)
    return found[0]


def _stem(lower: str, lexicon: Lexicon) -> str:
    if lexicon.has("negator", lower) or lower == "never":
        return NEGATION
    for table in ("pronoun_forms", "numbers", "auxiliaries", "modals"):
        if listed := lexicon.lookup(table, lower):
            return listed
    return morphology.base_form(lower)


def stems(texts: Iterable[str], lexicon: Lexicon) -> Stems:
    """Return the stems of the words that carry content."""
    found = [stem(text, lexicon) for text in texts if text[0].isalnum()]
    # A closing "before" gives the time, wherever the parser has hung it.
    if found and lexicon.has("earlier_adverb", found[-1]):
        found.pop()
    return frozenset(each for each in found if not lexicon.has("contentless_word", each))


def content(text: str, lexicon: Lexicon) -> Stems:
    """Return the stems of a text's content words, polarity and time aside."""
    found = stems(_WORD.findall(text.replace("’", "'")), lexicon) - {NEGATION}
    return frozenset(each for each in found if not lexicon.has("earlier_adverb", each))


def resemblance(one: Stems, other: Stems) -> float:
    """Return the share of their stems that two wordings have in common, from 0 to 1."""
    return 2 * len(one & other) / max(1, len(one) + len(other))


def restates(new: Stems, old: Stems) -> bool:
    """Tell whether the new sentence says what the old one does, or nearly."""
    return resemblance(new, old) >= SAME and (new <= old or len(old) > SHORT)
