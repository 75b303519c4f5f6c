"""A dependency tree that repairs can change and that knows nothing of the parser."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import wraps
from itertools import filterfalse
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from presup.lexicon.words import Lexicon
from presup.types import Span

if TYPE_CHECKING:
    from presup.english.constituents import Constituents

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
AUXILIARIES = ("aux", "auxpass")
NOUNS = ("NOUN", "PROPN")
NOMINALS = ("NOUN", "PROPN", "PRON", "NUM")
VERBS = ("VERB", "AUX")
QUOTES = frozenset("\"'`")
_INDEX = attrgetter("index")

Answer = TypeVar("Answer")


@dataclass(frozen=True, slots=True)
class Turn:
    """Who speaks, to whom, and in which of the caller's strings: None is the text itself."""

    speaker: str = "user"
    addressee: str = "assistant"
    source: int | None = None


@dataclass(eq=False, slots=True)
class Quotation:
    """Quoted speech, which may run over many sentences, and the verb that reports it.

    A line of dialogue that nothing introduces is not `reported`: it is a turn by someone unnamed.
    """

    verb: Word | None = None
    reported: bool = True


@dataclass(eq=False, slots=True)
class Word:
    """One token. `span` points into the caller's string, and `text` is its cleaned form."""

    sentence: Sentence = field(repr=False)
    index: int
    text: str
    lemma: str
    tag: str
    pos: str
    dep: str
    entity: str
    span: Span
    spaced: bool
    lower: str = field(init=False)
    lexicon: Lexicon = field(init=False, repr=False)
    head: Word | None = field(default=None, repr=False)
    children: list[Word] = field(default_factory=list, repr=False)
    quotation: Quotation | None = field(default=None, repr=False)
    memory: dict[object, Any] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        self.lower, self.lexicon = self.text.lower(), self.sentence.lexicon

    @property
    def previous(self) -> Word | None:
        """The token before this one."""
        return self.sentence.words[self.index - 1] if self.index else None

    @property
    def next(self) -> Word | None:
        """The token after this one."""
        return self.sentence.at(self.index + 1)

    @property
    def is_punctuation(self) -> bool:
        """Whether the token is a mark rather than a word, number or symbol."""
        return self.pos == "PUNCT"

    def is_a(self, *class_names: str) -> bool:
        """Tell whether the word or its lemma is in one of the classes."""
        classes = self.lexicon.classes
        for name in class_names:
            members = classes[name]
            if self.lower in members or self.lemma in members:
                return True
        return False

    def child(self, *deps: str) -> Word | None:
        """Return the first dependent with one of these relations."""
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def dependents(self, *deps: str) -> list[Word]:
        """Return every dependent with one of these relations."""
        return [child for child in self.children if child.dep in deps]

    def has_child(self, *words: str) -> bool:
        """Tell whether one of these words is a dependent."""
        return any(child.lower in words for child in self.children)

    def ancestors(self) -> Iterator[Word]:
        """Yield the heads above the word, nearest first."""
        head = self.head
        while head:
            yield head
            head = head.head

    def subtree(self, prune: Callable[[Word], bool] | None = None) -> list[Word]:
        """Return the word and all below it in order, less the branches that `prune` selects."""
        words = [self]
        for word in words:
            words += filterfalse(prune, word.children) if prune else word.children
        return sorted(words, key=_INDEX)

    def edges(self) -> tuple[Word, Word]:
        """Return the first and last words of the subtree, punctuation aside."""
        words = [word for word in self.subtree() if word.pos != "PUNCT"] or [self]
        return words[0], words[-1]

    def dominates(self, other: Word) -> bool:
        """Tell whether `other` is this word or below it."""
        return other is self or self in other.ancestors()

    def conjuncts(self) -> list[Word]:
        """Return the words coordinated after this one."""
        found = [self]
        for word in found:
            found.extend(word.dependents("conj"))
        return sorted(found[1:], key=_INDEX)

    def first_conjunct(self) -> Word:
        """Return the word that heads the coordination that this one is in."""
        word = self
        while word.dep == "conj" and word.head:
            word = word.head
        return word

    def attach(self, head: Word | None, dep: str) -> None:
        """Move the word under another. A head from below it first takes over its place."""
        if head is self:
            # A word that headed itself would send every walk up the tree round for ever.
            return
        if head and self.dominates(head):
            head.attach(self.head, self.dep)
        if self.head:
            self.head.children.remove(self)
        self.head, self.dep = head, dep
        if head:
            head.children.append(self)
            head.children.sort(key=_INDEX)


@dataclass(eq=False, slots=True)
class Sentence:
    """A parsed sentence, with the names of its repairs. A `settled` one will have no more."""

    lexicon: Lexicon = field(repr=False)
    source: str = field(repr=False)
    words: list[Word] = field(default_factory=list)
    tagged: bool = False
    settled: bool = False
    previous: Sentence | None = field(default=None, repr=False)
    position: int = 0
    turn: Turn = Turn()
    repairs: list[str] = field(default_factory=list)
    constituents: Constituents | None = field(default=None, repr=False)

    @property
    def root(self) -> Word:
        """The word that heads the sentence."""
        return next(word for word in self.words if word.head is None)

    @property
    def has_question_mark(self) -> bool:
        """Whether the closing punctuation asks."""
        # The caller's own text decides, since the cleaner adds a mark where there is none.
        return any("?" in self.source[slice(*word.span)] for word in self.words[-3:])

    def follow(self, previous: Sentence | None) -> None:
        """Take the place after another sentence."""
        self.previous, self.position = previous, previous.position + 1 if previous else 0

    def at(self, index: int) -> Word | None:
        """Return the word at a position, if there is one."""
        return self.words[index] if 0 <= index < len(self.words) else None

    def quote(self, words: list[Word]) -> tuple[str, Span]:
        """Return the caller's own text from the first of the words to the last, and its span."""
        start, end = min(word.span[0] for word in words), max(word.span[1] for word in words)
        return self.source[start:end], (start, end)


def remembered(question: Callable[[Word], Answer]) -> Callable[[Word], Answer]:
    """Work a fact about a word out only once, as soon as its sentence is settled."""

    @wraps(question)
    def ask(word: Word) -> Answer:
        if question in word.memory:
            return word.memory[question]  # type: ignore[no-any-return]
        answer = question(word)
        if word.sentence.settled:
            word.memory[question] = answer
        return answer

    return ask
