"""Finds words of a parse in the lexicon: particle verbs, frames and fixed phrases."""

from collections.abc import Iterator

from presup.english.syntax.tree import VERBS, Word, remembered
from presup.lexicon.schema import Entry, Frame

ANY_WORD = "*"
ANY_POSSESSIVE = "one's"
WILDCARDS = (ANY_WORD, ANY_POSSESSIVE)


def own_keys(word: Word) -> list[str]:
    """Return the keys of a word by itself. A verb with a particle is another verb."""
    particle = word.child("prt") if word.pos in VERBS else None
    if particle:
        return [f"{word.lemma} {particle.lower}"]
    keys = [word.lemma] if word.lemma == word.lower else [word.lemma, word.lower]
    following = word.next
    if word.pos == "VERB" and following and following.head is word and following.dep == "advmod":
        keys.insert(0, f"{word.lemma} {following.lower}")
    return keys


def governed_keys(preposition: Word) -> list[str]:
    """Return the keys of a preposition together with the word that governs it."""
    governor, tail = preposition.head, preposition.lower
    if governor and governor.pos in {"ADP", "ADV"} and governor.head:
        governor, tail = governor.head, f"{governor.lower} {tail}"
    return [f"{key} {tail}" for key in own_keys(governor)] if governor else []


@remembered
def keys(word: Word) -> list[str]:
    """Return the keys under which a class may list the word."""
    if word.dep == "prep":
        return [*governed_keys(word), word.lower]
    return own_keys(word)


def entries(word: Word, class_name: str) -> Iterator[Entry]:
    """Yield what a class says of the word."""
    members = word.lexicon.classes[class_name]
    for key in keys(word):
        yield from members.get(key, ())


def predicate_entries(word: Word, frame: Frame) -> list[Entry]:
    """Return what any class says of the word when it takes a clause in this frame."""
    return [entry for key in keys(word) for entry in word.lexicon.predicates(key, frame)]


def phrase_around(word: Word, class_name: str) -> list[Word]:
    """Return the words of a listed phrase that includes this one, or nothing."""
    index = word.lexicon.phrases(class_name)
    forms = [word.lower, word.lemma, *([ANY_POSSESSIVE] if word.tag == "PRP$" else [])]
    for form in dict.fromkeys(forms):
        for position, parts in index.get(form, ()):
            start = word.index - position
            window = word.sentence.words[max(start, 0) : start + len(parts)]
            if len(window) == len(parts) and all(map(_fits, window, parts)):
                return window
    return []


def _fits(word: Word, part: str) -> bool:
    if part == ANY_POSSESSIVE:
        return word.tag == "PRP$"
    return part in {ANY_WORD, word.lower, word.lemma}
