"""Whether one proposition's content includes another's, role by role: polarity and time aside."""

from dataclasses import dataclass, replace

from presup.discourse import values
from presup.discourse.identity import Identity
from presup.discourse.links import are_synonyms
from presup.discourse.propositions import EXISTS, IS, UNANALYSED, Proposition, Role
from presup.discourse.stems import NEGATION, Stems
from presup.discourse.terms import ANYTHING, Term
from presup.english.syntax import names
from presup.english.syntax.tree import Word

# Markers that say so little that each can stand for another.
VAGUE_MARKERS = frozenset({"", "at", "to"})


@dataclass(frozen=True)
class Entailment:
    """A way to match terms, and the stems that need no support."""

    identity: Identity
    background: Stems = frozenset()

    def implies(self, strong: Proposition, weak: Proposition) -> bool:
        """Tell whether the strong one says all that the weak one does."""
        lexicon = self.identity.lexicon
        if not are_synonyms(strong.predicate, weak.predicate, lexicon, "v"):
            return False
        if not self.identity.covers(strong.subject, weak.subject, self.background):
            return False
        said = strong.details | self.background | {role.marker for role in strong.roles}
        if not self._implies_object(strong, weak, said):
            return False
        left_out = {x for role in strong.roles for x in (role.marker, *role.term.words)}
        left_out -= weak.details | {role.marker for role in weak.roles}
        if any(word == NEGATION or lexicon.has("unrealising_word", word) for word in left_out):
            return False
        return all(self._has_role(strong, role, said) for role in weak.roles)

    def _implies_object(self, strong: Proposition, weak: Proposition, said: Stems) -> bool:
        theme, lexicon = strong.object, self.identity.lexicon
        if weak.object is None:
            needs_object = strong.predicate == IS or lexicon.has(
                "incomplete_verb", strong.predicate
            )
            return theme is None or bool(weak.roles) or not needs_object
        if theme is None:
            # Whoever wins, wins something.
            return weak.negated and _is_anything(weak.object)
        return self.identity.covers(theme, weak.object, said)

    def _has_role(self, strong: Proposition, role: Role, said: Stems) -> bool:
        marker, term = role
        if _is_anything(term) and not (self.identity.sure and marker):
            return True
        own = [*strong.roles, *([Role("", strong.object)] if strong.object else [])]
        fitting = (each.term for each in own if fit(each.marker, marker))
        if marker != UNANALYSED and any(self._fills(x, term, marker, said) for x in fitting):
            return True
        # The same thing in another role is not this role: "from Oslo" is not "to Oslo".
        if (
            term.value
            or not term.words
            or any(term.head == each.term.head != "" for each in strong.roles)
        ):
            return False
        unsaid = {marker} - VAGUE_MARKERS - {UNANALYSED, "about"}
        return self.identity.has_words(
            said, term.words | (set() if strong.predicate == EXISTS else unsaid)
        )

    def _fills(self, narrow: Term, broad: Term, marker: str, said: Stems) -> bool:
        if self.identity.covers(narrow, broad, said):
            return True
        inner, outer = place_name(narrow), place_name(broad)
        is_located = marker in {"at", "to", "from"} and inner is not None and outer is not None
        return is_located and values.lies_within(inner or "", outer or "", self.identity.lexicon)


def fit(one: str, other: str) -> bool:
    """Tell whether two markers can mark the same role."""
    return (
        one == other
        or {one, other} <= VAGUE_MARKERS
        or {one, other} in ({"", "for"}, {"to", "for"})
    )


def place_name(term: Term) -> str | None:
    """Return a name in lower case, as the tables of places have it."""
    named = term.referent if term.head and not term.plural else None
    if not isinstance(named, Word) or named.child("conj"):
        return None
    return " ".join(w.lower for w in names.name_words(named)) if named.pos == "PROPN" else None


def _is_anything(term: Term) -> bool:
    return replace(term, negative=False) == ANYTHING
