"""The `presup` command.

Each subcommand is one module, listed in `commands`. They import the engine only when they run, so
that `--help` is instant.
"""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

import click

from presup.cli.audit import audit_command
from presup.cli.check import check_command
from presup.cli.classify import classify_command
from presup.cli.coverage import coverage_command
from presup.cli.download import download_command
from presup.cli.embed import embed_command
from presup.cli.explain import explain_command
from presup.cli.extract import extract_command
from presup.cli.lexicon import lexicon_command
from presup.cli.problems import problems_command
from presup.cli.suggest import suggest_command
from presup.cli.terminal import complain
from presup.cli.train import train_command
from presup.errors import PresupError, UsageError

DEBUG_VARIABLE = "PRESUP_DEBUG"
_INTERRUPTED = 130


@click.group(
    commands=[
        extract_command,
        check_command,
        explain_command,
        coverage_command,
        lexicon_command,
        audit_command,
        classify_command,
        embed_command,
        suggest_command,
        problems_command,
        train_command,
        download_command,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="presup", message="presup %(version)s")
def commands() -> None:
    """List what an English text takes for granted."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status, with any failure told in one line."""
    # On its way out, Python would search all of spaCy's objects for cycles.
    atexit.register(gc.freeze)
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output again as it exits, which must not fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        complain(_describe(error))
        return 2 if isinstance(error, click.UsageError | UsageError) else 1


def _run(arguments: list[str]) -> int:
    try:
        with commands.make_context("presup", arguments) as context:
            commands.invoke(context)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.exceptions.Exit as stop:
        return stop.exit_code
    return 0


def _describe(error: Exception) -> str:
    match error:
        case click.UsageError(ctx=click.Context(command_path=command)):
            return f"{error.format_message()} See `{command} --help`."
        case click.ClickException():
            return error.format_message()
        case PresupError():
            return str(error)
        case OSError(strerror=str(reason), filename=name):
            return f"{name}: {reason}." if name else f"{reason}."
    return f"Unexpected {error!r}. This is a bug: set {DEBUG_VARIABLE}=1 for a traceback."
