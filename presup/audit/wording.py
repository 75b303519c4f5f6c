"""The stems of a proposition, and the same proposition in the other party's mouth."""

from dataclasses import replace

from presup.discourse.propositions import Proposition
from presup.discourse.terms import NEGATION, Term, stem
from presup.english.syntax import nouns
from presup.english.syntax.tree import Sentence
from presup.english.wording import anaphora
from presup.lexicon.words import Lexicon


def sentence_stems(sentence: Sentence) -> frozenset[str]:
    """Return the stems of all the sentence's words."""
    return frozenset(stem(word.text, sentence.lexicon) for word in sentence.words)


def names_meant(sentence: Sentence) -> frozenset[str]:
    """Return the stems of the names that the sentence's "he" and "she" may stand for."""
    return frozenset(
        stem(part.text, sentence.lexicon)
        for word in sentence.words
        if nouns.pronoun(word) in anaphora.GENDERS
        for name in anaphora.candidates(word)
        if name.pos == "PROPN"
        for part in (name, *name.dependents("compound"))
    )


def is_negated(sentence: Sentence) -> bool:
    """Tell whether the sentence holds "not", "never", "nobody" or the like."""
    return NEGATION in sentence_stems(sentence) or any(map(nouns.is_negative, sentence.words))


def all_stems(said: Proposition) -> frozenset[str]:
    """Return every stem of the proposition, those of its pronouns' referents included."""
    terms = filter(None, (said.subject, said.object))
    return said.rest.union({said.predicate}, *({term.head, *term.words} for term in terms))


def details(said: Proposition, lexicon: Lexicon) -> frozenset[str]:
    """Return the stems that say something, apart from the subject and the verb."""
    words = said.rest | _own_words(said.object)
    return frozenset(word for word in words if _is_telling(word, lexicon))


def content(said: Proposition, lexicon: Lexicon) -> frozenset[str]:
    """Return all the stems that say something."""
    words = {word for word in _own_words(said.subject) if _is_telling(word, lexicon)}
    if not lexicon.has("light_verb", said.predicate):
        words.add(said.predicate)
    return details(said, lexicon) | words


def _own_words(term: Term | None) -> frozenset[str]:
    return term.words if term and term.reference != "pronoun" else frozenset()


def _is_telling(word: str, lexicon: Lexicon) -> bool:
    empty = ("incidental_word", "placeholder", "contentless_word")
    return word not in lexicon.tables["pronouns"] and not any(lexicon.has(n, word) for n in empty)


def as_counsel_says(said: Proposition, lexicon: Lexicon) -> Proposition:
    """Turn the witness's "I" and "my" into "you" and "your"."""

    def swapped(word: str) -> str:
        return lexicon.lookup("other_party", word) or word

    def turned(term: Term) -> Term:
        return replace(term, head=swapped(term.head), words=frozenset(map(swapped, term.words)))

    return replace(
        said,
        subject=turned(said.subject),
        object=said.object and turned(said.object),
        rest=frozenset(map(swapped, said.rest)),
    )
