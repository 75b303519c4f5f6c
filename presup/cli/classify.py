"""`presup classify`."""

import json
from pathlib import Path

import click

from presup.cli import options
from presup.cli.terminal import one_line


@click.command("classify")
@click.argument("premise")
@click.argument("hypothesis")
@options.text_or_json
@options.parser
@options.lexicon
@options.neural
def classify_command(
    premise: str,
    hypothesis: str,
    format_name: str,
    parser: str,
    lexicon: tuple[Path, ...],
    fallback: bool,
    models: tuple[Path, ...],
    device: str,
) -> None:
    """Say whether PREMISE presupposes, entails or contradicts HYPOTHESIS.

    \b
    Example:
      presup classify "Ann's car isn't red." "Ann has a car."
    """
    engine = options.build_engine(parser, lexicon, fallback, device, models)
    verdict = engine.classify(premise, hypothesis)
    if format_name == "json":
        click.echo(json.dumps(verdict.to_dict()))
        return
    click.echo(verdict.label)
    if verdict.evidence:
        click.echo(f"evidence: {one_line(verdict.evidence)}")
