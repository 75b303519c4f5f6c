"""One witness's record: what has been established, denied or let pass so far."""

from collections.abc import Callable
from dataclasses import dataclass

from presup.discourse.commitments import Commitment
from presup.discourse.compare import Construal, Relation
from presup.discourse.propositions import EXISTS, HAS, Proposition
from presup.discourse.stems import Stems, stems
from presup.discourse.store import Store, Utterance
from presup.english.syntax.tree import Sentence
from presup.lexicon.words import Lexicon
from presup.projection.projector import Projected
from presup.types import Standing

STANDINGS: dict[Relation, Standing] = {"follows": "established", "conflicts": "denied"}


@dataclass(frozen=True)
class Settlement:
    """How a claim stands, and the number of the question whose answer made it so."""

    standing: Standing = "new"
    number: int | None = None


class Record:
    """A store of what the witness is committed to, and one of what was only let pass."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._testimony, self._passed = Store(lexicon), Store(lexicon)
        self._numbers: dict[Utterance, int] = {}
        self._first_established: dict[Proposition, Settlement] = {}
        incidental = stems(lexicon.words("incidental_word"), lexicon)
        self._construal = Construal(any_time=True, background=incidental)

    def add(
        self, number: int, sentence: Sentence, heard: Stems, read: Callable[[], list[Commitment]]
    ) -> None:
        """Add a sentence, with the stems of its exchange. It is read if a look-up reaches it."""
        self._numbers[self._testimony.add(Utterance(sentence, read, heard))] = number

    def let_pass(self, found: Projected, number: int) -> None:
        """Note that the witness answered a question without contesting what it assumed."""
        anchor = found.candidate.anchor
        utterance = Utterance(anchor.sentence, [Commitment(found.candidate, anchor, "asked")].copy)
        utterance.stems |= found.claim.stems
        self._numbers[self._passed.add(utterance)] = number

    def first_let_pass(self, claim: Proposition) -> int | None:
        """Return the question at which the claim was first let pass."""
        found = self._passed.evidence(claim, construal=self._construal)
        return min(
            (self._numbers[x.utterance] for x in found if x.relation == "follows"), default=None
        )

    def settlement(self, claim: Proposition, at: Sentence) -> Settlement:
        """Return what the witness last said of a claim that is made in a sentence."""
        latest = next(self._testimony.evidence(claim, at=at, construal=self._construal), None)
        if latest is None:
            return Settlement()
        found = Settlement(STANDINGS[latest.relation], self._numbers[latest.utterance])
        if found.standing == "established" and claim.predicate in {EXISTS, HAS}:
            # A thing is established where it was introduced, not wherever it was last named.
            return self._first_established.setdefault(claim, found)
        return found
