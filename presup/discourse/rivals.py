"""Two affirmations that cannot both hold: opposites, and different values where there is one."""

from collections.abc import Iterator
from dataclasses import replace

from presup.discourse import values
from presup.discourse.entailment import Entailment, fit, place_name
from presup.discourse.identity import Identity
from presup.discourse.links import are_synonyms, links, listed
from presup.discourse.propositions import EXISTS, IS, UNANALYSED, Proposition, Role
from presup.discourse.terms import ANYTHING, Term
from presup.discourse.values import Date, Quantity
from presup.lexicon.words import Lexicon

SUBJECT, OBJECT = "<subject>", ""


def are_opposed(first: Proposition, second: Proposition, entailment: Entailment) -> bool:
    """Tell whether the two say "open" and "shut", or "win" and "lose", of one thing."""
    lexicon = entailment.identity.lexicon
    if first.subject.reference == "indefinite" and not (
        first.subject.plural or first.subject.is_mass
    ):
        return False
    one, other = first.object, second.object
    if first.predicate == second.predicate == IS:
        if one is None or other is None or len(one.words) != 1 or len(other.words) != 1:
            return False
        if other.head not in links("opposites", one.head, lexicon):
            return False
        swapped = replace(second, object=one)
    else:
        # Whoever has won a race may have lost a race too.
        is_one_case = one.is_specific if one else first.time == "present" or bool(first.roles)
        if not is_one_case or second.predicate not in listed(
            "opposite_verbs", first.predicate, lexicon
        ):
            return False
        swapped = replace(second, predicate=first.predicate)
    return entailment.implies(first, swapped) and entailment.implies(swapped, first)


def has_exact_count(*said: Proposition) -> bool:
    """Tell whether any of the propositions has an "exactly"."""
    amounts = (role.term.value for each in said for role in _slots(each))
    return any(isinstance(amount, Quantity) and amount.exact for amount in amounts)


def clash(
    fact: Proposition, claim: Proposition, sure: Entailment, *, counts: bool, once: bool
) -> bool:
    """Tell whether the two differ in a role that can have only one value, and agree elsewhere.

    With `counts`, a plain number is exact. With `once`, they tell of the same occasion.
    """
    lexicon = sure.identity.lexicon
    if not are_synonyms(fact.predicate, claim.predicate, lexicon, "v"):
        return False
    for wanted in _slots(claim):
        given = [each for each in _slots(fact) if _are_comparable(each, wanted)]
        rivals = [each for each in given if _are_rivals(fact, each, wanted, lexicon, counts, once)]
        if not rivals or any(
            sure.identity.covers(x.term, wanted.term) for x in given if x not in rivals
        ):
            continue
        if _agree_elsewhere(fact, claim, rivals[0], wanted, sure, once=once):
            return True
    return False


def _slots(said: Proposition) -> Iterator[Role]:
    yield Role(SUBJECT, said.subject)
    if said.object:
        yield Role(OBJECT, said.object)
    yield from (role for role in said.roles if role.marker != UNANALYSED)


def _are_comparable(given: Role, wanted: Role) -> bool:
    is_valued = given.term.reference == wanted.term.reference == "value"
    return given.marker == wanted.marker or (is_valued and fit(given.marker, wanted.marker))


def _are_rivals(
    fact: Proposition, given: Role, wanted: Role, lexicon: Lexicon, counts: bool, once: bool
) -> bool:
    def is_a(class_name: str) -> bool:
        return any(
            lexicon.has(class_name, x)
            for x in (fact.predicate, *listed("same_as", fact.predicate, lexicon))
        )

    one, other = given.term.value, wanted.term.value
    happens_once = once or (is_a("once_only_verb") and _is_about_one(fact))
    if isinstance(one, Quantity) and isinstance(other, Quantity):
        is_count = not one.dimension and given.term.reference != "value"
        is_single = happens_once or is_a("measuring_verb") or fact.time == "present"
        if is_count and not (counts and is_single and fact.predicate != EXISTS) and not once:
            return values.differ(one.or_more(), other.or_more())
        # A five-day course and a ten-day course are two courses.
        is_attribute = (
            not is_count and given.term.reference != "value" and not _is_measured(given.term)
        )
        is_named = given.marker == SUBJECT and given.term.is_specific
        return is_single and (once or not (is_attribute or is_named)) and values.differ(one, other)
    is_fixed = happens_once or (is_a("locating_verb") and fact.time == "present")
    if isinstance(one, Date) and isinstance(other, Date):
        is_role = given.term.reference == "value" and given.marker in {"", "at", "since", "until"}
        return is_fixed and is_role and not _recurs(one, fact) and values.differ(one, other)
    return _are_rival_names(fact, given, wanted, lexicon, once=once, is_fixed=is_fixed)


def _is_about_one(said: Proposition) -> bool:
    """Tell "the shop opened" from "a shop opened" and "she opened shops"."""
    theme = said.object if said.object and said.object.reference != "value" else said.subject
    return theme.is_specific or (theme.is_mass and not theme.plural)


def _is_measured(term: Term) -> bool:
    """Tell "10 GB of storage" from "a 10 GB plan"."""
    return (
        term.mention is not None
        and term.mention.dep == "pobj"
        and term.mention.child("det") is None
    )


def _recurs(date: Date, said: Proposition) -> bool:
    """What is open on Monday may be open on Tuesday too."""
    return said.predicate == IS and said.object is not None and said.object.value != date


def _are_rival_names(
    fact: Proposition, given: Role, wanted: Role, lexicon: Lexicon, *, once: bool, is_fixed: bool
) -> bool:
    one, other = place_name(given.term), place_name(wanted.term)
    if one is None or other is None:
        return False
    likely = Identity(lexicon)
    if likely.covers(given.term, wanted.term) or likely.covers(wanted.term, given.term):
        return False
    if values.lies_within(one, other, lexicon) or values.lies_within(other, one, lexicon):
        return False
    if once:
        return True
    if given.marker == "at":
        is_located = (
            fact.predicate != IS
            or fact.object is None
            or lexicon.has("locating_verb", fact.object.head)
        )
        return is_fixed and is_located and values.lie_apart(one, other, lexicon)
    # There is one capital of Peru, whichever side of "is" it stands on.
    holder = fact.subject if given.marker == OBJECT else ANYTHING
    is_office = holder.reference == "definite" and not holder.plural and fact.time == "present"
    return fact.predicate == IS and is_office


def _agree_elsewhere(
    fact: Proposition,
    claim: Proposition,
    given: Role,
    wanted: Role,
    sure: Entailment,
    *,
    once: bool,
) -> bool:
    is_named = wanted.term.value is None
    blank = ANYTHING if is_named else replace(wanted.term, value=None)
    bare_claim = _with(claim, wanted, blank)
    bare_fact = _with(fact, given, given.term if is_named else replace(given.term, value=None))
    is_amount = isinstance(given.term.value, Quantity)
    if is_amount and has_exact_count(fact, claim):
        # Two tall judges are more than exactly one judge, but not the reverse.
        limit, more = (bare_fact, bare_claim) if has_exact_count(fact) else (bare_claim, bare_fact)
        return sure.implies(more, limit)
    subject = fact.subject
    if subject.reference == "indefinite" and not (
        subject.plural or subject.is_mass or subject.value
    ):
        return False
    # What a ticket costs for children is not what it costs.
    return sure.implies(bare_fact, bare_claim) and (
        once or not is_amount or sure.implies(bare_claim, bare_fact)
    )


def _with(said: Proposition, slot: Role, term: Term) -> Proposition:
    """Put another term in a slot. One that says nothing leaves no role."""
    if slot.term is said.subject:
        return replace(said, subject=term)
    if slot.term is said.object:
        return replace(said, object=term if term.head else ANYTHING)
    others = [role for role in said.roles if role is not slot]
    return replace(said, roles=(*others, *([Role(slot.marker, term)] if term.head else [])))
