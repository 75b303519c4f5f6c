"""`presup extract`."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any, get_args

import click

from presup.cli import options, reading
from presup.cli.formats import FORMATS, Finding, write_findings
from presup.cli.progress import showing_progress, tracked
from presup.cli.terminal import complain
from presup.documents.checkpoint import open_run
from presup.documents.decoding import STDIN
from presup.documents.inputs import Inputs
from presup.documents.passage import Passage
from presup.documents.writers import format_for
from presup.types import NOT_ENGLISH, Analysis, Family

Analysed = tuple[Passage, Analysis]


class _Families(click.ParamType):  # type: ignore[type-arg]
    name = "names"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> list[str]:
        choice = click.Choice(get_args(Family), case_sensitive=False)
        return [choice.convert(name.strip(), param, ctx) for name in value.split(",")]


@click.command("extract")
@click.argument("text", required=False)
@reading.inputs
@click.option(
    "--context", multiple=True, help="An earlier utterance, consulted but not reported. Repeatable."
)
@click.option(
    "--family",
    "families",
    multiple=True,
    type=_Families(),
    help="Keep only these families, such as factive,cleft. Repeatable.",
)
@click.option(
    "--all", "every_status", is_flag=True, help="Show every status, and redundant results too."
)
@options.format_of_output(FORMATS)
@options.output
@options.long_run
@options.parser
@options.lexicon
@options.neural
def extract_command(
    text: str | None,
    paths: tuple[str, ...],
    context: tuple[str, ...],
    families: tuple[list[str], ...],
    every_status: bool,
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
    """List the presuppositions of TEXT, or of the files after -i.

    \b
    Examples:
      presup extract "Who did you blame when your project failed?"
      presup extract -i questions.csv --column question -o premises.jsonl
    """
    _check_usage(text, paths, any(each is not None for each in read_options.values()))
    if jobs > 1 and scheduler is not None:
        raise click.UsageError("A cluster has its own workers: give --jobs or --scheduler.")
    inputs = Inputs(paths, complain=complain, **read_options)
    format_name, wanted = format_for(output, FORMATS, format_name), set(chain(*families))
    settings = {
        "--context": context,
        "--family": sorted(wanted),
        "--all": every_status,
        "--parser": parser,
        "--fallback": fallback,
        "--model": list(map(str, models)),
    }
    with open_run(
        output, inputs.files, lexicon, format_name, settings, resume=resume, complain=complain
    ) as run:
        passages = run.remaining(inputs.passages() if text is None else iter([Passage(text)]))
        # A file that cannot be read should fail before the parser is loaded or downloaded.
        first = list(islice(passages, 1))
        engine = options.build_engine(parser, lexicon, fallback, device, models)
        to_analyze, to_report = tee(chain(first, passages))
        analyses = engine.analyze_many(
            (passage.text for passage in to_analyze),
            context=list(context),
            jobs=jobs,
            scheduler=scheduler,
            brief=not every_status,
        )
        with showing_progress(inputs, run.stream) as show:
            analysed = _with_complaints(tracked(zip(to_report, analyses, strict=True), run, show))
            write_findings(
                _findings(analysed, wanted, every_status),
                run.stream,
                format_name,
                show_status=every_status,
                is_continued=run.count > 0,
            )
    if inputs.problem_count:
        click.get_current_context().exit(1)


def _check_usage(text: str | None, paths: Sequence[str], reading_options: bool) -> None:
    if (text is None) == (not paths):
        raise click.UsageError("Give either TEXT or -i PATH.")
    if text is None:
        return
    if text == STDIN or os.path.isfile(text):
        raise click.UsageError(f"To read {text}, write -i before it.")
    if reading_options:
        raise click.UsageError("--column, --lines and the other options for files go with -i.")


def _with_complaints(analysed: Iterable[Analysed]) -> Iterator[Analysed]:
    """Say what could not be read."""
    foreign_count, first_foreign = 0, ""
    for passage, analysis in analysed:
        for skipped in (each for each in analysis.skipped if each.rule is None):
            place = passage.place_of(skipped.span[0]) or "TEXT"
            if skipped.reason == NOT_ENGLISH:
                foreign_count, first_foreign = foreign_count + 1, first_foreign or place
            else:
                complain(f"{place}: skipped, since {skipped.reason}.")
        yield passage, analysis
    if foreign_count:
        complain(f"Sentences skipped as not English: {foreign_count:,}, from {first_foreign}.")


def _findings(
    analysed: Iterable[Analysed], families: Collection[str], every_status: bool
) -> Iterator[Finding]:
    for passage, analysis in analysed:
        for found in analysis.presuppositions if every_status else analysis.taken_for_granted():
            if not families or found.family in families:
                yield Finding(found, passage)
