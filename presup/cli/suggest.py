"""`presup suggest`."""

import os
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

import click

from presup.cli import options, reading
from presup.cli.terminal import complain, one_line
from presup.documents.inputs import Inputs
from presup.documents.output import open_output
from presup.documents.writers import RECORD_FORMATS, format_for, write_records
from presup.types import RESULT_FORMAT, Suggestion

FORMATS = ("text", *RECORD_FORMATS)
_COLUMNS = ["line", "column", *(field.name for field in fields(Suggestion)), "format"]
# Words shown to either side of an edit.
WORDS_SHOWN = 6
_CHARACTERS_SEARCHED = 200
_SPACES = str.maketrans("\t\xa0", "  ")


@click.command("suggest")
@click.argument("text", type=options.text, required=False)
@click.option(
    "-i",
    "--input",
    "path",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    help="A text file or a document, or - for standard input.",
)
@reading.encoding
@options.format_of_output(FORMATS)
@options.output
@options.parser
@options.lexicon
@options.fallback
@options.device
def suggest_command(
    text: str | None,
    path: Path | None,
    encoding: str | None,
    format_name: str | None,
    output: Path | None,
    parser: str,
    lexicon: tuple[Path, ...],
    fallback: bool,
    device: str,
) -> None:
    """Propose a missing "again", "also", "too", "still", "yet" or "the".

    An "again" or "too" that has nothing to refer to is reported as well.

    \b
    Examples:
      presup suggest "The pump failed on Monday. It failed on Friday."
      presup suggest -i summary.txt --format json
    """
    if (text is None) == (path is None):
        raise click.UsageError("Give either TEXT or -i PATH.")
    if text and _names_file(text):
        raise click.UsageError(f"{text} is a file: read it with -i.")
    format_name = format_for(output, FORMATS, format_name)
    inputs = Inputs([str(path)] if path else [], complain=complain, encoding=encoding)
    protected = [*inputs.files, *lexicon]
    with open_output(output, protected=protected, format_name=format_name) as stream:
        source = inputs.whole_text() if path else text or ""
        found = options.build_engine(parser, lexicon, fallback, device).suggest(source)
        if format_name == "text":
            stream.writelines(f"{one_line(x)}\n" for each in found for x in _lines(source, each))
        else:
            write_records((_record(source, each) for each in found), stream, format_name, _COLUMNS)
    if not found and format_name == "text":
        complain("Nothing to suggest.")
    if inputs.problem_count:
        click.get_current_context().exit(1)


def _names_file(text: str) -> bool:
    return len(text.split()) == 1 and os.path.isfile(text)


def _place(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def _record(text: str, suggestion: Suggestion) -> dict[str, object]:
    line, column = _place(text, suggestion.span[0])
    return {**suggestion.to_dict(), "line": line, "column": column, "format": RESULT_FORMAT}


def _lines(text: str, suggestion: Suggestion) -> Iterator[str]:
    """Show the edit among its neighbours, marked as `git diff --word-diff` marks one."""
    start, end = suggestion.span
    line, column = _place(text, start)
    before = (
        text[max(0, start - _CHARACTERS_SEARCHED) : start]
        .translate(_SPACES)
        .split(" ")[-WORDS_SHOWN:]
    )
    after = text[end : end + _CHARACTERS_SEARCHED].translate(_SPACES).split(" ")[:WORDS_SHOWN]
    removed = f"[-{text[start:end]}-]" if end > start else ""
    added = f"{{+{suggestion.replacement}+}}" if suggestion.replacement else ""
    shown = " ".join(before).rpartition("\n")[2], " ".join(after).partition("\n")[0]
    yield f"{line}:{column}  {shown[0].lstrip()}{removed}{added}{shown[1]}"
    yield f"  {suggestion.reason} ({suggestion.score:.2f})"
