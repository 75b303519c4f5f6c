"""Gather lines into speeches, and set aside those that belong to none."""

import re
from dataclasses import replace

from presup.transcript.asides import aside_end, ends_testimony
from presup.transcript.headings import Heading, find_heading
from presup.transcript.label_context import LabelContext
from presup.transcript.labels import Label, find_label
from presup.transcript.line import Line
from presup.transcript.omissions import Omission, is_prose
from presup.transcript.speech import Kind, Sitting, Speech
from presup.transcript.stand import Stand

_RUN_ON_LABEL = re.compile(r"(?<=[.?!\"”-]) +(?=(?:[QA][.:]|Question:|Answer:) )")
_SEAT = re.compile(r"(?: ?\([^()]*\))*")
_QUESTION_NUMBER = re.compile(r"^\d+ (?=[A-Z])")
_QUERY = re.compile(r"[A-Za-z]\?(?: |$)")
_LONGEST_DIRECTION = 80
_WORD = re.compile(r"[^\W_]")


def gather_speeches(lines: list[Line]) -> tuple[list[Speech], list[Omission]]:
    """Return the speeches and notes, and what is unread. Titles and indexes are neither."""
    lines = _split_run_on([line for line in lines if _WORD.search(line.text) or "]" in line.text])
    return _Gatherer(lines).run()


def _split_run_on(lines: list[Line]) -> list[Line]:
    """Split 'Q. Who? A. Me.' where the answers do not start lines of their own."""
    answers = sum(label.kind == "A" for line in lines if (label := find_label(line.text)))
    if answers > len(lines) / 20:
        return lines
    pieces = [_RUN_ON_LABEL.split(line.text) for line in lines]
    inner = sum(piece[0] == "A" for split in pieces for piece in split[1:])
    questions = sum(line.text.startswith("Q") for line in lines)
    if not questions or inner <= 2 * answers or inner < questions / 2:
        return lines
    return [
        replace(line, text=piece)
        for line, split in zip(lines, pieces, strict=True)
        for piece in split
    ]


class _Gatherer:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._texts = [line.text for line in lines]
        self._context = LabelContext(lines)
        self._speeches: list[Speech] = []
        self._current: Speech | None = None
        # Words after a note: they go on with the current speech, unless an answer follows them.
        self._loose: list[Line] = []
        self._after_note = self._after_byline = self._in_other_matter = False
        self._stand = Stand()
        self._omissions: list[Omission] = []
        # Before the first speech and after the close, prose is expected that nobody spoke.
        self._is_in_session = False

    def run(self) -> tuple[list[Speech], list[Omission]]:
        position = 0
        while position < len(self._lines):
            position = self._take(position) + 1
        self._settle_loose()
        return self._speeches, self._omissions

    def _take(self, position: int) -> int:
        """Read what starts on this line, and return the last line that it takes up."""
        line, current = self._lines[position], self._speech_under_way()
        if line.kind != "text":
            return self._omit(position)
        is_label = self._context.is_certain
        is_free = current is None or current.kind == "unlabelled" or current.is_finished
        may_be_heading = not is_label[position] or (
            self._current is None and not line.text.startswith("Q") and not line.speaker
        )
        may_be_heading &= is_free or line.after_blank
        if may_be_heading and (heading := find_heading(self._texts, is_label, position)):
            self._start_section(heading)
            return heading.last
        if not line.speaker and (aside := aside_end(self._texts, is_label, position)):
            last, rest = aside
            self._add_note(position, last, rest)
            return last
        label = self._context.confirm(position, current)
        if label and not (self._in_other_matter and _is_caption(label)):
            self._open(label, line)
        else:
            self._add_words(line)
        return position

    def _omit(self, first: int) -> int:
        """Set aside a scan, or a run of lines that have no number where the others do."""
        line, end = self._lines[first], first + 1
        while line.kind == "stray" and end < len(self._lines) and self._lines[end].kind == "stray":
            end += 1
        lines = self._lines[first:end]
        if line.kind == "scan":
            self._settle_loose()
            self._current = None
            self._append("gap", "", line, None)
            self._omissions.append(Omission(lines, "scan"))
        elif self._is_testimony(lines):
            self._omissions.append(Omission(lines, "stray"))
        return end - 1

    def _is_testimony(self, lines: list[Line]) -> bool:
        """Say whether lines that belong to no speech may have been spoken."""
        if self._in_other_matter:
            return False
        if self._is_in_session:
            return any(is_prose(line.text) or _QUERY.search(line.text) for line in lines)
        return sum(bool(_QUERY.search(line.text)) for line in lines) > 1

    def _speech_under_way(self) -> Speech | None:
        if self._loose:
            return Speech("unlabelled", self._loose[-1:], None, Sitting())
        return self._current

    def _start_section(self, heading: Heading) -> None:
        self._settle_loose()
        self._current = None
        self._in_other_matter = heading.is_other_matter
        self._after_byline = heading.examiner is not None
        self._is_in_session &= heading.is_examination
        self._stand.follow_heading(heading)

    def _add_note(self, first: int, last: int, rest: str) -> None:
        whole = " ".join(self._texts[first : last + 1])
        inside = whole[: whole.rfind(rest)] if rest else whole
        inside = (
            inside.strip().removesuffix(".") if inside.rstrip()[-2:] == ")." else inside.strip()
        )
        inside = inside[1:].removesuffix(")" if whole[0] == "(" else "]")
        current = self._current
        if current and current.kind == "Q" and not current.opening:
            current.lines += self._lines[first : last + 1]
            return
        self._settle_loose()
        note = self._append("note", inside, self._lines[first], None)
        note.lines += [replace(line, text="") for line in self._lines[first + 1 : last + 1]]
        self._after_note = True
        # An editor's long note may well mention an oath or an adjournment.
        if whole[0] == "(" or len(inside) < _LONGEST_DIRECTION:
            self._stand.follow_note(inside)
            if ends_testimony(inside):
                self._current, self._is_in_session = None, False
        if rest:
            line = replace(self._lines[last], text=rest)
            label = find_label(rest)
            if label and label.style in ("dotted", "known"):
                self._open(label, line)
            else:
                self._add_words(line)

    def _open(self, label: Label, line: Line) -> None:
        is_asked = self._current is not None and self._current.kind == "Q"
        if label.kind == "A" and self._loose and not is_asked and self._may_be_question():
            self._open_unlabelled_question()
        self._settle_loose()
        self._after_note = self._after_byline = self._in_other_matter = False
        if label.kind == "byline":
            self._stand.examiner, self._current, self._after_byline = label.name, None, True
            inner = find_label(label.rest)
            if inner and inner.kind == "Q":
                self._open(inner, line)
            elif label.rest:
                self._add_words(replace(line, text=label.rest))
            return
        current, text = self._current, label.rest
        if (
            label.kind == "Q"
            and current
            and current.kind == "speaker"
            and _SEAT.fullmatch(current.opening)
        ):
            # A name with no words of its own is the asker's.
            self._stand.examiner, text = current.speaker, _QUESTION_NUMBER.sub("", text)
            current.kind, current.lines = "note", [replace(each, text="") for each in current.lines]
        speaker = label.name or (self._stand.examiner if label.kind == "Q" else None)
        self._current = self._append(label.kind, text, line, speaker)
        self._current.label = "" if label.name else line.text.split()[0]
        self._is_in_session = True

    def _add_words(self, line: Line) -> None:
        if self._after_byline:
            self._after_byline = False
            self._current = self._append("Q", line.text, line, self._stand.examiner)
        elif self._current is None or (self._after_note and self._current.is_finished):
            self._loose.append(line)
        else:
            self._current.lines.append(line)
            self._after_note = False

    def _may_be_question(self) -> bool:
        """Keep the line above 'A. Tea' in a list from passing for a question."""
        return self._context.has_questions or self._loose[-1].text.endswith("?")

    def _open_unlabelled_question(self) -> None:
        """Take the last paragraph as the question; a title may stand above it."""
        start = len(self._loose) - 1
        while start and not self._loose[start].after_blank:
            if _is_title(self._loose[start - 1].text, self._loose[-1].text):
                break
            start -= 1
        first, *others = self._loose[start:]
        del self._loose[start:]
        self._settle_loose()
        question = self._append("Q", first.text, first, self._stand.examiner)
        question.lines += others

    def _settle_loose(self) -> None:
        if self._current:
            self._current.lines += self._loose
        elif self._is_testimony(self._loose):
            self._omissions.append(Omission(self._loose, "unlabelled"))
        self._loose = []

    def _append(self, kind: Kind, text: str, line: Line, speaker: str | None) -> Speech:
        speech = self._stand.speech(kind, replace(line, text=text), speaker)
        self._speeches.append(speech)
        return speech


def _is_caption(label: Label) -> bool:
    """Say whether this is a letter of a word index, or a field of a list of appearances."""
    if label.kind in ("speaker", "byline"):
        return label.style not in ("known", "stop") or (label.kind == "speaker" and not label.rest)
    return label.kind == "A" or (label.style == "bare" and not label.rest)


def _is_title(text: str, question: str) -> bool:
    if question.isupper():
        return False
    words = [word for word in text.split() if len(word) > 3]
    return not any(word[0].islower() for word in words) and not text.endswith((",", "."))
