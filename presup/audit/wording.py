"""Which of a proposition's stems say something."""

from presup.discourse.propositions import Proposition
from presup.discourse.stems import Stems
from presup.discourse.terms import PARTY, content_of
from presup.english.syntax.tree import Sentence
from presup.english.wording.clause import Token
from presup.lexicon.words import Lexicon


def sentence_stems(sentence: Sentence) -> Stems:
    """Return the stems of the sentence's content words, and of what its pronouns stand for."""
    return content_of([Token(word.text, word) for word in sentence.words], sentence.lexicon)


def details(said: Proposition, lexicon: Lexicon) -> Stems:
    """Return the stems that say something, apart from the subject and the verb."""
    return _telling(said.details, lexicon)


def content(said: Proposition, lexicon: Lexicon) -> Stems:
    """Return all the stems that say something."""
    is_light = lexicon.has("light_verb", said.predicate)
    return _telling(said.stems - {said.predicate} if is_light else said.stems, lexicon)


def _telling(words: Stems, lexicon: Lexicon) -> Stems:
    empty = ("incidental_word", "placeholder", "contentless_word")
    return frozenset(
        word
        for word in words
        if word[0] != PARTY
        and word not in lexicon.tables["pronouns"]
        and not any(lexicon.has(name, word) for name in empty)
    )
