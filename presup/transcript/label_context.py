"""Decide whether something that looks like a label is one, or only a wrapped or quoted word."""

import re
from collections import Counter

from presup.transcript.labels import Label, find_label
from presup.transcript.line import Line
from presup.transcript.phrases import replies
from presup.transcript.quotations import announces_reading, quoted_positions
from presup.transcript.speech import Speech

_READ_QUESTION = re.compile(r"(?i)\b(?:question|answer|deposition|read|reading|page|testimony)\b")
_LONGEST_READING = 80
_RECURRING = ("other", "screen", "stop", "alone")
# The share of all speeches under which a word before a colon is only a word.
_SPEAKERS_SHARE = 0.05
_UNDER_A_NAME = re.compile(r"(?:\(.*\)\n)?Q ?\d*\s")
_OPENS_SENTENCE = re.compile(r"(?:I|It|The|That|This|There|They|He|She|We|You|Well|Okay|Uh)\b")


class LabelContext:
    """The possible labels of a transcript, and the habits of its reporter."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._texts = texts = [line.text for line in lines]
        if any(line.speaker for line in lines):
            self.labels = [
                Label("speaker", "known", line.text, line.speaker) if line.speaker else None
                for line in lines
            ]
        else:
            self.labels = [find_label(text) for text in texts]
            for position in quoted_positions(texts):
                self.labels[position] = None
            self.labels = _without_false_names(self.labels, texts)
        self._styles = Counter(label.style for label in self.labels if label)
        kinds = Counter(label.kind for label in self.labels if label)
        questions = sum(not label.name and label.kind == "Q" for label in self.labels if label)
        self._is_named = kinds["speaker"] > 2 * (questions + kinds["A"])
        self.is_certain = [
            label is not None
            and (label.style not in _RECURRING or self._is_named)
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
        if label.kind == "Q" and not label.name:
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
        if label.style in ("stop", "alone"):
            return is_free or self._lines[position].after_blank or self._ends_heading(current)
        if label.name:
            is_plain = label.style == "known" and (label.name.isupper() or label.kind == "Q")
            return is_free or is_plain or self._is_named
        if label.kind == "Q":
            return label.style == "dotted" or is_free or not label.rest[:1].islower()
        if label.style == "bare":
            return self._is_bare_answer(label, position, current)
        # 'Exhibit / A. Do you see it?'
        is_doubled = current is not None and current.kind == "A"
        return is_free or not (is_doubled or self._next_kind[position] == "A")

    def _ends_heading(self, current: Speech | None) -> bool:
        return current is not None and len(current.lines) > 1 and current.lines[-1].text.isupper()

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
            # The question between two answers may have lost its label.
            starts_over = replies(label.rest) or _OPENS_SENTENCE.match(label.rest)
            was_asked = current.lines[-1].text.endswith("?") and label.rest[1:2].islower()
            is_usual = self._question.style == "bare" and current.is_finished
            return is_usual and not is_lower and bool(starts_over or was_asked)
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
                and self._styles.total() >= 2 * self._styles["word"]
                and announces_reading(current.opening)
            )
        if self._question.style == "word":
            return False
        letter = self._next_letter[position]
        is_near = letter is not None and letter - position < _LONGEST_READING
        label = self.labels[position]
        if label and label.kind == "A" and self._next_kind[position] != "A":
            # 'Q.' may be paired with 'Answer:', unless the question is itself a reading.
            return any(
                _READ_QUESTION.search(line.text) for line in current.lines[:8] + current.lines[-8:]
            )
        return is_near or current.kind != "A"


def _is_noun_phrase(label: Label) -> bool:
    return label.rest[:1].islower() or label.rest.startswith("WITNESS")


def _without_false_names(labels: list[Label | None], texts: list[str]) -> list[Label | None]:
    """Keep the names that are this transcript's way to label a speech."""
    found = [label for label in labels if label]
    styles = Counter(label.style for label in found)
    names = Counter((label.style, label.name) for label in found if label.name)
    questions = sum(label.kind == "Q" and not label.name for label in found)
    with_colon = styles["known"] + styles["other"]
    usual = max(2, _SPEAKERS_SHARE * (with_colon + styles["screen"] + questions))
    alone = sum(count for (style, _), count in names.items() if style == "alone" and count > 1)
    has_answers = sum(label.kind == "A" for label in found) > questions / 2
    # In a bill committee, members' names stand above a 'Q', and witnesses' before a colon.
    numbered = {
        label.name
        for at, label in enumerate(labels)
        if label
        and label.style == "alone"
        and not has_answers
        and _UNDER_A_NAME.match("\n".join(texts[at + 1 : at + 3]))
    }
    numbered |= {"The Chair"} if numbered else set()
    bylines = sum(label.kind == "byline" for label in found)

    def is_speaker(label: Label, following: str) -> bool:
        name, count = label.name or "", names[label.style, label.name or ""]
        if label.style == "alone":
            return name in numbered or (
                alone > 2 * (with_colon + styles["stop"] + styles["dotted"])
                and (count > 1 or not name.isupper())
            )
        if label.style == "stop":
            return styles["stop"] > max(with_colon - bylines, 1) and (
                not questions or count > 1 or bool(bylines)
            )
        if label.style == "screen":
            return count >= usual and count > questions
        if (
            count < usual
            and not name.isupper()
            and not label.rest
            and following.startswith(('"', "“"))
        ):
            return False
        if label.style == "known":
            return True
        if questions > count and not name.isupper():
            return False
        if " " not in name or not label.rest:
            return (
                count >= usual
                or (count > 1 and name.isupper())
                or (not questions and bool(label.rest) and 1 < with_colon < 10)
            )
        return count > 1 or name.isupper() or (not questions and with_colon > 1)

    return [
        label if label and (label.kind != "speaker" or is_speaker(label, following)) else None
        for label, following in zip(labels, [*texts[1:], ""], strict=False)
    ]
