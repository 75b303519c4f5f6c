"""What a clause says, in a form that can be compared."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from presup.discourse.stems import Stems
from presup.discourse.terms import ANYTHING, PARTY, Term

Time = Literal["prior", "past", "present", "future", "ever"]
EXISTS, HAS, IS = "exist", "have", "be"
# The marker of a clause or an adverb, whose words are compared as a whole.
UNANALYSED = "*"


class Role(NamedTuple):
    """A dependent other than the subject and the object, with its preposition if it has one."""

    marker: str
    term: Term


@dataclass(frozen=True)
class Proposition:
    """Who does what to what, in the active voice. The time "ever" is that of "never".

    "There is a dog" has the predicate `EXISTS`, and the dog as its object. A parser is often wrong
    about where a phrase hangs, so each one after the verb is a role of the clause.
    """

    subject: Term
    predicate: str
    object: Term | None = None
    roles: tuple[Role, ...] = ()
    negated: bool = False
    time: Time = "present"
    modal: str | None = None

    def denied(self) -> "Proposition":
        """Return the proposition with the other polarity."""
        return replace(self, negated=not self.negated)

    @cached_property
    def memory(self) -> dict[str, list["Proposition"]]:
        """What has been worked out from it."""
        return {}

    @cached_property
    def details(self) -> Stems:
        """The stems of the object and the other roles."""
        terms = filter(None, (self.object, *(role.term for role in self.roles)))
        return frozenset(word for term in terms for word in term.words)

    @cached_property
    def stems(self) -> Stems:
        """All its stems."""
        return self.details | self.subject.words | {self.predicate}

    @cached_property
    def topic(self) -> str:
        """The stem that any clause bearing on this one must have, or have a link to."""
        if self.predicate not in {EXISTS, HAS, IS}:
            return self.predicate
        terms = (self.object, self.subject, *(role.term for role in self.roles))
        # What a thing is, or where, can be denied in quite other words.
        is_rivalled = self.predicate == IS and (not self.object or self.object.reference == "name")
        heads = (
            term.head
            for term in terms[is_rivalled:]
            if term and term.head and term.reference != "pronoun" and term.head[0] != PARTY
        )
        return next(heads, self.predicate)


def existence(thing: Term, roles: tuple[Role, ...] = ()) -> Proposition:
    """Return the proposition that there is such a thing."""
    plain = replace(thing, reference="indefinite", negative=False)
    return Proposition(ANYTHING, EXISTS, plain if thing.head else thing, roles)
