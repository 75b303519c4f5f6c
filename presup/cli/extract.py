"""`presup extract`."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, tee
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from presup.cli import options
from presup.cli.formats import FORMATS, Finding, format_for, write_findings
from presup.cli.inputs import STDIN, Inputs
from presup.cli.output import open_output
from presup.cli.passage import Passage
from presup.types import Family

if TYPE_CHECKING:
    from presup.engine import Engine


class _Families(click.ParamType):  # type: ignore[type-arg]
    name = "names"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> list[str]:
        choice = click.Choice(get_args(Family), case_sensitive=False)
        return [choice.convert(name.strip(), param, ctx) for name in value.split(",")]


@click.command("extract")
@click.argument("text", required=False)
@click.option(
    "-i",
    "--input",
    "paths",
    multiple=True,
    metavar="PATH",
    help="A text, CSV, TSV or JSON Lines file, a folder, or - for standard input. Repeatable.",
)
@click.option("--column", metavar="NAME", help="The name or number of a table's text column.")
@click.option(
    "--lines/--paragraphs",
    "by_line",
    default=None,
    help="Read plain text one text a line, or one a paragraph.  [default: told from the layout]",
)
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
@options.parser
@options.lexicon
@options.neural
def extract_command(
    text: str | None,
    paths: tuple[str, ...],
    column: str | None,
    by_line: bool | None,
    context: tuple[str, ...],
    families: tuple[list[str], ...],
    every_status: bool,
    format_name: str | None,
    output: Path | None,
    parser: str,
    lexicon: tuple[Path, ...],
    fallback: bool,
    models: tuple[Path, ...],
    device: str,
) -> None:
    """List the presuppositions of TEXT, or of the files after -i.

    \b
    Examples:
      presup extract "Who did you blame when your project failed?"
      presup extract -i questions.csv --column question -o premises.jsonl
    """
    _check_usage(text, paths, reading_options=column is not None or by_line is not None)
    inputs = Inputs(paths, column=column, by_line=by_line)
    with open_output(output, protected=[*inputs.files, *lexicon]) as stream:
        passages = inputs.passages() if text is None else iter([Passage(text)])
        # A file that cannot be read should fail before the parser is loaded or downloaded.
        first = list(islice(passages, 1))
        engine = options.build_engine(parser, lexicon, fallback, device, models)
        findings = _find(
            engine, chain(first, passages), context, set(chain(*families)), every_status
        )
        write_findings(findings, stream, format_name or format_for(output), every_status)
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
        raise click.UsageError("--column, --lines and --paragraphs go with -i.")


def _find(
    engine: Engine,
    passages: Iterable[Passage],
    context: Sequence[str],
    families: Collection[str],
    every_status: bool,
) -> Iterator[Finding]:
    to_analyze, to_report = tee(passages)
    texts = (passage.text for passage in to_analyze)
    analyses = engine.analyze_many(texts, context=list(context) or None)
    for passage, analysis in zip(to_report, analyses, strict=True):
        for found in analysis.presuppositions if every_status else analysis.taken_for_granted():
            if not families or found.family in families:
                yield Finding(found, passage)
