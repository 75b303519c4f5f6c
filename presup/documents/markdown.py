"""Cut a Markdown file into its headings, paragraphs, items and cells, and leave out its code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING

from presup.documents.limits import LONGEST_LINE
from presup.documents.passage import Passage
from presup.errors import InputError
from presup.parsing.batches import batches

if TYPE_CHECKING:
    from markdown_it.token import Token

_CHARACTERS_AT_ONCE = 11_000
_FRONT_MATTER = re.compile(r"(---|\+\+\+) *\n\w[\w-]* ?[:=].*?\n\1 *(?=\n|$)", re.DOTALL)


def read_markdown(lines: Iterator[str], file: str) -> Iterator[Passage]:
    """Yield the prose, a stretch of the file at a time."""
    from markdown_it import MarkdownIt

    # Without HTML blocks, the prose after a tag is kept. Inline markup is the cleaner's affair.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
    pending = _without_front_matter(_take(lines, 0))
    number, offset = 1, 0
    while pending:
        # Doubling keeps the time linear where one block is very long.
        following = _take(lines, sum(map(_size, pending)))
        tokens = parser.parse("\n".join(pending))
        # The last block may go on in the following lines.
        starts = [token.map[0] for token in tokens if token.map and token.level == 0]
        done = starts[-1] if following and starts else len(pending)
        if sum(map(_size, pending[done:])) > LONGEST_LINE:
            raise InputError(
                f"{file}, line {number + done} starts a block of more than {LONGEST_LINE:,} "
                "characters."
            )
        yield from _prose(tokens, pending[:done], file, number, offset)
        number, offset = number + done, offset + sum(map(_size, pending[:done]))
        pending = pending[done:] + following


def _take(lines: Iterator[str], characters: int) -> list[str]:
    return next(batches(lines, _size, max(characters, _CHARACTERS_AT_ONCE)), [])


def _size(line: str) -> int:
    return len(line) + 1


def _without_front_matter(lines: list[str]) -> list[str]:
    found = _FRONT_MATTER.match("\n".join(lines))
    count = found[0].count("\n") + 1 if found else 0
    return [" " * len(line) for line in lines[:count]] + lines[count:]


def _prose(
    tokens: list[Token], lines: list[str], file: str, number: int, offset: int
) -> Iterator[Passage]:
    text = "\n".join(lines)
    starts = [0, *accumulate(map(_size, lines))]
    end = 0
    for token in tokens:
        if token.type != "inline" or not token.map or token.map[0] >= len(lines):
            continue
        first, last = token.map
        start, limit = max(end, starts[first]), starts[last] - 1
        # The content is without markers and escapes, so it may not be found as it stands.
        found = text.find(token.content.partition("\n")[0], start, limit)
        start = max(found, start)
        end = start + len(token.content) if found >= 0 and last == first + 1 else limit
        if text[start:end].strip():
            yield Passage(text[start:end], file, line=number + first, offset=offset + start)
