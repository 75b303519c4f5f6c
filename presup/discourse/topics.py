"""What a word, a clause or a claim is about, so that only what may bear on a claim is read."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from presup.discourse.links import is_phrasal_verb, kinds, listed, reach, synonyms
from presup.discourse.paraphrases import paraphrases
from presup.discourse.propositions import EXISTS, HAS, IS, Proposition
from presup.discourse.stems import Stems, stem
from presup.discourse.terms import term_of
from presup.english.syntax import nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import Word, remembered
from presup.lexicon.words import Lexicon

FUNCTIONAL = frozenset({"DET", "ADP", "CCONJ", "SCONJ", "PART", "PUNCT"})


def keys_of(word: Word) -> Iterator[str]:
    """Yield the stems under which a word is indexed."""
    lexicon, verb = word.lexicon, word.head
    if word.is_punctuation:
        return
    own = stem(word.text, lexicon)
    yield own
    if word.pos == "VERB":
        yield word.lemma
    if verb and verb.pos == "VERB" and 0 < word.index - verb.index < 4:
        phrase = f"{stem(verb.text, lexicon)} {word.lower}"
        yield from [phrase] if is_phrasal_verb(phrase, lexicon) else []
    if verb and word.dep == "amod":
        # "Only child" says what neither of its words does.
        phrase = f"{own} {stem(verb.text, lexicon)}"
        yield from (
            [phrase]
            if listed("excludes", phrase, lexicon) or listed("brings", phrase, lexicon)
            else []
        )
    # With so light a verb, the pronoun is all that the clause is about.
    if verb and verb.lemma in {HAS, IS} and word.pos == "PRON" and nouns.pronoun(word):
        yield term_of(word).head


@remembered
def reach_of(source: Word) -> Stems:
    """Return the topics on which the word's clause or phrase could bear."""
    near = [source, *source.children]
    if verbs.is_verb(source):
        # A light verb leaves the topic to its arguments, which may be borrowed or in a list.
        near = source.subtree(verbs.is_verb) if _is_light(source) else near
        near += filter(None, [subject_of(source), source.head if source.dep == "relcl" else None])
    telling = (word for word in near if word.pos not in FUNCTIONAL or word.dep in {"prt", "prep"})
    return frozenset(
        x for word in telling for key in keys_of(word) for x in reach(key, word.lexicon)
    )


def is_echoed(noun: Word) -> bool:
    """Tell whether any other word of its sentence could bear on there being such a thing."""
    own = stem(noun.text, noun.lexicon)
    using, reaching = _counts(noun.sentence.words[0])
    return reaching[own] > 1 or sum(using[each] for each in reach(own, noun.lexicon)) > 1


@remembered
def _counts(first: Word) -> tuple[Counter[str], Counter[str]]:
    """Count the words of a sentence that use each stem, and those that are linked to it."""
    keys = [
        key
        for word in first.sentence.words
        if word.pos not in FUNCTIONAL
        for key in {*keys_of(word)}
    ]
    return Counter(keys), Counter(chain.from_iterable(reach(key, first.lexicon) for key in keys))


def _is_light(verb: Word) -> bool:
    own = stem(verb.text, verb.lexicon)
    is_owning = not {IS, HAS, EXISTS}.isdisjoint(synonyms(own, verb.lexicon))
    return is_owning or verb.is_a("acquiring_verb", "support_verb", "occurring_verb")


def topics_of(claim: Proposition, lexicon: Lexicon) -> tuple[set[str], tuple[str, ...]]:
    """Return the claim's topics, and broader words: that there is no animal bears on a dog."""
    is_thing = claim.predicate in {EXISTS, HAS, IS}
    topics = {each.topic for each in paraphrases(claim, lexicon)}
    return topics, kinds(claim.topic, lexicon) if is_thing else ()
