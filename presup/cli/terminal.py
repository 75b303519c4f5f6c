"""Show users' text without letting it control the terminal."""

import click

from presup.documents.printable import one_line

__all__ = ["complain", "one_line"]


def complain(message: str) -> None:
    """Write one line to standard error."""
    click.echo(f"presup: {one_line(message)}", err=True)
