"""What the words before and after a trigger say of its presupposition."""

from dataclasses import dataclass, replace

from presup.candidate import Candidate
from presup.discourse.compare import Relation, compare
from presup.discourse.facts import Fact, facts_of
from presup.discourse.propositions import Proposition
from presup.discourse.store import NEARBY_SENTENCES, Discourse, Evidence, Utterance
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import verbs
from presup.english.syntax.tree import Sentence, Word

LATER_SENTENCES = 2


@dataclass(frozen=True)
class Surroundings:
    """A candidate and its claim, at their place in the discourse."""

    candidate: Candidate
    claim: Proposition
    utterance: Utterance
    discourse: Discourse

    @property
    def next_sentence(self) -> Sentence | None:
        utterances, following = self.discourse.utterances, self.utterance.position + 1
        return utterances[following].sentence if following < len(utterances) else None

    def evidence(self) -> Evidence | None:
        """Return the latest earlier fact that gives or denies the claim, or else a later denial."""
        found = self.discourse.evidence(self.claim, self.utterance.position, self._is_earlier)
        # What was only taken for granted before can still be taken back.
        is_settled = found is not None and found.fact not in found.utterance.accommodated
        return found if is_settled else self._later_denial() or found

    def doubt(self) -> Fact | None:
        """Return a nearby statement that it is not known whether the claim is true."""
        for nearby in self._nearby():
            for fact in nearby.doubts:
                affirmed = self._relation(replace(fact.proposition, negated=False))
                denied = self._relation(replace(fact.proposition, negated=True))
                if affirmed == "follows" or denied == "conflicts":
                    return fact
        return None

    def is_introduced_by(self, report: Word) -> bool:
        """Tell whether a reported clause itself brings in what the trigger refers to."""
        reported = facts_of(report.sentence, Standpoint(report, 1))
        facts = (fact for fact in reported if self._is_earlier(fact.source))
        return any(self._relation(fact.proposition) == "follows" for fact in facts)

    def earlier_supposition(self) -> Fact | None:
        """Return what gives the claim in the sentence before, were any clause of that one true."""
        previous = (u for u in self._nearby() if u.position == self.utterance.position - 1)
        facts = (
            fact
            for utterance in previous
            for verb in filter(verbs.is_verb, utterance.sentence.words)
            for fact in facts_of(utterance.sentence, Standpoint(verb, 1))
        )
        for fact in facts:
            if self._relation(replace(fact.proposition, modal=self.claim.modal)) == "follows":
                return fact
        return None

    def _relation(self, fact: Proposition) -> Relation:
        return compare(fact, self.claim, self.discourse.lexicon)

    def _nearby(self) -> list[Utterance]:
        position = self.utterance.position
        on_topic = self.discourse.about(self.claim, position + LATER_SENTENCES)
        return [each for each in on_topic if position - each.position <= NEARBY_SENTENCES]

    def _is_earlier(self, source: Word) -> bool:
        """Tell whether a fact's source is independent of the trigger, and was there before it."""
        anchor = self.candidate.anchor
        if source.sentence is not anchor.sentence:
            return True
        if self.candidate.family == "adverbial" or source.index >= anchor.index:
            return False
        if anchor.dominates(source) or source in self.candidate.content.words():
            return False
        return not source.dominates(anchor) or any(c.dominates(anchor) for c in source.conjuncts())

    def _later_denial(self) -> Evidence | None:
        later = (each for each in self._nearby() if each.position >= self.utterance.position)
        found = (
            e for each in later for e in self.discourse.bearing(self.claim, each, 0, self._is_later)
        )
        return next(
            (e for e in found if e.relation == "conflicts" and self._takes_back(e.fact)), None
        )

    def _is_later(self, source: Word) -> bool:
        anchor = self.candidate.anchor
        return source.sentence is not anchor.sentence or _heads_later_clause(source, anchor)

    def _takes_back(self, denial: Fact) -> bool:
        source, anchor = denial.source, self.candidate.anchor
        # What is no longer so, or was not so afterwards, does not deny an earlier state.
        if source.has_child("longer", "anymore", "now"):
            return False
        afterwards = (self.claim.time, denial.proposition.time) == ("prior", "past")
        return not afterwards or verbs.is_negative(verbs.finite_head(anchor) or anchor)


def _heads_later_clause(verb: Word, anchor: Word) -> bool:
    if verb.index <= anchor.index:
        return False
    if verb.head is None:
        return any(word.dep == "parataxis" for word in (anchor, *anchor.ancestors()))
    return verb.dep in {"conj", "parataxis", "advcl"}
