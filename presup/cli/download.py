"""`presup download`."""

import click

from presup.cli.options import DEFAULT_PARSER


@click.command("download")
@click.argument("name", default=DEFAULT_PARSER)
@click.option("--force", is_flag=True, help="Replace a copy that is already in the cache.")
def download_command(name: str, force: bool) -> None:
    """Fetch a parser ahead of time and print its folder.

    NAME is en_core_web_sm, en_core_web_md (the default) or en_core_web_trf.
    """
    from presup.parsing.models import download

    click.echo(download(name, force=force))
