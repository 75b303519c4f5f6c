"""Matches a pattern against a word of the parse.

spaCy's DependencyMatcher cannot say that a dependent is optional or absent.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from presup.english import constituents
from presup.english.syntax import lookup, nouns
from presup.english.syntax.tree import Word
from presup.lexicon.schema import Entry, Pattern
from presup.rules.conditions import TESTS


@dataclass(slots=True)
class Match:
    """The captured words, and what the first class that the pattern names says of its word."""

    captures: dict[str, Word] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)

    def absorb(self, other: "Match") -> None:
        """Add the findings of a part of the pattern."""
        self.captures.update(other.captures)
        self.entries = self.entries or other.entries


def match(pattern: Pattern, word: Word | None) -> Match | None:
    """Return the match of the pattern at this word, if there is one."""
    if word is None or not has_labels(pattern, word):
        return None
    if pattern.side and not _is_on_side(pattern.side, word):
        return None
    found = Match({pattern.capture: word} if pattern.capture else {}, [])
    for name in pattern.word_class:
        found.entries += lookup.entries(word, name)
    if pattern.word_class and not found.entries:
        return None
    if not _match_relatives(pattern, word, found) or not _passes_tests(pattern, word):
        return None
    if _is_excepted(pattern, word):
        return None
    # Last, since building and searching the constituency tree costs most.
    return None if pattern.tree and not constituents.matches(word, pattern.tree) else found


def has_labels(pattern: Pattern, word: Word) -> bool:
    """Tell whether the word's spelling and labels, with no look at its neighbours, fit."""
    return not (
        (pattern.dep and word.dep not in pattern.dep)
        or (pattern.word and word.lower not in pattern.word)
        or (pattern.lemma and word.lemma not in pattern.lemma)
        or (pattern.tag and word.tag not in pattern.tag)
        or (pattern.pos and word.pos not in pattern.pos)
    )


def _is_on_side(side: str, word: Word) -> bool:
    return word.head is not None and (word.index < word.head.index) == (side == "before")


def _passes_tests(pattern: Pattern, word: Word) -> bool:
    for name in pattern.tests:
        if not TESTS[name](word):
            return False
    for name in pattern.failed_tests:
        if TESTS[name](word):
            return False
    if pattern.sort and not any(nouns.is_sort(word, sort) for sort in pattern.sort):
        return False
    return not (pattern.outside and any(lookup.phrase_around(word, n) for n in pattern.outside))


def _is_excepted(pattern: Pattern, word: Word) -> bool:
    for absent in pattern.without:
        if _first_match(absent, word.children):
            return True
    return bool(pattern.unless) and any(match(exception, word) for exception in pattern.unless)


def _match_relatives(pattern: Pattern, word: Word, found: Match) -> bool:
    for child in pattern.children:
        if not _absorbs(found, child, word.children):
            return False
    return (
        (not pattern.parent or _absorbs(found, pattern.parent, [word.head]))
        and (not pattern.previous or _absorbs(found, pattern.previous, [word.previous]))
        and (not pattern.next or _absorbs(found, pattern.next, [word.next]))
    )


def _absorbs(found: Match, relative: Pattern, candidates: Sequence[Word | None]) -> bool:
    """Add the relative's first match, and tell whether the pattern may go on."""
    if first := _first_match(relative, candidates):
        found.absorb(first)
    return first is not None or relative.optional


def _first_match(pattern: Pattern, candidates: Sequence[Word | None]) -> Match | None:
    for candidate in candidates:
        if found := match(pattern, candidate):
            return found
    return None
