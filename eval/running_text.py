"""Reads any running text as documents, for the tasks that are built from it."""

import re
from pathlib import Path

import conllu
from conllu.exceptions import ParseException

from presup.documents.decoding import read_text
from presup.errors import InputError

_TOKEN_LINE = re.compile(r"^1(\t[^\t\n]*){9}$", re.MULTILINE)
# Where a file marks no documents, it is cut into parts of about so many characters.
PART_CHARACTERS = 3000


def read_documents(path: Path) -> list[str]:
    """Return the documents of a CoNLL-U file, or runs of paragraphs of a plain text file."""
    content = read_text(path)
    if path.suffix.lower() != ".conllu" and not _TOKEN_LINE.search(content):
        return _parts(re.split(r"(?<=\n\n)|(?<=[.?!]\n)", content), "")
    try:
        sentences = conllu.parse(re.sub(r"[ \t]+$", "", content, flags=re.MULTILINE))
    except ParseException as error:
        raise InputError(f"{path} is not valid CoNLL-U: {error}") from error
    documents: list[list[str]] = []
    for sentence in filter(None, sentences):
        if not documents or any(key.startswith("newdoc") for key in sentence.metadata):
            documents.append([])
        documents[-1].append(sentence.metadata.get("text") or _spelled(sentence))
    # A blank line keeps a heading or a signature from running into the next sentence.
    if len(documents) == 1:
        return _parts(documents[0], "\n\n")
    return ["\n\n".join(document) for document in documents]


def _spelled(sentence: conllu.TokenList) -> str:
    return "".join(
        token["form"] + ("" if (token.get("misc") or {}).get("SpaceAfter") == "No" else " ")
        for token in sentence
        if isinstance(token["id"], int)
    ).strip()


def _parts(pieces: list[str], joint: str) -> list[str]:
    parts = [""]
    for piece in pieces:
        if len(parts[-1]) >= PART_CHARACTERS:
            parts.append("")
        parts[-1] += piece + joint
    return [part.strip() for part in parts if part.strip()]
