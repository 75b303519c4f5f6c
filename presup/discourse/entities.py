"""The referents that a text makes available to later sentences."""

from collections.abc import Iterator

from presup.discourse.commitments import is_referring_indefinite
from presup.discourse.veridicality import is_available
from presup.english.syntax import lookup, names, nouns
from presup.english.syntax.tree import Sentence, Word
from presup.english.wording import phrases
from presup.types import Entity


def entities_of(sentence: Sentence, presupposed: set[Word]) -> Iterator[Entity]:
    """Yield the indefinites that really introduce something, and the presupposed noun phrases."""
    for word in sentence.words:
        introduced = is_referring_indefinite(word) and is_available(word)
        if (word in presupposed and not nouns.is_quantified(word)) or (
            introduced and not lookup.phrase_around(word, "indefinite_idiom")
        ):
            yield Entity(*sentence.quote(_core(word)))


def _core(head: Word) -> list[Word]:
    """Return the noun with the words before it: what follows may hold another noun phrase."""
    if head.pos == "PROPN":
        return names.name_words(head)
    tokens = phrases.referring(head).tokens
    return [token.word for token in tokens if token.word and token.word.index <= head.index]
