"""Reads any running text as documents, for the tasks that are built from it."""

import re
from itertools import groupby
from pathlib import Path

from presup import read
from presup.documents.decoding import read_text
from presup.documents.treebank import looks_like_conllu

# Where a file marks no documents, it is cut into parts of about so many characters.
PART_CHARACTERS = 3000


def read_documents(path: Path) -> list[str]:
    """Return the documents of a CoNLL-U file, or runs of paragraphs of a plain text file."""
    content = read_text(path)
    if path.suffix.lower() != ".conllu" and not looks_like_conllu(content):
        return _parts(re.split(r"(?<=\n\n)|(?<=[.?!]\n)", content), "")
    by_document = groupby(read(path, by_line=True), key=lambda sentence: sentence.section)
    documents = [[sentence.text for sentence in sentences] for _, sentences in by_document]
    # A blank line keeps a heading or a signature from running into the next sentence.
    if len(documents) == 1:
        return _parts(documents[0], "\n\n")
    return ["\n\n".join(document) for document in documents]


def _parts(pieces: list[str], joint: str) -> list[str]:
    parts = [""]
    for piece in pieces:
        if len(parts[-1]) >= PART_CHARACTERS:
            parts.append("")
        parts[-1] += piece + joint
    return [part.strip() for part in parts if part.strip()]
