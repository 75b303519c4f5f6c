"""The one comparison of two propositions. It says "unknown" unless it is sure."""

from dataclasses import dataclass, replace
from typing import Literal

from presup.discourse import rivals
from presup.discourse.entailment import Entailment
from presup.discourse.identity import Identity
from presup.discourse.paraphrases import consequences, paraphrases
from presup.discourse.propositions import EXISTS, HAS, IS, Proposition
from presup.discourse.stems import Stems
from presup.discourse.terms import ANYTHING
from presup.lexicon.words import Lexicon

Relation = Literal["follows", "conflicts", "unknown"]
# How many sentences on "the form", if nothing nearer fits it, is still the form that was denied.
TAKEN_UP_WITHIN = 30


@dataclass(frozen=True)
class Construal:
    """What a feature knows of two clauses that their words do not say.

    With `exact_counts`, "has three" rules out "has two". With `same_occasion`, both tell of one
    event, which has one of everything. With `any_time`, tense is passed over. Stems in the
    `background` are common ground, which a claim may have and a fact lack.
    """

    exact_counts: bool = True
    same_occasion: bool = False
    any_time: bool = False
    background: Stems = frozenset()


USUAL, LOGICAL = Construal(), Construal(exact_counts=False)


def compare(
    fact: Proposition, claim: Proposition, lexicon: Lexicon, construal: Construal = USUAL
) -> Relation:
    """Tell whether the claim follows from the fact, conflicts with it, or neither."""
    if fact.modal != claim.modal:
        return "unknown"
    likely = Entailment(Identity(lexicon), construal.background)
    sure = Entailment(Identity(lexicon, sure=True))
    for reading in consequences(fact, lexicon):
        for wanted in paraphrases(claim, lexicon):
            is_timeless = construal.any_time and "future" not in (reading.time, wanted.time)
            if _conflicts(reading, wanted, sure, construal) and _overlap_in_time(reading, wanted):
                return "conflicts"
            if _follows(reading, wanted, likely) and (is_timeless or _lasts(reading, wanted)):
                return "follows"
    return "unknown"


def _follows(fact: Proposition, claim: Proposition, entailment: Entailment) -> bool:
    if fact.negated != claim.negated:
        return not fact.negated and rivals.are_opposed(fact, claim, entailment)
    if not fact.negated:
        return entailment.implies(fact, claim)
    if _denies_of_one(fact) or _denies_of_one(claim):
        return entailment.implies(fact, claim) and entailment.implies(claim, fact)
    return entailment.implies(claim, fact)


def _conflicts(
    fact: Proposition, claim: Proposition, sure: Entailment, construal: Construal
) -> bool:
    if fact.negated == claim.negated:
        return not fact.negated and (
            rivals.are_opposed(fact, claim, sure)
            or rivals.clash(
                fact, claim, sure, counts=construal.exact_counts, once=construal.same_occasion
            )
        )
    denial, assertion = (fact, claim) if fact.negated else (claim, fact)
    if _denies_of_one(denial):
        return False
    if _is_taken_up(denial, assertion):
        denial = replace(denial, roles=())
    return sure.implies(assertion, denial)


def _is_taken_up(denial: Proposition, assertion: Proposition) -> bool:
    """After "I signed no form on Monday", "you signed the form" is that signing."""
    denied, theme = denial.object, assertion.object
    if not (denied and theme and theme.is_specific and not denied.is_specific) or assertion.roles:
        return False
    if denied.mention is None or theme.mention is None:
        return False
    distance = theme.mention.sentence.position - denied.mention.sentence.position
    is_unattached = theme.referent is theme.mention and 0 < distance <= TAKEN_UP_WITHIN
    return theme.referent is denied.mention or (is_unattached and theme.words == denied.words)


def _denies_of_one(denial: Proposition) -> bool:
    """Tell "a dog did not bark", which leaves other dogs free to, from "no dog barked"."""
    subject = denial.subject
    if subject.negative or (denial.subject == ANYTHING and denial.object is not None):
        return False
    return (
        subject.excluded
        or subject.reference == "anything"
        or (subject.reference == "indefinite" and not subject.plural and not subject.is_mass)
    )


def _is_lasting(said: Proposition) -> bool:
    return said.predicate in {EXISTS, HAS} and said.time in {"past", "present"}


def _lasts(fact: Proposition, claim: Proposition) -> bool:
    """Tell whether the fact holds at the time that the claim is about."""
    if fact.time in {claim.time, "ever"} or (_is_lasting(fact) and _is_lasting(claim)):
        return True
    if claim.time == "prior":
        return fact.time != "future"
    return (fact.time, claim.time) == ("prior", "past")


def _overlap_in_time(fact: Proposition, claim: Proposition) -> bool:
    times = {fact.time, claim.time}
    if len(times) == 1:
        return True
    if _is_lasting(fact) and _is_lasting(claim):
        # How many there were says nothing of how many there are.
        return fact.negated or claim.negated or rivals.has_exact_count(fact, claim)
    if times == {"prior", "past"} and fact.time == "prior" and not fact.negated and claim.negated:
        return fact.predicate != IS or claim.object == fact.object
    if "ever" in times:
        return "future" not in times
    # "He did not fail" denies that he failed before, but "the door was open" leaves it free to
    # have been shut earlier.
    return (fact.time, claim.time) == ("past", "prior") and fact.negated and fact.predicate != IS
