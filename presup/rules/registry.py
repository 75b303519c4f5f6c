"""All the rules, checked against the lexicon and indexed by the word that each is anchored on."""

import copy
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from presup.english import constituents
from presup.english.syntax import labels
from presup.english.syntax.tree import Word
from presup.english.wording.template import parse_template
from presup.lexicon.classes import class_faults
from presup.lexicon.faults import Fault, refuse, unknown
from presup.lexicon.listings import latest_listing
from presup.lexicon.loader import Source
from presup.lexicon.schema import RESTRICTIONS, Entry, Pattern, Rule
from presup.lexicon.tables import table_faults
from presup.lexicon.words import Lexicon
from presup.lexicon.yamlfile import Location
from presup.rules import steps
from presup.rules.conditions import TESTS
from presup.rules.matcher import has_labels
from presup.types import Family, Kind

MAX_REMEMBERED_WORDS = 30_000

Problems = Iterator[tuple[Location, str]]
SlotTypes = dict[str, steps.Type | None]


@dataclass(frozen=True, eq=False)
class Trigger:
    """A rule, with what its file says of it."""

    rule: Rule
    family: Family
    kind: Kind
    source: Source
    location: Location
    order: int

    @cached_property
    def needs(self) -> tuple[frozenset[str], ...]:
        """For each dependent that the anchor must have, the relations or words that it may be."""
        required = (each for each in self.rule.match.children if not each.optional)
        return tuple(frozenset(x) for each in required for x in (each.dep, each.word) if x)

    @property
    def where(self) -> str:
        """The rule's file and line."""
        return self.source.file.where(self.location)

    def fault(self, location: Location, problem: str) -> Fault:
        """Place a problem at a location within the rule."""
        return self.source.file.fault((*self.location, *location), problem)


class Registry:
    """The rules in force, by id. An overlay's rule replaces an earlier one with its id.

    Those that give implicatures are kept apart from `triggers`, in `scalar`.

    A fault in the sources raises LexiconError. If `faults` is given they are added to it instead,
    and the rules that they touch are left out.
    """

    def __init__(
        self, sources: Iterable[Source], lexicon: Lexicon, faults: list[Fault] | None = None
    ) -> None:
        self.triggers: dict[str, Trigger] = {}
        self.disabled: dict[str, Trigger] = {}
        self.scalar: dict[str, Trigger] = {}
        self._sources, self._lexicon = list(sources), lexicon
        self._index: dict[str, list[Trigger]] = defaultdict(list)
        self._worth_trying: dict[tuple[str, ...], list[Trigger]] = {}
        found = [fault for source in self._sources for fault in self._add(source)]
        for rule_id, trigger in list(self.triggers.items()):
            # Checking tgrep imports NLTK, which the start of every engine need not wait for.
            with_trees = faults is not None or not trigger.source.builtin
            if own := list(self._faults(trigger, with_trees=with_trees)):
                found += own
                self.disabled[rule_id] = self.triggers.pop(rule_id)
                continue
            if trigger.rule.implicates:
                self.scalar[rule_id] = self.triggers.pop(rule_id)
                continue
            for key in self._anchor_keys(trigger.rule.match):
                self._index[key].append(trigger)
        rules = (rule for source in self._sources for rule in source.document.rules)
        named = {name for rule in rules for name in classes_named(rule)}
        found += class_faults(self._sources, lexicon, named)
        found += table_faults(self._sources, lexicon)
        if faults is None:
            refuse(found)
        else:
            faults += found

    def anchored_on(self, word: Word) -> list[Trigger]:
        """Return the rules that may match at this word."""
        keys = (word.lower, word.lemma, f"tag {word.tag}", f"pos {word.pos}", f"dep {word.dep}", "")
        found = {t.order: t for key in keys for t in self._index.get(key, ())}
        return [found[order] for order in sorted(found)]

    def worth_trying(self, word: Word) -> list[Trigger]:
        """Return those of them that the word's labels and its dependents' do not rule out."""
        key = (word.lower, word.lemma, word.tag, word.pos, word.dep)
        if (found := self._worth_trying.get(key)) is None:
            if len(self._worth_trying) >= MAX_REMEMBERED_WORDS:
                self._worth_trying.clear()
            found = [each for each in self.anchored_on(word) if has_labels(each.rule.match, word)]
            self._worth_trying[key] = found
        if not found:
            return found
        below = {label for child in word.children for label in (child.dep, child.lower)}
        return [each for each in found if not any(map(below.isdisjoint, each.needs))]

    def without_redundant_rules(self) -> "Registry":
        """Return a registry that does not work out "exactly one judge" beside "a judge"."""
        lean = copy.copy(self)
        lean._worth_trying = {}
        lean._index = {
            key: [each for each in triggers if not each.rule.redundant]
            for key, triggers in self._index.items()
        }
        return lean

    def _add(self, source: Source) -> Iterator[Fault]:
        document = source.document
        for number, rule in enumerate(document.rules):
            location = ("rules", number)
            earlier = self.triggers.get(rule.id) or self.disabled.get(rule.id)
            family = rule.family or document.family or (earlier.family if earlier else None)
            if earlier and (earlier.source is source or source.builtin):
                yield source.file.fault(location, f"the id is also used at {earlier.where}")
                continue
            if family is None and not rule.implicates:
                problem = "name its family with a line such as 'family: factive'"
                yield source.file.fault(location, problem)
            kind = rule.kind or document.kind or (earlier.kind if earlier else "lexical")
            order = earlier.order if earlier else len(self.triggers) + len(self.disabled)
            # An implicature has no family. Any other rule is kept only for its other faults.
            trigger = Trigger(rule, family or "contextual", kind, source, location, order)
            self.triggers[rule.id] = trigger
            self.disabled.pop(rule.id, None)
        for position, rule_id in enumerate(document.disable):
            if rule_id in self.triggers:
                self.disabled[rule_id] = self.triggers.pop(rule_id)
            elif rule_id not in self.disabled:
                problem = f"cannot disable: {unknown('rule', rule_id, self.triggers)}"
                yield source.file.fault(("disable", position), problem)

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

    def _faults(self, trigger: Trigger, *, with_trees: bool) -> Iterator[Fault]:
        rule = trigger.rule
        patterns = list(patterns_in(rule.match))
        captures = {pattern.capture for pattern, _ in patterns if pattern.capture}
        types: SlotTypes = {}
        problems = [
            *(p for each in patterns for p in self._pattern_problems(*each, with_trees=with_trees)),
            *_unknown(("trigger",), "capture or slot", rule.trigger, {*captures, *rule.slots}),
            *_unknown(("whole_clause",), "capture", filter(None, [rule.whole_clause]), captures),
            *_unknown(("overrides",), "rule", rule.overrides, self.triggers | self.disabled),
            *_step_problems(rule, captures, types),
            *_example_problems(rule),
        ]
        yield from (trigger.fault(*problem) for problem in problems)
        names = next((pattern.word_class for pattern, _ in patterns if pattern.word_class), ())
        if rule.presupposes and rule.implicates:
            yield trigger.fault(
                ("implicates",), "it may have 'presupposes' or 'implicates', not both"
            )
        elif rule.template:
            for problem in _template_problems(rule.template, types):
                yield trigger.fault(("implicates" if rule.implicates else "presupposes",), problem)
        elif not names:
            yield trigger.fault((), "it needs 'presupposes', or a class whose words have a 'state'")
        for name in names:
            yield from self._class_faults(trigger, name, types)

    def _pattern_problems(
        self, pattern: Pattern, location: Location, *, with_trees: bool
    ) -> Problems:
        classes = {"class": pattern.word_class, "sort": pattern.sort, "outside": pattern.outside}
        for key, names in classes.items():
            yield from _unknown((*location, key), "class", names, self._lexicon.classes)
        yield from _unknown((*location, "is"), "test", pattern.tests, TESTS)
        yield from _unknown((*location, "is_not"), "test", pattern.failed_tests, TESTS)
        yield from _unknown((*location, "dep"), "relation", pattern.dep, labels.RELATIONS)
        yield from _unknown(
            (*location, "pos"), "part of speech", pattern.pos, labels.PARTS_OF_SPEECH
        )
        yield from _unknown((*location, "tag"), "tag", pattern.tag, labels.TAGS)
        for key, words in (("word", pattern.word), ("lemma", pattern.lemma)):
            for phrase in (word for word in words if " " in word):
                problem = f"'{phrase}' is more than one word; use 'next' or 'previous' for the rest"
                yield (*location, key), problem
        if pattern.tree is not None and with_trees:
            try:
                constituents.check(pattern.tree)
            except ValueError as fault:
                yield (*location, "tree"), str(fault)

    def _class_faults(self, trigger: Trigger, name: str, types: SlotTypes) -> Iterator[Fault]:
        """Check that the rule can use what its class says of each word."""
        rule, members = trigger.rule, self._lexicon.classes.get(name, {})
        # The words of a group share one entry, so its first word stands for the rest.
        senses = {id(e): (key, e) for key, entries in reversed(members.items()) for e in entries}
        reported = set()
        for key, entry in reversed(senses.values()):
            for problem in _entry_problems(entry, rule, types):
                listing = latest_listing(name, key, self._sources)
                message = f"'{key}' in the class {name}: {problem}"
                if not listing.source.builtin or trigger.source.builtin:
                    line = listing.source.file.line(listing.location)
                    yield Fault(listing.source.file.path, line, message, rule.id)
                elif problem not in reported:
                    reported.add(problem)
                    yield trigger.fault((), message)


def patterns_in(
    pattern: Pattern, location: Location = ("match",)
) -> Iterator[tuple[Pattern, Location]]:
    """Yield a pattern and all those within it, each with its location in the rule."""
    yield pattern, location
    for key in ("children", "parent", "previous", "next", "without", "unless"):
        inner = getattr(pattern, key)
        if isinstance(inner, tuple):
            for position, each in enumerate(inner):
                yield from patterns_in(each, (*location, key, position))
        elif inner:
            yield from patterns_in(inner, (*location, key))


def classes_named(rule: Rule) -> set[str]:
    """Return every class that the rule's pattern consults."""
    patterns = (pattern for pattern, _ in patterns_in(rule.match))
    return {name for each in patterns for name in (*each.word_class, *each.sort, *each.outside)}


def _unknown(
    location: Location, what: str, names: Iterable[str], known: Collection[str]
) -> Problems:
    for position, name in enumerate(names):
        if name not in known:
            yield (*location, position), unknown(what, name, known)


def _step_problems(rule: Rule, captures: set[str], types: SlotTypes) -> Problems:
    """Check the slots and edits, and note in `types` what each slot holds, if that is known."""
    for name, slot in rule.slots.items():
        try:
            types[name] = steps.check(slot, "word", captures)
        except ValueError as fault:
            types[name] = None
            yield ("slots", name), str(fault)
        if not slot:
            yield ("slots", name), f"the slot '{name}' needs a source, such as 'clause verb'"
    try:
        if steps.check(rule.edits, "clause", captures) != "clause":
            yield ("edits",), "'edits' must leave a clause"
    except ValueError as fault:
        yield ("edits",), str(fault)


def _example_problems(rule: Rule) -> Problems:
    if not any(example.gives for example in rule.examples):
        yield ("examples",), "it needs an example on which it fires"
    if all(example.gives for example in rule.examples):
        yield ("examples",), "it needs an example on which it must not fire, with 'gives: []'"


def _template_problems(text: str, types: SlotTypes) -> Iterator[str]:
    try:
        template = parse_template(text)
    except ValueError as fault:
        yield str(fault)
        return
    wanted = "phrase" if template.verb else "clause"
    for name in template.slots:
        if name not in types:
            yield unknown("slot", name, types)
        elif types[name] not in {wanted, None}:
            yield f"in '{text}' the slot '{name}' must be a {wanted}"


def _entry_problems(entry: Entry, rule: Rule, types: SlotTypes) -> Iterator[str]:
    if not rule.template:
        if entry.state:
            yield from _template_problems(entry.state, types)
        else:
            yield "it needs a 'state', since the rule has no 'presupposes'"
    for key in RESTRICTIONS:
        slot = key.removeprefix("not_")
        # An unknown subject is let pass, as it is in a passive.
        if getattr(entry, key) and slot != "subject" and slot not in types:
            yield f"'{key}' needs the rule to have a slot called '{slot}'"
