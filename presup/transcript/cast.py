"""Work out which of the named speakers are witnesses, and who may examine them."""

import re
from collections import Counter
from itertools import pairwise

from presup.errors import InputError
from presup.transcript import phrases
from presup.transcript.asides import without_asides
from presup.transcript.labels import split_examiner
from presup.transcript.names import full_names, same_person
from presup.transcript.speech import Speech

_WITNESS_LABEL = re.compile(r"(?i)(?:the )?(?:witness|deponent|defendant|plaintiff|accused)")
_STAFF = re.compile(
    r"(?i)\b(?:clerk|bailiff|reporter|stenographer|videographer|operator|technician|interpreter"
    r"|marshal|usher|courtroom deputy)\b"
)
_BENCH = re.compile(
    r"(?i)\b(?:court|judge|justice|magistrate|juror|arbitrator|coroner|hearing officer"
    r"|foreperson)\b"
)
_CHAIR = re.compile(r"(?i)(?:the )?(?:acting |vice[- ]?)?chair(?:man|woman|person)?")
# The share of all replies that makes a witness of someone whom the headings do not name.
_UNSWORN_SHARE = 0.1
# The same, where no heading names anyone, for someone who also asks or argues.
_ARGUING_SHARE = 0.04


def is_witness_label(speaker: str) -> bool:
    """Say whether the label is one such as 'THE WITNESS'."""
    return bool(_WITNESS_LABEL.fullmatch(speaker))


def is_staff(speaker: str) -> bool:
    """Say whether the speaker keeps the record or the room, and so never examines."""
    return bool(_STAFF.search(speaker))


def presides(speaker: str) -> bool:
    """Say whether the speaker is the judge, the chair or a juror."""
    return bool(_BENCH.search(speaker) or _CHAIR.fullmatch(speaker)) and not is_staff(speaker)


class Cast:
    """The speakers of a whole transcript. Names that the user gives win over the guess."""

    def __init__(self, speeches: list[Speech], witnesses: list[str], examiners: list[str]) -> None:
        named = [each for each in speeches if each.speaker and each.kind in ("speaker", "Q")]
        bylines = (split_examiner(each.lines[0].text)[0] for each in speeches if each.kind == "Q")
        self._names = full_names(filter(None, [*(each.speaker for each in named), *bylines]))
        self._given_witnesses, self._given_examiners = witnesses, examiners
        self._examiners = self._speakers_called(examiners)
        self._witnesses = self._speakers_called(witnesses) or self._guess(speeches, named)
        self._witnesses -= self._examiners
        answers = sum(
            asked.kind == "speaker" and self.name(each.speaker) in self._witnesses
            for asked, each in pairwise(speeches)
        )
        self.answers_by_name = answers > sum(bool(each.label) for each in speeches)

    def name(self, speaker: str | None) -> str | None:
        """Return the one name for all of a speaker's labels."""
        return self._names.get(speaker or "", speaker)

    def is_witness(self, speech: Speech) -> bool:
        return self._is_unnamed_answer(speech) or self.is_named_witness(speech)

    def is_named_witness(self, speech: Speech) -> bool:
        return speech.kind == "speaker" and self.name(speech.speaker) in self._witnesses

    def may_examine(self, speaker: str | None) -> bool:
        return not self._examiners or self.name(speaker) in self._examiners

    def apply_given_names(self, speeches: list[Speech]) -> None:
        """Let a given name that no label has stand for the 'A.' or the 'Q.'."""
        sittings = list(
            {id(s.sitting): s.sitting for s in speeches if self._is_unnamed_answer(s)}.values()
        )
        unused = [
            name
            for name in self._given_witnesses
            if not self._speakers_called([name])
            and not any(_is_called(each.witness or "", name) for each in sittings)
        ]
        if len(unused) != len(sittings):
            sittings = [each for each in sittings if each.witness is None]
        if len(unused) > len(sittings):
            raise self._unknown(unused[-1])
        for sitting, name in zip(sittings, unused, strict=False):
            sitting.witness = name
        questions = [each for each in speeches if each.kind == "Q" and not each.speaker]
        for name in self._given_examiners:
            if not self._speakers_called([name]) and (
                not questions or len(self._given_examiners) > 1
            ):
                raise self._unknown(name)
        if len(self._given_examiners) == 1:
            for question in questions:
                question.speaker = next(iter(self._examiners), self._given_examiners[0])

    def advice(self) -> list[str]:
        """Return what to try when there are speakers but no examination was found."""
        if len(set(self._names.values())) < 2:
            return []
        return [f"The speakers are {self._listed()}: say which is the witness, with --witness."]

    def _is_unnamed_answer(self, speech: Speech) -> bool:
        return speech.kind == "A" or is_witness_label(speech.speaker or "")

    def _unknown(self, name: str) -> InputError:
        known = f" The speakers are {self._listed()}." if self._names else ""
        return InputError(f"Nobody in the transcript is called '{name}'.{known}")

    def _listed(self) -> str:
        return ", ".join(list(dict.fromkeys(self._names.values()))[:20])

    def _speakers_called(self, given: list[str]) -> set[str]:
        return {
            name for name in self._names.values() if any(_is_called(name, each) for each in given)
        }

    def _guess(self, speeches: list[Speech], named: list[Speech]) -> set[str]:
        """Take those who were sworn, and those who answer more than they ask or argue."""
        askers = {self._names[each.speaker or ""] for each in named if each.kind == "Q"}
        sworn = {
            self._names[each.speaker or ""]
            for each in named
            for name in (each.sitting.witness or "", *each.sitting.panel)
            if same_person(each.speaker or "", name)
        } - askers
        balance, replies, others = self._balance(speeches)

        def is_answerer(name: str) -> bool:
            share = _UNSWORN_SHARE if sworn else _ARGUING_SHARE if name in others else 0
            return balance[name] > 0 and replies[name] >= share * replies.total()

        answerers = set(filter(is_answerer, balance))
        if sum(map(self._is_unnamed_answer, speeches)) >= replies.total() / 2:
            # Counsel reply to each other too, but the witness answers after counsel.
            spoken = Counter(self.name(each.speaker) for each in named)
            askers |= {
                self._names[each.speaker]
                for each, following in pairwise(speeches)
                if each.speaker and following.kind == "A"
            }
            answerers = {name for name in answerers if replies[name] > max(1, spoken[name] / 2)}
        return sworn | (answerers - askers)

    def _balance(self, speeches: list[Speech]) -> tuple[Counter[str], Counter[str], set[str]]:
        """Return each speaker's lead of answers, their replies, and who ever asks or argues."""
        balance: Counter[str] = Counter()
        replies: Counter[str] = Counter()
        asker, after_reply = None, False
        adders: set[str] = set()
        others: set[str] = set()
        for speech in speeches:
            speaker = self.name(speech.speaker) or ""
            if self._is_unnamed_answer(speech):
                asker = None
            elif speech.kind == "Q" and not speaker:
                asker = "Q"
            if not speaker or is_staff(speaker) or is_witness_label(speaker):
                continue
            text = without_asides(speech.text)
            # 'Judge Lane' may be a witness before a committee.
            if presides(speaker) and (
                speaker.lower().startswith("the ") or _CHAIR.fullmatch(speaker)
            ):
                if _CHAIR.fullmatch(speaker) and (speech.kind == "Q" or phrases.asks(text)):
                    asker = speaker
            elif phrases.is_objection(text) or phrases.is_procedural(text):
                balance[speaker] -= 2
                others.add(speaker)
            else:
                is_reply = asker not in (None, speaker) and speech.kind != "Q"
                asks = speech.kind == "Q" or phrases.asks(text)
                if asks or text.startswith("Sir,"):
                    others.add(speaker)
                elif after_reply:
                    adders.add(speaker)
                after_reply = is_reply
                replies[speaker] += is_reply
                balance[speaker] += is_reply + phrases.replies(text) - 2 * (asks and not is_reply)
                # A witness who asks back does not make counsel's next question a reply.
                asker = speaker if asks and (not is_reply or balance[speaker] <= 0) else None
        # On a panel, one may only ever add to what another has answered.
        balance.update(adders - others)
        return balance, replies, others


def _is_called(speaker: str, given: str) -> bool:
    """Match a name as a user would type it: whole, or the first or last name alone."""
    words = speaker.casefold().split()
    return same_person(speaker, given) or given.casefold().split() in (words, words[:1])
