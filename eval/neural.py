"""Scores `extract` with the fallback, on rows that the shipped generator was not trained on."""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import click

from eval.corpora import PGEN, Line, load_nope
from eval.holdout import HELD_OUT, Folds, records
from eval.labelled_text import passages
from eval.matching import align
from eval.nope import candidates_for
from eval.report import Breakdown, Figure, Report, percent, print_report
from eval.run import Run
from eval.sample import describe_output
from eval.semantic import Case, semantic_matches
from presup.engine import Engine
from presup.neural.fallback.consult import consult
from presup.pipeline import Reading
from presup.types import SPEAKER_STATUSES, Presupposition

SYSTEMS = ("rules only", "with the fallback")
KINDS_OF_TEXT = ("hearings", "ewt", "squad", "natural_questions", "webquestions", "wikiwhy")
LONGEST_PASSAGE = 500


def _by_system(results: Iterable[list[Presupposition]]) -> list[list[list[Presupposition]]]:
    """The fallback only adds, so one run gives the rules' results too."""
    both = list(results)
    return [[[each for each in found if each.source == "rule"] for found in both], both]


def _table(run: Run, systems: Iterable[Sequence[Case]], *, with_f1: bool) -> Report:
    assert run.engine.models
    rows: dict[str, list[Figure]] = {}
    for cases in systems:
        wanted, given = (sum(len(case[side]) for case in cases) for side in (0, 1))
        matches = {
            "word overlap": sum(len(align(*case)) for case in cases),
            "semantic": sum(semantic_matches(run.engine.models, cases)),
        }
        for name, right in matches.items():
            figure = percent(2 * right, wanted + given) if with_f1 else percent(right, wanted)
            rows.setdefault(name, [len(cases)]).append(figure)
    return Report({}, [Breakdown(("F1" if with_f1 else "recall", "texts", *SYSTEMS), rows)])


def score_nope(run: Run) -> Report:
    """Score the recall of the linguist's presupposition, where raters agreed that it holds."""
    pipeline, models = run.engine.pipeline, run.engine.models
    assert models
    folds = Folds.of(run.data, pipeline.lexicon)
    agreed = (item for item in load_nope(run.data) if item.raters_agree)
    items = run.limited([item for item in agreed if folds.fold(item.text) == HELD_OUT])
    # As `extract` does it, but in batches although each item has its own context.
    readings = consult(pipeline, models, (pipeline.read(x.text, x.context) for x in items))
    systems = (
        [([x.presupposition], candidates_for(x, y)) for x, y in zip(items, found, strict=True)]
        for found in _by_system(each.analysis(brief=True).taken_for_granted() for each in readings)
    )
    return _table(run, systems, with_f1=False)


def score_pgen(run: Run) -> Report:
    """Score each sentence's whole list. PGen reuses NOPE's sentences, so it has the same folds."""
    folds = Folds.of(run.data, run.engine.pipeline.lexicon)
    rows = run.limited(
        [r for r in records(run.data / PGEN) if folds.fold(r["input"], r["origin"]) == HELD_OUT]
    )
    systems = (
        [(row["output"], [x.text for x in own]) for row, own in zip(rows, found, strict=True)]
        for found in _by_system(run.engine.pipe(row["input"] for row in rows))
    )
    return _table(run, systems, with_f1=True)


def list_kept(run: Run, *, set_aside: bool) -> Report:
    """Print every sentence that the model adds to real text, for someone to judge."""
    lines, counts = [], Counter[str]()
    for kind in KINDS_OF_TEXT:
        texts = [
            x for x in passages(run.data, kind, set_aside=set_aside) if len(x) <= LONGEST_PASSAGE
        ]
        share = min(len(texts), (run.limit or 600) // len(KINDS_OF_TEXT))
        lines += [Line(kind, text) for text in random.Random(run.seed).sample(texts, share)]
    random.Random(run.seed).shuffle(lines)
    for line, reading in zip(lines, run.engine.read_many(x.text for x in lines), strict=True):
        counts["sentences"] += len(reading.sentences)
        for consultation in reading.consultations:
            counts.update(["asked", *(reason for _, reason in consultation.rejected)])
            for found in consultation.kept:
                counts["kept"] += 1
                click.echo(describe_output(counts["kept"], line, found))
                click.echo(f"    by the rules: {' | '.join(_by_rules(reading, found)) or '-'}")
    return Report({"passages": len(lines), **counts}, [])


def _by_rules(reading: Reading, found: Presupposition) -> list[str]:
    """Return what the rules take for granted in the sentence that a result is from."""
    parts = (x for x in reversed(reading.sentences) if x.sentence.words[0].span[0] <= found.span[0])
    results = (each.presupposition for each in next(parts).projected)
    return [each.text for each in results if each.status in SPEAKER_STATUSES]


def time_extraction(run: Run) -> Report:
    """Time `pipe` on lines of real text, once the models are loaded."""
    texts = [line.text for line in run.real_lines()]
    run.engine.extract("He didn't finish law school.")
    began, spent = time.perf_counter(), time.process_time()
    count = sum(1 for _ in run.engine.pipe(texts))
    rates = {
        "lines a second": count / (time.perf_counter() - began),
        "lines a second of CPU time": count / (time.process_time() - spent),
    }
    return Report({"lines": count, **rates}, [])


BENCHMARKS: dict[str, Callable[[Run], Report]] = {
    "nope": score_nope,
    "pgen": score_pgen,
    "kept": partial(list_kept, set_aside=False),
    "kept-set-aside": partial(list_kept, set_aside=True),
    "speed": time_extraction,
}


@click.command()
@click.argument("names", nargs=-1, required=True, type=click.Choice(list(BENCHMARKS)))
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--limit", type=click.IntRange(min=1), help="Use a seeded sample of this many rows.")
@click.option("--seed", default=0, help="The seed of every sample.")
def main(names: tuple[str, ...], data: Path, limit: int | None, seed: int) -> None:
    """Run the named benchmarks with the shipped models."""
    run = Run(Engine(fallback=True), data, limit, seed)
    for name in names:
        print_report(name, BENCHMARKS[name](run), show_misses=False)


if __name__ == "__main__":
    main()
