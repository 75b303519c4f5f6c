"""What has been said so far, indexed so that a look-up does not grow with the text."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from presup.discourse.compare import Relation, compare
from presup.discourse.facts import Fact, doubts_of, facts_from, facts_of, may_give_facts
from presup.discourse.links import related
from presup.discourse.propositions import EXISTS, Proposition
from presup.discourse.terms import stem
from presup.english.syntax.tree import Sentence, Word
from presup.lexicon.words import Lexicon

# How many of the latest sentences on a topic are consulted.
MENTIONS_CONSULTED = 12
# Pronouns, definites and earlier states change their reference or truth as a text moves on.
NEARBY_SENTENCES = 3

# Tells by a fact's source whether it is worth working out.
Usable = Callable[[Word], bool]


@dataclass
class Utterance:
    """A sentence in its place. Its facts are worked out only if a look-up reaches it."""

    position: int
    sentence: Sentence
    accommodated: list[Fact] = field(default_factory=list)

    @cached_property
    def facts(self) -> list[Fact]:
        return facts_of(self.sentence)

    @cached_property
    def sources(self) -> list[Word]:
        """The words that could give a fact."""
        return [word for word in self.sentence.words if may_give_facts(word)]

    @cached_property
    def doubts(self) -> list[Fact]:
        return doubts_of(self.sentence)


@dataclass(frozen=True)
class Evidence:
    """A fact that bears on a claim, and where it was said."""

    relation: Relation
    fact: Fact
    utterance: Utterance


class Discourse:
    """Sentences in order, with an index from each stem to the sentences that use it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.utterances: list[Utterance] = []
        self._mentions: dict[str, list[int]] = defaultdict(list)

    def add(self, sentence: Sentence) -> Utterance:
        """Add the next sentence."""
        utterance = Utterance(len(self.utterances), sentence)
        self.append(utterance)
        return utterance

    def append(self, utterance: Utterance) -> None:
        """Add an utterance that was made for the next position."""
        self.utterances.append(utterance)
        for key in {stem(word.text, self.lexicon) for word in utterance.sentence.words}:
            self._mentions[key].append(utterance.position)

    def mentioning(self, key: str) -> set[int]:
        """Return the positions of all utterances that use the stem, or one linked to it."""
        return {n for each in related(key, self.lexicon) for n in self._mentions.get(each, ())}

    def about(self, claim: Proposition, last: int) -> list[Utterance]:
        """Return the latest utterances up to a position that may bear on the claim, last first."""
        positions: set[int] = set()
        for key in related(claim.topic, self.lexicon):
            mentions = self._mentions.get(key, [])
            end = bisect_right(mentions, last)
            positions.update(mentions[max(0, end - MENTIONS_CONSULTED) : end])
        return [self.utterances[n] for n in sorted(positions, reverse=True)[:MENTIONS_CONSULTED]]

    def evidence(self, claim: Proposition, position: int, usable: Usable) -> Evidence | None:
        """Return the latest fact, up to a position, that gives or denies the claim."""
        for utterance in self.about(claim, position):
            for found in self.bearing(claim, utterance, position - utterance.position, usable):
                return found
        return None

    def bearing(
        self, claim: Proposition, utterance: Utterance, distance: int, usable: Usable
    ) -> Iterator[Evidence]:
        """Yield the facts of one utterance that give or deny the claim, the last first."""
        sources = filter(usable, reversed(utterance.sources))
        for fact in (fact for source in sources for fact in reversed(facts_from(source))):
            relation = compare(fact.proposition, claim, self.lexicon)
            stale = distance > NEARBY_SENTENCES and not _reaches_far(
                fact.proposition, claim, relation
            )
            if relation != "unknown" and not stale:
                yield Evidence(relation, fact, utterance)
        for fact in (fact for fact in utterance.accommodated if usable(fact.source)):
            fresh = distance <= NEARBY_SENTENCES or _reaches_far(fact.proposition, claim, "follows")
            if fresh and compare(fact.proposition, claim, self.lexicon) == "follows":
                yield Evidence("follows", fact, utterance)


def _reaches_far(fact: Proposition, claim: Proposition, relation: Relation) -> bool:
    if (
        relation == "conflicts"
        and fact.time != "ever"
        and (claim.predicate == EXISTS or claim.time == "prior")
    ):
        return False
    return not any(
        term.reference == "pronoun" and term.head not in {"i", "you", "we"}
        for term in (fact.subject, claim.subject)
    )
