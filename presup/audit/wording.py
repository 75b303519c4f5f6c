"""Which stems say something, and how far one wording takes up another's."""

from collections.abc import Iterable

from presup.discourse import veridicality
from presup.discourse.links import reach
from presup.discourse.propositions import Proposition
from presup.discourse.stems import NEGATION, Stems, stem
from presup.discourse.terms import PARTY, content_of, party_term
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import verbs
from presup.english.syntax.tree import Sentence, Word
from presup.english.wording.clause import Token
from presup.lexicon.words import Lexicon

# Words that start alike for this long are taken for one: "automatic" and "automatically".
ROOT_LETTERS = 6
_EMPTY = ("incidental_word", "placeholder", "contentless_word", "light_verb")


def stems_of(words: Iterable[Word]) -> Stems:
    """Return the stems of the content words, and of what the pronouns stand for."""
    tokens = [Token(word.text, word) for word in words]
    return content_of(tokens, tokens[0].word.lexicon) if tokens and tokens[0].word else frozenset()


def words_of(sentence: Sentence) -> str:
    """Return the sentence as it was spoken."""
    return sentence.quote(sentence.words)[0]


def telling(stems: Iterable[str], sentence: Sentence) -> Stems:
    """Return the stems that say something: no function word, and neither party to the sentence."""
    lexicon, turn = sentence.lexicon, sentence.turn
    parties = {
        x for name in (turn.speaker, turn.addressee) for x in party_term(name, lexicon).words
    }
    return frozenset(
        word
        for word in set(stems) - parties - {NEGATION}
        if word
        and word[0] != PARTY
        and word not in lexicon.tables["pronouns"]
        and word not in lexicon.tables["modals"]
        and not any(lexicon.has(name, word) for name in _EMPTY)
    )


def has_any(class_name: str, stems: Iterable[str], lexicon: Lexicon) -> bool:
    """Tell whether any of the stems is that of a word in the class."""
    name = f"{class_name}, stemmed"
    if name not in lexicon.derived:
        lexicon.derived[name] = {stem(word, lexicon): () for word in lexicon.words(class_name)}
    return any(word in lexicon.derived[name] for word in stems)


def _root(word: str) -> str:
    """Return how the stem starts, less the particle of "clock in"."""
    return word.partition(" ")[0][:ROOT_LETTERS]


def roots(stems: Iterable[str], lexicon: Lexicon) -> Stems:
    """Return the roots of the stems, and of those that are linked to them."""
    return frozenset(_root(linked) for word in stems for linked in reach(word, lexicon))


def coverage(stems: Stems, heard: Stems) -> float:
    """Return the share of the stems whose roots were heard."""
    return sum(_root(word) in heard for word in stems) / max(1, len(stems))


def leaning(sentence: Sentence, claim: Proposition, standpoint: Standpoint | None = None) -> int:
    """Return 1 if the sentence speaks of the claim's event with its polarity, or -1 if not with it.

    It is a hint, which looks at neither who did it nor to what.
    """
    lexicon, topic = sentence.lexicon, _root(claim.topic)
    for word in sentence.words:
        own = stem(word.text, lexicon)
        if _root(own) == topic or claim.topic in reach(own, lexicon):
            verb = word if verbs.is_verb(word) else verbs.clause_head(word)
            if sign := veridicality.outcome(verb, standpoint) if verb else 0:
                return -sign if claim.negated else sign
    return 0
