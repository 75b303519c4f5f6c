"""What the words before and after a trigger say of its presupposition."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from presup.candidate import Candidate
from presup.discourse.commitments import Commitment, commitments_under
from presup.discourse.compare import Relation, compare
from presup.discourse.propositions import Proposition
from presup.discourse.referents import have_one_speaker
from presup.discourse.store import NEARBY_SENTENCES, Evidence, Store, Utterance, bearing
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import verbs
from presup.english.syntax.tree import Sentence, Word
from presup.projection.filters import is_beside

LATER_SENTENCES = 2
# How far to either side a trigger looks within a sentence that runs on and on.
WORDS_CONSULTED = 60
TAKEN_FOR_GRANTED = frozenset({"presupposed", "asked"})


@dataclass(frozen=True)
class Site:
    """A candidate at its place in the discourse."""

    candidate: Candidate
    utterance: Utterance
    store: Store

    @property
    def claim(self) -> Proposition:
        return self.candidate.claim

    @property
    def next_sentence(self) -> Sentence | None:
        return next((each.sentence for each in self._at(1, 2)), None)

    def is_own(self, commitment: Commitment) -> bool:
        """Tell whether a commitment is that of the trigger's speaker."""
        return have_one_speaker(commitment.source, self.candidate.anchor)

    def evidence(self) -> Evidence | None:
        """Return the last commitment that gives or denies the claim, or a later denial."""
        found = next(filter(self._counts, chain(self._in_sentence(), self._before())), None)
        # What was only taken for granted before can still be taken back.
        is_settled = found is not None and found.commitment.mode not in TAKEN_FOR_GRANTED
        return found if is_settled else self._later_denial() or found

    def was_once_otherwise(self) -> bool:
        """Tell whether the words before give the opposite of the claim, for some time or other."""
        opposite = replace(self.claim, negated=not self.claim.negated)
        found = chain(
            bearing(opposite, self.utterance, self._is_earlier),
            *(bearing(opposite, each) for each in self._at(-NEARBY_SENTENCES, 0)),
        )
        return any(each.relation == "follows" for each in found)

    def doubt(self) -> Commitment | None:
        """Return the speaker's nearby statement that it is not known whether the claim is true."""
        nearby = self._at(-NEARBY_SENTENCES, LATER_SENTENCES + 1)
        for doubt in filter(self.is_own, (x for each in reversed(nearby) for x in each.doubts)):
            affirmed = self._relation(replace(doubt.proposition, negated=False))
            denied = self._relation(replace(doubt.proposition, negated=True))
            if affirmed == "follows" or denied == "conflicts":
                return doubt
        return None

    def is_introduced_by(self, report: Word) -> bool:
        """Tell whether a reported clause itself brings in what the trigger refers to."""
        reported = (
            x for x in commitments_under(Standpoint(report, 1)) if self._is_earlier(x.source)
        )
        return any(self._relation(each.proposition) == "follows" for each in reported)

    def earlier_supposition(self) -> Commitment | None:
        """Return what gives the claim in the sentence before, were any clause of that one true."""
        supposed = (
            each
            for utterance in self._at(-1, 0)
            if utterance in self.store.about(self.claim, self.utterance.sentence.position)
            for verb in filter(verbs.is_verb, utterance.sentence.words)
            for each in commitments_under(Standpoint(verb, 1))
        )
        for each in supposed:
            if self._relation(replace(each.proposition, modal=self.claim.modal)) == "follows":
                return each
        return None

    def _at(self, start: int, stop: int) -> list[Utterance]:
        position = self.utterance.sentence.position
        return self.store.between(position + start, position + stop)

    def _relation(self, said: Proposition) -> Relation:
        return compare(said, self.claim, self.store.lexicon)

    def _counts(self, found: Evidence) -> bool:
        """A quotation binds only its speaker, and what is taken for granted denies nothing."""
        commitment = found.commitment
        if commitment.source.quotation and not self.is_own(commitment):
            return commitment.mode in TAKEN_FOR_GRANTED and found.relation == "follows"
        return found.relation == "follows" or commitment.mode not in TAKEN_FOR_GRANTED

    def _in_sentence(self) -> Iterator[Evidence]:
        sources = (*self.utterance.sources, *(x.source for x in self.utterance.accommodated))
        # Most triggers have nothing before them, and then their claim need not be worked out.
        if any(map(self._is_earlier, sources)) and not self.candidate.is_isolated:
            yield from bearing(self.claim, self.utterance, self._is_earlier)

    def _before(self) -> Iterator[Evidence]:
        sentence = self.utterance.sentence
        if sentence.position:
            yield from self.store.evidence(self.claim, at=sentence, stop=sentence.position)

    def _is_earlier(self, source: Word) -> bool:
        """Tell whether a commitment's source is independent of the trigger, and was there first."""
        anchor = self.candidate.anchor
        if (
            self.candidate.family == "adverbial"
            or not 0 < anchor.index - source.index <= WORDS_CONSULTED
        ):
            return False
        if anchor.dominates(source) or source in self.candidate.words:
            return False
        return not source.dominates(anchor) or is_beside(source, anchor)

    def _later_denial(self) -> Evidence | None:
        later = self._at(1, LATER_SENTENCES + 1)
        if later:
            stop = later[-1].sentence.position + 1
            later = [each for each in self.store.about(self.claim, stop) if each in later]
        if any(map(self._is_later, self.utterance.sources)) and not self.candidate.is_isolated:
            later.append(self.utterance)
        found = (e for each in later for e in bearing(self.claim, each, self._is_later))
        denials = (e for e in found if e.relation == "conflicts" and self._counts(e))
        return next((e for e in denials if self._takes_back(e.commitment)), None)

    def _is_later(self, source: Word) -> bool:
        anchor = self.candidate.anchor
        return source.sentence is not anchor.sentence or _heads_later_clause(source, anchor)

    def _takes_back(self, denial: Commitment) -> bool:
        source, anchor = denial.source, self.candidate.anchor
        # What is no longer so, or was not so afterwards, does not deny an earlier state.
        if source.has_child("longer", "anymore", "now"):
            return False
        afterwards = (self.claim.time, denial.proposition.time) == ("prior", "past")
        return not afterwards or verbs.is_negative(verbs.finite_head(anchor) or anchor)


def _heads_later_clause(verb: Word, anchor: Word) -> bool:
    if not 0 < verb.index - anchor.index <= WORDS_CONSULTED or not verbs.is_verb(verb):
        return False
    if verb.head is None:
        return any(word.dep == "parataxis" for word in (anchor, *anchor.ancestors()))
    return verb.dep in {"conj", "parataxis", "advcl"}
