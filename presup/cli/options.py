"""The options that every command with an engine shares."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from presup.collector import collector_paused
from presup.resources import DEFAULT_PARSER

if TYPE_CHECKING:
    from presup.engine import Engine

Command = TypeVar("Command", bound=Callable[..., object])


def text(value: str) -> str:
    """Read an argument as UTF-8, since bytes that the locale lacks would drop out of its words."""
    try:
        return value.encode("utf-8", "surrogateescape").decode("utf-8")
    except UnicodeError:
        raise click.BadParameter("it is not UTF-8 text.") from None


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
fallback = click.option(
    "--fallback",
    is_flag=True,
    help="Ask neural models about what the rules leave open. Needs the neural extra.",
)
model = click.option(
    "--model",
    "models",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="A folder from `presup train`, to use with --fallback. Repeatable.",
)
device = click.option(
    "--device",
    default="auto",
    show_default=True,
    metavar="NAME",
    help="Where neural models run: auto, cpu, mps, cuda or cuda:N.",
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
resume = click.option(
    "--resume", is_flag=True, help="Finish a run with the same -o that was stopped."
)
jobs = click.option(
    "-j", "--jobs", default=1, type=click.IntRange(min=1), help="The number of worker processes."
)
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on this Dask cluster. Needs the cluster extra."
)


def format_of_output(formats: Sequence[str], note: str = "") -> Callable[[Command], Command]:
    """Return a `--format` option that by default follows the name given to `-o`."""
    return click.option(
        "--format",
        "format_name",
        type=click.Choice(formats),
        help=f"{note}  [default: as the name after -o ends, else text]".strip(),
    )


def long_run(command: Command) -> Command:
    """Add `--resume`, `--jobs` and `--scheduler`."""
    return resume(jobs(scheduler(command)))


def neural(command: Command) -> Command:
    """Add `--fallback`, `--model` and `--device`."""
    return fallback(model(device(command)))


@collector_paused()
def build_engine(
    parser: str,
    lexicon: Sequence[Path],
    fallback: bool = False,
    device: str = "auto",
    models: Sequence[Path] = (),
) -> Engine:
    """Load the engine that the options ask for."""
    from presup.engine import Engine

    if models and not fallback:
        raise click.UsageError("--model goes with --fallback.")
    return Engine(parser, lexicon, fallback, device, models=models)
