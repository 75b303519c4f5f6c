"""Word classes and tables, indexed for look-up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from presup.lexicon.schema import Document, Entry, Frame, Group

Phrases = dict[str, list[tuple[int, tuple[str, ...]]]]


class Lexicon:
    """All classes and tables. A later file adds to an earlier one and is consulted first."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self.classes: dict[str, dict[str, list[Entry]]] = {}
        self.tables: dict[str, dict[str, tuple[str, ...]]] = {}
        self._predicates: dict[tuple[str, Frame], list[Entry]] = defaultdict(list)
        # Tables that are worked out from others, when first needed.
        self.derived: dict[str, dict[str, tuple[str, ...]]] = {}
        self._phrases: dict[str, Phrases] = {}
        for document in reversed(list(documents)):
            for name, group in document.classes.items():
                members = self.classes.setdefault(name, {})
                for key, entry in _flatten(group, {}):
                    members.setdefault(key, []).append(entry)
                    if entry.frame:
                        self._predicates[key, entry.frame].append(entry)
            for name, table in document.tables.items():
                self.tables[name] = {**table, **self.tables.get(name, {})}

    def has(self, class_name: str, key: str) -> bool:
        """Tell whether the class holds the word."""
        return key in self.classes[class_name]

    def words(self, class_name: str) -> Iterable[str]:
        """Return the members of a class."""
        return self.classes[class_name].keys()

    def lookup(self, table: str, key: str) -> str | None:
        """Return the first value that a table gives for the key."""
        values = self.tables[table].get(key)
        return values[0] if values else None

    def inverse(self, table: str) -> dict[str, tuple[str, ...]]:
        """Return a table read backwards: the keys that list each value."""
        name = f"{table}, inverted"
        if name not in self.derived:
            inverted: dict[str, tuple[str, ...]] = {}
            for key, values in self.tables[table].items():
                for value in values:
                    inverted[value] = (*inverted.get(value, ()), key)
            self.derived[name] = inverted
        return self.derived[name]

    def wording(self, key: str) -> str:
        """Return words that the realiser supplies itself."""
        return self.tables["wording"][key][0]

    def predicates(self, key: str, frame: Frame) -> list[Entry]:
        """Return what any class says of a word that embeds a clause in this frame."""
        return self._predicates.get((key, frame), [])

    def phrases(self, class_name: str) -> Phrases:
        """Index a class's phrases by each of their words, with that word's position."""
        if class_name not in self._phrases:
            index: Phrases = defaultdict(list)
            for phrase in self.classes[class_name]:
                parts = tuple(phrase.split())
                for position, part in enumerate(parts):
                    index[part].append((position, parts))
            self._phrases[class_name] = dict(index)
        return self._phrases[class_name]


def _flatten(group: Group, inherited: Mapping[str, object]) -> Iterator[tuple[str, Entry]]:
    own = {name: getattr(group, name) for name in group.model_fields_set - {"words"}}
    attributes = {**inherited, **own}
    entry = Entry.model_validate(attributes)
    for item in group.words:
        if isinstance(item, str):
            yield " ".join(item.lower().split()), entry
        else:
            yield from _flatten(item, attributes)
