"""Links between the stems of words: those in the YAML's tables, and WordNet's."""

from collections.abc import Callable
from functools import wraps

from presup.discourse.stems import stem
from presup.english.syntax.morphology import CACHE_SIZE
from presup.lexicon import wordnet
from presup.lexicon.words import Lexicon

Linked = tuple[str, ...]
# The YAML lists each of these pairs and groups once, to be read in every direction.
MUTUAL = frozenset({"same_as", "opposites", "opposite_verbs"})


def _kept(look_up: Callable[[str, Lexicon], Linked]) -> Callable[[str, Lexicon], Linked]:
    @wraps(look_up)
    def ask(word: str, lexicon: Lexicon) -> Linked:
        known = lexicon.derived.setdefault(look_up.__name__, {})
        if (found := known.get(word)) is None:
            if len(known) >= CACHE_SIZE:
                known.clear()
            found = known[word] = look_up(word, lexicon)
        return found

    return ask


def links(table: str, word: str, lexicon: Lexicon, pos: str | None = None) -> Linked:
    """Look a stem up. WordNet's links can be narrowed to one part of speech."""
    removed = {_key(key, lexicon) for key in lexicon.removed.get(table, ())}
    generated = () if word in removed else wordnet.row(table, word, pos)
    if table in MUTUAL:
        generated = tuple(each for each in generated if each not in removed)
    return (*listed(table, word, lexicon), *generated)


def listed(table: str, word: str, lexicon: Lexicon) -> Linked:
    """Look a stem up in the YAML alone."""
    name = f"{table}, stemmed"
    if name not in lexicon.derived:
        lexicon.derived[name] = _stemmed(table, lexicon)
    return lexicon.derived[name].get(word, ())


def _stemmed(table: str, lexicon: Lexicon) -> dict[str, Linked]:
    found: dict[str, Linked] = {}
    for key, values in lexicon.tables.get(table, {}).items():
        word, linked = _key(key, lexicon), [_key(value, lexicon) for value in values]
        found[word] = (*found.get(word, ()), *linked)
        for value in linked if table in MUTUAL else ():
            group = linked if table == "same_as" else []
            found[value] = (*found.get(value, ()), word, *group)
    return found


def _key(phrase: str, lexicon: Lexicon) -> str:
    first, *rest = phrase.split() or [""]
    return " ".join([stem(first, lexicon), *rest])


def are_synonyms(one: str, other: str, lexicon: Lexicon, pos: str | None = None) -> bool:
    """Tell whether two stems are the same, or mean the same."""
    return one == other or (
        other in synonyms(one, lexicon) and other in links("same_as", one, lexicon, pos)
    )


@_kept
def synonyms(word: str, lexicon: Lexicon) -> Linked:
    """Return the stem, and its synonyms as any part of speech."""
    return (word, *links("same_as", word, lexicon))


@_kept
def kinds(noun: str, lexicon: Lexicon) -> Linked:
    """Return the noun, its synonyms, and all the more general nouns."""
    found = [noun]
    for each in found:
        found += [x for x in dict.fromkeys(links("kinds", each, lexicon)) if x not in found]
    return (*found, *links("same_as", noun, lexicon, "n"))


def is_phrasal_verb(phrase: str, lexicon: Lexicon) -> bool:
    """Tell whether a verb's stem and the words after it have a meaning of their own."""
    return bool(listed("same_as", phrase, lexicon) or wordnet.row("phrasal_verbs", phrase))


@_kept
def reach(word: str, lexicon: Lexicon) -> Linked:
    """Return the stems of which a clause with this one could give or deny something."""
    tables = ("opposites", "opposite_verbs", "brings", "excludes", "agent_verbs", "event_verbs")
    near = [*synonyms(word, lexicon), *(x for table in tables for x in links(table, word, lexicon))]
    general = (
        kind for each in (word, *links("brings", word, lexicon)) for kind in kinds(each, lexicon)
    )
    return tuple(dict.fromkeys([*near, *general]))
