"""Real text: does anything raise, is every span true, how much comes out, and how fast?"""

import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence

from eval.report import Breakdown, Report, describe_miss
from eval.run import Run
from presup.engine import Engine
from presup.types import Analysis, Presupposition, Skipped

_BATCH = 200
# Counted apart from the parser, so that every parser's speed is over the same number.
_SENTENCE_BREAK = re.compile(r"(?<!\b[A-Z])(?<!\b[DM][rs])(?<!\bMrs)[.?!][\"'”’)]*\s+(?=[A-Z])")


def check_robustness(run: Run) -> Report:
    """Analyse the lines, and fail on any exception or on a span that is not its trigger."""
    texts = [line.text for line in run.real_lines()]
    started = time.perf_counter()
    results = list(_analyze(run.engine, texts))
    seconds = time.perf_counter() - started

    exceptions, mismatches = [], []
    outputs: Counter[str] = Counter()
    abstentions: Counter[str] = Counter()
    for text, result in zip(texts, results, strict=True):
        if isinstance(result, Exception):
            exceptions.append(describe_miss(text, raised=repr(result)))
            continue
        outputs.update(found.family for found in result.taken_for_granted())
        abstentions.update(skipped.reason for skipped in result.skipped)
        located: list[Presupposition | Skipped] = [*result.presuppositions, *result.skipped]
        mismatches += [
            describe_miss(text, trigger=item.trigger, span=item.span)
            for item in located
            if text[slice(*item.span)] != item.trigger
        ]
    sentences = sum(len(_SENTENCE_BREAK.split(text)) for text in texts)
    figures = {
        "lines": len(texts),
        "sentences": sentences,
        "exceptions": len(exceptions),
        "span mismatches": len(mismatches),
        "outputs": outputs.total(),
        "abstentions": abstentions.total(),
        "sentences a second": sentences / seconds,
    }
    breakdowns = [
        _counts(("family", "outputs"), outputs),
        _counts(("reason", "abstentions"), abstentions),
    ]
    failures = exceptions + mismatches
    return Report(figures, breakdowns, failures, failed=bool(failures))


def _analyze(engine: Engine, texts: Sequence[str]) -> Iterator[Analysis | Exception]:
    """Go in batches, as users do, and line by line only to find which lines of a batch raise."""
    for start in range(0, len(texts), _BATCH):
        batch = texts[start : start + _BATCH]
        try:
            yield from list(engine.analyze_many(batch))
        except Exception as error:
            alone = [_analyze_alone(engine, text) for text in batch]
            if not any(isinstance(result, Exception) for result in alone):
                alone[0] = error  # It fails only as a batch, which must still be counted.
            yield from alone


def _analyze_alone(engine: Engine, text: str) -> Analysis | Exception:
    try:
        return engine.analyze(text)
    except Exception as error:
        return error


def _counts(headings: Sequence[str], counts: Counter[str]) -> Breakdown:
    return Breakdown(headings, {name: [count] for name, count in counts.most_common()})
