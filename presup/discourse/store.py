"""The one store of commitments: built once, and then asked many times."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from presup.discourse.commitments import Commitment, commitments_at, doubts_of, may_commit
from presup.discourse.compare import USUAL, Construal, Relation, compare
from presup.discourse.index import Index
from presup.discourse.propositions import EXISTS, Proposition
from presup.discourse.stems import Stems
from presup.discourse.topics import keys_of, reach_of, topics_of
from presup.english.syntax.tree import Sentence, Word
from presup.lexicon.words import Lexicon

# Definites and earlier states change their reference or truth as a text moves on.
NEARBY_SENTENCES = 3
# How long "I did not see anything" is still about the situation in question.
SITUATION_SENTENCES = 2

# Tells by the word that would give a commitment whether that is worth working out.
Usable = Callable[[Word], bool]


@dataclass(eq=False)
class Utterance:
    """A sentence in the store. What it commits one to is worked out only if a look-up reaches it.

    `read` gives the commitments where they are not those of the sentence's own words, and
    `background` holds the stems of what was in the air as it was said.
    """

    sentence: Sentence
    read: Callable[[], list[Commitment]] | None = None
    background: Stems = frozenset()
    accommodated: list[Commitment] = field(default_factory=list)

    @cached_property
    def sources(self) -> list[Word]:
        """The words that could give a commitment."""
        return list(filter(may_commit, self.sentence.words))

    @cached_property
    def doubts(self) -> list[Commitment]:
        return doubts_of(self.sentence)

    @cached_property
    def stems(self) -> Stems:
        """The stems under which it is indexed."""
        return frozenset(key for word in self.sentence.words for key in keys_of(word))

    @cached_property
    def _given(self) -> list[Commitment]:
        return self.read() if self.read else []

    def commitments(
        self, worth: Usable | None = None, usable: Usable | None = None
    ) -> Iterator[Commitment]:
        """Yield what it says, the last first, and then what it has taken for granted.

        Only the sources that are `worth` it are read, and the rest must be `usable`.
        """
        if self.read:
            yield from (x for x in reversed(self._given) if not usable or usable(x.source))
        else:
            for source in filter(worth, reversed(self.sources)):
                yield from reversed(commitments_at(source))
        yield from (x for x in self.accommodated if not usable or usable(x.source))


class Evidence(NamedTuple):
    """A commitment that gives or denies a claim, and where it was made."""

    relation: Relation
    commitment: Commitment
    utterance: Utterance


class Store:
    """Utterances in order: after those of a `base` store, which many can share, or from `start`."""

    def __init__(self, lexicon: Lexicon, base: Store | None = None, start: int = 0) -> None:
        self.lexicon, self.base = lexicon, base
        self._start = len(base) if base else start
        self._utterances: list[Utterance] = []
        self._index = Index(lexicon)

    def __len__(self) -> int:
        return self._start + len(self._utterances)

    @property
    def last(self) -> Sentence | None:
        """The latest sentence."""
        return next((each.sentence for each in self.between(len(self) - 1, len(self))), None)

    def add(self, utterance: Utterance) -> Utterance:
        """Add the next utterance, and return it."""
        self._utterances.append(utterance)
        return utterance

    def finish(self) -> None:
        """Index all that has been added. Until more is, any number of threads may ask."""
        for utterance in self._utterances[self._index.size :]:
            self._index.add(utterance.stems)

    def between(self, start: int, stop: int) -> list[Utterance]:
        """Return the utterances from one position up to another."""
        before = self.base.between(start, stop) if self.base and start < self._start else []
        return before + self._utterances[max(0, start - self._start) : max(0, stop - self._start)]

    def has_mentioned(self, word: str, stop: int) -> bool:
        """Tell whether an utterance before a position uses a stem, or one that is linked to it."""
        self.finish()
        first = self._index.first(word)
        is_own = first is not None and self._start + first < stop
        return is_own or bool(self.base and self.base.has_mentioned(word, stop))

    def about(self, claim: Proposition, stop: int | None = None) -> list[Utterance]:
        """Return the utterances before a position that may bear on the claim, the last first."""
        count = len(self._utterances) if stop is None else stop - self._start
        found = []
        if count > 0:
            self.finish()
            numbers = self._index.find(*topics_of(claim, self.lexicon), claim.stems, count)
            found = [self._utterances[n] for n in sorted(numbers, reverse=True)]
        return found + (self.base.about(claim, stop) if self.base else [])

    def nearest(self, stems: Stems, count: int, stop: int | None = None) -> list[Utterance]:
        """Return its own utterances before a position that are nearest in wording, best first."""
        self.finish()
        end = len(self._utterances) if stop is None else stop - self._start
        return [self._utterances[n] for n in self._index.nearest(stems, count, end)]

    def evidence(
        self,
        claim: Proposition,
        *,
        at: Sentence | None = None,
        stop: int | None = None,
        construal: Construal = USUAL,
    ) -> Iterator[Evidence]:
        """Yield the commitments before a position that give or deny the claim, the last first.

        If the claim is made `at` a sentence of the same discourse, those that have lapsed by then
        are left out.
        """
        for utterance in self.about(claim, stop):
            for found in bearing(claim, utterance, construal=construal):
                if at is None or not _has_lapsed(found, claim, at):
                    yield found


def bearing(
    claim: Proposition,
    utterance: Utterance,
    usable: Usable | None = None,
    construal: Construal = USUAL,
) -> Iterator[Evidence]:
    """Yield the commitments of one utterance that give or deny the claim, the last first."""
    lexicon = utterance.sentence.lexicon
    if utterance.background:
        construal = replace(construal, background=construal.background | utterance.background)
    topics = {word for part in topics_of(claim, lexicon) for word in part}

    def is_worth_reading(source: Word) -> bool:
        return not topics.isdisjoint(reach_of(source)) and (usable is None or usable(source))

    for commitment in utterance.commitments(is_worth_reading, usable):
        relation = compare(commitment.proposition, claim, lexicon, construal)
        if relation != "unknown":
            yield Evidence(relation, commitment, utterance)


def _has_lapsed(found: Evidence, claim: Proposition, at: Sentence) -> bool:
    """A denial that is not of all times speaks of the situation in which it was made."""
    said, distance = found.commitment.proposition, at.position - found.utterance.sentence.position
    if found.relation != "conflicts" or said.time == "ever" or distance <= SITUATION_SENTENCES:
        return False
    is_open_ended = (
        said.negated and said.time == "past" and not (said.object and said.object.is_specific)
    )
    if is_open_ended and claim.details - said.details:
        return True
    # "There is no Linux client" is of a kind, and "there is no door" of a place.
    is_of_kind = said.predicate == EXISTS and said.time == "present" and len(said.details) > 1
    is_passing = claim.time == "prior" or (claim.predicate == EXISTS and not is_of_kind)
    return distance > NEARBY_SENTENCES and is_passing
