"""A sentence's phrase structure as an `nltk.Tree`, and tgrep conditions on its words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from presup.english.syntax.brackets import Bracket, derive_brackets
from presup.english.syntax.tgrep import compile_pattern
from presup.english.syntax.tree import Sentence, Word

if TYPE_CHECKING:
    from nltk.tree import ParentedTree

ROOT = "ROOT"
# Round brackets would be read as part of the tree.
ESCAPES = str.maketrans({"(": "-LRB-", ")": "-RRB-"})


def check(pattern: str) -> None:
    """Raise ValueError, with a one-line reason, unless this is a usable tgrep pattern."""
    compile_pattern(pattern)


def matches(word: Word, pattern: str) -> bool:
    """Tell whether the pattern matches the word's part-of-speech node or a phrase that it heads.

    The head of a phrase is that one of its words which is highest in the dependency tree.
    """
    return any(map(compile_pattern(pattern), _constituents(word.sentence).headed_by(word)))


def tree(sentence: Sentence) -> ParentedTree:
    """Return the tree that patterns are matched against."""
    return _constituents(sentence).root


def bracketed(sentence: Sentence) -> str:
    """Return the tree on one line, as the Penn Treebank writes it."""
    return " ".join(str(tree(sentence)).split())


def _constituents(sentence: Sentence) -> Constituents:
    if sentence.constituents is None:
        sentence.constituents = Constituents(sentence, derive_brackets)
    return sentence.constituents


class Constituents:
    """One sentence's tree, which is not parsed or built until something asks for it."""

    def __init__(self, sentence: Sentence, parse: Callable[[Sentence], list[Bracket]]) -> None:
        self._sentence, self._parse = sentence, parse

    @property
    def root(self) -> ParentedTree:
        """The node above the whole sentence."""
        return self._nodes[0]

    def headed_by(self, word: Word) -> list[ParentedTree]:
        """Return the word's phrases from the largest down, and its part-of-speech node."""
        return self._nodes[1][word]

    @cached_property
    def _nodes(self) -> tuple[ParentedTree, dict[Word, list[ParentedTree]]]:
        from nltk.tree import ParentedTree

        words = self._sentence.words
        rank = {word: (word.is_punctuation, len(list(word.ancestors()))) for word in words}
        opening: dict[int, list[Bracket]] = defaultdict(list)
        for bracket in sorted(self._parse(self._sentence), key=lambda bracket: -bracket.end):
            opening[bracket.start].append(bracket)

        root = ParentedTree(ROOT, [])
        headed: dict[Word, list[ParentedTree]] = defaultdict(list)
        unclosed = [(root, len(words))]
        for word in words:
            while unclosed[-1][1] <= word.index:
                unclosed.pop()
            for label, start, end in [*opening[word.index], (word.tag, word.index, word.index + 1)]:
                node = ParentedTree(label, [])
                unclosed[-1][0].append(node)
                unclosed.append((node, end))
                headed[min(words[start:end], key=rank.__getitem__)].append(node)
            unclosed[-1][0].append(word.text.translate(ESCAPES))
        return root, headed
