"""All the rules, checked against the lexicon and indexed by the word that each is anchored on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from presup.english.template import parse_template
from presup.english.tree import Word
from presup.errors import LexiconError
from presup.lexicon.loader import Source, unknown
from presup.lexicon.schema import Pattern, Rule
from presup.lexicon.words import Lexicon
from presup.rules import steps
from presup.rules.conditions import TESTS
from presup.types import Family, Kind


@dataclass(frozen=True)
class Trigger:
    """A rule, with what its file says of it."""

    rule: Rule
    family: Family
    kind: Kind
    where: str
    order: int


class Registry:
    """The rules of every source, by id."""

    def __init__(self, sources: Iterable[Source], lexicon: Lexicon) -> None:
        self.triggers: dict[str, Trigger] = {}
        self._lexicon = lexicon
        self._index: dict[str, list[Trigger]] = defaultdict(list)
        for source in sources:
            self._add(source)
        for trigger in self.triggers.values():
            try:
                self._check(trigger.rule)
            except ValueError as fault:
                raise LexiconError(f"{trigger.where}: rule {trigger.rule.id}: {fault}") from fault
            for key in self._anchor_keys(trigger.rule.match):
                self._index[key].append(trigger)

    def anchored_on(self, word: Word) -> list[Trigger]:
        """Return the rules that may match at this word."""
        keys = (word.lower, word.lemma, f"tag {word.tag}", f"pos {word.pos}", f"dep {word.dep}", "")
        found = {t.order: t for key in keys for t in self._index.get(key, ())}
        return [found[order] for order in sorted(found)]

    def _add(self, source: Source) -> None:
        document = source.document
        for number, rule in enumerate(document.rules):
            where = source.file.where(("rules", number))
            if document.family is None:
                raise LexiconError(f"{where}: a file of rules must name their 'family'")
            if rule.id in self.triggers:
                earlier = self.triggers[rule.id].where
                raise LexiconError(f"{where}: rule {rule.id}: the id is also used at {earlier}")
            kind = rule.kind or document.kind
            self.triggers[rule.id] = Trigger(rule, document.family, kind, where, len(self.triggers))

    def _anchor_keys(self, pattern: Pattern) -> set[str]:
        if pattern.word or pattern.lemma:
            return set(pattern.word or pattern.lemma)
        if pattern.word_class:
            members = (key for name in pattern.word_class for key in self._lexicon.words(name))
            return {part for key in members for part in key.split()}
        for name, values in (("tag", pattern.tag), ("pos", pattern.pos), ("dep", pattern.dep)):
            if values:
                return {f"{name} {value}" for value in values}
        return {""}

    def _check(self, rule: Rule) -> None:
        patterns = list(_patterns(rule.match))
        for pattern in patterns:
            _require("class", (*pattern.word_class, *pattern.outside), self._lexicon.classes)
            _require("class", pattern.sort, self._lexicon.classes)
            _require("test", (*pattern.tests, *pattern.failed_tests), TESTS)
        captures = {pattern.capture for pattern in patterns if pattern.capture}
        _require("capture or slot", rule.trigger, {*captures, *rule.slots})
        _require("capture", [rule.whole_clause] if rule.whole_clause else [], captures)
        _require("rule", rule.overrides, self.triggers)
        types = {name: steps.check(slot, "word", captures) for name, slot in rule.slots.items()}
        if steps.check(rule.edits, "clause", captures) != "clause":
            raise ValueError("'edits' must leave a clause")
        for text in self._templates(rule, patterns):
            template = parse_template(text)
            _require("slot", template.slots, types)
            wanted = "phrase" if template.verb else "clause"
            for name in template.slots:
                if types[name] != wanted:
                    raise ValueError(f"in '{text}' the slot '{name}' must be a {wanted}")
        if not any(example.gives for example in rule.examples):
            raise ValueError("it needs an example on which it fires")
        if all(example.gives for example in rule.examples):
            raise ValueError("it needs an example on which it must not fire, with 'gives: []'")

    def _templates(self, rule: Rule, patterns: list[Pattern]) -> set[str]:
        if rule.presupposes:
            return {rule.presupposes}
        names = next((pattern.word_class for pattern in patterns if pattern.word_class), ())
        if not names:
            raise ValueError("it needs 'presupposes', or a class whose words have a 'state'")
        templates = set()
        for name in names:
            for key, entries in self._lexicon.classes[name].items():
                if not all(entry.state for entry in entries):
                    raise ValueError(f"'{key}' in the class {name} needs a 'state'")
                templates |= {entry.state for entry in entries if entry.state}
        return templates


def _patterns(pattern: Pattern) -> Iterator[Pattern]:
    yield pattern
    relatives = (*pattern.children, pattern.parent, pattern.previous, pattern.next)
    for inner in (*relatives, *pattern.without, *pattern.unless):
        if inner:
            yield from _patterns(inner)


def _require(what: str, names: Iterable[str], known: Iterable[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(unknown(what, name, known))
