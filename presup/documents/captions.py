"""Read SRT and WebVTT captions, with the speakers that Zoom and Teams put in them."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from presup.errors import InputError

_START = re.compile(r"\s*(WEBVTT\b|\d+[ \t]*\n[ \t]*\d+:\d+:\d+[,.]\d+ *-->)")
_NOT_A_CUE = ("WEBVTT", "NOTE", "STYLE", "REGION")
_VOICE = re.compile(r"<v(?:\.[^\s>]+)?\s+([^>]+)>")
_TAG = re.compile(r"</?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}")
_WORD_TIME = re.compile(r"<\d+:\d\d[\d:.]+>")
_TURN_MARK = re.compile(r"(>>+|[-–—](?![-\d]))\s*")
_LABEL = re.compile(r"([^:?!]{1,60}):(?:\s+|$)")
_NAME = re.compile(r"[A-Z][\w.'’-]*( [A-Z\d][\w.'’-]*){0,3}")


@dataclass(frozen=True)
class Cue:
    """One line of a caption, without its markup or its speaker's name."""

    text: str
    # None where the file does not say. A name holds until another is given.
    speaker: str | None
    seconds: float
    line: int
    # Another speaker starts here, as a name, a dash or ">>" shows.
    starts_turn: bool

    @property
    def start(self) -> str:
        """The time at which the caption appears, as in 00:04:31."""
        minutes, seconds = divmod(int(self.seconds), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def is_captions(text: str) -> bool:
    """Whether a text starts as SRT or WebVTT does."""
    return bool(_START.match(text))


def read_cues(text: str) -> list[Cue]:
    """Return every line that is spoken. A message does not name the file, which the caller does."""
    cues = [cue for line in _timed_lines(text) for cue in _voices(*line)]
    if _WORD_TIME.search(text):
        # Automatic captions roll up, and so show each line again above the next.
        cues = [cue for n, cue in enumerate(cues) if not n or cue.text != cues[n - 1].text]
    return list(_attributed(cues, _is_vtt(text)))


def _is_vtt(text: str) -> bool:
    return text.lstrip().startswith("WEBVTT")


def _timed_lines(text: str) -> Iterator[tuple[str, float, int]]:
    """Yield the words, the time and the number of each line of a caption."""
    import webvtt
    from webvtt.errors import MalformedCaptionError, MalformedFileError

    lines = [line.strip() for line in text.split("\n")]
    # Automatic captions may start with a line of spaces, which does not end them.
    kept = [
        line
        for line, before, after in zip(lines, ["", *lines], [*lines[1:], ""], strict=False)
        if line or "-->" not in before or "-->" in after
    ]
    kind = "vtt" if _is_vtt(text) else "srt"
    try:
        captions = webvtt.from_buffer("\n".join(kept).lstrip().split("\n"), format=kind).captions
    except (MalformedFileError, MalformedCaptionError) as error:
        raise InputError("it is neither SRT nor WebVTT.") from error
    timed = ((words, each) for each in captions for words in each.lines if words)
    # The library passes over what it cannot read, so each line is looked for in what it gave.
    words, caption = next(timed, (None, None))
    for number, line, is_expected in _untimed_lines(lines):
        if caption is not None and line == words:
            start = caption.start_in_seconds + caption.start_time.milliseconds / 1000
            yield line, start, number
            words, caption = next(timed, (None, None))
        elif is_expected:
            raise InputError(f"line {number} is in no valid caption: check the times above it.")


def _untimed_lines(lines: Sequence[str]) -> Iterator[tuple[int, str, bool]]:
    """Yield each line that may be speech, and whether it must be: it is no cue's name or note."""
    is_note = False
    for index, line in enumerate(lines):
        is_first = index == 0 or not lines[index - 1]
        if "-->" in line or is_first:
            is_note = line.startswith(_NOT_A_CUE)
        if line and "-->" not in line and not is_note:
            is_name = "-->" in "".join(lines[index + 1 : index + 2])
            if not (is_name and is_first):
                yield index + 1, line, not is_name


def _voices(line: str, seconds: float, number: int) -> Iterator[Cue]:
    parts = ["", *_VOICE.split(line)]
    for voice, marked_up in zip(parts[::2], parts[1::2], strict=True):
        words = " ".join(html.unescape(_TAG.sub("", marked_up)).split())
        mark = _TURN_MARK.match(words)
        if words or voice:
            speaker = " ".join(html.unescape(voice).split()) or None
            yield Cue(words[mark.end() if mark else 0 :], speaker, seconds, number, bool(mark))


def _attributed(cues: Sequence[Cue], is_vtt: bool) -> Iterator[Cue]:
    """Take names from labels such as "Ann Lee:", and carry each to the lines that follow it."""
    labels = [None if cue.speaker else _LABEL.match(cue.text) for cue in cues]
    counts = Counter(label[1] for label in labels if label)
    has_voices = any(cue.speaker for cue in cues)
    # Zoom's WebVTT labels nearly every caption, with whatever name its speaker typed.
    all_labelled = is_vtt and 2 * counts.total() > len({cue.seconds for cue in cues})
    speaker, is_new = None, False
    for cue, label in zip(cues, labels, strict=True):
        name, text = cue.speaker, cue.text
        if label and not has_voices and (all_labelled or _is_name(label[1], counts[label[1]])):
            name, text = label[1].strip(), text[label.end() :]
        if cue.starts_turn or name not in {None, speaker}:
            speaker, is_new = name, True
        if text:
            yield replace(cue, text=text, speaker=speaker, starts_turn=is_new)
            is_new = False


def _is_name(label: str, count: int) -> bool:
    return bool(_NAME.fullmatch(label)) and (count > 1 or label.isupper() or " " in label)
