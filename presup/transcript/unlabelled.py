"""Find the paragraphs inside an answer that are not the witness's: a question or a note."""

import re
from dataclasses import replace
from itertools import pairwise

from presup.transcript.speech import Speech, is_finished

_FIRST_PERSON = re.compile(r"\b(?:I|(?i:me|my|we|our|us))\b")
_NOTE_LABEL = re.compile(
    r"(?i)(?:[\w'’]+ )?(?:note|comment(?:ary)?|n\.?b\.?|todo) ?[:–—]|note (?:that|how|the)\b"
)
_ABOUT_THE_EXAMINATION = re.compile(
    r"(?i)\b(?:(?:the|this) (?:witness|deponent|(?:cross-)?examiner|answer)|counsel|impeach\w*)\b"
)
_CARRIES_ON = re.compile(
    r"(?i)(?:and|but|so|then|because|well|yes|no|not|it|he|she|they|that|there|you know|sorry)\b"
)
_SHORT_ANSWER = 6
_SHORTEST_NOTE = 4


def split_unlabelled_questions(speeches: list[Speech]) -> list[Speech]:
    """Two answers in a row have a question between them, whose asker may have been redacted."""
    split = []
    for speech, following in zip(speeches, [*speeches[1:], None], strict=False):
        split.append(speech)
        is_doubled = following is not None and speech.kind == following.kind == "A"
        if is_doubled and speech.lines[-1].text.endswith("?"):
            starts = [at for at in _sentence_starts(speech) if speech.lines[at - 1].text[-1] != "?"]
            if starts:
                split.append(_cut(speech, starts[-1]))
    return split


def take_notes(speeches: list[Speech]) -> list[tuple[Speech, bool]]:
    """Cut the notes off the answers of a file that has no line numbers.

    Each comes with whether it is plainly a note, rather than perhaps the witness's words.
    """
    labelled = [speech for speech in speeches if speech.kind in ("Q", "A")]
    wrapped = sum(
        not is_finished(above.text) for each in labelled for above, _ in pairwise(each.lines)
    )
    has_line_a_speech = wrapped <= len(labelled) / 20
    notes = []
    for speech in labelled:
        # Where lines wrap, only the end of a short answer shows that a paragraph starts.
        starts = [
            at for at in _sentence_starts(speech) if has_line_a_speech or _is_short(speech, at)
        ]
        start = next((at for at in starts if _is_plainly_note(speech, at)), None)
        if start is not None:
            notes.append((_cut(speech, start), True))
        elif has_line_a_speech and starts[:1] == [1] and _may_be_note(speech):
            notes.append((_cut(speech, 1), False))
    # Someone who wrote one note into a file wrote the others.
    is_annotated = any(is_plain for _, is_plain in notes)
    return [(note, is_annotated) for note, _ in notes]


def _sentence_starts(speech: Speech) -> list[int]:
    return [
        at
        for at, (above, line) in enumerate(pairwise(speech.lines), 1)
        if is_finished(above.text) and above.text[-1] != ":" and line.text[:1].isupper()
    ]


def _is_short(speech: Speech, end: int) -> bool:
    return end == 1 and len(speech.lines[0].text.split()) <= _SHORT_ANSWER


def _is_impersonal(speech: Speech, start: int) -> bool:
    return not any(_FIRST_PERSON.search(line.text) for line in speech.lines[start:])


def _is_plainly_note(speech: Speech, at: int) -> bool:
    text = speech.lines[at].text
    if _NOTE_LABEL.match(text):
        is_after_question = at == len(speech.lines) - 1 and speech.lines[at - 1].text.endswith("?")
        return speech.kind == "A" or is_after_question
    is_remark = speech.kind == "A" and bool(_ABOUT_THE_EXAMINATION.search(text))
    return is_remark and _is_impersonal(speech, at)


def _may_be_note(speech: Speech) -> bool:
    """A witness who answers in a word does not go on in a new paragraph and another voice."""
    text = speech.lines[1].text
    is_new_thought = len(text.split()) >= _SHORTEST_NOTE and not _CARRIES_ON.match(text)
    return (
        speech.kind == "A" and is_new_thought and _is_short(speech, 1) and _is_impersonal(speech, 1)
    )


def _cut(speech: Speech, start: int) -> Speech:
    tail = replace(speech, kind="speaker", lines=speech.lines[start:], speaker=None)
    del speech.lines[start:]
    return tail
