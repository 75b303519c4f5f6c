"""`presup coverage`."""

from __future__ import annotations

from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from presup.cli import options
from presup.cli.audit_formats import FORMATS, format_for
from presup.cli.extract import extract_command
from presup.cli.terminal import complain
from presup.documents.decoding import STDIN
from presup.documents.inputs import Inputs
from presup.documents.output import open_output

if TYPE_CHECKING:
    from presup.engine import Engine

_READING_OPTIONS = [
    option for option in extract_command.params if option.name in {"paths", "column", "by_line"}
]


@click.command("coverage", params=[*_READING_OPTIONS])
@click.option("--diff", is_flag=True, help="Show what --lexicon changes against the built-ins.")
@options.format_of_output(FORMATS, "csv is the concordance.")
@options.output
@options.parser
@options.lexicon
@options.neural
def coverage_command(
    paths: tuple[str, ...],
    column: str | None,
    by_line: bool | None,
    diff: bool,
    format_name: str | None,
    output: Path | None,
    parser: str,
    lexicon: tuple[Path, ...],
    fallback: bool,
    models: tuple[Path, ...],
    device: str,
) -> None:
    """Count what the rules find in a corpus, and what they miss.

    \b
    Examples:
      presup coverage -i corpus/ -o coverage.html
      presup coverage -i corpus/ --lexicon mine.yaml --diff
    """
    if not paths:
        raise click.UsageError("Give the corpus with -i PATH.")
    if diff and not lexicon:
        raise click.UsageError("--diff needs an overlay to compare: give it with --lexicon.")
    if diff and (fallback or models):
        raise click.UsageError("--diff compares rules alone: leave out --fallback and --model.")
    from presup.cli.coverage_formats import write_coverage
    from presup.cli.coverage_survey import Survey

    inputs = Inputs(paths, column=column, by_line=by_line, complain=complain)
    with open_output(output, protected=[*inputs.files, *lexicon]) as stream:
        passages = inputs.passages()
        # A file that cannot be read should fail before the parser is loaded or downloaded.
        first = list(islice(passages, 1))
        engine, baseline = (
            _compared(parser, lexicon)
            if diff
            else (options.build_engine(parser, lexicon, fallback, device, models), None)
        )
        survey = Survey(chain(first, passages), engine, baseline)
        title = ", ".join("standard input" if path == STDIN else path for path in paths)
        write_coverage(survey, stream, format_name or format_for(output), title)
    if inputs.problem_count:
        click.get_current_context().exit(1)


def _compared(parser: str, lexicon: tuple[Path, ...]) -> tuple[Engine, Engine]:
    """Return an engine with the overlay, and one without it on the same parser."""
    from presup.engine import Engine
    from presup.parsing.models import load_pipeline

    nlp = load_pipeline(parser)
    return Engine(nlp, lexicon), Engine(nlp)
