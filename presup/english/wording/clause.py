"""The one clause type, from which the realiser builds every sentence."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from presup.english.syntax.nouns import Agreement
from presup.english.syntax.tree import Word
from presup.english.syntax.verbs import VerbGroup
from presup.lexicon.words import Lexicon


class Abstention(Exception):  # noqa: N818 - an outcome, not an error
    """No good sentence can be built. The message says why."""


@dataclass(frozen=True, slots=True)
class Token:
    """A word to be written, and the word of the text that it comes from, if any."""

    text: str
    word: Word | None = None


@dataclass(frozen=True, slots=True)
class Phrase:
    """A run of words without punctuation, which the realiser restores from the text."""

    tokens: tuple[Token, ...]
    head: Word | None = None
    agreement: Agreement = "singular"
    relation: str = ""

    @classmethod
    def of(cls, text: str) -> Phrase:
        """Make a phrase of words that are not from the text."""
        return cls(tuple(Token(part) for part in text.split()))

    @property
    def role(self) -> str:
        """The relation that it has been given, or else that of its head in the parse."""
        return self.relation or (self.head.dep if self.head else "")

    def holds(self, word: Word) -> bool:
        """Tell whether this word of the text is in the phrase."""
        return any(token.word is word for token in self.tokens)

    def without(self, words: Iterable[Word]) -> Phrase:
        """Leave these words out."""
        gone = set(words)
        kept = tuple([token for token in self.tokens if token.word not in gone])
        return self if len(kept) == len(self.tokens) else replace(self, tokens=kept)

    def prefixed(self, text: str) -> Phrase:
        """Put new words in front."""
        return replace(self, tokens=(*Phrase.of(text).tokens, *self.tokens))

    def substituted(self, words: Iterable[Word], tokens: Iterable[Token]) -> Phrase:
        """Put the tokens where the first of these words stands, and leave the rest of them out."""
        gone, pending = set(words), list(tokens)
        result: list[Token] = []
        for token in self.tokens:
            if token.word in gone:
                result.extend(pending)
                pending = []
            else:
                result.append(token)
        return replace(self, tokens=tuple(result))


@dataclass(frozen=True, slots=True)
class Clause:
    """A subject, a verb group and ordered dependents.

    `partners` are verb phrases coordinated with this one, which share its subject and features;
    each has the conjunction before it as its `link`. `prior` places the clause at an earlier time.
    """

    lexicon: Lexicon
    group: VerbGroup
    head: Word | None = None
    subject: Phrase | None = None
    opening: tuple[Phrase, ...] = ()
    middle: tuple[Phrase, ...] = ()
    rest: tuple[Phrase, ...] = ()
    partners: tuple[Clause, ...] = ()
    link: str = ""
    prior: bool = False

    def with_group(self, group: VerbGroup) -> Clause:
        """Give the clause another verb group."""
        return replace(self, group=group)

    def with_subject(self, subject: Phrase) -> Clause:
        """Give the clause another subject, with which the verb then agrees."""
        return replace(self, subject=subject, group=replace(self.group, agreement=None))

    def phrases(self) -> Iterator[Phrase]:
        """Yield the subject and every dependent, the partners' too."""
        yield from self.opening
        if self.subject:
            yield self.subject
        yield from self.middle
        yield from self.rest
        for partner in self.partners:
            yield from partner.phrases()

    def words(self) -> list[Word]:
        """Return the words of the text that the clause uses."""
        verbs = [clause.head for clause in (self, *self.partners) if clause.head]
        return verbs + [t.word for phrase in self.phrases() for t in phrase.tokens if t.word]

    def mapped(self, change: Callable[[Phrase], Phrase]) -> Clause:
        """Apply a change to every phrase, and leave out those that it empties."""

        def each(phrases: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
            return tuple(phrase for phrase in map(change, phrases) if phrase.tokens)

        subject = change(self.subject) if self.subject else None
        return replace(
            self,
            subject=subject if subject and subject.tokens else None,
            opening=each(self.opening),
            middle=each(self.middle),
            rest=each(self.rest),
            partners=tuple(partner.mapped(change) for partner in self.partners),
        )

    def without(self, words: Iterable[Word]) -> Clause:
        """Leave these words out."""
        gone = set(words)
        return self.mapped(lambda phrase: phrase.without(gone))

    def substituted(self, words: Iterable[Word], tokens: Iterable[Token]) -> Clause:
        """Put the tokens in the place of these words, which one phrase holds."""
        gone, new = set(words), tuple(tokens)
        return self.mapped(lambda phrase: phrase.substituted(gone, new))

    def without_dependents(self, unwanted: Callable[[Word], bool]) -> Clause:
        """Leave out the dependents, other than the subject, whose heads are unwanted."""
        heads = [p.head for p in self.phrases() if p.head and p is not self.subject]
        return self.without(word for head in heads if unwanted(head) for word in head.subtree())
