"""The real text that development may use, and the fifth of each kind that is set aside.

What is set aside is never read or trained on. It is only measured and judged.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from eval.running_text import read_documents

Document = TypeVar("Document")


def part(documents: Sequence[Document], *, set_aside: bool) -> list[Document]:
    """Return every fifth document, from the third, or all the others."""
    return [each for n, each in enumerate(documents) if (n % 5 == 2) == set_aside]


def transcripts(data: Path, kind: str, *, set_aside: bool = False) -> list[Path]:
    """Return the files of `hearings` or of `depositions`."""
    return part(sorted((data / kind).iterdir()), set_aside=set_aside)


def documents(data: Path, corpus: str, *, set_aside: bool = False) -> list[str]:
    """Return the documents of `ewt` or of `gum`."""
    [path] = (data / corpus).glob("*.conllu")
    return part(read_documents(path), set_aside=set_aside)


def questions(data: Path, name: str, *, set_aside: bool = False) -> list[str]:
    """Return the lines of a file in `questions`."""
    text = (data / "questions" / f"{name}.txt").read_text(encoding="utf-8")
    return part(text.splitlines(), set_aside=set_aside)


def squad(data: Path, *, set_aside: bool = False) -> list[tuple[str, list[str]]]:
    """Return SQuAD's paragraphs, each with its questions. Whole articles are set aside."""
    articles = json.loads((data / "squad/dev-v2.0.json").read_text(encoding="utf-8"))["data"]
    return [
        (paragraph["context"], [each["question"] for each in paragraph["qas"]])
        for article in part(articles, set_aside=set_aside)
        for paragraph in article["paragraphs"]
    ]
