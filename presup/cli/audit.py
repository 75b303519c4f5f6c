"""`presup audit`."""

from pathlib import Path

import click

from presup.cli import options, reading
from presup.cli.audit_formats import FORMATS, account_text, write_audit
from presup.cli.audit_wording import extent, summary
from presup.documents.output import OFFICE_FORMATS, open_output
from presup.documents.writers import format_for
from presup.errors import InputError
from presup.types import Account

_MOST_PLACES = 5


@click.command("audit")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, allow_dash=True, path_type=Path),
)
@click.option(
    "--facts",
    metavar="FILE",
    type=click.Path(readable=False, dir_okay=False, path_type=Path),
    help="Stipulated facts, which need no concession.",
)
@click.option(
    "--all", "every_question", is_flag=True, help="In text, show every question, in order."
)
@click.option(
    "--witness",
    metavar="NAME",
    multiple=True,
    help="Who answers, if the guess is wrong. Repeatable.",
)
@click.option(
    "--examiner", metavar="NAME", multiple=True, help="Who asks, if the guess is wrong. Repeatable."
)
@reading.encoding
@options.format_of_output(FORMATS)
@options.output
@options.parser
@options.lexicon
@options.neural
def audit_command(
    files: tuple[Path, ...],
    facts: Path | None,
    every_question: bool,
    witness: tuple[str, ...],
    examiner: tuple[str, ...],
    encoding: str | None,
    format_name: str | None,
    output: Path | None,
    parser: str,
    lexicon: tuple[Path, ...],
    fallback: bool,
    models: tuple[Path, ...],
    device: str,
) -> None:
    """Find the questions that assume what the witness never conceded.

    FILE is a transcript, as text, PDF, Word or captions, or - for standard input. Give the
    volumes of a case in order. The exit status is 1 if any testimony could not be read.

    \b
    Examples:
      presup audit deposition.txt
      presup audit deposition.pdf -o audit.html
      presup audit day1.pdf day2.pdf --facts agreed.txt -o findings.docx
    """
    from presup.audit.case import read_volumes
    from presup.transcript.files import file_text

    format_name, names = format_for(output, FORMATS, format_name), _names(files)
    title, protected = ", ".join(names), [*files, *filter(None, [facts]), *lexicon]
    is_text = format_name not in OFFICE_FORMATS
    with open_output(output, protected=protected, format_name=format_name, pack=is_text) as stream:
        volumes = {name: file_text(file, encoding) for name, file in zip(names, files, strict=True)}
        stipulated = file_text(facts) if facts else ""
        # A file that is no transcript should fail before the parser is loaded or downloaded.
        read_volumes(volumes, witness, examiner)
        engine = options.build_engine(parser, lexicon, fallback, device, models)
        questions = engine.audit(volumes, witness=witness, examiner=examiner, facts=stipulated)
        write_audit(questions, stream, format_name, title, every_question)
    if output or format_name != "text":
        click.echo(f"{account_text(questions.account)}\n{summary(questions)}", err=True)
    _fail_if_unread(questions.account, title)


def _names(files: tuple[Path, ...]) -> list[str]:
    """Name each volume by its file, and by its folder too where two have the same name."""
    from presup.transcript.files import name_of

    if len({file.resolve() for file in files}) < len(files):
        raise click.UsageError("A transcript is given twice.")
    names = list(map(name_of, files))
    return names if len(set(names)) == len(names) else list(map(str, files))


def _fail_if_unread(account: Account, name: str) -> None:
    places = list(dict.fromkeys(extent(each) for each in account.unread if each.is_testimony))
    if len(places) > _MOST_PLACES:
        places[_MOST_PLACES:] = [f"and {len(places) - _MOST_PLACES:,} more"]
    if places:
        raise InputError(f"{name}: testimony is unread at {', '.join(places)}.")
