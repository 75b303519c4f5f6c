"""Model-labelled examples on real development text, which is pointed to and not copied.

A row of `preconditions.tsv` has a source, a passage's number in it, the offsets of a sentence and
of a trigger in that, the sentence's hash, what is wanted, and the answer, which is empty for none.
"""

import csv
import hashlib
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from eval import real_text
from eval.corpora import load_commitment_bank, load_falseqa, load_nope, load_transcripts
from eval.holdout import PECAN, records

LABELS = Path(__file__).with_name("preconditions.tsv")
QUESTION_FILES = ("natural_questions", "strategyqa", "webquestions", "wikiwhy")
SOURCES = (
    "hearings",
    "examinations",
    "ewt",
    "squad",
    "squad_questions",
    "falseqa",
    "benchmarks",
    *QUESTION_FILES,
)
_SPEAKER = re.compile(r"^([^:.?]{3,40}:|[QA]\.) ")


@cache
def passages(data: Path, source: str, *, set_aside: bool = False) -> list[str]:
    """Return a source's turns, paragraphs or questions, each on one line and without a speaker."""
    match source:
        case "hearings":
            files = real_text.transcripts(data, source, set_aside=set_aside)
            texts = [line for file in files for line in file.read_text("utf-8").splitlines()]
        case "examinations":
            texts = [line.text for line in load_transcripts(data) if not set_aside]
        case "falseqa":
            texts = [line.text for line in load_falseqa(data) if not set_aside]
        case "benchmarks":
            found = [text for item in load_nope(data) for text in item.context]
            found += [item.context for item in load_commitment_bank(data)]
            found += [item.text for item in load_commitment_bank(data)]
            found += [x["premise"] for x in records(data / PECAN) if x["origin"] != "imppres"]
            texts = [] if set_aside else list(dict.fromkeys(found))
        case "ewt":
            texts = real_text.documents(data, source, set_aside=set_aside)
        case "squad":
            texts = [text for text, _ in real_text.squad(data, set_aside=set_aside)]
        case "squad_questions":
            texts = [x for _, asked in real_text.squad(data, set_aside=set_aside) for x in asked]
        case _:
            texts = real_text.questions(data, source, set_aside=set_aside)
    return [_SPEAKER.sub("", " ".join(text.split())) for text in texts if text.strip()]


def digest(sentence: str) -> str:
    """Return what tells that a position still holds the sentence that was labelled."""
    return hashlib.sha256(sentence.encode()).hexdigest()[:8]


def located_rows(data: Path, labels: Path) -> Iterator[tuple[dict[str, str], str, str]]:
    """Yield each row whose sentence is in the data, with the text before it and the sentence."""
    with labels.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            number, start, end = (int(row[name]) for name in ("passage", "start", "end"))
            passage = "".join(passages(data, row["source"])[number : number + 1])
            if digest(passage[start:end]) == row["hash"]:
                yield row, passage[max(0, start - 200) : start].strip(), passage[start:end]


def labelled_rows(data: Path) -> Iterator[dict[str, Any]]:
    """Yield the generator's training rows."""
    for row, context, sentence in located_rows(data, LABELS):
        yield {
            "context": context,
            "input": sentence,
            "span": [int(row["trigger_start"]), int(row["trigger_end"])],
            "wanted": row["wanted"],
            "output": [row["answer"]] if row["answer"] else [],
        }
