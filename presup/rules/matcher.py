"""Matches a pattern against a word of the parse.

spaCy's DependencyMatcher cannot say that a dependent is optional or absent.
"""

from dataclasses import dataclass, field

from presup.english import constituents
from presup.english.syntax import lookup, nouns
from presup.english.syntax.tree import Word
from presup.lexicon.schema import Entry, Pattern
from presup.rules.conditions import TESTS


@dataclass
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
    found = Match({pattern.capture: word} if pattern.capture else {})
    if pattern.word_class:
        found.entries = [e for name in pattern.word_class for e in lookup.entries(word, name)]
        if not found.entries:
            return None
    if not _match_relatives(pattern, word, found) or not _passes_tests(pattern, word):
        return None
    if any(match(absent, child) for absent in pattern.without for child in word.children):
        return None
    if any(match(exception, word) for exception in pattern.unless):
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
    return (
        all(TESTS[name](word) for name in pattern.tests)
        and not any(TESTS[name](word) for name in pattern.failed_tests)
        and (not pattern.sort or any(nouns.is_sort(word, sort) for sort in pattern.sort))
        and not any(lookup.phrase_around(word, name) for name in pattern.outside)
    )


def _match_relatives(pattern: Pattern, word: Word, found: Match) -> bool:
    wanted = [(child, word.children) for child in pattern.children]
    if pattern.parent:
        wanted.append((pattern.parent, [word.head] if word.head else []))
    if pattern.previous:
        wanted.append((pattern.previous, [word.previous] if word.previous else []))
    if pattern.next:
        wanted.append((pattern.next, [word.next] if word.next else []))
    for relative, candidates in wanted:
        first = next(filter(None, (match(relative, each) for each in candidates)), None)
        if first:
            found.absorb(first)
        elif not relative.optional:
            return False
    return True
