"""What the meanings of words add to a proposition: to be married is to have a spouse."""

from collections.abc import Iterable
from dataclasses import replace

from presup.discourse.propositions import EXISTS, HAS, IS, Proposition
from presup.discourse.terms import ANYTHING, noun_term, stem
from presup.lexicon.words import Lexicon


def paraphrases(said: Proposition) -> list[Proposition]:
    """Return the proposition, and the state that a passive such as "it was closed" may name."""
    if said.subject != ANYTHING or said.object is None or said.predicate == EXISTS:
        return [said]
    return [
        said,
        replace(said, subject=said.object, predicate=IS, object=noun_term(said.predicate)),
    ]


def consequences(said: Proposition, lexicon: Lexicon) -> list[Proposition]:
    """Return the proposition's paraphrases, and what follows from their words."""
    found = paraphrases(said)
    found += [linked for each in found for linked in _linked(each, lexicon)]
    if said.object and not said.negated and lexicon.has("acquiring_verb", said.predicate):
        found.append(replace(said, predicate=HAS))
    return found + [
        replace(each, subject=ANYTHING, predicate=EXISTS, rest=frozenset())
        for each in found
        if _settles_existence(each, lexicon)
    ]


def _settles_existence(said: Proposition, lexicon: Lexicon) -> bool:
    """That the hotel has no sauna rules out "the sauna"; that Ann has no dog leaves other dogs."""
    if said.predicate != HAS or said.object is None or not said.object.head:
        return False
    owner = said.subject
    is_person = owner.reference in {"name", "pronoun"} or lexicon.has("person_noun", owner.head)
    return not (said.negated and is_person)


def _linked(said: Proposition, lexicon: Lexicon) -> list[Proposition]:
    quality = said.object if said.predicate == IS else None
    words = {quality.head, _key(quality.words)} if quality else {said.predicate}
    bare = replace(said, rest=frozenset(), object=None)
    found: list[Proposition] = []
    for word in sorted(words):
        if quality:
            found += [replace(bare, predicate=verb) for verb in links("agent_verbs", word, lexicon)]
        # Not being married rules out a husband, but not being a teacher does not rule out a class.
        if not said.negated or lexicon.has("defining_word", word):
            had = links("brings", word, lexicon)
            found += [replace(bare, predicate=HAS, object=noun_term(noun)) for noun in had]
            lacked = map(noun_term, links("excludes", word, lexicon))
            found += [replace(bare, predicate=HAS, object=noun).denied() for noun in lacked]
    return found


def _key(stems: Iterable[str]) -> str:
    return " ".join(sorted(stems))


def links(table: str, word: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Look a stem up in a table of links, whose keys and values are written as plain words."""
    return _stemmed(table, lexicon).get(word, ())


def _stemmed(table: str, lexicon: Lexicon) -> dict[str, tuple[str, ...]]:
    name = f"{table}, stemmed"
    if name not in lexicon.derived:
        stemmed: dict[str, tuple[str, ...]] = {}
        for key, values in lexicon.tables[table].items():
            word = _key(stem(part, lexicon) for part in key.split())
            stemmed[word] = stemmed.get(word, ()) + tuple(stem(value, lexicon) for value in values)
        lexicon.derived[name] = stemmed
    return lexicon.derived[name]


def related(word: str, lexicon: Lexicon) -> set[str]:
    """Return the stems of which a clause could bear on a proposition about this one."""
    name = "links, inverted"
    if name not in lexicon.derived:
        sources: dict[str, tuple[str, ...]] = {}
        for table in ("kinds", "brings", "excludes", "opposites", "agent_verbs"):
            for key, values in _stemmed(table, lexicon).items():
                for value in values:
                    sources[value] = (*sources.get(value, ()), *key.split())
        lexicon.derived[name] = sources
    targets = (*links("kinds", word, lexicon), *links("opposites", word, lexicon))
    return {word, *targets, *lexicon.derived[name].get(word, ())}
