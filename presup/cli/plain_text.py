"""Cut a plain text file into paragraphs, and lists into lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from presup.cli.passage import Passage

_ENDS_SENTENCE = re.compile(r"""[.?!…]["'”’)\]]*\s*$""")
_HAS_FULL_STOP = re.compile(r"""[.:]["'”’)\]]*(\s|$)""")
_SPEAKER_LABEL = re.compile(r"\s*(\d+\s+)?([QA][.:]|[A-Z][A-Z. ]+:)\s")
_LONGEST_WRAPPED_QUESTION = 5


class _Line(NamedTuple):
    number: int
    offset: int
    text: str


def read_plain_text(text: str, file: str, by_line: bool | None) -> Iterator[Passage]:
    """Yield each line or each paragraph; with `by_line` None, whichever the layout suggests."""
    for is_blank, group in groupby(_lines(text), key=lambda line: not line.text.strip()):
        if is_blank:
            continue
        for lines in _split(list(group), by_line):
            joined = "\n".join(line.text for line in lines)
            yield Passage(joined, file, line=lines[0].number, offset=lines[0].offset)


def _lines(text: str) -> Iterator[_Line]:
    offset = 0
    for number, line in enumerate(text.split("\n"), start=1):
        yield _Line(number, offset, line)
        offset += len(line) + 1


def _split(paragraph: list[_Line], by_line: bool | None) -> list[list[_Line]]:
    if by_line is None and not any(_SPEAKER_LABEL.match(line.text) for line in paragraph):
        if _is_list_of_sentences(paragraph):
            return _rejoin_wraps(paragraph)
        by_line = _is_list_of_queries(paragraph)
    return [[line] for line in paragraph] if by_line else [paragraph]


def _is_list_of_sentences(paragraph: Sequence[_Line]) -> bool:
    """In wrapped prose, a line and a sentence end together only by chance."""
    complete = sum(bool(_ENDS_SENTENCE.search(line.text)) for line in paragraph)
    return complete >= 0.75 * len(paragraph)


def _is_list_of_queries(paragraph: Sequence[_Line]) -> bool:
    """Prose has full stops, unless it is one wrapped question."""
    stops = sum(bool(_HAS_FULL_STOP.search(line.text)) for line in paragraph)
    return stops <= len(paragraph) // 20 and (
        len(paragraph) > _LONGEST_WRAPPED_QUESTION or not _ENDS_SENTENCE.search(paragraph[-1].text)
    )


def _rejoin_wraps(paragraph: Sequence[_Line]) -> list[list[_Line]]:
    items = [[paragraph[0]]]
    for line in paragraph[1:]:
        if line.text.lstrip()[0].islower() and not _ENDS_SENTENCE.search(items[-1][-1].text):
            items[-1].append(line)
        else:
            items.append([line])
    return items
