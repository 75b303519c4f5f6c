"""The pronouns of a text whose referents are sure."""

from collections.abc import Iterator

from presup.discourse import mentions, pronouns
from presup.discourse.mentions import Mention
from presup.english.syntax import names
from presup.english.syntax.tree import NOUNS, Sentence, Word
from presup.types import Reference


def references_of(sentence: Sentence) -> Iterator[Reference]:
    """Yield each third-person pronoun that is resolved, with its noun phrase."""
    for word in sentence.words:
        if (found := pronouns.resolution(word)) and found.mention.head.pos in NOUNS:
            earlier = found.mention.head.sentence
            phrase = earlier.quote(_words(found.mention))
            yield Reference(*sentence.quote([word]), *phrase, earlier.turn.source)


def _words(mention: Mention) -> list[Word]:
    head = mention.head
    heads = [head, *head.conjuncts()] if mention.coordinated else [head]
    return [word for each in heads for word in _core(each)]


def _core(head: Word) -> list[Word]:
    """Return the noun with the words before it: what follows may hold another noun phrase."""
    before = [child for child in head.children if child.index < head.index]
    kept = [word for word in before if word.dep in mentions.MODIFIERS or word.dep == "poss"]
    words = [head, *(word.edges()[0] for word in kept)]
    return words + names.name_words(head) if head.pos == "PROPN" else words
