"""`presup embed`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from presup.cli import options, reading
from presup.cli.terminal import complain, one_line
from presup.documents.decoding import read_text
from presup.documents.json_values import json_values
from presup.documents.output import open_output
from presup.documents.writers import format_for, write_records
from presup.errors import InputError

if TYPE_CHECKING:
    from presup.engine import Engine

FORMATS = ("text", "json", "jsonl")
Row = dict[str, object]
# PECaN's label for a presupposition: the only relation that all four embeddings leave as it is.
PRESUPPOSITION_LABELS = (0, "0", "presupposition")


@click.command("embed")
@click.argument("sentence", type=options.text, required=False)
@click.option(
    "-i",
    "--input",
    "path",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="A PGen- or PECaN-format JSON file to expand, or - for standard input.",
)
@reading.encoding
@options.format_of_output(FORMATS, "With -i, text is JSON.")
@options.output
@options.parser
@options.lexicon
def embed_command(
    sentence: str | None,
    path: Path | None,
    encoding: str | None,
    format_name: str | None,
    output: Path | None,
    parser: str,
    lexicon: tuple[Path, ...],
) -> None:
    """Put SENTENCE under negation, a question, a modal and "if".

    \b
    Examples:
      presup embed "Ann stopped smoking."
      presup embed -i PGen.json -o expanded.json
    """
    if (sentence is None) == (path is None):
        raise click.UsageError("Give either SENTENCE or -i PATH.")
    format_name = format_for(output, FORMATS, format_name)
    with open_output(output, protected=[*([path] if path else []), *lexicon]) as stream:
        rows = _read_rows(path, encoding) if path else []
        engine = options.build_engine(parser, lexicon)
        if sentence is None and format_name == "jsonl":
            write_records(_expanded(engine, rows), stream, format_name)
        elif sentence is None:
            stream.write(json.dumps(list(_expanded(engine, rows)), indent=2) + "\n")
        elif format_name != "text":
            stream.write(json.dumps(engine.embed(sentence)) + "\n")
        else:
            for name, form in engine.embed(sentence).items():
                stream.write(f"{name:<11}  {one_line(form)}\n")


def _read_rows(path: Path, encoding: str | None) -> list[Row]:
    rows = []
    for record in json_values([read_text(path, encoding)], str(path)):
        row = record.value
        if not isinstance(row, dict) or not isinstance(row.get(_text_field(row)), str):
            raise InputError(
                f"{path}, {record.place} has no text under 'input' or 'premise': "
                "give a JSON array of rows, as PGen and PECaN do."
            )
        rows.append(row)
    if not rows:
        raise InputError(f"{path} has no rows.")
    return rows


def _text_field(row: Row) -> str:
    return "premise" if "premise" in row else "input"


def _expanded(engine: Engine, rows: list[Row]) -> Iterator[Row]:
    """Yield every row, each followed by its four forms where it has them."""
    unfit = 0
    for row in rows:
        yield row
        field = _text_field(row)
        if field == "premise" and row.get("label") not in PRESUPPOSITION_LABELS:
            continue
        try:
            forms = engine.embed(str(row[field]))
        except InputError:
            unfit += 1
            continue
        for name, form in forms.items():
            yield {**row, field: form, "embedding": name}
    if unfit:
        complain(f"{unfit} of {len(rows)} rows are not one declarative sentence, and were copied.")
