"""Give each speech its role."""

import re
from dataclasses import replace
from itertools import groupby

from presup.transcript import phrases
from presup.transcript.asides import ends_testimony, without_asides
from presup.transcript.cast import Cast, is_staff, is_witness_label, presides
from presup.transcript.labels import split_examiner
from presup.transcript.names import same_person
from presup.transcript.speech import Speech
from presup.transcript.turn import Role, Turn

_DASHES = "-–—"
_BREAKS_OFF = ("-", "–", "—", "...", "…")
_CONTINUING = re.compile(r"(?i)\(continu")
_LOOK_AHEAD = 12
_LONGEST_FRAGMENT = 5000
_LONGEST_REQUEST = 12
_SHORTEST_QUESTION = 3
_LONGEST_ASIDE = 7
_OBJECTS_AT_ONCE = 30


def assign_roles(speeches: list[Speech], cast: Cast) -> list[Turn]:
    """Return the turns, with an interrupted question joined up again."""
    turns: list[Turn] = []
    witnesses: set[str | None] = set()
    for _, group in groupby(speeches, key=lambda speech: id(speech.sitting)):
        said = _Examination(list(group), cast).turns()
        answered = {turn.witness for turn in said if turn.role == "answer"}
        if None in answered and witnesses:
            # Witnesses whose names are not given must still not share a record.
            name = f"Witness {len(witnesses) + 1}"
            said = [replace(turn, witness=turn.witness or name) for turn in said]
        witnesses |= {turn.witness for turn in said if turn.role == "answer"}
        turns += said
    return turns


class _Examination:
    """The speeches of one sitting."""

    def __init__(self, speeches: list[Speech], cast: Cast) -> None:
        self._speeches, self._cast = speeches, cast
        self._is_labelled = not cast.answers_by_name and any(each.kind == "A" for each in speeches)
        self._turns: list[Turn] = []
        # The question that the witness's words go with, until a recess or a gap.
        self._question: int | None = None
        self._awaits_answer = self._after_gap = False
        self._examiner: str | None = None
        self._lettered: str | None = None
        self._byline: str | None = None
        sitting = speeches[0].sitting
        self._witness = sitting.witness
        self._sworn = [sitting.witness] if sitting.witness else sitting.panel
        named = {cast.name(each.speaker) for each in speeches if cast.is_named_witness(each)}
        if not self._sworn and len(named) == 1:
            # 'A.' and 'THE WITNESS:' are then the one who also answers under a name.
            [self._witness] = named
        self._last_spoken: Turn | None = None

    def turns(self) -> list[Turn]:
        for position, speech in enumerate(self._speeches):
            text = speech.text
            if speech.kind == "gap":
                self._question, self._awaits_answer, self._after_gap = None, False, True
            elif speech.kind == "note":
                self._add("commentary", text, None, speech)
                if ends_testimony(text) and not self._awaits_answer:
                    self._question = None
            elif speech.kind == "Q":
                self._add_labelled_question(speech, text)
            elif self._cast.is_witness(speech):
                self._add_witness(speech, without_asides(text))
            else:
                self._add_named(position, speech, without_asides(text))
        return self._turns

    def _add_labelled_question(self, speech: Speech, text: str) -> None:
        if speech.speaker != self._byline or self._cast.answers_by_name:
            self._examiner = self._byline = speech.speaker
        elif self._byline:
            # A lawyer who has broken in under their own name has not taken over.
            self._examiner = self._lettered
        name, text = split_examiner(text)
        self._examiner = self._lettered = name or self._examiner
        if self._awaits_answer and phrases.is_go_ahead(text):
            self._add("colloquy", text, self._examiner, speech)
        else:
            resumes = bool(_CONTINUING.match(text))
            self._add_question(without_asides(text), self._examiner, speech, resumes)

    def _add_witness(self, speech: Speech, text: str) -> None:
        if not self._is_testimony(speech, text):
            self._add("colloquy", text, speech.speaker or self._witness, speech)
            return
        speaker = speech.speaker
        if speaker is None or is_witness_label(speaker):
            speaker = self._witness or speaker
        else:
            sworn = (name for name in self._sworn if same_person(speaker, name))
            self._witness = next(sworn, self._cast.name(speaker))
            if self._awaits_answer:
                # Only the answer shows who was being asked.
                asked = self._turns[self._question :]
                self._turns[self._question :] = [replace(t, witness=self._witness) for t in asked]
        self._add("answer", text, speaker, speech)
        self._awaits_answer = False

    def _is_testimony(self, speech: Speech, text: str) -> bool:
        """Say whether the witness answers, or goes on with an answer after an interruption."""
        if speech.kind == "A":
            return not self._after_gap
        last = self._last_spoken
        if self._question is None or last is None:
            return False
        if self._awaits_answer or last.role != "colloquy":
            return True
        if is_staff(last.speaker or ""):
            return not phrases.is_courtesy(text) or phrases.wants_answer_again(last.text)
        is_aside = last.text.endswith("?") or phrases.is_procedural(last.text)
        if is_aside and len(text.split()) <= _LONGEST_ASIDE:
            return False
        # A ruling may come between an objection and the rest of the answer.
        was_cut = any(turn.role == "objection" for turn in self._turns[-3:])
        return was_cut or not phrases.is_courtesy(text)

    def _add_named(self, position: int, speech: Speech, text: str) -> None:
        speaker = speech.speaker
        is_officer = is_staff(speaker or "") or presides(speaker or "")
        if is_officer and phrases.calls_next_witness(text):
            self._add("colloquy", text, speaker, speech)
            self._question, self._awaits_answer = None, False
        elif speaker and is_staff(speaker):
            self._add("colloquy", text, speaker, speech)
        elif self._objects(position, speaker, text):
            self._add("objection", text, speaker, speech)
        elif self._cast.may_examine(speaker) and self._asks_witness(position, speaker, text):
            if speaker and not presides(speaker):
                self._examiner = speaker
            self._add_question(text, speaker, speech, is_continuing=False)
        else:
            self._add("colloquy", text, speaker, speech)

    def _objects(self, position: int, speaker: str | None, text: str) -> bool:
        if speaker is None or presides(speaker) or not phrases.is_objection(text):
            return False
        if speaker == self._examiner and text.endswith("?"):
            return False
        # A question may well be about an objection.
        is_question = not self._awaits_answer and self._is_answered_at_once(position)
        return not is_question or (text[-1] != "?" and phrases.is_objection(text, _OBJECTS_AT_ONCE))

    def _upcoming(self, position: int) -> list[Speech]:
        following = self._speeches[position + 1 : position + _LOOK_AHEAD]
        return [speech for speech in following if speech.kind != "note"]

    def _is_answered_at_once(self, position: int) -> bool:
        return any(map(self._cast.is_witness, self._upcoming(position)[:1]))

    def _asks_witness(self, position: int, speaker: str | None, text: str) -> bool:
        """Say whether words under a name are a question of the examination."""
        upcoming, size = self._upcoming(position), len(text.split())
        is_answered, is_query = self._is_answered_at_once(position), text.endswith("?")
        if phrases.is_procedural(text) and not (
            is_answered and "?" in text and size >= _LONGEST_REQUEST
        ):
            return False
        if self._is_labelled and is_answered and upcoming[0].kind == "A":
            return not self._awaits_answer or is_query
        if self._is_labelled or presides(speaker or ""):
            may_ask = not self._awaits_answer or not self._is_labelled
            return is_answered and may_ask and "?" in text and size >= _SHORTEST_QUESTION
        if phrases.is_courtesy(text) or phrases.is_go_ahead(text):
            return False
        if self._awaits_answer and self._last_spoken:
            # Argument over an objection leaves the question standing.
            if speaker != self._examiner:
                return is_answered and is_query
            resumes = text.startswith(_BREAKS_OFF) or text[:1].islower()
            return is_query or resumes or self._last_spoken.role == "question"
        if is_answered:
            is_farewell = "thank" in text.lower() and "?" not in text
            return not (is_farewell and "thank" in upcoming[0].opening[:20].lower())
        return (speaker == self._examiner and is_query) or self._reaches_witness(upcoming)

    def _reaches_witness(self, upcoming: list[Speech]) -> bool:
        """Say whether an objection or an answer comes next, past any word from the bench."""
        for following in upcoming:
            if self._cast.is_witness(following):
                return True
            other = following.speaker or ""
            if not is_staff(other) and not presides(other):
                return phrases.is_objection(following.text)
            if "?" in following.text:
                break
        return False

    def _add_question(
        self, text: str, speaker: str | None, speech: Speech, is_continuing: bool
    ) -> None:
        if not text:
            return
        if self._awaits_answer and self._question is not None:
            earlier = self._turns[self._question]
            resumes = is_continuing or text.startswith(_BREAKS_OFF) or text[0].islower()
            is_cut = not earlier.text.endswith(("?", ".")) or earlier.text.endswith("...")
            if resumes and is_cut and len(earlier.text) < _LONGEST_FRAGMENT:
                joined = f"{earlier.text.rstrip(_DASHES + '.… ')} {text.lstrip(_DASHES + '.… ')}"
                self._turns[self._question] = replace(
                    earlier, text=joined.strip() or text, end=speech.lines[-1].cite
                )
                return
        self._question, self._awaits_answer, self._after_gap = len(self._turns), True, False
        self._add("question", text, speaker, speech)

    def _add(self, role: Role, text: str, speaker: str | None, speech: Speech) -> None:
        if not text and role != "answer":
            return
        if role == "question" or self._question is None:
            examiner = self._cast.name(speaker) if role == "question" else None
        else:
            examiner = self._turns[self._question].examiner
        lines = tuple(speech.lines)
        cite, end = lines[0].cite, lines[-1].cite
        turn = Turn(
            role, text, speaker, self._witness, cite, end, examiner, speech.examination, lines
        )
        self._turns.append(turn)
        self._last_spoken = self._last_spoken if role == "commentary" else turn
