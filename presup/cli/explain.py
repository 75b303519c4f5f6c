"""`presup explain`."""

import json
from pathlib import Path

import click

from presup.cli import options
from presup.cli.explain_text import explanation_lines
from presup.cli.terminal import complain, one_line
from presup.documents.output import open_output


@click.command("explain")
@click.argument("text", type=options.text)
@click.option(
    "--context",
    type=options.text,
    multiple=True,
    help="An earlier utterance, consulted but not reported. Repeatable.",
)
@click.option(
    "--rule", metavar="ID", help="Show only this rule, and every condition that it fails."
)
@options.text_or_json
@options.parser
@options.lexicon
def explain_command(
    text: str,
    context: tuple[str, ...],
    rule: str | None,
    format_name: str,
    parser: str,
    lexicon: tuple[Path, ...],
) -> None:
    """Show the parse of TEXT, the rules that matched or nearly did, and each step after that.

    \b
    Examples:
      presup explain "Ann doesn't regret selling the boat."
      presup explain "Ann stopped to smoke." --rule aspectual.ongoing
    """
    from presup.workbench.explain import explain

    explanation = explain(options.build_engine(parser, lexicon).pipeline, text, context, rule)
    if format_name == "json":
        click.echo(json.dumps(explanation.to_dict()))
    elif not explanation.sentences and not explanation.unread:
        complain("The text holds no sentence.")
    else:
        with open_output(None, protected=()) as stream:
            stream.writelines(f"{one_line(line)}\n" for line in explanation_lines(explanation))
