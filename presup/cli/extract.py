"""`presup extract`."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any, BinaryIO, TextIO, get_args

import click

from presup.cli import options, reading, sorting
from presup.cli.formats import FORMATS, Finding, Layout
from presup.cli.progress import showing_progress, tracked
from presup.cli.terminal import complain
from presup.documents.checkpoint import open_run
from presup.documents.decoding import STDIN
from presup.documents.inputs import Inputs
from presup.documents.passage import Passage
from presup.documents.writers import format_for
from presup.types import NOT_ENGLISH, Analysis, Family, Presupposition

Analysed = tuple[Passage, Analysis]


class _Families(click.ParamType):  # type: ignore[type-arg]
    name = "names"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> list[str]:
        choice = click.Choice(get_args(Family), case_sensitive=False)
        return [choice.convert(name.strip(), param, ctx) for name in value.split(",")]


class _Chance(click.ParamType):  # type: ignore[type-arg]
    name = "0..1"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        number: float = click.FLOAT.convert(value, param, ctx)
        # FloatRange lets "nan" through, which would keep nothing.
        if not 0 <= number <= 1:
            self.fail(f"{value} is not from 0 to 1.", param, ctx)
        return number


@click.command("extract")
@click.argument("text", type=options.text, required=False)
@reading.inputs
@click.option(
    "--context",
    type=options.text,
    multiple=True,
    help="An earlier utterance, consulted but not reported. Repeatable.",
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
@click.option(
    "--min-salience", type=_Chance(), help="Keep only what a reader is this likely to care about."
)
@click.option(
    "--min-confidence", type=_Chance(), help="Keep only what is this likely to be read right."
)
@click.option("--sort", is_flag=True, help="Put the most salient results of the whole run first.")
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
    min_salience: float | None,
    min_confidence: float | None,
    sort: bool,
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
      presup extract -i report.pdf --min-salience 0.5 --sort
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
        "--min-salience": min_salience or 0,
        "--min-confidence": min_confidence or 0,
        "--sort": sort,
        "--parser": parser,
        "--fallback": fallback,
        "--model": list(map(str, models)),
    }
    is_chosen = every_status or bool(wanted) or min_salience is not None
    layout = Layout(format_name, show_status=every_status, folds=not is_chosen)

    def is_wanted(found: Presupposition) -> bool:
        is_enough = found.salience >= (min_salience or 0) and found.confidence >= (
            min_confidence or 0
        )
        return is_enough and (not wanted or found.family in wanted)

    def write_ranked(spooled: BinaryIO, stream: TextIO) -> None:
        layout.write_rows(sorting.ranked(spooled), stream, is_continued=False)

    with open_run(
        output,
        inputs.files,
        lexicon,
        format_name,
        settings,
        resume=resume,
        complain=complain,
        rewrite=write_ranked if sort else None,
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
            findings = _findings(analysed, is_wanted, every_status)
            if sort:
                sorting.spool(findings, run.stream, layout)
            else:
                layout.write(findings, run.stream, is_continued=run.count > 0)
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
    analysed: Iterable[Analysed], is_wanted: Callable[[Presupposition], bool], every_status: bool
) -> Iterator[Finding]:
    for passage, analysis in analysed:
        listed = analysis.presuppositions if every_status else analysis.taken_for_granted()
        yield from (Finding(found, passage) for found in filter(is_wanted, listed))
