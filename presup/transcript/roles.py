"""Give each speech its role."""

import re
from dataclasses import replace
from itertools import groupby

from presup.transcript import cast
from presup.transcript.asides import without_asides
from presup.transcript.labels import split_examiner
from presup.transcript.names import same_person
from presup.transcript.speech import Speech
from presup.transcript.turn import Role, Turn

_DASHES = "-–—"
_BREAKS_OFF = ("-", "–", "—", "...", "…")
_CONTINUING = re.compile(r"(?i)\(continu")
_GO_AHEAD = re.compile(
    r"(?i)(?:(?:you (?:can|may) (?:still )?answer(?: the question)?|go ahead)(?:, \w+)?\. ?){1,2}"
)
_LOOK_AHEAD = 12
_LONGEST_FRAGMENT = 5000
_LONGEST_REQUEST = 12


def assign_roles(speeches: list[Speech]) -> list[Turn]:
    """Return the turns, with an interrupted question joined up again."""
    turns: list[Turn] = []
    for _, group in groupby(speeches, key=lambda speech: speech.witness):
        turns += _Examination(list(group)).turns()
    return turns


class _Examination:
    """One witness's time on the stand, or all of a transcript that names no witness."""

    def __init__(self, speeches: list[Speech]) -> None:
        self._speeches = speeches
        self._texts = [speech.text for speech in speeches]
        self._is_labelled = any(speech.kind == "A" for speech in speeches)
        self._answerers: set[str] = set()
        named = [
            (speech.speaker, without_asides(text))
            for speech, text in zip(speeches, self._texts, strict=True)
            if speech.speaker and speech.kind in ("speaker", "Q")
        ]
        if not self._is_labelled and not any(cast.is_witness_label(name) for name, _ in named):
            self._answerers = cast.find_witnesses(named)
        self._turns: list[Turn] = []
        self._question: int | None = None
        self._awaits_answer = self._may_answer = False
        self._examiner: str | None = None
        self._byline: str | None = None

    def turns(self) -> list[Turn]:
        for position, speech in enumerate(self._speeches):
            text = self._texts[position]
            if speech.kind == "note":
                self._add("commentary", text, None, speech)
            elif speech.kind == "Q":
                self._add_labelled_question(speech, text)
            elif speech.kind == "A":
                self._add_answer(without_asides(text), speech.witness, speech)
            else:
                self._add_named(position, speech, without_asides(text))
        return self._turns

    def _add_labelled_question(self, speech: Speech, text: str) -> None:
        if speech.speaker != self._byline:
            self._examiner = self._byline = speech.speaker
        name, text = split_examiner(text)
        self._examiner = name or self._examiner
        if self._awaits_answer and _GO_AHEAD.fullmatch(text):
            self._add("colloquy", text, self._examiner, speech)
        else:
            self._add_question(without_asides(text), speech, bool(_CONTINUING.match(text)))

    def _add_named(self, position: int, speech: Speech, text: str) -> None:
        speaker = speech.speaker or ""
        if self._is_witness(speech):
            if self._awaits_answer or self._may_answer:
                is_generic = cast.is_witness_label(speaker)
                name = speech.witness if is_generic and speech.witness else speaker
                self._add_answer(text, name, speech)
            else:
                self._add("colloquy", text, speaker, speech)
        elif cast.is_officer(speaker):
            self._add("colloquy", text, speaker, speech)
        elif cast.is_objection(text) and not self._is_examiner_asking(speaker, text):
            self._add("objection", text, speaker, speech)
            self._may_answer = self._question is not None
        elif self._asks_witness(position, speaker, text):
            self._examiner = speaker
            self._add_question(text, speech, is_continuing=False)
        else:
            self._add("colloquy", text, speaker, speech)
            self._may_answer &= not cast.is_procedural(text)

    def _is_examiner_asking(self, speaker: str, text: str) -> bool:
        return speaker == self._examiner and text.endswith("?")

    def _is_witness(self, speech: Speech) -> bool:
        if speech.kind != "speaker" or not speech.speaker:
            return speech.kind == "A"
        return (
            cast.is_witness_label(speech.speaker)
            or speech.speaker.casefold() in self._answerers
            or (speech.witness is not None and same_person(speech.speaker, speech.witness))
        )

    def _asks_witness(self, position: int, speaker: str, text: str) -> bool:
        """Say whether words under counsel's name are a question of the examination."""
        upcoming = self._speeches[position + 1 : position + _LOOK_AHEAD]
        if cast.is_procedural(text) and (
            not text.endswith("?") or len(text.split()) < _LONGEST_REQUEST
        ):
            return False
        if self._is_labelled:
            is_answered = bool(upcoming) and upcoming[0].kind == "A"
            return is_answered and (not self._awaits_answer or text.endswith("?"))
        if self._awaits_answer:
            # Argument over an objection leaves the question standing.
            resumes = text.startswith(_BREAKS_OFF) or text[:1].islower()
            is_direct = self._turns[-1].role == "question"
            return speaker == self._examiner and (text.endswith("?") or resumes or is_direct)
        if speaker == self._examiner and text.endswith("?"):
            return True
        for offset, following in enumerate(upcoming, position + 1):
            if self._is_witness(following):
                return True
            if following.kind == "speaker" and not cast.is_officer(following.speaker or ""):
                return cast.is_objection(self._texts[offset])
        return False

    def _add_question(self, text: str, speech: Speech, is_continuing: bool) -> None:
        if not text:
            return
        if self._awaits_answer and self._question is not None:
            earlier = self._turns[self._question]
            resumes = is_continuing or text.startswith(_BREAKS_OFF) or text[0].islower()
            is_cut = not earlier.text.endswith(("?", ".")) or earlier.text.endswith("...")
            if resumes and is_cut and len(earlier.text) < _LONGEST_FRAGMENT:
                joined = f"{earlier.text.rstrip(_DASHES + '.… ')} {text.lstrip(_DASHES + '.… ')}"
                self._turns[self._question] = replace(earlier, text=joined.strip() or text)
                return
        self._question, self._awaits_answer = len(self._turns), True
        self._add("question", text, self._examiner, speech)

    def _add_answer(self, text: str, speaker: str | None, speech: Speech) -> None:
        witness = speech.witness
        if witness is None and speaker and not cast.is_witness_label(speaker):
            # Only the answer shows who was being asked.
            witness = speaker
            if self._awaits_answer:
                asked = self._turns[self._question :]
                self._turns[self._question :] = [replace(turn, witness=witness) for turn in asked]
        self._turns.append(Turn("answer", text, speaker, witness, speech.cite))
        self._awaits_answer = False
        self._may_answer = text.endswith(_BREAKS_OFF)

    def _add(self, role: Role, text: str, speaker: str | None, speech: Speech) -> None:
        witness = speech.witness or (self._turns[-1].witness if self._turns else None)
        if text:
            self._turns.append(Turn(role, text, speaker, witness, speech.cite))
