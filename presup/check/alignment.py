"""How a claim's words line up with a statement's, where the comparison of clauses cannot tell."""

from dataclasses import dataclass
from functools import cached_property

from presup.check.claims import Claim, Cue
from presup.check.statements import Statement, disowner, is_abolished
from presup.discourse import values
from presup.discourse.links import links, listed
from presup.discourse.values import Value
from presup.english.syntax import verbs
from presup.english.syntax.arguments import agent_of, object_of
from presup.english.syntax.tree import Word

# Words are of one family if they share so many first letters, and all but the shorter's last two.
SHORTEST_ROOT = 5
MODIFIERS = ("compound", "amod", "nmod")


@dataclass(frozen=True)
class Alignment:
    """A claim and a statement."""

    claim: Claim
    statement: Statement

    @cached_property
    def partners(self) -> dict[Cue, list[Word]]:
        """The statement's words for each cue that it has. A heading gives a cue and no word."""
        found = {cue: self._words_for(cue) for cue in self.claim.cues}
        return {
            cue: words
            for cue, words in found.items()
            if words or cue.stem in self.statement.heading
        }

    def _words_for(self, cue: Cue) -> list[Word]:
        meanings = self.statement.meanings
        if cue.stem in meanings or cue.is_name:
            return meanings.get(cue.stem, [])
        events = links("event_verbs", cue.stem, cue.word.lexicon)
        found = [word for verb in events for word in meanings.get(verb, [])]
        return found or [
            x for x in self.statement.sentence.words if _are_cognate(cue.word.lower, x.lower)
        ]

    @property
    def missing(self) -> list[Cue]:
        return [cue for cue in self.claim.cues if cue not in self.partners]

    @cached_property
    def missing_values(self) -> list[Value]:
        given = [value for value, _ in self.statement.values]
        return [x for x in self.claim.values if not any(values.implies(each, x) for each in given)]

    @property
    def coverage(self) -> float:
        """The share of the claim's cues and values that the statement has."""
        wanted = len(self.claim.cues) + len(self.claim.values)
        return 1 - (len(self.missing) + len(self.missing_values)) / wanted

    @cached_property
    def focus(self) -> list[Word]:
        """The statement's words for what the claim predicates: its verb, or else its last cue."""
        verb = self.claim.verb
        heads = [verb, *verb.dependents("acomp", "dobj", "attr")] if verb else []
        ranked = sorted(
            self.partners, key=lambda x: (x.word is not verb, x.word not in heads, -x.word.index)
        )
        return next((self.partners[cue] for cue in ranked if self.partners[cue]), [])

    @property
    def is_denied(self) -> bool:
        """Whether the statement has the claim's predicate only as denied, or done away with."""
        said = self.claim.proposition
        is_current = not self.claim.is_existential and (said is None or said.time == "present")
        denied = (self.statement.denies(x) or (is_current and is_abolished(x)) for x in self.focus)
        return bool(self.focus) and all(denied)

    @property
    def is_disowned(self) -> bool:
        """Whether it has the predicate only as someone's claim, or as a supposition."""
        aligned = {word for words in self.partners.values() for word in words}
        above = [disowner(word) for word in self.focus]
        return bool(above) and all(word and word not in aligned for word in above)

    @property
    def is_reversed(self) -> bool:
        """Whether the claim's doer is the statement's undergoer, or the other way round."""
        verb = self.claim.verb
        said = next((word for word in self.focus if verbs.is_verb(word)), None)
        if verb is None or said is None or said not in self._of(verb):
            return False
        doers, undergoers = self._of(agent_of(verb)), self._of(object_of(verb))
        is_swapped = object_of(said) in doers and agent_of(said) in undergoers
        return is_swapped and agent_of(said) not in doers

    def _of(self, word: Word | None) -> list[Word]:
        return [x for cue, words in self.partners.items() if cue.word is word for x in words]

    @property
    def is_opposed(self) -> bool:
        """Whether the statement has the opposite of a word that it lacks."""
        return any(map(self.opposites, self.missing))

    def opposites(self, cue: Cue) -> list[Word]:
        lexicon, meanings = cue.word.lexicon, self.statement.meanings
        found = (
            *links("opposites", cue.stem, lexicon),
            *listed("opposite_verbs", cue.stem, lexicon),
        )
        return [word for each in found for word in meanings.get(each, [])]

    @property
    def has_rival_name(self) -> bool:
        """Whether a noun that the claim tells apart by a name has another name in the statement."""
        aligned = {word for words in self.partners.values() for word in words}
        for cue in self.claim.cues:
            head = cue.word.head if cue.word.dep in MODIFIERS else None
            given = [word.dependents(*MODIFIERS) for word in self._of(head)]
            is_replaced = given and all(each and aligned.isdisjoint(each) for each in given)
            are_names = cue.is_name and any(x.text.istitle() for each in given for x in each)
            if is_replaced and (are_names or cue not in self.partners):
                return True
        return False

    @property
    def cohesion(self) -> float:
        """The share of the claim's pairs of linked words that are close in the statement too."""
        pairs = [
            (words, above)
            for cue, words in self.partners.items()
            if words and (above := next(filter(None, map(self._of, cue.word.ancestors())), None))
        ]
        close = sum(any(_are_close(x, y) for x in one for y in other) for one, other in pairs)
        return close / max(1, len(self.claim.cues) - 1)


def _are_cognate(one: str, other: str) -> bool:
    root = max(SHORTEST_ROOT, min(len(one), len(other)) - 2)
    return len(one) >= root and other.startswith(one[:root])


def _are_close(one: Word, other: Word) -> bool:
    def near(word: Word) -> set[Word]:
        first = word.first_conjunct()
        return {word, first, *list(first.ancestors())[:2]}

    return not near(one).isdisjoint({other, other.head}) or not near(other).isdisjoint(
        {one, one.head}
    )
