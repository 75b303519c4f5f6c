"""Word classes and tables, indexed for look-up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from presup.lexicon.schema import Document, Entry, Frame, Group, Removal

Attributes = Mapping[str, object]
Phrases = dict[str, list[tuple[int, tuple[str, ...]]]]


class Lexicon:
    """All classes and tables, with each file laid over those before it."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self.classes: dict[str, dict[str, list[Entry]]] = {}
        self.tables: dict[str, dict[str, tuple[str, ...]]] = {}
        # Tables that are worked out from others, when first needed.
        self.derived: dict[str, dict[str, tuple[str, ...]]] = {}
        # The keys of the rows that files have taken out of each table.
        self.removed: dict[str, set[str]] = defaultdict(set)
        self._phrases: dict[str, Phrases] = {}
        self._class_attributes: dict[str, Attributes] = {}
        self._predicates: dict[tuple[str, Frame], list[Entry]] = defaultdict(list)
        embedding = [self._lay(document) for document in documents]
        # What a later file says of a predicate is consulted first, whatever its class.
        for entries in reversed(embedding):
            for name, key, entry in entries:
                if entry.frame and any(entry is kept for kept in self.classes[name].get(key, ())):
                    self._predicates[key, entry.frame].append(entry)

    def _lay(self, document: Document) -> list[tuple[str, str, Entry]]:
        """Apply a file, and return its entries for words that embed a clause."""
        self._remove(document.remove)
        for name, table in document.tables.items():
            self.tables.setdefault(name, {}).update(table)
        embedding = []
        for name, group in document.classes.items():
            members = self.classes.setdefault(name, {})
            inherited = self._class_attributes.setdefault(name, _attributes(group))
            listed: dict[str, list[Entry]] = {}
            for key, entry, is_described in _flatten(group, inherited, is_described=False):
                # Listing a known word again, with nothing said of it, changes nothing.
                if is_described or key not in members:
                    listed.setdefault(key, []).append(entry)
                    if entry.frame:
                        embedding.append((name, key, entry))
            members.update(listed)
        return embedding

    def _remove(self, removal: Removal) -> None:
        for name, words in removal.classes.items():
            for word in words:
                self.classes.get(name, {}).pop(word_key(word), None)
        for name, keys in removal.tables.items():
            self.removed[name].update(keys)
            for key in keys:
                self.tables.get(name, {}).pop(key, None)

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


def word_key(word: str) -> str:
    """Return a word or phrase as the classes hold it."""
    return " ".join(word.lower().replace("’", "'").split())


def _attributes(group: Group) -> Attributes:
    return {name: getattr(group, name) for name in group.model_fields_set - {"words"}}


def _flatten(
    group: Group, inherited: Attributes, *, is_described: bool
) -> Iterator[tuple[str, Entry, bool]]:
    """Yield each word with its entry, and whether this file gives it any attribute."""
    own = _attributes(group)
    attributes, is_described = {**inherited, **own}, is_described or bool(own)
    entry = Entry.model_validate(attributes)
    for item in group.words:
        if isinstance(item, str):
            yield word_key(item), entry, is_described
        else:
            yield from _flatten(item, attributes, is_described=is_described)
