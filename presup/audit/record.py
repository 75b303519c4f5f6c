"""One witness's record: what has been established, denied or let pass so far."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from presup.audit.wording import all_stems, details
from presup.discourse.compare import Relation, compare, covers
from presup.discourse.facts import Fact
from presup.discourse.links import related
from presup.discourse.propositions import EXISTS, HAS, IS, Proposition
from presup.discourse.store import MENTIONS_CONSULTED, NEARBY_SENTENCES, Discourse, Utterance
from presup.discourse.terms import NEGATION, Term
from presup.english.syntax.tree import Sentence
from presup.lexicon.words import Lexicon
from presup.types import Standing

STANDINGS: dict[Relation, Standing] = {"follows": "established", "conflicts": "denied"}


@dataclass(kw_only=True)
class Entry(Utterance):
    """A sentence on the record. `heard` holds the stems of the exchange that it is from."""

    number: int
    heard: frozenset[str]
    read_facts: Callable[[], list[Fact]] = field(repr=False)

    @cached_property
    def facts(self) -> list[Fact]:
        return self.read_facts()

    @cached_property
    def latest_first(self) -> list[tuple[Proposition, frozenset[str]]]:
        """What the facts say, each with its stems."""
        return [(fact.proposition, all_stems(fact.proposition)) for fact in reversed(self.facts)]


@dataclass(frozen=True)
class Settlement:
    """How a claim stands, and the number of the question whose answer made it so."""

    standing: Standing = "new"
    number: int | None = None


class Record:
    """A discourse that holds only what the witness is committed to, in counsel's words."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._discourse = Discourse(lexicon)
        self._entries: list[Entry] = []
        self._first_established: dict[Proposition, Settlement] = {}
        self._let_pass: dict[str, list[tuple[Proposition, int]]] = {}

    def add(
        self,
        number: int,
        sentence: Sentence,
        heard: frozenset[str],
        read_facts: Callable[[], list[Fact]],
    ) -> None:
        """Add a sentence, whose facts are read only if a look-up reaches it."""
        entry = Entry(
            len(self._entries), sentence, number=number, heard=heard, read_facts=read_facts
        )
        self._entries.append(entry)
        self._discourse.append(entry)

    def let_pass(self, claim: Proposition, number: int) -> None:
        """Note that the witness answered a question without contesting what it assumed."""
        self._let_pass.setdefault(claim.topic, []).append((claim, number))

    def first_let_pass(self, claim: Proposition) -> int | None:
        """Return the question at which the claim was first let pass."""
        for passed, number in self._let_pass.get(claim.topic, ()):
            if passed == claim or self._is_restated(passed, claim, details(passed, self._lexicon)):
                return number
        return None

    def settlement(self, claim: Proposition) -> Settlement:
        """Return what the witness last said of the claim."""
        found = self._latest(claim)
        if found.standing == "established" and claim.predicate in {EXISTS, HAS}:
            # A thing is established where it was introduced, not wherever it was last named.
            return self._first_established.setdefault(claim, found)
        return found

    def _latest(self, claim: Proposition) -> Settlement:
        narrower_denial = Settlement()
        topics = related(claim.topic, self._lexicon)
        for entry in self._about(claim):
            for said, stems in entry.latest_first:
                if topics.isdisjoint(stems) or not self._is_in_reach(entry, said, claim):
                    continue
                relation = compare(said, claim, self._lexicon)
                if relation == "unknown" and self._is_restated(said, claim, entry.heard):
                    relation = "follows"
                if relation != "unknown":
                    return Settlement(STANDINGS[relation], entry.number)
                if narrower_denial.number is None and self._takes_up_denial(said, claim):
                    narrower_denial = Settlement("denied", entry.number)
        return narrower_denial

    def _about(self, claim: Proposition) -> Iterator[Entry]:
        """Yield the entries that may bear on the claim, however long ago, the latest first."""
        discourse = self._discourse
        on_topic = discourse.mentioning(claim.topic)
        positions = set(sorted(on_topic)[-MENTIONS_CONSULTED:])
        for word in details(claim, self._lexicon) - {claim.topic}:
            positions.update(sorted(on_topic & discourse.mentioning(word))[-MENTIONS_CONSULTED:])
        return (self._entries[position] for position in sorted(positions, reverse=True))

    def _is_in_reach(self, entry: Entry, said: Proposition, claim: Proposition) -> bool:
        """Testimony stands, but "it" moves on, and "no letter" does not rule out every letter."""
        if len(self._entries) - entry.position <= NEARBY_SENTENCES:
            return True
        if said.negated and claim.predicate == EXISTS and said.predicate != EXISTS:
            return False
        return not (self._is_vague(said.subject) and self._is_vague(claim.subject))

    def _is_vague(self, term: Term) -> bool:
        return term.reference == "pronoun" and term.head in {"it", "they"}

    def _is_restated(self, said: Proposition, claim: Proposition, heard: frozenset[str]) -> bool:
        """Tell whether the claim is the same event, with no detail that its exchange lacked."""
        if (said.negated, said.modal) != (claim.negated, claim.modal) or said.time == "future":
            return False
        wanted, own = details(claim, self._lexicon), details(said, self._lexicon)
        if any(w == NEGATION or self._lexicon.has("unrealising_word", w) for w in own - wanted):
            return False
        if claim.predicate == EXISTS:
            is_named = bool(said.object and claim.object and said.object.head == claim.object.head)
            is_there = said.predicate in {EXISTS, HAS} and not said.negated
            return is_named and is_there and wanted <= heard
        if said.predicate != claim.predicate or not self._may_be(said.subject, claim.subject):
            return False
        if said.negated:
            return own == wanted
        if claim.object and not (said.object and self._may_be(said.object, claim.object)):
            return False
        return wanted <= (own if claim.predicate == IS else own | heard)

    def _may_be(self, said: Term, claimed: Term) -> bool:
        if said.head == claimed.head or covers(said, claimed, self._lexicon):
            return said.excluded == claimed.excluded and not (
                said.words & {"i", "you"} and claimed.words & {"he", "she", "they"}
            )
        # A name and "he" are often further apart than a pronoun's referents are looked for.
        pronoun, other = (said, claimed) if said.reference == "pronoun" else (claimed, said)
        return pronoun.head in {"he", "she"} and other.reference == "name"

    def _takes_up_denial(self, said: Proposition, claim: Proposition) -> bool:
        """After a no to "Did you sign a form on Monday?", "you signed the form" is that signing."""
        if not said.negated or claim.negated or claim.predicate in {EXISTS, HAS, IS}:
            return False
        if said.object is None or said.object.reference != "indefinite":
            return False
        adds_nothing = details(claim, self._lexicon) <= details(said, self._lexicon)
        widened = replace(said, rest=claim.rest)
        return adds_nothing and compare(widened, claim, self._lexicon) == "conflicts"
