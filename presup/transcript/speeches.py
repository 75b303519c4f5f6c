"""Gather lines into speeches, keeping track of who examines and who is on the stand."""

import re
from dataclasses import replace

from presup.transcript.asides import aside_end
from presup.transcript.headings import Heading, find_heading
from presup.transcript.label_context import LabelContext
from presup.transcript.labels import Label, find_label
from presup.transcript.names import same_person
from presup.transcript.pages import Line
from presup.transcript.speech import Kind, Speech

_RUN_ON_LABEL = re.compile(r"(?<=[.?!\"”-]) +(?=(?:[QA][.:]|Question:|Answer:) )")
_CLOSING_NOTE = re.compile(
    r"(?i)\b(?:excused|concluded|adjourned|stands down|steps down|time noted)\b"
)
_WORD = re.compile(r"[^\W_]")


def gather_speeches(lines: list[Line]) -> list[Speech]:
    """Return the speeches and notes; captions, indexes and certificates are left out."""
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
        self._context = LabelContext(self._texts)
        self._speeches: list[Speech] = []
        self._current: Speech | None = None
        # Words after a note: they go on with the current speech, unless an answer follows them.
        self._loose: list[Line] = []
        self._after_note = self._after_byline = self._in_other_matter = False
        self._examiner: str | None = None
        self._witness: str | None = None
        self._witnesses: dict[str, str] = {}

    def run(self) -> list[Speech]:
        position = 0
        while position < len(self._lines):
            position = self._take(position) + 1
        self._settle_loose()
        return self._speeches

    def _take(self, position: int) -> int:
        """Read what starts on this line, and return the last line that it takes up."""
        line, current = self._lines[position], self._speech_under_way()
        is_label = self._context.is_certain
        is_free = current is None or current.kind == "unlabelled" or current.is_finished
        may_be_heading = not is_label[position] or (
            self._current is None and not line.text.startswith("Q")
        )
        may_be_heading &= is_free or line.after_blank
        if may_be_heading and (heading := find_heading(self._texts, is_label, position)):
            self._start_section(heading)
            return heading.last
        if aside := aside_end(self._texts, is_label, position):
            last, rest = aside
            self._add_note(position, last, rest)
            return last
        label = self._context.confirm(position, current)
        if label and not (self._in_other_matter and _is_caption(label)):
            self._open(label, line)
        else:
            self._add_words(line)
        return position

    def _speech_under_way(self) -> Speech | None:
        if self._loose:
            return Speech("unlabelled", [self._loose[-1].text], "", None, None)
        return self._current

    def _start_section(self, heading: Heading) -> None:
        self._settle_loose()
        self._current = None
        self._in_other_matter = heading.is_other_matter
        self._after_byline = heading.examiner is not None
        if heading.witness:
            surname = heading.witness.split()[-1].casefold()
            known = self._witnesses.get(surname)
            name = known if known and same_person(known, heading.witness) else heading.witness
            self._witness = self._witnesses[surname] = name
        self._examiner = heading.examiner or self._examiner

    def _add_note(self, first: int, last: int, rest: str) -> None:
        whole = " ".join(self._texts[first : last + 1])
        inside = whole[: whole.rfind(rest)] if rest else whole
        inside = (
            inside.strip().removesuffix(".") if inside.rstrip()[-2:] == ")." else inside.strip()
        )
        inside = inside[1:].removesuffix(")" if whole[0] == "(" else "]")
        if self._current and self._current.lines == [""] and self._current.kind == "Q":
            self._current.lines = [whole]
            return
        self._settle_loose()
        self._append("note", inside, self._lines[first], None)
        self._after_note = True
        if whole[0] == "(" and _CLOSING_NOTE.search(inside):
            self._current = None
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
            self._examiner, self._current, self._after_byline = label.name, None, True
            inner = find_label(label.rest)
            if inner and inner.kind == "Q":
                self._open(inner, line)
            elif label.rest:
                self._add_words(replace(line, text=label.rest))
            return
        speaker = self._examiner if label.kind == "Q" else label.name
        self._current = self._append(label.kind, label.rest, line, speaker)
        self._current.label = line.text.split()[0]

    def _add_words(self, line: Line) -> None:
        if self._after_byline:
            self._after_byline = False
            self._current = self._append("Q", line.text, line, self._examiner)
        elif self._current is None or (self._after_note and self._current.is_finished):
            self._loose.append(line)
        else:
            self._current.lines.append(line.text)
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
        question = self._append("Q", first.text, first, self._examiner)
        question.lines += [line.text for line in others]

    def _settle_loose(self) -> None:
        if self._current:
            self._current.lines += [line.text for line in self._loose]
        self._loose = []

    def _append(self, kind: Kind, text: str, line: Line, speaker: str | None) -> Speech:
        speech = Speech(kind, [text], line.cite, speaker, self._witness or line.head_witness)
        self._speeches.append(speech)
        return speech


def _is_caption(label: Label) -> bool:
    """Say whether this is a letter of a word index, or a field of a list of appearances."""
    if label.kind in ("speaker", "byline"):
        return label.style == "other" or (label.kind == "speaker" and not label.rest)
    return label.kind == "A" or (label.style == "bare" and not label.rest)


def _is_title(text: str, question: str) -> bool:
    if question.isupper():
        return False
    words = [word for word in text.split() if len(word) > 3]
    return not any(word[0].islower() for word in words) and not text.endswith((",", "."))
