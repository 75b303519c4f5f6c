"""`presup coverage`."""

from __future__ import annotations

from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from presup.cli import options, reading
from presup.cli.terminal import complain
from presup.documents.decoding import STDIN
from presup.documents.inputs import Inputs
from presup.documents.output import open_output
from presup.documents.writers import TABLE_FORMATS, format_for

if TYPE_CHECKING:
    from presup.engine import Engine

FORMATS = ("text", "json", "html", *TABLE_FORMATS, "jsonl")


@click.command("coverage")
@reading.inputs
@click.option("--diff", is_flag=True, help="Show what --lexicon changes against the built-ins.")
@options.format_of_output(FORMATS, "csv, tsv, xlsx and jsonl are the concordance.")
@options.output
@options.parser
@options.lexicon
@options.neural
def coverage_command(
    paths: tuple[str, ...],
    diff: bool,
    format_name: str | None,
    output: Path | None,
    parser: str,
    lexicon: tuple[Path, ...],
    fallback: bool,
    models: tuple[Path, ...],
    device: str,
    **read_options: Any,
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

    inputs = Inputs(paths, complain=complain, **read_options)
    format_name = format_for(output, FORMATS, format_name)
    with open_output(
        output, protected=[*inputs.files, *lexicon], format_name=format_name
    ) as stream:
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
        write_coverage(survey, stream, format_name, title)
    if inputs.problem_count:
        click.get_current_context().exit(1)


def _compared(parser: str, lexicon: tuple[Path, ...]) -> tuple[Engine, Engine]:
    """Return an engine with the overlay, and one without it on the same parser."""
    from presup.engine import Engine
    from presup.parsing.models import load_pipeline

    nlp = load_pipeline(parser, private=True)
    return Engine(nlp, lexicon), Engine(nlp)
