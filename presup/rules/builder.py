"""Runs the rules over a sentence, and builds a candidate from each match."""

from contextlib import suppress
from dataclasses import dataclass

from presup.candidate import Candidate
from presup.discourse.naming import with_names
from presup.english.syntax import names, nouns
from presup.english.syntax.tree import Sentence, Word
from presup.english.wording import realiser, template
from presup.english.wording.clause import Abstention, Clause, Phrase
from presup.lexicon.schema import Entry, Rule
from presup.rules import steps
from presup.rules.matcher import Match, match
from presup.rules.registry import Registry, Trigger
from presup.types import Skipped

SORT_OF_CATEGORY = {
    "person": "person_noun",
    "animal": "animal_noun",
    "artifact": "artifact_noun",
    "location": "place_noun",
    "event": "event_noun",
    "substance": "substance_noun",
    "body": "body_part_noun",
}


@dataclass(frozen=True)
class Outcome:
    """What came of one match."""

    trigger: Trigger
    anchor: Word
    match: Match
    result: Candidate | Skipped


def apply_rules(sentence: Sentence, registry: Registry) -> list[Outcome]:
    """Return the outcome of every match that no other rule overrides."""
    outcomes = all_outcomes(sentence, registry)
    overridden = overriders(outcomes)
    return [o for o in outcomes if (o.trigger.rule.id, o.anchor) not in overridden]


def suggestions(sentence: Sentence, registry: Registry) -> list[Outcome]:
    """Return the outcome of every match of a rule that gives an implicature."""
    return [
        Outcome(trigger, word, found, build(trigger, word, found, Slots(trigger.rule, found)))
        for word in sentence.words
        for trigger in registry.scalar.values()
        if (found := match(trigger.rule.match, word))
    ]


def all_outcomes(sentence: Sentence, registry: Registry) -> list[Outcome]:
    """Return the outcome of every match, overridden or not."""
    return [
        Outcome(trigger, word, found, build(trigger, word, found, Slots(trigger.rule, found)))
        for word in sentence.words
        for trigger in registry.worth_trying(word)
        if (found := match(trigger.rule.match, word))
    ]


def overriders(outcomes: list[Outcome]) -> dict[tuple[str, Word], str]:
    """Map each rule and word at which it is overridden to the rule that overrides it."""
    return {
        (rule_id, word): outcome.trigger.rule.id
        for outcome in outcomes
        if isinstance(outcome.result, Candidate)
        for rule_id in outcome.trigger.rule.overrides
        for word in (outcome.anchor, *outcome.match.captures.values())
    }


class Slots:
    """Runs the steps of one match. A subclass can watch them, at no cost to other callers."""

    def __init__(self, rule: Rule, found: Match) -> None:
        self.rule, self.captures = rule, found.captures
        self._filled: dict[str, steps.Value] = {}

    def __call__(self, name: str) -> steps.Value:
        """Return a slot's value, which is worked out once and only when it is asked for."""
        if name not in self._filled:
            self._filled[name] = self.fill(name)
        return self._filled[name]

    def fill(self, name: str) -> steps.Value:
        """Run the steps of a slot."""
        return steps.run(self.rule.slots.get(name, ()), None, self.captures)

    def edit(self, clause: Clause, template: str) -> steps.Value:  # noqa: ARG002 - for watchers
        """Run the rule's own edits on the clause that the template gave."""
        return steps.run(self.rule.edits, clause, self.captures)


def build(trigger: Trigger, anchor: Word, found: Match, slot: Slots) -> Candidate | Skipped:
    """Return the sentence that a match gives, or why it gives none."""
    rule = trigger.rule
    quoted, span = anchor.sentence.quote(
        _trigger_words(rule, found, slot) or _with_particle(anchor)
    )
    try:
        entry, content = _content(rule, anchor, found, slot)
        named = with_names(content)
        text = realiser.realise(named)
    except Abstention as reason:
        return Skipped(quoted, span, rule.id, trigger.family, str(reason))
    return Candidate(
        rule=rule.id,
        family=trigger.family,
        kind=trigger.kind,
        anchor=found.captures.get(rule.whole_clause or "", anchor),
        whole_clause=bool(rule.whole_clause),
        trigger=quoted,
        span=span,
        content=content,
        named=named,
        text=text,
        soft=(entry.projection or rule.projection) == "soft",
        strength=rule.strength if entry.strength is None else entry.strength,
        redundant=rule.redundant,
    )


def _trigger_words(rule: Rule, found: Match, slot: Slots) -> list[Word]:
    words: list[Word] = []
    for name in rule.trigger:
        if name in found.captures:
            words += _with_particle(found.captures[name])
        elif name in rule.slots:
            with suppress(Abstention):
                value = slot(name)
                tokens = value.tokens if isinstance(value, Phrase) else ()
                words += [token.word for token in tokens if token.word]
    return words


def _with_particle(word: Word) -> list[Word]:
    return [word, *(particle for particle in word.dependents("prt") if particle.previous is word)]


def _content(rule: Rule, anchor: Word, found: Match, slot: Slots) -> tuple[Entry, Clause]:
    entry = next((e for e in found.entries or [Entry()] if _is_meant(e, slot)), None)
    if entry is None:
        raise Abstention("the lexicon has no sense of the word for these arguments")
    wording = rule.template or entry.state
    if wording is None:
        raise Abstention("the optional word that has the template is absent")
    pattern = template.parse_template(wording)
    clause = template.fill(pattern, {name: slot(name) for name in pattern.slots}, anchor.lexicon)
    edited = slot.edit(clause, wording)
    assert isinstance(edited, Clause)  # the registry has checked it
    return entry, edited


def _is_meant(entry: Entry, slot: Slots) -> bool:
    """Tell whether the arguments are of the sorts that this sense of the word takes."""
    for name in ("object", "source", "subject"):
        wanted, unwanted = getattr(entry, name), getattr(entry, f"not_{name}")
        if not wanted and not unwanted:
            continue
        try:
            value = slot(name)
        except Abstention:
            # A passive need not say who did it.
            if name == "subject":
                continue
            raise
        if (wanted and not _is_any(value, wanted)) or _is_any(value, unwanted):
            return False
    return True


def _is_any(value: steps.Value, sorts: tuple[str, ...]) -> bool:
    head = value.head if isinstance(value, Phrase) else None
    if head is None:
        return names.PERSON in sorts
    # "Two of the guests" are guests, and "a pair of shoes" are shoes.
    counts = head.pos in {"NUM", "DET", "PRON", "ADJ"} or head.is_a("group_noun")
    head = (nouns.partitive(head) if counts else None) or head
    return any(nouns.is_sort(head, sort) for sort in sorts) or _likely_sort(head) in sorts


def _likely_sort(head: Word) -> str | None:
    """Return the sort of a noun that no class lists, from WordNet or the recogniser."""
    if head.pos == "PROPN":
        is_place = head.entity in names.PLACE_ENTITIES and not names.name_sorts(head)
        return names.PLACE if is_place else None
    if head.is_a(*SORT_OF_CATEGORY.values(), "abstract_noun", "organisation_noun", "measure_noun"):
        return None
    return SORT_OF_CATEGORY.get(nouns.category(head))
