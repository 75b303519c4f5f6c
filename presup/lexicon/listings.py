"""Finds the places at which files list the words of a class."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from presup.lexicon.loader import Source
from presup.lexicon.schema import Group
from presup.lexicon.words import word_key
from presup.lexicon.yamlfile import Location

RETIRED = "retired_entry"


@dataclass(frozen=True)
class Listing:
    """One mention of a word in a class."""

    key: str
    source: Source
    location: Location


def groups(group: Group, location: Location) -> Iterator[tuple[Group, Location]]:
    """Yield a group and all the groups within it, each with its location."""
    yield group, location
    for position, item in enumerate(group.words):
        if not isinstance(item, str):
            yield from groups(item, (*location, "words", position))


def listings(class_name: str, sources: Iterable[Source]) -> Iterator[Listing]:
    """Yield every word that the files list in the class, earlier files first."""
    for source in sources:
        if whole := source.document.classes.get(class_name):
            for group, location in groups(whole, ("classes", class_name)):
                for position, item in enumerate(group.words):
                    if isinstance(item, str):
                        yield Listing(word_key(item), source, (*location, "words", position))


def latest_listing(class_name: str, key: str, sources: Iterable[Source]) -> Listing:
    """Return where the last file to list a member of the class first does so."""
    found = [listing for listing in listings(class_name, sources) if listing.key == key]
    return next(listing for listing in found if listing.source is found[-1].source)
