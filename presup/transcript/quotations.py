"""Keep earlier testimony that counsel reads aloud inside the speech that reads it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from presup.transcript.cast import Cast
from presup.transcript.speech import Speech

_READING = re.compile(
    r"(?i)\b(?:deposition|transcript|read|reading|page \d|line \d|testified|testimony|were asked)"
)
_QUOTED_LABEL = re.compile(r"(?:^|[:.,] +)[\"“] ?(?:Q\b|(?i:question):)")
_QUOTATION_MARK = re.compile(r"(?<=\S)([\"”])(?!\w)|(?<=.)[\"“]")
_INNER_QUESTION = re.compile(r"\b(?:Q[.:]|(?i:question):) ")
_MOST_QUOTED_LINES = 40
_MOST_QUOTED_SPEECHES = 12


def announces_reading(text: str) -> bool:
    """Say whether these words point to earlier testimony."""
    return bool(_READING.search(text))


def quoted_positions(texts: list[str]) -> Iterator[int]:
    """Yield the lines inside quotation marks that open on a 'Q' and close further down."""
    for start, text in enumerate(texts):
        if not (opening := _QUOTED_LABEL.search(text)):
            continue
        for end in range(start, min(len(texts), start + _MOST_QUOTED_LINES)):
            if mark := _QUOTATION_MARK.search(texts[end], opening.end() if end == start else 0):
                if mark[1]:
                    yield from range(start + 1, end + 1)
                break


def fold_quotations(speeches: list[Speech], cast: Cast) -> list[Speech]:
    """Fold in readings without quotation marks.

    They show as two answers in a row or, where witnesses answer under their names, as any Q or A.
    """
    folded: list[Speech] = []
    for speech in speeches:
        is_quoted = cast.answers_by_name and speech.kind in ("Q", "A") and speech.label
        if (
            is_quoted
            and _is_reading(folded, speech)
            and (speech.kind == "A" or not cast.is_witness(folded[-1]))
        ):
            _fold(speech, folded[-1])
            continue
        if speech.kind == "A" and (start := _reading_start(folded)) is not None:
            for quoted in folded[start + 1 :]:
                _fold(quoted, folded[start])
            del folded[start + 1 :]
        folded.append(speech)
    return folded


def _fold(quoted: Speech, reader: Speech) -> None:
    first, *others = quoted.lines
    reader.lines += [replace(first, text=f"{quoted.label} {first.text}"), *others]


def _is_reading(speeches: list[Speech], quoted: Speech) -> bool:
    return (
        bool(speeches) and speeches[-1].kind == "speaker" and speeches[-1].sitting is quoted.sitting
    )


def _reading_start(speeches: list[Speech]) -> int | None:
    if not speeches or speeches[-1].kind != "A":
        return None
    for position in range(len(speeches) - 2, max(-1, len(speeches) - _MOST_QUOTED_SPEECHES), -1):
        speech = speeches[position]
        if speech.kind not in ("Q", "A"):
            return None
        text = " ".join(line.text for line in speech.lines[:_MOST_QUOTED_LINES])
        quotes_question = speeches[position + 1].kind == "Q" or _INNER_QUESTION.search(text)
        if speech.kind == "Q" and quotes_question and announces_reading(text):
            return position
    return None
