"""Says what the lexicon and the rules know of a word, a class or a rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from presup.english.syntax import morphology
from presup.errors import InputError
from presup.lexicon.faults import suggestion
from presup.lexicon.listings import latest_listing
from presup.lexicon.loader import Source, load_sources
from presup.lexicon.schema import Entry
from presup.lexicon.words import Lexicon, word_key
from presup.resources import builtin_folders
from presup.rules.registry import Registry, Trigger, classes_named, patterns_in
from presup.types import Result
from presup.workbench.lexicon_list import class_meaning, rule_meaning


@dataclass(frozen=True)
class Membership(Result):
    """A word's place in a class: the attributes of each sense, and the rules that consult it."""

    word: str
    class_name: str
    where: str
    senses: list[dict[str, object]]
    rules: list[str]


@dataclass(frozen=True)
class ShownRule(Result):
    """A rule, with the classes that it consults and the lines of its YAML."""

    id: str
    family: str
    kind: str
    where: str
    meaning: str
    disabled: bool
    classes: list[str]
    lines: list[str]


@dataclass(frozen=True)
class Knowledge(Result):
    """All that is listed for a word and its lemmas, or for a class or a rule of that name."""

    classes: list[Membership]
    tables: dict[str, dict[str, tuple[str, ...]]]
    named_by: list[str]
    phrases: dict[str, list[str]]
    members: list[str]
    class_meaning: str
    rule: ShownRule | None


def show(word: str, overlays: Sequence[Path] = ()) -> Knowledge:
    """Look a word up everywhere, or raise InputError with the nearest one that is known."""
    sources = load_sources([*builtin_folders(), *overlays])
    lexicon = Lexicon(source.document for source in sources)
    registry = Registry(sources, lexicon)
    keys, rules = _keys(word), registry.disabled | registry.triggers | registry.scalar
    rows = {name: {k: t[k] for k in keys if k in t} for name, t in lexicon.tables.items()}
    phrases = {
        name: [key for key in members if key not in keys and set(key.split()) & set(keys)]
        for name, members in lexicon.classes.items()
    }
    knowledge = Knowledge(
        classes=[each for key in keys for each in _memberships(key, sources, lexicon, registry)],
        tables={name: found for name, found in rows.items() if found},
        named_by=[
            rule_id
            for rule_id, trigger in registry.triggers.items()
            if any(set(keys) & {*p.word, *p.lemma} for p, _ in patterns_in(trigger.rule.match))
        ],
        phrases={name: found for name, found in phrases.items() if found},
        members=sorted(lexicon.classes.get(keys[0], ())),
        class_meaning=class_meaning(keys[0], sources),
        rule=_shown(rules[word], registry) if word in rules else None,
    )
    if not any(knowledge.to_dict().values()):
        known = [
            *rules,
            *lexicon.classes,
            *(key for each in lexicon.classes.values() for key in each),
        ]
        raise InputError(f"no class, table or rule lists '{word}'{suggestion(word, known)}")
    return knowledge


def _shown(trigger: Trigger, registry: Registry) -> ShownRule:
    return ShownRule(
        id=trigger.rule.id,
        family=trigger.family,
        kind=trigger.kind,
        where=trigger.source.cite(trigger.location),
        meaning=rule_meaning(trigger),
        disabled=trigger.rule.id not in registry.triggers | registry.scalar,
        classes=sorted(classes_named(trigger.rule)),
        lines=trigger.source.file.excerpt(trigger.location),
    )


def _keys(word: str) -> list[str]:
    """Return the word, and its lemmas: "found out" is also "find out"."""
    first, space, rest = word_key(word).partition(" ")
    lemmas = (lemma for pos in ("VERB", "NOUN") for lemma in morphology.lemmas(first, pos))
    return [form + space + rest for form in dict.fromkeys([first, *lemmas])]


def _memberships(
    key: str, sources: Sequence[Source], lexicon: Lexicon, registry: Registry
) -> Iterator[Membership]:
    for name, members in lexicon.classes.items():
        if key in members:
            listing = latest_listing(name, key, sources)
            rules = [i for i, t in registry.triggers.items() if name in classes_named(t.rule)]
            senses = list(map(_attributes, members[key]))
            yield Membership(key, name, listing.source.cite(listing.location), senses, rules)


def _attributes(entry: Entry) -> dict[str, object]:
    return entry.model_dump(mode="json", exclude_unset=True)
