"""The options that every command with an engine shares."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

if TYPE_CHECKING:
    from presup.engine import Engine

Command = TypeVar("Command", bound=Callable[..., object])
DEFAULT_PARSER = "en_core_web_md"

parser = click.option(
    "--parser",
    default=DEFAULT_PARSER,
    show_default=True,
    metavar="NAME",
    help="A spaCy pipeline: a package's name or a folder.",
)
lexicon = click.option(
    "--lexicon",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A YAML file or folder to lay over the built-in ones. Repeatable.",
)
output = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    help="Write to this file, which appears only once it is complete.",
)
text_or_json = click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
)


def format_of_output(formats: Sequence[str], note: str = "") -> Callable[[Command], Command]:
    """Return a `--format` option that by default follows the name given to `-o`."""
    return click.option(
        "--format",
        "format_name",
        type=click.Choice(formats),
        help=f"{note}  [default: as the name after -o ends, else text]".strip(),
    )


def build_engine(parser: str, lexicon: Sequence[Path]) -> Engine:
    """Load the engine that `--parser` and `--lexicon` ask for."""
    from presup.engine import Engine

    return Engine(parser=parser, lexicon=lexicon)
