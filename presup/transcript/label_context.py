"""Decide whether something that looks like a label is one, or only a wrapped or quoted word."""

import re
from collections import Counter

from presup.transcript.labels import Label, find_label
from presup.transcript.quotations import announces_reading, quoted_positions
from presup.transcript.speech import Speech

_READ_QUESTION = re.compile(r"(?i)\b(?:question|answer|deposition|read|reading|page|testimony)\b")
_LONGEST_READING = 80


class LabelContext:
    """The possible labels of a transcript, and the habits of its reporter."""

    def __init__(self, texts: list[str]) -> None:
        self._texts = texts
        self.labels = [find_label(text) for text in texts]
        for position in quoted_positions(texts):
            self.labels[position] = None
        self._styles = Counter(label.style for label in self.labels if label)
        names = Counter(label.name for label in self.labels if label and label.style == "other")
        questions = sum(label.kind == "Q" for label in self.labels if label)
        for position, label in enumerate(self.labels):
            if label and label.style == "other" and not _is_speaker(label, names, questions):
                self.labels[position] = None
        self.is_certain = [
            label is not None
            and label.style != "other"
            and (label.style != "bare" or label.kind == "Q" or not _is_noun_phrase(label))
            for label in self.labels
        ]
        self.has_questions = questions > 0
        self._next_kind, self._next_letter = self._look_ahead()
        self._question: Label | None = None

    def confirm(self, position: int, current: Speech | None) -> Label | None:
        """Return the line's label if it opens a speech. Lines must be asked about in order."""
        label = self.labels[position]
        if label is None or not self._opens_speech(label, position, current):
            return None
        if label.kind == "Q":
            self._question = label
        return label

    def _look_ahead(self) -> tuple[list[str], list[int | None]]:
        kinds: list[str] = []
        letters: list[int | None] = []
        kind, letter = "", None
        for position in reversed(range(len(self.labels))):
            kinds.append(kind)
            letters.append(letter)
            if (label := self.labels[position]) and self.is_certain[position]:
                kind = kind if label.style == "word" else label.kind
                letter = position if label.style in ("dotted", "bare") else letter
        return kinds[::-1], letters[::-1]

    def _opens_speech(self, label: Label, position: int, current: Speech | None) -> bool:
        is_free = current is None or current.kind == "unlabelled" or current.is_finished
        if label.style == "word":
            return not self._is_read_aloud(position, current)
        if label.kind == "byline":
            return is_free or ":" in self._texts[position]
        if label.kind == "speaker":
            is_plain = label.style == "known" and (label.name or "").isupper()
            return is_free or is_plain or self._styles["dotted"] + self._styles["bare"] == 0
        if label.kind == "Q":
            return label.style == "dotted" or is_free or not label.rest[:1].islower()
        if label.style == "bare":
            return self._is_bare_answer(label, position, current)
        # 'Exhibit / A. Do you see it?'
        is_doubled = current is not None and current.kind == "A"
        return is_free or not (is_doubled or self._next_kind[position] == "A")

    def _is_bare_answer(self, label: Label, position: int, current: Speech | None) -> bool:
        """Tell the label from the article in 'A truck came.'."""
        if current is None:
            return self._question is not None and label.wide_gap
        is_lower = label.rest[:1].islower()
        another_follows = self._next_kind[position] == "A"
        if self._question is None:
            return not is_lower and not another_follows and current.is_finished
        if label.wide_gap and self._question.wide_gap:
            return True
        if current.kind == "A":
            return False
        if self._question.style != "bare" or self._question.wide_gap or current.kind != "Q":
            is_usual = self._question.style == "bare" and not self._question.wide_gap
            can_be_label = not is_lower and (is_usual or current.kind == "Q")
            return can_be_label and current.is_finished and not another_follows
        if another_follows:
            return current.is_finished and not is_lower and not label.rest.endswith("?")
        return current.is_finished or not is_lower

    def _is_read_aloud(self, position: int, current: Speech | None) -> bool:
        """Say whether 'Question:' or 'Answer:' is counsel's voice, reading earlier testimony."""
        if current is None or current.kind == "unlabelled":
            return False
        if self._question is None:
            return (
                current.kind == "speaker"
                and self._styles["known"] + self._styles["other"] >= self._styles["word"]
                and announces_reading(" ".join(current.lines[:8]))
            )
        if self._question.style == "word":
            return False
        letter = self._next_letter[position]
        is_near = letter is not None and letter - position < _LONGEST_READING
        label = self.labels[position]
        if label and label.kind == "A" and self._next_kind[position] != "A":
            # 'Q.' may be paired with 'Answer:', unless the question is itself a reading.
            return bool(_READ_QUESTION.search(" ".join(current.lines[:8] + current.lines[-8:])))
        return is_near or current.kind != "A"


def _is_noun_phrase(label: Label) -> bool:
    return label.rest[:1].islower() or label.rest.startswith("WITNESS")


def _is_speaker(label: Label, names: Counter[str | None], questions: int) -> bool:
    """Trust a name with no title where it recurs, or where nothing else labels the speeches."""
    name = label.name or ""
    if questions > names[name] and not name.isupper():
        return False
    return names[name] > 1 or (name.isupper() and " " in name) or (not questions and len(names) > 1)
