"""Read the sentences and documents of a CoNLL-U file. Its trees are not used."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from presup.documents.limits import LONGEST_LINE
from presup.documents.passage import Passage, Place, assemble
from presup.documents.source import Source
from presup.errors import InputError
from presup.parsing.batches import batches

_START = re.compile(r"(#.*\n|[ \t]*\n)*+1(-\d+)?(\t[^\t\n]*){9}\t?$", re.MULTILINE)


class _Sentence(NamedTuple):
    text: str
    place: Place
    # The number and the name of the document, if the file marks documents.
    document: tuple[int, str] | None


def looks_like_conllu(text: str) -> bool:
    """Whether the first line that is no comment is a first token with ten fields."""
    return bool(_START.match(text)) and "\t_" in text


def read_treebank(lines: Iterable[str], source: Source) -> Iterator[Passage]:
    """Yield each document, or each sentence where no document is marked or lines are asked for."""
    for document, sentences in groupby(_sentences(lines, source), lambda each: each.document):
        # A blank line keeps a heading or a signature from running into the next sentence.
        pieces = ((f"{each.text}\n\n", each.place) for each in sentences)
        is_whole = document is not None and not source.options.by_line
        for text in [pieces] if is_whole else ([piece] for piece in pieces):
            yield from assemble(text, source.name, section=document and document[1])


def _sentences(lines: Iterable[str], source: Source) -> Iterator[_Sentence]:
    import conllu
    from conllu.exceptions import ParseException

    document, count = None, 0
    for is_blank, run in groupby(enumerate(lines, start=1), lambda line: not line[1].strip()):
        if is_blank:
            continue
        block = next(batches(run, lambda line: len(line[1]), LONGEST_LINE))
        at = f"{source.name}, line {block[0][0]}"
        if sum(len(line) for _, line in block) >= LONGEST_LINE:
            raise InputError(f"{at} starts a sentence of more than {LONGEST_LINE:,} characters.")
        text = "\n".join(line.rstrip() for _, line in block)
        try:
            [sentence] = conllu.parse(text)
        except (ParseException, ValueError):
            source.report(f"{at} starts a sentence that is not valid CoNLL-U, so it was left out.")
            continue
        notes = sentence.metadata
        if any(key.startswith("newdoc") for key in notes):
            count += 1
            document = count, notes.get("newdoc id") or str(count)
        if sentence:
            words = notes.get("text") or _spelled(sentence)
            yield _Sentence(words, Place(line=block[0][0], id=notes.get("sent_id")), document)


def _spelled(tokens: Iterable[dict[str, Any]]) -> str:
    """Put a sentence together from its tokens, with "don't" and not its parts "do" and "n't"."""
    text, last = "", 0
    for token in tokens:
        number = token["id"]
        if isinstance(number, tuple) and number[1] == "-":
            last = number[2]
        elif not isinstance(number, int) or number <= last:
            continue
        text += token["form"] + " " * ((token.get("misc") or {}).get("SpaceAfter") != "No")
    return text.strip()
