"""`presup audit`."""

from pathlib import Path

import click

from presup.cli import options, reading
from presup.cli.audit_formats import FORMATS, account_text, write_audit
from presup.cli.audit_wording import extent, summary
from presup.documents.output import open_output
from presup.documents.writers import format_for
from presup.errors import InputError
from presup.types import Account

_MOST_PLACES = 5


@click.command("audit")
@click.argument("file", type=click.Path(readable=False, allow_dash=True, path_type=Path))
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
def audit_command(
    file: Path,
    every_question: bool,
    witness: tuple[str, ...],
    examiner: tuple[str, ...],
    encoding: str | None,
    format_name: str | None,
    output: Path | None,
    parser: str,
    lexicon: tuple[Path, ...],
) -> None:
    """Find the questions that assume what the witness never conceded.

    FILE is a transcript, as text, PDF, Word or captions, or - for standard input. The exit status
    is 1 if any testimony could not be read.

    \b
    Examples:
      presup audit deposition.txt
      presup audit deposition.pdf -o audit.html
    """
    from presup.transcript.files import file_text, name_of
    from presup.transcript.reader import read_transcript

    name, format_name = name_of(file), format_for(output, FORMATS, format_name)
    with open_output(output, protected=[file, *lexicon], format_name=format_name) as stream:
        text = file_text(file, encoding)
        try:
            # A file that is no transcript should fail before the parser is loaded or downloaded.
            read_transcript(text, witness=witness, examiner=examiner)
        except InputError as error:
            raise InputError(f"{name}: {error}") from error
        engine = options.build_engine(parser, lexicon)
        questions = engine.audit(text, witness=witness, examiner=examiner)
        write_audit(questions, stream, format_name, name, every_question)
    if output or format_name != "text":
        click.echo(f"{account_text(questions.account)}\n{summary(questions)}", err=True)
    _fail_if_unread(questions.account, name)


def _fail_if_unread(account: Account, name: str) -> None:
    places = list(dict.fromkeys(extent(each) for each in account.unread if each.is_testimony))
    if len(places) > _MOST_PLACES:
        places[_MOST_PLACES:] = [f"and {len(places) - _MOST_PLACES:,} more"]
    if places:
        raise InputError(f"{name}: testimony is unread at {', '.join(places)}.")
