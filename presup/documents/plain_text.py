"""Cut a plain text file into paragraphs, and lists into lines."""

import re
from collections.abc import Iterable, Iterator, Sequence

from presup.documents.limits import LONGEST_PASSAGE
from presup.documents.passage import Passage, Place, ends_sentence, is_full
from presup.documents.pleading import Line, without_margin_numbers
from presup.parsing.batches import within_limit

_HAS_FULL_STOP = re.compile(r"""[.:]["'”’)\]]*(\s|$)""")
_SPEAKER_LABEL = re.compile(r"\s*(\d+\s+)?([QA][.:]|[A-Z][A-Z. ]+:)\s")
_LONGEST_WRAPPED_QUESTION = 5


def read_plain_text(source: Iterable[str], file: str, by_line: bool | None) -> Iterator[Passage]:
    """Yield each line or each paragraph; with `by_line` None, whichever the layout suggests."""
    for paragraph in _paragraphs(without_margin_numbers(_lines(source))):
        for lines in _split(paragraph, by_line):
            first, last = lines[0], lines[-1]
            has_gaps = last.number - first.number >= len(lines)
            pieces = ((line.offset - first.offset, Place(line.number)) for line in lines)
            yield Passage(
                "\n".join(line.text for line in lines),
                file,
                line=first.number,
                offset=first.offset,
                pieces=tuple(pieces) if has_gaps else (),
            )


def _lines(source: Iterable[str]) -> Iterator[Line]:
    """Yield the lines, and any that is longer than a passage in parts."""
    offset = 0
    for number, line in enumerate(source, start=1):
        for start, end in within_limit(line, 0, len(line), LONGEST_PASSAGE):
            yield Line(number, offset + start, line[start:end])
        offset += len(line) + 1


def _paragraphs(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Group the lines between blank ones. A long run is cut, where a sentence ends if one does."""
    paragraph: list[Line] = []
    for line in lines:
        if paragraph and (not line.text.strip() or _is_full(paragraph, line)):
            yield paragraph
            paragraph = []
        if line.text.strip():
            paragraph.append(line)
    if paragraph:
        yield paragraph


def _is_full(paragraph: Sequence[Line], following: Line) -> bool:
    size, last = following.offset - paragraph[0].offset, paragraph[-1]
    return following.number == last.number or is_full(size, last.text)


def _split(paragraph: list[Line], by_line: bool | None) -> list[list[Line]]:
    if by_line is None and not any(_SPEAKER_LABEL.match(line.text) for line in paragraph):
        if _is_list_of_sentences(paragraph):
            return _rejoin_wraps(paragraph)
        by_line = _is_list_of_queries(paragraph)
    return [[line] for line in paragraph] if by_line else [paragraph]


def _is_list_of_sentences(paragraph: Sequence[Line]) -> bool:
    """In wrapped prose, a line and a sentence end together only by chance."""
    complete = sum(ends_sentence(line.text) for line in paragraph)
    return complete >= 0.75 * len(paragraph)


def _is_list_of_queries(paragraph: Sequence[Line]) -> bool:
    """Prose has full stops, unless it is one wrapped question."""
    stops = sum(bool(_HAS_FULL_STOP.search(line.text)) for line in paragraph)
    return stops <= len(paragraph) // 20 and (
        len(paragraph) > _LONGEST_WRAPPED_QUESTION or not ends_sentence(paragraph[-1].text)
    )


def _rejoin_wraps(paragraph: Sequence[Line]) -> list[list[Line]]:
    items = [[paragraph[0]]]
    for line in paragraph[1:]:
        if line.text.lstrip()[0].islower() and not ends_sentence(items[-1][-1].text):
            items[-1].append(line)
        else:
            items.append([line])
    return items
