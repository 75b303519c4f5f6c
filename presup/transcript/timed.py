"""Read transcripts that are cited by time: captions, and speakers' names with timestamps."""

import re
from collections import Counter

from presup.documents.captions import read_cues
from presup.transcript.labels import could_be_name, find_label, opens_speech
from presup.transcript.line import Line
from presup.transcript.rows import Row

_TIME = r"(?P<time>(?:\d\d?:)?\d{1,3}:\d\d?)(?:[.,]\d{1,3})?(?: ?[AP]M\b)?"
_STAMP = rf"[\[(]?{_TIME}[\])]?"
_BRACKETED = rf"[\[(]{_TIME}[\])]"
_NAME = r"(?P<name>[^\W\d][\w.,'’@-]*(?: [\w.,'’@-]+){0,4}?)(?: \([^()\d]{1,40}\))*"
_LABELS = [
    re.compile(pattern)
    for pattern in (
        rf"{_STAMP}(?: ?[-–]+>? ?[\d:.,]+[\])]?)? +(?:[-–] )?{_NAME}:(?: +|$)",
        rf"{_NAME} +{_STAMP}:(?: +|$)",
        rf"{_NAME}: +{_BRACKETED}:? *",
        rf"\[{_NAME}\] +{_STAMP}(?: +|$)",
        rf"{_NAME}:? +(?:[-–•] +)?{_STAMP}$",
        rf"{_STAMP} +{_NAME}$",
    )
]
_SPAN = re.compile(rf"{_TIME} *--> *[\d:.,]+")
_PARAGRAPH_TIME = re.compile(rf"{_BRACKETED}:? *")
_BARE_TIME = re.compile(rf"{_TIME}$")
_MEETING_NOTE = re.compile(
    r".{1,60} (?:(?:started|stopped) transcription|(?:joined|left) the meeting)"
)
_MARGIN = re.compile(r"^[\d:.\[\]() ]+")


def caption_lines(text: str) -> list[Line]:
    """Return the lines of SRT or WebVTT captions."""
    return [
        Line(cue.text, cue.start, cue.line, speaker=cue.speaker if cue.starts_turn else None)
        for cue in read_cues(text)
    ]


def stamped_lines(rows: list[Row]) -> list[Line] | None:
    """Return the lines if most speeches open with a name and a time, as meeting software has it."""
    labels = _labels(rows)
    others = sum(
        label.style in ("dotted", "known", "other") or label.kind == "Q"
        for at, row in enumerate(rows)
        if at not in labels and (label := find_label(_MARGIN.sub("", row.text)))
    )
    if len({name for name, _, _ in labels.values()}) < 2 or len(labels) <= others:
        return None
    lines: list[Line] = []
    speaker = waiting = None
    time = "0:0"
    for at, row in enumerate(rows):
        text = row.text
        if at in labels:
            name, time, text = labels[at]
            waiting, speaker = (name if name != speaker else waiting), name
        elif found := _PARAGRAPH_TIME.match(text) or _BARE_TIME.match(text):
            time, text = found["time"], text[found.end() :]
        if text and not _SPAN.fullmatch(text) and not _MEETING_NOTE.fullmatch(text):
            lines.append(Line(text, _in_full(time), row.file_line, speaker=waiting))
            waiting = None
    return lines


def _labels(rows: list[Row]) -> dict[int, tuple[str, str, str]]:
    """Return the name, the time and the first words of each row that is in the commonest form."""
    forms: list[dict[int, tuple[str, str, str]]] = [{} for _ in _LABELS]
    under_spans = {}
    for at, row in enumerate(rows):
        if at and (span := _SPAN.fullmatch(rows[at - 1].text)) and re.fullmatch(_NAME, row.text):
            under_spans[at] = row.text, span["time"], ""
        for form, pattern in zip(forms, _LABELS, strict=True):
            if ":" in row.text and (found := pattern.match(row.text)):
                form[at] = found["name"], found["time"], row.text[found.end() :]
    labels = max([*forms, under_spans], key=len)
    counts = Counter(name for name, _, _ in labels.values())
    return {
        at: label
        for at, label in labels.items()
        if _is_name(label[0]) and (counts[label[0]] > 1 or label[0][0].isupper())
    }


def _is_name(words: str) -> bool:
    return could_be_name(words) and not words.endswith((".", ",")) and not opens_speech(words)


def _in_full(time: str) -> str:
    """Give the hours too, so that a time cannot be taken for page:line."""
    return ":".join(f"{int(part):02}" for part in ["0", *time.split(":")][-3:])
