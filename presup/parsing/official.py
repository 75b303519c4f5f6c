"""Fetches spaCy's official models into the user's cache."""

import hashlib
import os
import shutil
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from presup.errors import ParserError

CACHE_VARIABLE = "PRESUP_CACHE_DIR"
CHANNEL_VARIABLE = "PRESUP_CONDA_CHANNEL"
# A limit on silence and not on the whole transfer, which is long for trf on a slow line.
STALL_SECONDS = 20.0
CHUNK = 2**18


@dataclass(frozen=True)
class Release:
    """One of spaCy's models as conda-forge packages it, since they are not on PyPI."""

    name: str
    build: str
    sha256: str
    version: str = "3.8.0"
    extra_module: str | None = None

    @property
    def folder_name(self) -> str:
        """The name of the pipeline's folder, in the package and in the cache."""
        return f"{self.name}-{self.version}"

    @property
    def archive_name(self) -> str:
        """The name of the package's file in the channel."""
        return f"spacy-model-{self.folder_name}-{self.build}.conda"


RELEASES = {
    release.name: release
    for release in (
        Release(
            name="en_core_web_sm",
            build="pyhd8ed1ab_0",
            sha256="27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
        ),
        Release(
            name="en_core_web_md",
            build="pyhd8ed1ab_0",
            sha256="7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
        ),
        Release(
            name="en_core_web_trf",
            build="pyh55bf090_0",
            sha256="7e22de22a48a29d45fb04a372dd5d2dc25b969a4ffaade924d7c0a3c805f2eaf",
            extra_module="spacy_curated_transformers",
        ),
    )
}


def download(name: str, *, force: bool = False) -> Path:
    """Return the cached folder of an official model, fetching it first if absent or `force`."""
    if name not in RELEASES:
        raise ParserError(f"Cannot download {name!r}: choose from {', '.join(RELEASES)}.")
    target = cache_folder() / RELEASES[name].folder_name
    try:
        if force or not target.is_dir():
            _install(RELEASES[name], target, force=force)
    except OSError as error:
        raise ParserError(
            f"Cannot write to the cache {target.parent} ({error.strerror or first_line(error)}): "
            f"set {CACHE_VARIABLE} to a writable folder with free space."
        ) from error
    return target


def cache_folder() -> Path:
    """Return the folder that holds downloaded parsers."""
    chosen = os.environ.get(CACHE_VARIABLE)
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_cache_path("presup", appauthor=False)


def first_line(error: Exception) -> str:
    """Return enough of another library's error to go inside a one-line message."""
    lines = str(error).strip().splitlines()
    return lines[0].rstrip(".") if lines else type(error).__name__


def _install(release: Release, target: Path, *, force: bool) -> None:
    """Fetch, verify and unpack beside `target`, so that one rename makes it appear whole."""
    if find_spec("rattler") is None:
        raise ParserError(
            f"Fetching {release.name} needs the download extra: install presup again as "
            f"'presup[download]', or run `python -m spacy download {release.name}`."
        )
    from filelock import FileLock
    from rattler.package_streaming import extract

    target.parent.mkdir(parents=True, exist_ok=True)
    workspace = target.with_name(f".{target.name}.partial")
    with FileLock(target.with_name(f".{target.name}.lock")):
        # Another process may have finished the download while this one waited.
        if target.is_dir() and not force:
            return
        shutil.rmtree(workspace, ignore_errors=True)  # Left behind by a killed process.
        workspace.mkdir()
        try:
            extract(_fetched(release, workspace), workspace / "package")
            if target.exists():
                target.rename(workspace / "replaced")
            (workspace / "package/site-packages" / release.name / target.name).rename(target)
        finally:
            shutil.rmtree(workspace, ignore_errors=True)


def _fetched(release: Release, folder: Path) -> Path:
    import requests
    from rattler import Channel
    from rich.console import Console
    from rich.progress import track

    channel = Channel(os.environ.get(CHANNEL_VARIABLE) or "conda-forge")
    url = f"{channel.base_url.rstrip('/')}/noarch/{release.archive_name}"
    archive, digest, console = folder / release.archive_name, hashlib.sha256(), Console(stderr=True)
    try:
        with (
            requests.get(url, stream=True, timeout=STALL_SECONDS) as reply,
            archive.open("wb") as file,
        ):
            reply.raise_for_status()
            console.out(f"Downloading {release.name} to {cache_folder()}", highlight=False)
            chunks = track(
                reply.iter_content(CHUNK),
                release.name,
                total=int(reply.headers.get("Content-Length", 0)) / CHUNK or None,
                console=console,
                transient=True,
                disable=not (console.is_terminal or console.is_jupyter),
            )
            for chunk in chunks:
                file.write(chunk)
                digest.update(chunk)
    except requests.RequestException as error:
        raise ParserError(
            f"Cannot download {release.name} ({type(error).__name__}): go online and run "
            f"`presup download {release.name}`, or give a pipeline's folder as the parser."
        ) from error
    if digest.hexdigest() != release.sha256:
        raise ParserError(
            f"The download of {release.name} has the wrong checksum and was discarded: try "
            "again, and check any proxy or mirror in between."
        )
    return archive
