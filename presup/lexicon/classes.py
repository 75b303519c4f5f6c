"""Checks what files say of word classes against the lexicon as a whole."""

from collections.abc import Collection, Iterator, Sequence

from presup.lexicon.faults import Fault, suggestion, unknown
from presup.lexicon.listings import RETIRED, groups, listings
from presup.lexicon.loader import Source
from presup.lexicon.schema import RESTRICTIONS
from presup.lexicon.words import Lexicon, word_key


def class_faults(
    sources: Sequence[Source], lexicon: Lexicon, named_by_rules: Collection[str]
) -> Iterator[Fault]:
    """Yield the faults of restrictions, words, removals and classes that nothing can consult."""
    used = set(named_by_rules)
    for source in sources:
        if source.builtin:
            used.update(source.document.classes)
        yield from _restriction_faults(source, lexicon, used)
    for position, source in enumerate(sources):
        if not source.builtin:
            yield from _removal_faults(source, sources[:position])
            yield from _word_faults(source)
            yield from _unused_classes(source, lexicon, used)


def _restriction_faults(source: Source, lexicon: Lexicon, used: set[str]) -> Iterator[Fault]:
    for name, whole in source.document.classes.items():
        for group, location in groups(whole, ("classes", name)):
            for key in sorted(group.model_fields_set.intersection(RESTRICTIONS)):
                for position, sort in enumerate(getattr(group, key)):
                    # An underscore is what tells a class from a noun.
                    if "_" not in sort:
                        continue
                    used.add(sort)
                    if sort not in lexicon.classes:
                        problem = f"{key}: {unknown('class', sort, lexicon.classes)}"
                        yield source.file.fault((*location, key, position), problem)


def _removal_faults(source: Source, earlier: Sequence[Source]) -> Iterator[Fault]:
    known = {name for each in earlier for name in each.document.classes}
    for name, words in source.document.remove.classes.items():
        location = ("remove", "classes", name)
        if name not in known:
            yield source.file.fault(location, f"cannot remove: {unknown('class', name, known)}")
            continue
        members = {x.key for each in (name, RETIRED) for x in listings(each, earlier)}
        for position, word in enumerate(words):
            if word_key(word) not in members:
                problem = f"cannot remove from {name}: {unknown('word', word, members)}"
                yield source.file.fault((*location, position), problem)


def _word_faults(source: Source) -> Iterator[Fault]:
    for name in source.document.classes:
        for listing in listings(name, [source]):
            if not listing.key:
                problem = f"class {name}: a word is missing; write [] for a class without words"
                yield source.file.fault(listing.location, problem)
            elif ", " in listing.key:
                problem = f"class {name}: put several words in brackets: [{listing.key}]"
                yield source.file.fault(listing.location, problem)


def _unused_classes(source: Source, lexicon: Lexicon, used: set[str]) -> Iterator[Fault]:
    """Catch the misspelt name of a class, which would otherwise just make a new one."""
    for name in source.document.classes:
        entries = (entry for senses in lexicon.classes[name].values() for entry in senses)
        if name not in used and not any(entry.frame for entry in entries):
            problem = f"the class '{name}' is new, and no rule uses it{suggestion(name, used)}"
            yield source.file.fault(("classes", name), problem)
