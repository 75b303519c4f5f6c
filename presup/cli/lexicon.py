"""`presup lexicon init`, `list`, `show`, `check` and `schema`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from presup.cli import options
from presup.cli.lexicon_text import counted, item_lines, knowledge_lines
from presup.cli.terminal import complain, one_line
from presup.documents.output import open_output
from presup.documents.writers import format_for
from presup.errors import InputError

if TYPE_CHECKING:
    from presup.lexicon.faults import Fault
    from presup.workbench.lexicon_check import Inspection

SCHEMA_NAME = "presup.schema.json"
KINDS = ("rules", "classes", "tests", "steps")


@click.group("lexicon")
def lexicon_command() -> None:
    """Write, look up and check words and rules."""


@lexicon_command.command("init")
@click.argument("path", default="lexicon.yaml", type=click.Path(path_type=Path))
def init_command(path: Path) -> None:
    """Write a commented starter overlay to PATH, and the JSON Schema for editors beside it.

    PATH is lexicon.yaml unless you give another. A folder gets a lexicon.yaml inside it.
    """
    from presup.lexicon.starter import starter

    if path.is_dir() or not path.suffix:
        path /= "lexicon.yaml"
    if path.exists():
        raise InputError(f"{path} exists already: give another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as stream:
        stream.write(starter(SCHEMA_NAME))
    _write_schema(path.with_name(SCHEMA_NAME))
    complain(f"Wrote {path} and {SCHEMA_NAME}. Next: presup lexicon check {path}")


@lexicon_command.command("schema")
@options.output
def schema_command(output: Path | None) -> None:
    """Print the JSON Schema of the YAML files, for editors."""
    format_for(output, ("text", "json"))
    _write_schema(output)


@lexicon_command.command("list")
@click.argument("kinds", nargs=-1, type=click.Choice(KINDS))
@options.text_or_json
@options.lexicon
def list_command(kinds: tuple[str, ...], format_name: str, lexicon: tuple[Path, ...]) -> None:
    """List the rules, classes, tests or steps, or all of them, each with its meaning."""
    from presup.workbench.lexicon_list import listed

    items = listed(kinds or KINDS, lexicon)
    if format_name == "json":
        click.echo(json.dumps([item.to_dict() for item in items]))
    else:
        _print(item_lines(items))


@lexicon_command.command("show")
@click.argument("word", nargs=-1, required=True)
@options.text_or_json
@options.lexicon
def show_command(word: tuple[str, ...], format_name: str, lexicon: tuple[Path, ...]) -> None:
    """Say what the classes, tables and rules know of WORD, which may be a class or a rule's id.

    \b
    Examples:
      presup lexicon show regret
      presup lexicon show cessation_verb
      presup lexicon show factive.verb
    """
    from presup.workbench.lexicon_show import show

    knowledge = show(" ".join(word), lexicon)
    if format_name == "json":
        click.echo(json.dumps(knowledge.to_dict()))
    else:
        _print(knowledge_lines(knowledge))


@lexicon_command.command("check")
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(path_type=Path))
@click.option(
    "--all", "with_builtin", is_flag=True, help="Run the built-in examples under the overlays too."
)
@options.parser
def check_command(paths: tuple[Path, ...], with_builtin: bool, parser: str) -> None:
    """Report every error in the overlays, then run their examples.

    With no PATH, check the built-in files. The exit status is 1 if anything fails.
    """
    from presup.workbench.lexicon_check import inspect

    inspection = inspect(paths, with_builtin=with_builtin)
    _print(map(str, inspection.faults))
    failures = list(_example_faults(inspection, parser))
    _print(map(str, failures))
    rules = inspection.sound_rules
    examples = counted(sum(len(trigger.rule.examples) for trigger in rules), "example")
    click.echo(
        f"{counted(len(inspection.files), 'file')}: {counted(len(inspection.faults), 'error')}. "
        f"{examples} of {counted(len(rules), 'rule')}: {counted(len(failures), 'failure')}."
    )
    if inspection.faults or failures:
        click.get_current_context().exit(1)


def _example_faults(inspection: Inspection, parser: str) -> Iterator[Fault]:
    if not inspection.sound_rules:
        return
    from presup.parsing.models import load_pipeline
    from presup.parsing.parser import Parser
    from presup.pipeline import Pipeline
    from presup.workbench.lexicon_check import example_faults

    lexicon = inspection.lexicon
    pipeline = Pipeline(Parser(load_pipeline(parser), lexicon), lexicon, inspection.registry)
    for trigger in inspection.sound_rules:
        yield from example_faults(pipeline, trigger)


def _write_schema(path: Path | None) -> None:
    from presup.lexicon.json_schema import json_schema

    with open_output(path, protected=()) as stream:
        stream.write(json.dumps(json_schema(), indent=2) + "\n")


def _print(lines: Iterable[str]) -> None:
    with open_output(None, protected=()) as stream:
        stream.writelines(f"{one_line(line)}\n" for line in lines)
