"""One witness's record, or the stipulated facts: a store, and the place of each sentence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from presup.audit import denials
from presup.audit.attributions import CITED, TESTIFIED
from presup.audit.premises import Assumed
from presup.audit.wording import coverage, leaning, roots, stems_of
from presup.discourse.commitments import Commitment
from presup.discourse.compare import Construal
from presup.discourse.propositions import EXISTS, HAS, Proposition
from presup.discourse.stems import Stems, stems
from presup.discourse.store import Evidence, Store, Utterance, bearing
from presup.discourse.veridicality import Standpoint
from presup.english.syntax.tree import Sentence
from presup.lexicon.words import Lexicon
from presup.types import Bearing, Proof, Standing

STANDINGS: dict[Bearing, Standing] = {
    "supports": "established",
    "contradicts": "denied",
    "nearest": "new",
}
# How many of the store's nearest sentences are weighed.
NEAREST = 6


@dataclass(eq=False)
class Said:
    """A sentence on the record, with all that was `heard` in its exchange.

    If it is counsel's, the witness has answered to it, and a yes or no gives its `standpoint`.
    """

    sentence: Sentence
    heard: Stems
    quote: Callable[[], Proof]
    number: int | None = None
    standpoint: Standpoint | None = None
    is_counsels: bool = False

    @cached_property
    def roots(self) -> Stems:
        return roots(self.heard, self.sentence.lexicon)

    @cached_property
    def own_roots(self) -> Stems:
        """The roots of the sentence by itself."""
        return roots(stems_of(self.sentence.words), self.sentence.lexicon)

    def leaning(self, claim: Proposition) -> int:
        """Return 1 or -1 if it seems to be for or against the claim."""
        return leaning(self.sentence, claim, self.standpoint)


@dataclass(frozen=True)
class Settlement:
    """The entry that decides a claim. One that is only `nearest` seems to deny it, but may not."""

    bearing: Bearing
    entry: Said
    by_model: bool = False

    @property
    def proof(self) -> Proof:
        return replace(
            self.entry.quote(), bearing=self.bearing, by="model" if self.by_model else "rule"
        )


class Record:
    """What someone is committed to, and what they only let pass."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._store, self._passed = Store(lexicon), Store(lexicon)
        self._entries: dict[Utterance, Said] = {}
        self._passed_at: dict[Utterance, int] = {}
        self._introduced: dict[Proposition, Settlement] = {}
        incidental = stems(lexicon.words("incidental_word"), lexicon)
        self._construal = Construal(any_time=True, background=incidental)

    def __len__(self) -> int:
        return len(self._store)

    def add(
        self,
        entry: Said,
        read: Callable[[], list[Commitment]],
        background: Stems,
        keys: Stems = frozenset(),
    ) -> None:
        """Add a sentence, which is read only if a look-up reaches it or one of its other `keys`."""
        utterance = Utterance(entry.sentence, read, background)
        utterance.stems |= keys
        self._entries[self._store.add(utterance)] = entry

    def let_pass(self, premise: Assumed, number: int) -> None:
        """Note that the witness answered a question without contesting what it assumed."""
        assumed = [Commitment(premise.claim, premise.anchor, "asked")]
        utterance = Utterance(premise.anchor.sentence, assumed.copy)
        utterance.stems |= premise.claim.stems
        self._passed_at[self._passed.add(utterance)] = number

    def first_let_pass(self, premise: Assumed) -> int | None:
        """Return the question at which the premise was first let pass."""
        found = self._passed.evidence(premise.claim, construal=self._construal)
        return min(
            (self._passed_at[x.utterance] for x in found if x.relation == "follows"), default=None
        )

    def settlement(self, premise: Assumed, start: int | None = None) -> Settlement | None:
        """Return what decides the premise, whole or by a clause inside it, from an entry on."""
        if whole := self._of_claim(premise.claim, premise, start):
            return whole
        # To deny the forging is to deny that anyone helped with it.
        for part, is_all in premise.parts():
            found = self._of_claim(part, premise, start)
            if found and (is_all or found.bearing == "contradicts"):
                return found
        return None

    def nearest(self, stems: Stems) -> list[Said]:
        """Return the entries that take up most of the stems, the best first."""
        found = [self._entries[each] for each in self._store.nearest(stems, NEAREST)]
        return sorted(found, key=lambda each: -coverage(stems, each.roots))

    def since(self, start: int) -> list[Said]:
        """Return the entries from a position on."""
        return [self._entries[each] for each in self._store.between(start, len(self))]

    def has_mentioned(self, word: str) -> bool:
        """Tell whether the stem, or one that is linked to it, is anywhere on the record."""
        return self._store.has_mentioned(word, len(self))

    def _of_claim(
        self, claim: Proposition, premise: Assumed, start: int | None
    ) -> Settlement | None:
        is_repeated = premise.rule in {TESTIFIED, CITED}
        found = self._settlements(claim, premise, start, same_occasion=is_repeated)
        latest = next(found, None)
        if latest and latest.bearing != "supports" and is_repeated:
            # What was said once was said, whatever came after.
            return next((each for each in found if each.bearing == "supports"), latest)
        if (
            latest
            and latest.bearing == "supports"
            and claim.predicate in {EXISTS, HAS}
            and start is None
        ):
            # A thing is established where it was introduced, not wherever it was last named.
            return self._introduced.setdefault(claim, latest)
        return latest

    def _settlements(
        self, claim: Proposition, premise: Assumed, start: int | None, *, same_occasion: bool
    ) -> Iterator[Settlement]:
        construal = replace(self._construal, same_occasion=same_occasion)
        if start is not None:
            latest = reversed(self._store.between(start, len(self)))
            found: Iterator[Evidence] = (
                x for each in latest for x in bearing(claim, each, construal=construal)
            )
        else:
            found = self._store.evidence(claim, at=premise.anchor.sentence, construal=construal)
        for evidence in found:
            yield Settlement(_bearing(evidence, claim, premise), self._entries[evidence.utterance])


def _bearing(evidence: Evidence, claim: Proposition, premise: Assumed) -> Bearing:
    if evidence.relation == "follows":
        return "supports"
    return "contradicts" if denials.is_sure(evidence, claim, premise) else "nearest"
