"""`presup classify`."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any, TextIO

import click

from presup.cli import options, reading
from presup.cli.progress import showing_progress, tracked
from presup.cli.terminal import complain, one_line
from presup.documents.checkpoint import open_run
from presup.documents.columns import normal_name
from presup.documents.inputs import Inputs
from presup.documents.passage import Passage
from presup.documents.writers import RECORD_FORMATS, TABLE_FORMATS, format_for, write_records
from presup.errors import InputError
from presup.types import LABELS, RESULT_FORMAT, Verdict

FORMATS = ("text", *RECORD_FORMATS)
SIDES = ("premise", "hypothesis")
COLUMNS = ("file", "line", "row", "id", *SIDES, "label", *LABELS, "evidence", "source", "format")
Judged = tuple[Passage, Verdict]


@click.command("classify")
@click.argument("premise", type=options.text, required=False)
@click.argument("hypothesis", type=options.text, required=False)
@reading.inputs
@click.option(
    "--premise-column",
    default="premise",
    metavar="NAME",
    show_default=True,
    help="The column of premises. --column names that of hypotheses.",
)
@options.format_of_output(FORMATS)
@options.output
@options.long_run
@options.parser
@options.lexicon
@options.neural
def classify_command(
    premise: str | None,
    hypothesis: str | None,
    paths: tuple[str, ...],
    premise_column: str,
    format_name: str | None,
    output: Path | None,
    resume: bool,
    jobs: int,
    scheduler: str | None,
    parser: str,
    lexicon: tuple[Path, ...],
    fallback: bool,
    models: tuple[Path, ...],
    device: str,
    **read_options: Any,
) -> None:
    """Say whether PREMISE presupposes, entails or contradicts HYPOTHESIS.

    With -i, do so for each row of a table that has the columns premise and hypothesis.

    \b
    Examples:
      presup classify "Ann's car isn't red." "Ann has a car."
      presup classify -i candidates.jsonl --fallback -o labelled.jsonl
    """
    if premise is not None if paths else hypothesis is None:
        raise click.UsageError("Give either PREMISE and HYPOTHESIS, or -i PATH.")
    read_options["column"] = read_options["column"] or "hypothesis"
    inputs = Inputs(paths, complain=complain, **read_options)
    format_name = format_for(output, FORMATS, format_name)
    settings = {"--parser": parser, "--fallback": fallback, "--model": list(map(str, models))}
    with open_run(
        output, inputs.files, lexicon, format_name, settings, resume=resume, complain=complain
    ) as run:
        if premise is None or hypothesis is None:
            rows = run.remaining(_rows(inputs, premise_column))
        else:
            rows = iter([_paired(Passage(hypothesis), premise)])
        # A file that cannot be read should fail before the models are loaded or downloaded.
        to_judge, to_report = tee(chain(list(islice(rows, 1)), rows))
        engine = options.build_engine(parser, lexicon, fallback, device, models)
        pairs = ((row.fields["premise"], row.fields["hypothesis"]) for row in to_judge)
        verdicts = engine.verdicts_or_errors(pairs, jobs=jobs, scheduler=scheduler)
        with showing_progress(inputs, run.stream) as show:
            done = tracked(zip(to_report, verdicts, strict=True), run, show)
            judged = _judged(done, inputs.report)
            if not paths and format_name in {"text", "json"}:
                _write_one(next(judged)[1], run.stream, format_name)
            else:
                _write(judged, run.stream, format_name, is_continued=run.count > 0)
    if inputs.problem_count:
        click.get_current_context().exit(1)


def _rows(inputs: Inputs, column: str) -> Iterator[Passage]:
    for number, passage in enumerate(inputs.passages()):
        premise = passage.fields.get(normal_name(column))
        if isinstance(premise, str) and premise.strip():
            yield _paired(passage, premise)
        elif number or normal_name(column) in passage.fields:
            inputs.report(f"{passage.place_of(0)}: left out, since it has no premise.")
        else:
            raise InputError(
                f"{passage.file} has no column {column!r}: give a table with a premise and a "
                "hypothesis in each row, and --premise-column if that has another name."
            )


def _paired(hypothesis: Passage, premise: str) -> Passage:
    """Both sides go into the text, by which a resumed run tells that its input is the same."""
    sides = dict(zip(SIDES, (premise, hypothesis.text), strict=True))
    return replace(hypothesis, text=json.dumps(sides), fields=sides)


def _judged(
    done: Iterable[tuple[Passage, Verdict | InputError]], report: Callable[[str], None]
) -> Iterator[Judged]:
    for row, verdict in done:
        if isinstance(verdict, Verdict):
            yield row, verdict
        elif row.file:
            report(f"{row.place_of(0)}: left out, since {verdict}.")
        else:
            raise verdict


def _write_one(verdict: Verdict, stream: TextIO, format_name: str) -> None:
    if format_name == "json":
        stream.write(json.dumps(verdict.to_dict()) + "\n")
    else:
        evidence = f"evidence: {one_line(verdict.evidence)}\n" if verdict.evidence else ""
        stream.write(f"{verdict.label}\n{evidence}")


def _write(
    judged: Iterable[Judged], stream: TextIO, format_name: str, *, is_continued: bool
) -> None:
    if format_name == "text":
        for row, verdict in judged:
            line = f"{row.place_of(0)}  {verdict.label:<14}  {row.fields['hypothesis']}"
            stream.write(one_line(line) + "\n")
        return
    records = (
        {"file": row.file, "line": row.line, "row": row.row, "id": row.id, **row.fields}
        | verdict.to_dict()
        | (verdict.scores if format_name in TABLE_FORMATS else {})
        | {"format": RESULT_FORMAT}
        for row, verdict in judged
    )
    write_records(records, stream, format_name, COLUMNS, is_continued=is_continued)
