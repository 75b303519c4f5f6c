"""`presup problems`."""

import json
from pathlib import Path

import click

from presup.cli import options, reading
from presup.cli.terminal import complain
from presup.documents.decoding import STDIN, read_text
from presup.documents.output import open_output
from presup.documents.writers import format_for
from presup.errors import InputError
from presup.types import RESULT_FORMAT

FORMATS = ("text", "json")


@click.command("problems")
@click.argument(
    "file", required=False, type=click.Path(readable=False, allow_dash=True, path_type=Path)
)
@click.option(
    "--baseline",
    type=click.Path(readable=False, path_type=Path),
    help="The JSON of an earlier run. What failed there does not fail this run.",
)
@reading.encoding
@options.format_of_output(FORMATS)
@options.output
@options.parser
@options.lexicon
@options.neural
def problems_command(
    file: Path | None,
    baseline: Path | None,
    encoding: str | None,
    format_name: str | None,
    output: Path | None,
    parser: str,
    lexicon: tuple[Path, ...],
    fallback: bool,
    models: tuple[Path, ...],
    device: str,
) -> None:
    """Run a set of inference problems in FraCaS or JSeM XML.

    FILE may be - for standard input. With no FILE, run presup's own set. The exit status is 1 if a
    problem fails, or if none could be scored.

    \b
    Examples:
      presup problems fracas.xml
      presup problems -o before.json
      presup problems --lexicon mine.yaml --baseline before.json
    """
    from presup.cli.problems_formats import as_json, as_text
    from presup.inference.problems.reader import own_set, read_problems
    from presup.inference.problems.running import run_problem
    from presup.inference.problems.tally import tally

    name = "standard input" if str(file) == STDIN else str(file or "the built-in set")
    is_json = format_for(output, FORMATS, format_name) == "json"
    with open_output(output, protected=[*filter(None, (file, baseline)), *lexicon]) as stream:
        problems = read_problems(read_text(file, encoding) if file else own_set(), name)
        known = _failures_in(baseline) if baseline else None
        engine = options.build_engine(parser, lexicon, fallback, device, models)
        outcomes = [run_problem(each, engine.pipeline, engine.classify) for each in problems]
        failed = [each.problem.id for each in outcomes if each.status == "failed"]
        new = None if known is None else [each for each in failed if each not in known]
        stream.write(as_json(outcomes, new) if is_json else as_text(outcomes, new))
    nothing_scored = tally(outcomes).accuracy is None
    if nothing_scored:
        complain(f"No problem of {name} could be scored.")
    if nothing_scored or (failed if new is None else new):
        click.get_current_context().exit(1)


def _failures_in(baseline: Path) -> set[str]:
    try:
        stored = json.loads(read_text(baseline))
        if stored["format"] != RESULT_FORMAT:
            raise InputError(f"{baseline} is in format {stored['format']}, not {RESULT_FORMAT}.")
        return {each["problem"]["id"] for each in stored["results"] if each["status"] == "failed"}
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise InputError(f"{baseline} is not the JSON that `presup problems` writes.") from error
