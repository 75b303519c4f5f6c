"""The one comparison of two propositions. It says "unknown" unless it is sure."""

from dataclasses import replace
from typing import Literal

from presup.discourse.links import consequences, links, paraphrases
from presup.discourse.propositions import EXISTS, HAS, IS, Proposition
from presup.discourse.terms import ANYTHING, NEGATION, Term
from presup.lexicon.words import Lexicon

Relation = Literal["follows", "conflicts", "unknown"]


def compare(fact: Proposition, claim: Proposition, lexicon: Lexicon) -> Relation:
    """Tell whether the claim follows from the fact, conflicts with it, or neither."""
    if fact.modal != claim.modal:
        return "unknown"
    for reading in consequences(fact, lexicon):
        for wanted in paraphrases(claim):
            if _follows(reading, wanted, lexicon) and _supports_time(reading, wanted):
                return "follows"
            if _conflicts(reading, wanted, lexicon) and _overlap_in_time(reading, wanted):
                return "conflicts"
    return "unknown"


def _follows(fact: Proposition, claim: Proposition, lexicon: Lexicon) -> bool:
    if fact.negated != claim.negated:
        return not fact.negated and _are_opposed(fact, claim, lexicon)
    if not fact.negated:
        return _implies(fact, claim, lexicon)
    if _denies_of_one(fact) or _denies_of_one(claim):
        return _implies(fact, claim, lexicon) and _implies(claim, fact, lexicon)
    return _implies(claim, fact, lexicon)


def _conflicts(fact: Proposition, claim: Proposition, lexicon: Lexicon) -> bool:
    if fact.negated == claim.negated:
        return not fact.negated and (
            _are_opposed(fact, claim, lexicon) or _miscounted(fact, claim, lexicon)
        )
    denial, assertion = (fact, claim) if fact.negated else (claim, fact)
    return not _denies_of_one(denial) and _implies(assertion, denial, lexicon)


def _denies_of_one(denial: Proposition) -> bool:
    """Tell "a dog did not bark", which leaves other dogs free to, from "no dog barked"."""
    subject = denial.subject
    if subject.negative or (denial.subject == ANYTHING and denial.object is not None):
        return False
    return (
        subject.excluded
        or subject.reference == "anything"
        or (subject.reference == "indefinite" and not subject.plural)
    )


def _implies(strong: Proposition, weak: Proposition, lexicon: Lexicon) -> bool:
    """Compare the contents, polarity and time aside."""
    if strong.predicate != weak.predicate or not covers(strong.subject, weak.subject, lexicon):
        return False
    said = strong.rest | (strong.object.words if strong.object else frozenset())
    if not _implies_object(strong, weak, said, lexicon):
        return False
    left_out = strong.rest - weak.rest - (weak.object.words if weak.object else frozenset())
    if any(word == NEGATION or lexicon.has("unrealising_word", word) for word in left_out):
        return False
    return all(word in said or _is_third_person(word, lexicon) for word in weak.rest)


def _implies_object(
    strong: Proposition, weak: Proposition, said: frozenset[str], lexicon: Lexicon
) -> bool:
    theme = strong.object
    if weak.object is None:
        needs_object = strong.predicate == IS or lexicon.has("incomplete_verb", strong.predicate)
        return theme is None or bool(weak.rest) or not needs_object
    if theme is None:
        # Whoever wins, wins something.
        return weak.negated and weak.object == ANYTHING
    # Where a phrase hangs is often in doubt, so its words may stand anywhere after the verb.
    widened = theme if theme.reference == "pronoun" else replace(theme, words=said)
    return covers(widened, weak.object, lexicon)


def covers(narrow: Term, broad: Term, lexicon: Lexicon) -> bool:
    """Tell whether what is true of the narrow term is thereby true of the broad one."""
    if broad.excluded:
        named = replace(broad, excluded=False)
        if narrow.excluded:
            return covers(replace(narrow, excluded=False), named, lexicon)
        return narrow.reference != "anything" and not covers(narrow, named, lexicon)
    if not _fits_count(narrow, broad):
        return False
    if broad.reference == "anything":
        return broad.words <= narrow.words
    if narrow.excluded or narrow.reference == "anything":
        return False
    if "pronoun" in (narrow.reference, broad.reference):
        return _may_corefer(narrow, broad)
    if "quantified" in (narrow.reference, broad.reference):
        return narrow.words == broad.words
    if narrow.reference == broad.reference == "name" and broad.head in narrow.words:
        return _proper(narrow, lexicon) <= broad.words or _proper(broad, lexicon) <= narrow.words
    known = narrow.words | set(links("kinds", narrow.head, lexicon))
    heads = {narrow.head, *links("kinds", narrow.head, lexicon)}
    unsaid = {word for word in broad.words - known if not _is_third_person(word, lexicon)}
    falsified = any(lexicon.has("unrealising_word", word) for word in narrow.words - broad.words)
    return broad.head in heads and not unsaid and not falsified


def _proper(name: Term, lexicon: Lexicon) -> set[str]:
    return {word for word in name.words if not lexicon.has("person_title", word)}


def _is_third_person(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.tables["pronouns"] and not lexicon.has("participant_pronoun", word)


def _may_corefer(first: Term, second: Term) -> bool:
    if first.reference == second.reference:
        return first.head == second.head
    pronoun, noun = (first, second) if first.reference == "pronoun" else (second, first)
    return noun.head in pronoun.words


def _fits_count(narrow: Term, broad: Term) -> bool:
    if broad.count is None:
        return True
    if broad.bound == "exactly":
        return (narrow.count, narrow.bound) == (broad.count, broad.bound)
    return (narrow.count or 1 + narrow.plural) >= broad.count


def _miscounted(first: Proposition, second: Proposition, lexicon: Lexicon) -> bool:
    """Tell whether one gives an exact number, and the other more of the same."""
    for exact, other in ((first, second), (second, first)):
        for role in ("subject", "object"):
            limit, count = getattr(exact, role), getattr(other, role)
            if limit and count and limit.bound == "exactly" and (count.count or 0) > limit.count:
                uncounted = replace(exact, **{role: replace(limit, count=None)})
                if _implies(other, uncounted, lexicon):
                    return True
    return False


def _are_opposed(first: Proposition, second: Proposition, lexicon: Lexicon) -> bool:
    """Tell whether the two say "open" and "shut", or the like, of one thing."""
    one, other = first.object, second.object
    if one is None or other is None or not first.predicate == second.predicate == IS:
        return False
    if first.rest != second.rest or len(one.words) != 1 or len(other.words) != 1:
        return False
    if first.subject.reference == "indefinite" or not covers(
        first.subject, second.subject, lexicon
    ):
        return False
    pairs = ((one.head, other.head), (other.head, one.head))
    return any(opposite in links("opposites", word, lexicon) for word, opposite in pairs)


def _is_lasting(said: Proposition) -> bool:
    return said.predicate in {EXISTS, HAS} and said.time in {"past", "present"}


def _supports_time(fact: Proposition, claim: Proposition) -> bool:
    if fact.time in {claim.time, "ever"} or (_is_lasting(fact) and _is_lasting(claim)):
        return True
    if claim.time == "prior":
        return fact.time != "future"
    return (fact.time, claim.time) == ("prior", "past")


def _overlap_in_time(fact: Proposition, claim: Proposition) -> bool:
    times = {fact.time, claim.time}
    if len(times) == 1 or (_is_lasting(fact) and _is_lasting(claim)):
        return True
    if times == {"prior", "past"} and fact.time == "prior" and not fact.negated and claim.negated:
        return fact.predicate != IS or claim.object == fact.object
    if "ever" in times:
        return "future" not in times
    # "He did not fail" denies that he failed before, but "the door was open" leaves it free to
    # have been shut earlier.
    return (fact.time, claim.time) == ("past", "prior") and fact.negated and fact.predicate != IS
