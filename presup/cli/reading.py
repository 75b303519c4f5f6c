"""The options of every command that reads files. Their names are those of `ReadOptions`."""

from functools import reduce

import click

from presup.cli.options import Command

encoding = click.option(
    "--encoding",
    metavar="NAME",
    help="The encoding of text files.  [default: UTF-8, Windows-1252, or a byte order mark's]",
)
_INPUTS = (
    click.option(
        "-i",
        "--input",
        "paths",
        multiple=True,
        metavar="PATH",
        help="A document, a table, captions or a treebank, gzipped or not; a folder; or - for "
        "standard input. Repeatable.",
    ),
    click.option("--column", metavar="NAME", help="The name or number of a table's text column."),
    click.option(
        "--id-column",
        metavar="NAME",
        help="A column to copy into each result as its id.  [default: one called id or the like]",
    ),
    click.option(
        "--separator", metavar="MARK", help="What separates cells: a character, tab or none."
    ),
    click.option(
        "--header/--no-header", default=None, help="Whether a table's first row names its columns."
    ),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook to read."),
    click.option(
        "--lines/--paragraphs",
        "by_line",
        default=None,
        help="Read one text a line, or one a paragraph.  [default: told from the layout]",
    ),
    encoding,
)


def inputs(command: Command) -> Command:
    """Add `-i`, as `paths`, and the options that `Inputs` takes."""
    return reduce(lambda decorated, option: option(decorated), reversed(_INPUTS), command)
