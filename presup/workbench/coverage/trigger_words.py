"""Says which words of a sentence are trigger words, and what each is counted under."""

from presup.english.syntax import lookup
from presup.english.syntax.tree import Word
from presup.lexicon.schema import Pattern
from presup.rules.builder import Outcome


def known_as(pattern: Pattern, word: Word) -> str | None:
    """Return the entry by which a rule's pattern names the word: by word, lemma or class."""
    if pattern.word:
        return word.lower if word.lower in pattern.word else None
    if pattern.lemma:
        return word.lemma if word.lemma in pattern.lemma else None
    for key in lookup.keys(word) if pattern.word_class else ():
        if any(word.lexicon.has(name, key) for name in pattern.word_class):
            return key
    return None


def headword(outcome: Outcome) -> str:
    """Return a lexical trigger's entry, as "find out", or a construction's marker, as "the"."""
    rule, captures = outcome.trigger.rule, outcome.match.captures
    if key := known_as(rule.match, outcome.anchor):
        return key
    if outcome.trigger.family == "name":
        return outcome.anchor.lower
    named = (captures[name] for name in rule.trigger if name in captures)
    marker = next(named, None) or min(words_of(outcome), key=lambda word: word.index)
    if marker.dep == "poss":
        # "Ann's" counts with every other "'s".
        marker = marker.child("case") or marker
    return marker.lemma if marker.pos == "VERB" else marker.lower


def words_of(outcome: Outcome) -> set[Word]:
    """Return the words that make up a match's trigger, without those that only stand between."""
    start, end = outcome.result.span
    anchor = outcome.anchor
    named = {anchor, *outcome.match.captures.values()}
    words = {
        word
        for word in anchor.sentence.words
        if start <= word.span[0] < end
        and (word in named or word.span[0] == start or word.span[1] == end)
    }
    return words | {anchor} if known_as(outcome.trigger.rule.match, anchor) else words
