"""`presup download`."""

import click


@click.command("download")
@click.argument("name", default="en_core_web_md")
@click.option("--force", is_flag=True, help="Replace a copy that is already in the cache.")
def download_command(name: str, force: bool) -> None:
    """Fetch one of spaCy's parsers ahead of time and print its folder.

    NAME is en_core_web_sm, en_core_web_md (the default) or en_core_web_trf. presup's own parser
    needs no download.
    """
    from presup.parsing.official import download

    click.echo(download(name, force=force))
