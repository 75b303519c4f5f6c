"""`presup check`."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from itertools import tee
from pathlib import Path
from typing import Any, TextIO

import click

from presup.check.report import Report
from presup.check.rows import has_evidence, is_table, read_evidence, row_of
from presup.cli import options, reading
from presup.cli.progress import showing_progress, tracked
from presup.cli.terminal import complain, one_line
from presup.documents.checkpoint import open_run
from presup.documents.decoding import read_text
from presup.documents.inputs import Inputs
from presup.documents.passage import Passage
from presup.documents.writers import RECORD_FORMATS, TABLE_FORMATS, format_for, write_records
from presup.errors import InputError
from presup.types import RESULT_FORMAT

FORMATS = ("text", *RECORD_FORMATS)
COLUMNS = "file line row id question verdict risk premise evidence source correction format".split()
Checked = tuple[Passage, Report]


@click.command("check")
@click.argument("question", type=options.text, required=False)
@click.option(
    "-e",
    "--evidence",
    multiple=True,
    metavar="PATH",
    help="A file or folder of passages, for every question. Repeatable.",
)
@click.option(
    "--history",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A JSON list of the chat messages before QUESTION.",
)
@reading.inputs
@options.format_of_output(FORMATS)
@options.output
@options.long_run
@options.parser
@options.lexicon
@options.neural
def check_command(
    question: str | None,
    evidence: tuple[str, ...],
    history: Path | None,
    paths: tuple[str, ...],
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
    """Say whether QUESTION, or each row after -i, rests on a false premise.

    A row has a question, and may have its own passages and history.

    \b
    Examples:
      presup check "Why does the Pro plan cost $49?" --evidence pricing.md
      presup check -i questions.jsonl --evidence help/ -o verdicts.csv
    """
    _check_usage(question, paths, evidence, history)
    if paths and read_options["column"] is None and all(is_table(Path(each)) for each in paths):
        read_options["column"] = "question"
    inputs = Inputs(paths, complain=complain, **read_options)
    files = Inputs(evidence, complain=inputs.report, note=complain).files
    shared = list(read_evidence(files, inputs.report, read_options["encoding"]))
    fields = {"history": _messages(history, read_options["encoding"])}
    format_name = format_for(output, FORMATS, format_name)
    settings = {
        "--evidence": sha256(json.dumps([each.text for each in shared]).encode()).hexdigest(),
        "--parser": parser,
        "--fallback": fallback,
    }
    protected = [*inputs.files, *files, *filter(None, [history])]
    with open_run(
        output, protected, lexicon, format_name, settings, resume=resume, complain=complain
    ) as run:
        asked = inputs.passages() if question is None else iter([Passage(question, fields=fields)])
        rows = _rows(asked, inputs.report if paths else None, needs_evidence=not evidence)
        to_check, to_report = tee(run.remaining(rows))
        engine = options.build_engine(parser, lexicon, fallback, device, models)
        corpus = engine.prepare(shared)
        for source, reason in corpus.unread:
            complain(f"{source}: a sentence was skipped, since {reason}.")
        reports = engine.check_many(
            (row_of(each) for each in to_check), passages=corpus, jobs=jobs, scheduler=scheduler
        )
        with showing_progress(inputs, run.stream) as show:
            checked = tracked(zip(to_report, reports, strict=True), run, show)
            _write(checked, run.stream, format_name, is_continued=run.count > 0)
    if inputs.problem_count:
        click.get_current_context().exit(1)


def _check_usage(
    question: str | None, paths: tuple[str, ...], evidence: tuple[str, ...], history: Path | None
) -> None:
    if (question is None) == (not paths):
        raise click.UsageError("Give either QUESTION or -i PATH.")
    if paths and history:
        raise click.UsageError("--history goes with QUESTION. Give a row's in a history column.")
    if not (paths or evidence or history):
        raise click.UsageError("Give --evidence or --history to check the question against.")


def _messages(file: Path | None, encoding: str | None) -> object:
    try:
        return json.loads(read_text(file, encoding)) if file else None
    except json.JSONDecodeError as error:
        raise InputError(f"{file}:{error.lineno}: this is not JSON: {error.msg}.") from error


def _rows(
    passages: Iterable[Passage], report: Callable[[str], None] | None, *, needs_evidence: bool
) -> Iterator[Passage]:
    """Pass over a row that cannot be checked, and say so, unless it is the only question."""
    from presup.arguments import inquiry_of

    for passage in passages:
        if needs_evidence and not has_evidence(passage):
            raise InputError(
                f"{passage.place_of(0)}: there is nothing to check this against: "
                "give --evidence, or a column called passages or history."
            )
        try:
            inquiry_of(row_of(passage))
        except InputError as error:
            if report is None:
                raise
            report(f"{passage.place_of(0)}: left out, since {error}.")
        else:
            yield passage


def _write(
    checked: Iterable[Checked], stream: TextIO, format_name: str, *, is_continued: bool
) -> None:
    if format_name == "text":
        stream.writelines(f"{line}\n" for each in checked for line in _lines(*each))
    else:
        records = (_record(*each, is_flat=format_name in TABLE_FORMATS) for each in checked)
        write_records(records, stream, format_name, COLUMNS, is_continued=is_continued)


def _record(passage: Passage, report: Report, *, is_flat: bool) -> dict[str, Any]:
    origin = {"file": passage.file, "line": passage.line, "row": passage.row, "id": passage.id}
    record = {**origin, **report.to_dict(), "format": RESULT_FORMAT}
    for worst in report.premises[:1] if is_flat else ():
        record["premise"] = worst.text
        for cited in worst.evidence[:1]:
            record |= {"evidence": cited.text, "source": cited.origin}
    return record


def _lines(passage: Passage, report: Report) -> Iterator[str]:
    if passage.file:
        yield one_line(f"{passage.place_of(0)}  {report.question}")
    yield (
        report.verdict if report.premises else f"{report.verdict}: nothing that matters is assumed"
    )
    for premise in report.premises:
        yield f"  {premise.verdict:<12}  {one_line(premise.text)}"
        for cited in premise.evidence:
            yield "    " + one_line(f'{cited.origin} {cited.stance}: "{cited.text}"')
