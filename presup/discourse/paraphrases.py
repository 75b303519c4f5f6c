"""What else a proposition says, by the meanings of its words: to be married is to have a spouse."""

from collections.abc import Iterator
from dataclasses import replace

from presup.discourse.clauses import events_of
from presup.discourse.links import links, listed
from presup.discourse.propositions import EXISTS, HAS, IS, Proposition, Role, existence
from presup.discourse.terms import ANYTHING, noun_term
from presup.lexicon.words import Lexicon


def paraphrases(said: Proposition, lexicon: Lexicon) -> list[Proposition]:
    """Return the proposition, and the other ways of saying just the same."""
    if "paraphrases" not in said.memory:
        found = [said, *_with_phrasal_verb(said, lexicon)]
        found += [event for each in found for event in _as_event(each, lexicon)]
        said.memory["paraphrases"] = [*found[1:], *_turned_round(said)]
    return [said, *said.memory["paraphrases"]]


def _turned_round(said: Proposition) -> Iterator[Proposition]:
    theme = said.object
    if theme is None:
        return
    if said.subject == ANYTHING and said.predicate not in {EXISTS, HAS, IS}:
        # "It was closed" may name a state.
        yield replace(said, subject=theme, predicate=IS, object=noun_term(said.predicate))
    elif said.predicate == IS and said.subject.is_specific and theme.is_specific:
        yield replace(said, subject=theme, object=said.subject)


def _with_phrasal_verb(said: Proposition, lexicon: Lexicon) -> Iterator[Proposition]:
    """Read "look into it" and "take part" as verbs, which have synonyms of their own."""
    if said.object and not said.object.is_specific and len(said.object.words) == 1:
        phrase = f"{said.predicate} {said.object.head}"
        if links("same_as", phrase, lexicon, "v"):
            yield replace(said, predicate=phrase, object=None)
    elif said.roles and said.object is None and said.predicate != IS:
        role, *others = said.roles
        for marker in (role.marker, *lexicon.inverse("role_markers").get(role.marker, ())):
            phrase = f"{said.predicate} {marker}"
            if listed("same_as", phrase, lexicon):
                yield replace(said, predicate=phrase, object=role.term, roles=tuple(others))


def _as_event(said: Proposition, lexicon: Lexicon) -> Iterator[Proposition]:
    """Read "made a decision" and "his arrest took place" as the clauses that they stand for."""
    occurs = lexicon.has("occurring_verb", said.predicate)
    is_supported = said.predicate == EXISTS or lexicon.has("support_verb", said.predicate)
    named = said.subject if occurs else said.object if is_supported else None
    # "Has a drive" and "there is a plan" tell of things, unless the noun is known for an event.
    if named is None or named.mention is None or named.pronoun:
        return
    if said.predicate in {EXISTS, HAS} and not named.mention.is_a(
        "deverbal_event_noun", "event_noun"
    ):
        return
    for event in events_of(named.mention):
        is_open = event.subject == ANYTHING and not occurs
        roles = dict.fromkeys([*event.roles, *said.roles])
        yield replace(
            event,
            subject=said.subject if is_open else event.subject,
            roles=tuple(roles),
            negated=said.negated,
            time="past" if said.predicate in {EXISTS, HAS} else said.time,
            modal=said.modal,
        )


def consequences(said: Proposition, lexicon: Lexicon) -> list[Proposition]:
    """Return the proposition's paraphrases, and what follows from their words."""
    if "consequences" not in said.memory:
        found = paraphrases(said, lexicon)
        found += [linked for each in found for linked in _linked(each, lexicon)]
        if said.object and not said.negated and lexicon.has("acquiring_verb", said.predicate):
            found.append(replace(said, predicate=HAS))
        found += [thing for each in found for thing in _existence(each, lexicon)]
        said.memory["consequences"] = found[1:]
    return [said, *said.memory["consequences"]]


def _existence(said: Proposition, lexicon: Lexicon) -> Iterator[Proposition]:
    """That the hotel has no sauna rules out "the sauna"; that Ann has no dog leaves other dogs."""
    owner = said.subject
    if said.predicate != HAS or said.object is None or not said.object.head:
        return
    is_person = owner.reference in {"name", "pronoun"} or lexicon.has("person_noun", owner.head)
    if not (said.negated and is_person):
        roles = said.roles if said.negated else (*said.roles, Role("at", owner))
        thing = existence(said.object, roles)
        yield replace(thing, negated=said.negated, time=said.time, modal=said.modal)


def _linked(said: Proposition, lexicon: Lexicon) -> Iterator[Proposition]:
    quality = said.object if said.predicate == IS else None
    words = [said.predicate]
    if quality:
        words = [quality.head, *(f"{word} {quality.head}" for word in sorted(quality.words))]
    bare = replace(said, roles=(), object=None)
    for word in words:
        for verb in listed("agent_verbs", word, lexicon) if quality else ():
            yield replace(bare, predicate=verb)
        # Not being married rules out a husband, but not being a teacher does not rule out a class.
        if not said.negated or lexicon.has("defining_word", word):
            for noun in listed("brings", word, lexicon):
                yield replace(bare, predicate=HAS, object=noun_term(noun))
            for noun in listed("excludes", word, lexicon):
                yield replace(bare, predicate=HAS, object=noun_term(noun)).denied()
