"""Writes lexicons/wordnet.tsv from WordNet 3.0, as NLTK's data has it.

    python -m eval.wordnet_links --nltk-data FOLDER -o lexicons/wordnet.tsv

The engine does not tell senses apart, so two words are linked only in the usual senses of both.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import click
import nltk
from nltk.corpus import wordnet

from presup.english.syntax.morphology import base_form, lemmas, parts_of_speech

# A later sense counts as usual if it has this share of a word's tagged uses, and so many of them.
USUAL_SHARE, USUAL_COUNT = 0.3, 3
RARE_SHARE = 0.08
# Of WordNet's topmost nouns, only these are what a speaker would call a thing.
TOP_KINDS = frozenset({"animal", "plant", "food", "person"})
EVENTS = frozenset({"noun.act", "noun.event", "noun.process", "noun.communication"})
PLACE_LEVELS = {
    "municipality.n.01": "city",
    "capital.n.03": "city",
    "port.n.01": "city",
    "state.n.01": "region",
    "country.n.02": "country",
    "continent.n.01": "continent",
}
# WordNet's sentence frames in which a verb needs no object: "Somebody ----s", "It is ----ing".
OBJECTLESS_FRAMES = frozenset({1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27})
Row = tuple[str, str, Iterable[str]]


def _key(name: str) -> str:
    """Spell a word as the engine's stems are spelt. In a phrase, only the verb is inflected."""
    first, *rest = name.lower().split("_")
    return "_".join([base_form(first), *rest])


@cache
def _usual(name: str, pos: str) -> list[Any]:
    senses = [each for each in wordnet.lemmas(name, pos) if each.name() == name]
    counts = [each.count() for each in senses]
    least = max(USUAL_COUNT, USUAL_SHARE * sum(counts))
    return [each for n, each in enumerate(senses) if n == 0 or counts[n] >= least]


@cache
def _uses(name: str, pos: str | None) -> int:
    return sum(each.count() for each in wordnet.lemmas(name, pos) if each.name() == name)


@cache
def _spellings(pos: str) -> dict[str, str]:
    """Of the words with one stem, such as "build" and "building", choose the commonest."""
    names = sorted(wordnet.all_lemma_names(pos), key=lambda x: (_uses(x, pos), _key(x) == x, x))
    return {_key(name): name for name in names}


def _is_usual(lemma: Any) -> bool:
    name, pos = lemma.name(), lemma.synset().pos().replace("s", "a")
    is_plain = name.replace("_", "").isalpha() and name.islower() and len(name) > 1
    if not is_plain or ("_" in name and pos != "v") or _spellings(pos)[_key(name)] != name:
        return False
    # "Have" is hardly ever a noun, and nor is "dog" a verb.
    if _uses(name, pos) < RARE_SHARE * _uses(name, None):
        return False
    return any(each.synset() == lemma.synset() for each in _usual(name, pos))


def _names(synset: Any) -> list[str]:
    return [_key(each.name()) for each in synset.lemmas() if _is_usual(each)]


def _is_current(key: str) -> bool:
    return bool(parts_of_speech(key.split("_")[0]))


def _nearest_kinds(synset: Any) -> Iterator[str]:
    for parent in synset.hypernyms():
        if parent.lexname() == "noun.Tops":
            yield from TOP_KINDS.intersection(_names(parent))
        else:
            yield from _names(parent) or _nearest_kinds(parent)


def _word_rows(synset: Any) -> Iterator[Row]:
    pos = synset.pos().replace("s", "a")
    for lemma in filter(_is_usual, synset.lemmas()):
        word = _key(lemma.name())
        if _is_current(word):
            yield f"same_as.{pos}", word, filter(_is_current, _names(synset))
        if pos == "a":
            yield "opposites", word, [_key(x.name()) for x in lemma.antonyms() if _is_usual(x)]
        if pos == "n":
            yield "kinds", word, _nearest_kinds(synset)
        if "_" in word and pos == "v":
            yield "phrasal_verbs", word, ["-"]


def _event_rows(synset: Any) -> Iterator[Row]:
    for lemma in filter(_is_usual, synset.lemmas()) if synset.lexname() in EVENTS else ():
        verbs = [x.name() for x in lemma.derivationally_related_forms() if x.synset().pos() == "v"]
        yield "event_verbs", _key(lemma.name()), [_key(x) for x in verbs if x.isalpha()]


def _place_rows(synset: Any) -> Iterator[Row]:
    kinds = {x.name() for path in synset.hypernym_paths() for x in path}
    level = next((level for kind, level in PLACE_LEVELS.items() if kind in kinds), None)
    if level and synset.instance_hypernyms():
        around = [synset, *synset.closure(lambda each: each.part_holonyms())]
        names = [name.lower() for each in around for name in each.lemma_names()]
        for name in synset.lemma_names():
            yield "place_levels", name.lower(), [level]
            yield "places", name.lower(), [each for each in names if each != name.lower()]


def _category(noun: str) -> str:
    """Return the lexicographers' file of the noun's first sense. An event must have a verb."""
    lemma = _usual(noun, "n")[0]
    category = lemma.synset().lexname().removeprefix("noun.")
    if category == "Tops":
        return next(iter(TOP_KINDS.intersection(lemma.synset().lemma_names())), "other")
    if category in {"act", "event", "process"}:
        verbs = (x for x in lemma.derivationally_related_forms() if x.synset().pos() == "v")
        return "event" if any(verbs) else "other"
    return str(category)


def _class_rows() -> Iterator[Row]:
    """Yield what holds of a word as the dictionary spells it, and not of its stem."""
    for noun in wordnet.all_lemma_names("n"):
        if noun in lemmas(noun, "NOUN") and _usual(noun, "n") and _category(noun) != "other":
            yield "categories", noun, [_category(noun)]
    for verb in wordnet.all_lemma_names("v"):
        frames = {frame for each in wordnet.lemmas(verb, "v") for frame in each.frame_ids()}
        if verb not in lemmas(verb, "VERB") or not frames:
            continue
        if not frames & OBJECTLESS_FRAMES:
            yield "transitive_verbs", verb, ["-"]
        elif frames <= OBJECTLESS_FRAMES:
            yield "intransitive_verbs", verb, ["-"]


def table() -> dict[tuple[str, str], set[str]]:
    """Return the linked words, by relation and word."""
    rows: dict[tuple[str, str], set[str]] = defaultdict(set)
    for synset in (each for pos in "nva" for each in wordnet.all_synsets(pos)):
        places = _place_rows(synset) if synset.instance_hypernyms() else ()
        for relation, word, linked in (*_word_rows(synset), *_event_rows(synset), *places):
            rows[relation, word].update(x for x in linked if x != word or relation == "event_verbs")
    rows.update(((relation, word), set(values)) for relation, word, values in _class_rows())
    return {key: linked for key, linked in rows.items() if linked}


@click.command()
@click.option("--nltk-data", required=True, help="The folder that holds corpora/wordnet.")
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path))
def main(nltk_data: str, output: Path) -> None:
    """Write the table."""
    nltk.data.path.insert(0, nltk_data)
    notice = ["Generated from WordNet 3.0 by eval/wordnet_links.py. Do not edit.", ""]
    lines = [f"# {line}".rstrip() for line in (*notice, *wordnet.license().strip().splitlines())]
    lines += [f"{r}\t{w}\t{' '.join(sorted(linked))}" for (r, w), linked in sorted(table().items())]
    output.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
