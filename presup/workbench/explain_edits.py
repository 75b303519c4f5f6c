"""Records the value of each slot after each of its steps."""

from collections.abc import Sequence
from dataclasses import replace

from presup.english.wording import realiser
from presup.english.wording.clause import Abstention, Clause, Phrase
from presup.lexicon.schema import Rule
from presup.rules import steps
from presup.rules.builder import Slots
from presup.rules.matcher import Match
from presup.workbench.explain_results import Edit

UNKNOWN_SUBJECT = "(who?)"


class WatchedSlots(Slots):
    """Slots that run their steps one at a time, and keep what each gave."""

    def __init__(self, rule: Rule, found: Match) -> None:
        super().__init__(rule, found)
        self._edits: dict[str | None, list[Edit]] = {}

    @property
    def edits(self) -> list[Edit]:
        """The steps so far, in the order in which they ran."""
        return [edit for of_slot in self._edits.values() for edit in of_slot]

    def fill(self, name: str) -> steps.Value:
        self._edits[name] = []
        return self._run(name, self.rule.slots.get(name, ()), None)

    def edit(self, clause: Clause, template: str) -> steps.Value:
        self._edits[None] = [Edit(None, template, _wording(clause))]
        return self._run(None, self.rule.edits, clause)

    def _run(
        self, slot: str | None, texts: Sequence[str], value: steps.Value | None
    ) -> steps.Value:
        for text in texts:
            if absent := [name for name in text.split()[1:] if name not in self.captures]:
                self._edits[slot].append(Edit(slot, text, f"(passed over: no {absent[0]})"))
                continue
            try:
                value = steps.run([text], value, self.captures)
            except Abstention as reason:
                self._edits[slot].append(Edit(slot, text, f"(abstains: {reason})"))
                raise
            self._edits[slot].append(Edit(slot, text, _wording(value)))
        return steps.run((), value, self.captures)


def _wording(value: steps.Value) -> str:
    """Word a value as it stands, though it may still lack a subject or a tense."""
    if isinstance(value, Phrase):
        return " ".join(token.text for token in value.tokens)
    clause = value if value.subject else value.with_subject(Phrase.of(UNKNOWN_SUBJECT))
    if not clause.group.finite:
        clause = clause.with_group(replace(clause.group, modal="(no tense)"))
    return " ".join(token.text for token in realiser.statement(clause))
