"""Finds the conditions of a pattern that fail, by asking the matcher about one at a time."""

from collections.abc import Iterator
from typing import Any

from presup.english.syntax.tree import Word
from presup.lexicon.schema import Pattern
from presup.rules.matcher import match

NAMING_KEYS = ("word", "lemma", "class")
PLAIN_KEYS = (*NAMING_KEYS, "dep", "tag", "pos")
RELATIVES = {
    "children": "dependent",
    "parent": "head",
    "previous": "word before",
    "next": "word after",
}
# In these lists every item must hold. In the others, one is enough.
CONJUNCTIVE_KEYS = ("is", "is_not", "outside", "children", "without", "unless")


def failures(pattern: Pattern, word: Word) -> list[str]:
    """Describe each condition that the word does not meet."""
    return [
        _describe(key, value, word)
        for key, value in _conditions(pattern)
        if not _holds(key, value, word)
    ]


def is_near(pattern: Pattern, word: Word) -> bool:
    """Tell whether the words that a pattern names are there, and at most one condition fails."""
    conditions = dict(_conditions(pattern))
    if any(key in conditions for key in NAMING_KEYS):
        return _holds_all(pattern, NAMING_KEYS, word) and len(failures(pattern, word)) == 1
    # A rule anchored on any noun or clause is near only where a dependent has a word that it names.
    named = (child for child in pattern.children if child.word or child.lemma or child.word_class)
    present = any(_holds_all(child, NAMING_KEYS, each) for child in named for each in word.children)
    return present and len(failures(pattern, word)) == 1


def _conditions(pattern: Pattern) -> Iterator[tuple[str, Any]]:
    for name, key in zip(Pattern.model_fields, Pattern.yaml_keys(), strict=True):
        value = getattr(pattern, name)
        if value and key not in {"as", "optional"}:
            yield from ((key, each) for each in (value if key in CONJUNCTIVE_KEYS else [value]))


def _holds(key: str, value: Any, word: Word) -> bool:
    return match(Pattern.model_validate({key: value}), word) is not None


def _holds_all(pattern: Pattern, keys: tuple[str, ...], word: Word) -> bool:
    return all(_holds(key, value, word) for key, value in _conditions(pattern) if key in keys)


def _describe(key: str, value: Any, word: Word) -> str:
    if key in RELATIVES:
        return f"{key}: {_describe_relative(key, value, word)}"
    if key == "without":
        culprit = next(child for child in word.children if match(value, child))
        return f"without: {_written(value)}, but '{culprit.text}' is one"
    actual = {"word": word.lower, "lemma": word.lemma, "tag": word.tag, "pos": word.pos}
    seen = (actual | {"dep": word.dep}).get(key)
    return f"{key}: {_written(value)}" + (f" (it is {seen})" if seen else "")


def _describe_relative(key: str, pattern: Pattern, word: Word) -> str:
    single = {"parent": word.head, "previous": word.previous, "next": word.next}.get(key)
    plausible = [each for each in word.children if _holds_all(pattern, PLAIN_KEYS, each)]
    candidates = plausible if key == "children" else [single] if single else []
    if not candidates:
        plain = [f"{k}: {_written(v)}" for k, v in _conditions(pattern) if k in PLAIN_KEYS]
        return f"no {RELATIVES[key]}" + (f" with {', '.join(plain)}" if plain else "")
    closest = min(candidates, key=lambda each: len(failures(pattern, each)))
    return f"'{closest.text}' fails {'; '.join(failures(pattern, closest))}"


def _written(value: Any) -> str:
    """Write a condition as it could stand in the YAML."""
    if isinstance(value, Pattern):
        fields = zip(Pattern.model_fields, Pattern.yaml_keys(), strict=True)
        given = ((key, getattr(value, name)) for name, key in fields)
        return "{" + ", ".join(f"{key}: {_written(each)}" for key, each in given if each) + "}"
    if isinstance(value, tuple):
        items = ", ".join(map(_written, value))
        return items if len(value) == 1 else f"[{items}]"
    return "true" if value is True else str(value)
