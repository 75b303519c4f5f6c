"""Reads who objected to a question, on what ground, and what came of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from presup.lexicon.words import Lexicon
from presup.parsing.speech import alternatives
from presup.transcript import Turn
from presup.transcript.cast import presides
from presup.types import Objection, Ruling

# The grounds that point at an assumption.
ASSUMES, MISSTATES = "assumes facts", "misstates"
_SAME = re.compile(r"(?i)\bsame (?:objections?|instructions?)\b")
_SAME_INSTRUCTION = re.compile(r"(?i)\bsame (?:objections? and (?:same )?)?instructions?\b")
_INSTRUCTION = re.compile(
    r"(?i)(?<!not )\b(?:instruct|direct|advis|tell)\w* (?:[\w.]+ ){0,4}(?:not to|to not) "
    r"(?:answer|respond)|(?:^|[.,;] |please )(?:do not|don['’]t) answer"
)


class ObjectionReader:
    """Reads a volume's objections in order, since "same objection" repeats the last."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._grounds = _patterns("objection_grounds", lexicon)
        self._rulings = _patterns("objection_rulings", lexicon)
        self._last: dict[str | None, Objection] = {}

    def read(self, dispute: Sequence[Turn]) -> list[Objection]:
        """Return one objection for each lawyer who made any."""
        objectors = dict.fromkeys(turn.speaker for turn in dispute if turn.role == "objection")
        ruling = self._ruling(dispute)
        return [
            self._objection([turn for turn in dispute if turn.speaker == speaker], ruling)
            for speaker in objectors
        ]

    def _objection(self, turns: list[Turn], ruling: Ruling | None) -> Objection:
        speaker, text = turns[0].speaker, " ".join(turn.text for turn in turns)
        grounds = _named(self._grounds, text)
        is_told = bool(_INSTRUCTION.search(text) or _SAME_INSTRUCTION.search(text))
        found = Objection(speaker, turns[0].cite, turns[-1].end, text, grounds, ruling, is_told)
        if _SAME.search(text) and (last := self._last.get(speaker)):
            found = replace(found, grounds=list(dict.fromkeys([*last.grounds, *grounds])))
        self._last[speaker] = found
        return found

    def _ruling(self, dispute: Sequence[Turn]) -> Ruling | None:
        rulings = (
            ruling
            for turn in reversed(dispute)
            for ruling in _named(self._rulings, turn.text)[:1]
            if presides(turn.speaker or "") or (ruling == "withdrawn" and turn.role != "objection")
        )
        return cast("Ruling | None", next(rulings, None))


def points_at_assumption(objections: Iterable[Objection]) -> bool:
    """Tell whether anyone objected that facts are assumed or misstated."""
    return any({ASSUMES, MISSTATES} & {*each.grounds} for each in objections)


def _patterns(table: str, lexicon: Lexicon) -> dict[str, re.Pattern[str]]:
    rows = lexicon.tables[table].items()
    return {name: re.compile(rf"(?i)\b(?:{alternatives(words)})\b") for name, words in rows}


def _named(patterns: dict[str, re.Pattern[str]], text: str) -> list[str]:
    """Return the names whose words the text has, in its order."""
    found = {name: match.start() for name, x in patterns.items() if (match := x.search(text))}
    return sorted(found, key=found.__getitem__)
