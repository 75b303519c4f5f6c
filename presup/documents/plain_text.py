"""Cut a plain text file into paragraphs, and lists into lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from presup.documents.passage import Passage
from presup.parsing.batches import within_limit

_ENDS_SENTENCE = re.compile(r"""[.?!…]["'”’)\]]*\s*$""")
_HAS_FULL_STOP = re.compile(r"""[.:]["'”’)\]]*(\s|$)""")
_SPEAKER_LABEL = re.compile(r"\s*(\d+\s+)?([QA][.:]|[A-Z][A-Z. ]+:)\s")
_LONGEST_WRAPPED_QUESTION = 5
_LONGEST_PASSAGE = 50_000


class _Line(NamedTuple):
    number: int
    offset: int
    text: str


def read_plain_text(source: Iterable[str], file: str, by_line: bool | None) -> Iterator[Passage]:
    """Yield each line or each paragraph; with `by_line` None, whichever the layout suggests."""
    for paragraph in _paragraphs(_lines(source)):
        for lines in _split(paragraph, by_line):
            joined = "\n".join(line.text for line in lines)
            yield Passage(joined, file, line=lines[0].number, offset=lines[0].offset)


def _lines(source: Iterable[str]) -> Iterator[_Line]:
    """Yield the lines, and any that is longer than a passage in parts."""
    offset = 0
    for number, line in enumerate(source, start=1):
        for start, end in within_limit(line, 0, len(line), _LONGEST_PASSAGE):
            yield _Line(number, offset + start, line[start:end])
        offset += len(line) + 1


def _paragraphs(lines: Iterable[_Line]) -> Iterator[list[_Line]]:
    """Group the lines between blank ones. A long run is cut, where a sentence ends if one does."""
    paragraph: list[_Line] = []
    for line in lines:
        if paragraph and (not line.text.strip() or _is_full(paragraph, line)):
            yield paragraph
            paragraph = []
        if line.text.strip():
            paragraph.append(line)
    if paragraph:
        yield paragraph


def _is_full(paragraph: Sequence[_Line], following: _Line) -> bool:
    size, last = following.offset - paragraph[0].offset, paragraph[-1]
    if following.number == last.number or size > 2 * _LONGEST_PASSAGE:
        return True
    return size > _LONGEST_PASSAGE and bool(_ENDS_SENTENCE.search(last.text))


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
