"""A clause as `suggest` compares it with another: who does what, and apart from that, when."""

from dataclasses import dataclass
from typing import Self

from presup.discourse.clauses import propositions_of
from presup.discourse.identity import Identity
from presup.discourse.propositions import Proposition
from presup.discourse.terms import Term, content_of
from presup.english.syntax import adjuncts, verbs
from presup.english.syntax.arguments import is_time_adjunct, subject_of
from presup.english.syntax.tree import Word
from presup.english.wording.clause import Token


@dataclass(frozen=True)
class Statement:
    """`words` are the clause's own, and `times` those of them that say when it holds."""

    verb: Word
    said: Proposition
    words: list[Word]
    times: list[Word]

    @classmethod
    def of(cls, verb: Word) -> Self | None:
        """Read a clause, unless it has no subject or several objects."""
        found = propositions_of(verb)
        if len(found) != 1 or subject_of(verb) is None:
            return None

        def is_apart(word: Word) -> bool:
            joined = word.head is verb and word.dep in {"conj", "cc", "mark", "parataxis"}
            return word.is_punctuation or joined or adjuncts.is_supplement(word)

        times = [w for child in verb.children if _says_when(child) for w in child.subtree()]
        return cls(verb, found[0], verb.subtree(is_apart), times)

    @property
    def when(self) -> set[str]:
        return {word.lower for word in self.times}

    @property
    def details(self) -> frozenset[str]:
        """The stems of all but the subject, the verb, the object and the time."""
        words = frozenset(
            word for role in self.said.roles if not role.term.value for word in role.term.words
        )
        return words - content_of((Token(w.text, w) for w in self.times), self.verb.lexicon)

    def has(self, *class_names: str) -> bool:
        """Tell whether a word of one of the classes is in the clause, or joins it on."""
        joints = self.verb.dependents("cc", "mark", "advmod")
        if self.verb.dep == "conj" and self.verb.head:
            joints += self.verb.head.dependents("cc")
        return any(word.is_a(*class_names) for word in (*self.words, *joints))

    def shares_subject(self, earlier: Self) -> bool:
        """Tell whether the two clauses are about the same thing."""
        if subject_of(self.verb) is subject_of(earlier.verb):
            return True
        return self._refers_back(self.said.subject, earlier.said.subject)

    def shares_object(self, earlier: Self) -> bool:
        """Tell whether the two have the same object or predicate, or none."""
        new, old = self.said.object, earlier.said.object
        if new is None or old is None:
            return new is old
        if new.reference == "indefinite":
            return (new.reference, new.words, new.value) == (old.reference, old.words, old.value)
        return self._refers_back(new, old)

    def _refers_back(self, new: Term, old: Term) -> bool:
        if new.reference == "anything":
            # The unnamed agent of two passives.
            return new == old and bool(verbs.read_group(self.verb).passive)
        if new.reference == "indefinite":
            # A bare plural, as in "sales rose".
            return new.plural and new.value is None and new == old
        return new.is_specific and Identity(self.verb.lexicon).covers(old, new)


def _says_when(dependent: Word) -> bool:
    return is_time_adjunct(dependent) or dependent.is_a("sequence_adverb")
