"""Keep track of who is on the stand, who examines, and whether it is direct or cross."""

import re
from itertools import groupby, pairwise

from presup.transcript.cast import is_staff, is_witness_label, presides
from presup.transcript.headings import NAME, Heading, examination_named, name_in
from presup.transcript.labels import TITLE
from presup.transcript.line import Line
from presup.transcript.names import same_person
from presup.transcript.phrases import calls_next_witness
from presup.transcript.running_heads import witness_in_head
from presup.transcript.speech import Kind, Sitting, Speech
from presup.types import Examination

_SWORN = re.compile(r"(?i)\b(?:sworn|affirmed|oath (?:was )?administered)\b")
_NOT_A_NEW_WITNESS = re.compile(
    r"(?i)\b(?:jur(?:y|ors?)|interpreter|bailiff|previously|again|re-?sworn|remain\w*)\b"
)
_EXCUSED = re.compile(
    r"(?i)\bwitness (?:\w+ ){0,2}(?:excused|withdr[ae]ws?|withdrawn|released|stood down)"
    r"|\bwitness stands down|\b(?:testimony|evidence) (?:\w+ ){0,4}concluded"
)
_STAYS = re.compile(
    r"(?i)\btemporar|\bwitness (?:\w+ )?(?:resum|return|retak|retook|re-?enter|recalled)"
    r"|\bstill under oath\b"
)
_CALLED = re.compile(rf"\b(?:calls?|next witness is) (?:{TITLE} )?({NAME})(?<!\.)(?=[.,]| to |$)")
_NAME_ASKED = re.compile(
    r"(?i)\b(?:state|give|tell|what(?: is|['’]s))\b.{0,30}\byour (?:full )?name\b"
)
_NAME_GIVEN = re.compile(
    rf"(?:(?:Yes|Sure)[.,] )?(?:(?:My name is|My name['’]s|It['’]s|I['’]m|I am) )?"
    rf"({NAME})(?<!\.)(?<! [A-Z])(?=[.,]|$)"
)
_NEARBY = 6


class Stand:
    """Follows the headings and the reporter's notes, and stamps each speech with where it falls."""

    def __init__(self) -> None:
        self.examiner: str | None = None
        self._sitting = Sitting()
        self._examination: Examination | None = None
        self._is_excused = self._was_asked = False
        self._witnesses: list[str] = []

    def follow_heading(self, heading: Heading) -> None:
        # Direct examination does not follow cross, or a goodbye, of the same witness.
        starts_over = (
            heading.examination == "direct"
            and not heading.is_resumed
            and (self._is_excused or self._examination in ("cross", "redirect", "recross"))
        )
        if heading.witness:
            known = (name for name in self._witnesses if same_person(name, heading.witness))
            name = next(known, heading.witness)
            if name not in self._witnesses:
                self._witnesses.append(name)
            if name != self._sitting.witness:
                self._seat(name)
        elif heading.panel:
            self._seat(None)
            self._sitting.panel = heading.panel
        elif (heading.changes_witness or starts_over) and self._sitting.has_testimony:
            self._seat(None)
        if heading.witness or heading.is_resumed or heading.examination:
            self._is_excused = False
        if heading.is_examination:
            if heading.examination or not heading.is_resumed:
                self._examination = heading.examination
            self.examiner = heading.examiner or (self.examiner if heading.is_resumed else None)

    def follow_note(self, text: str) -> None:
        if _STAYS.search(text):
            self._is_excused = False
        elif _EXCUSED.search(text):
            self._is_excused = self._sitting.has_testimony
        elif (
            _SWORN.search(text)
            and not _NOT_A_NEW_WITNESS.search(text)
            and self._sitting.has_testimony
        ):
            self._seat(None)

    def speech(self, kind: Kind, line: Line, speaker: str | None) -> Speech:
        name = speaker or ""
        if (presides(name) or is_staff(name)) and calls_next_witness(line.text):
            self._is_excused = self._sitting.has_testimony
        if self._is_excused and kind == "Q":
            self._is_excused = False
            if not _STAYS.search(line.text):
                self._seat(None)
        sworn = (self._sitting.witness or "", *self._sitting.panel)
        is_witness = kind == "A" or any(same_person(name, each) for each in sworn)
        # 'THE WITNESS: I do.' comes before the note that the witness was sworn.
        self._sitting.has_testimony |= is_witness or (is_witness_label(name) and self._was_asked)
        self._was_asked = kind == "Q" or (bool(name) and not presides(name) and not is_staff(name))
        examination = self._examination or examination_named(line.head or "")
        return Speech(kind, [line], speaker, self._sitting, examination)

    def _seat(self, witness: str | None) -> None:
        self._sitting, self._examination, self._is_excused = Sitting(witness), None, False


def name_witnesses(speeches: list[Speech]) -> None:
    """Name the witnesses that no heading does: by the page's header, the call or their answer."""
    before: list[Speech] = []
    for _, group in groupby(speeches, key=lambda speech: id(speech.sitting)):
        said = list(group)
        if before and before[0].sitting.witness is None and _is_before_the_oath(before):
            before[0].sitting.witness = said[0].sitting.witness
        if not (said[0].sitting.witness or said[0].sitting.panel) and not _name_from_heads(said):
            said[0].sitting.witness = _given_name(said) or _called_name(before, said)
        before = said


def _is_before_the_oath(speeches: list[Speech]) -> bool:
    """Say whether the witness only says a few words, on being called."""
    said = sum(is_witness_label(speech.speaker or "") for speech in speeches)
    return 0 < said <= _NEARBY and not any(speech.kind in ("Q", "A") for speech in speeches)


def _name_from_heads(speeches: list[Speech]) -> bool:
    sitting = None
    for speech in speeches:
        if name := witness_in_head(speech.lines[0].head or ""):
            sitting = sitting if sitting and sitting.witness == name else Sitting(name)
        speech.sitting = sitting or speech.sitting
    return sitting is not None


def _given_name(speeches: list[Speech]) -> str | None:
    testimony = [speech for speech in speeches if speech.kind in ("Q", "A")][:_NEARBY]
    for asked, answer in pairwise(testimony):
        if _NAME_ASKED.search(asked.text) and (given := _NAME_GIVEN.match(answer.text)):
            return name_in(given[1]) if " " in given[1] else None
    return None


def _called_name(before: list[Speech], speeches: list[Speech]) -> str | None:
    first = next((at for at, speech in enumerate(speeches) if speech.kind == "A"), None)
    for speech in reversed([] if first is None else (before + speeches[:first])[-_NEARBY:]):
        if speech.kind == "A":
            break
        if speech.kind == "speaker" and (called := _CALLED.search(speech.text)):
            return name_in(called[1])
    return None
