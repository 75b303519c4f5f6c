"""The audit of transcripts: agreement with the sample's labels, and cost beside parsing."""

import json
import re
import resource
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from textwrap import wrap
from typing import Any

from eval.corpora import TRANSCRIPTS
from eval.report import Breakdown, Report, describe_miss
from eval.run import Run
from presup.parsing.models import load_pipeline
from presup.transcript import read_turns
from presup.types import Question

LAYOUTS = ("clean.txt", "reporter.txt", "cross_examination.tsv")
CHECKS = ("question", "type", "flag", "record", "evidence")
PAGES, PAGE_LINES, LINE_WIDTH = 300, 25, 56


def score_audit(run: Run) -> Report:
    """Compare each layout of the sample examination with expected.json."""
    folder = run.data / "transcripts"
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    rows, misses = {}, []
    for layout in LAYOUTS:
        questions = run.engine.audit((folder / layout).read_text("utf-8"))
        outcomes = [_agreement(*pair) for pair in zip(questions, expected, strict=True)]
        rows[layout] = [sum(outcome[check] for outcome in outcomes) for check in CHECKS]
        misses += [
            describe_miss(question.question, layout=layout, check=check, got=question.to_dict())
            for question, outcome in zip(questions, outcomes, strict=True)
            for check in CHECKS
            if not outcome[check]
        ]
    return Report({"questions": len(expected)}, [Breakdown(("layout", *CHECKS), rows)], misses)


def _agreement(question: Question, expected: dict[str, Any]) -> dict[str, bool]:
    meant = [
        each
        for each in question.assumptions
        if all(re.search(rf"\b(?:{word})\b", each.text) for word in expected["key_words"])
    ]
    return {
        "question": question.question == expected["question"],
        "type": question.type == expected["type"],
        "flag": question.flagged == expected["flag"],
        "record": any(each.record == expected["status"] for each in meant),
        "evidence": any(each.evidence == expected["evidence_answer"] for each in meant),
    }


def time_audit(run: Run) -> Report:
    """Time 300 pages of the real examinations, or `limit`, against parsing their turns."""
    transcript = "".join(
        _pages((run.data / TRANSCRIPTS).read_text("utf-8-sig"), run.limit or PAGES)
    )
    texts = [turn.text for turn in read_turns(transcript)]
    auditing = _seconds(lambda: run.engine.audit(transcript))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    parsing = _seconds(lambda: list(run.engine.pipeline.parse_many(texts)))
    nlp = load_pipeline("en_core_web_md")
    bare = _seconds(lambda: list(nlp.pipe(texts, batch_size=64)))
    figures = {
        "words": sum(len(text.split()) for text in texts),
        "audit, CPU seconds": auditing,
        "cleaning, parsing and repair, CPU seconds": parsing,
        "spaCy alone, CPU seconds": bare,
        "peak memory, MB": peak,
    }
    return Report(figures, [])


def _pages(source: str, pages: int) -> Iterator[str]:
    labels = {"question": "Q.", "answer": "A."}
    lines = cycle(
        line
        for turn in read_turns(source)
        if turn.role in labels
        for line in wrap(f"{labels[turn.role]}  {turn.text}", LINE_WIDTH)
    )
    for page in range(1, pages + 1):
        yield f"Page {page}\n"
        yield from (f"{n:2}  {line}\n" for n, line in enumerate(islice(lines, PAGE_LINES), 1))
        yield "\f"


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
