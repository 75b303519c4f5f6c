"""`presup audit`."""

from pathlib import Path

import click

from presup.cli import options
from presup.cli.audit_formats import FORMATS, format_for, write_audit
from presup.documents.decoding import STDIN, decode, read_bytes
from presup.documents.output import open_output
from presup.errors import InputError

# A PDF's signature may follow a little junk.
_PDF_HEADER_BYTES = 1024


@click.command("audit")
@click.argument("file", type=click.Path(readable=False, allow_dash=True, path_type=Path))
@click.option(
    "--all", "every_question", is_flag=True, help="In text, show every question, in order."
)
@options.format_of_output(FORMATS)
@options.output
@options.parser
@options.lexicon
def audit_command(
    file: Path,
    every_question: bool,
    format_name: str | None,
    output: Path | None,
    parser: str,
    lexicon: tuple[Path, ...],
) -> None:
    """Find the questions that assume what the witness never conceded.

    FILE is a transcript, as text or PDF, or - for standard input.

    \b
    Examples:
      presup audit deposition.txt
      presup audit deposition.pdf -o audit.html
    """
    name = "standard input" if str(file) == STDIN else file.name
    with open_output(output, protected=[file, *lexicon]) as stream:
        transcript = _read_transcript(file, name)
        questions = options.build_engine(parser, lexicon).audit(transcript)
        write_audit(questions, stream, format_name or format_for(output), name, every_question)


def _read_transcript(file: Path, name: str) -> str:
    from presup.transcript import pdf_text, read_turns

    content = read_bytes(file)
    text = None if b"%PDF-" in content[:_PDF_HEADER_BYTES] else decode(content, file)
    try:
        transcript = pdf_text(content) if text is None else text
        # A file that is no transcript should fail before the parser is loaded or downloaded.
        read_turns(transcript)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    return transcript
