"""Find a spaCy pipeline, downloading an official one into the user's cache if need be."""

from __future__ import annotations

import asyncio
import hashlib
import importlib.util
import os
import shutil
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import platformdirs

from presup.errors import ParserError

if TYPE_CHECKING:
    from spacy.language import Language

CACHE_VARIABLE = "PRESUP_CACHE_DIR"
CHANNEL_VARIABLE = "PRESUP_CONDA_CHANNEL"
# A limit on silence and not on the whole transfer, which is long for trf on a slow line.
STALL_SECONDS = 20.0


@dataclass(frozen=True)
class Release:
    """One of spaCy's models as conda-forge packages it, since they are not on PyPI."""

    name: str
    build: str
    size: int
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
            size=13_000_000,
            sha256="27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
        ),
        Release(
            name="en_core_web_md",
            build="pyhd8ed1ab_0",
            size=30_000_000,
            sha256="7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
        ),
        Release(
            name="en_core_web_trf",
            build="pyh55bf090_0",
            size=451_000_000,
            sha256="7e22de22a48a29d45fb04a372dd5d2dc25b969a4ffaade924d7c0a3c805f2eaf",
            extra_module="spacy_curated_transformers",
        ),
    )
}


def load_pipeline(parser: str | os.PathLike[str] | Language) -> Language:
    """Return the English pipeline that a package name, a folder or a loaded object stands for."""
    from spacy.language import Language

    if isinstance(parser, Language):
        pipeline = parser
    elif isinstance(parser, str | os.PathLike):
        pipeline = _find(parser)
    else:
        raise ParserError(
            "The parser must be a spaCy package name, a folder or a loaded Language, "
            f"not {type(parser).__name__}."
        )
    if pipeline.lang != "en":
        raise ParserError(
            f"The pipeline's language is '{pipeline.lang}', not English: "
            "use one such as en_core_web_md."
        )
    if not any("token.dep" in pipeline.get_pipe_meta(name).assigns for name in pipeline.pipe_names):
        raise ParserError(
            "The pipeline has no dependency parser, or it is disabled: "
            "enable it, or use one such as en_core_web_md."
        )
    return pipeline


def download(name: str, *, force: bool = False) -> Path:
    """Return the cached folder of an official model, fetching it first if absent or `force`."""
    from filelock import FileLock

    if name not in RELEASES:
        raise ParserError(f"Cannot download {name!r}: choose from {', '.join(RELEASES)}.")
    release = RELEASES[name]
    cache = cache_folder()
    target = cache / release.folder_name
    try:
        if target.is_dir() and not force:
            return target
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / f".{release.folder_name}.lock"):
            # Another process may have finished the download while this one waited.
            if force or not target.is_dir():
                _install(release, target)
    except OSError as error:
        raise ParserError(
            f"Cannot write to the cache {cache} ({error.strerror or _first_line(error)}): "
            f"set {CACHE_VARIABLE} to a writable folder with free space."
        ) from error
    return target


def cache_folder() -> Path:
    """Return the folder that holds downloaded parsers."""
    chosen = os.environ.get(CACHE_VARIABLE)
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_cache_path("presup", appauthor=False)


def _find(parser: str | os.PathLike[str]) -> Language:
    from spacy.util import is_package

    name = os.fspath(parser)
    advice = "name a spaCy pipeline such as en_core_web_md"
    if isinstance(parser, str) and name.isidentifier() and is_package(name):
        return _load(name, f"reinstall it, or {advice}")
    folder = os.path.expanduser(name)
    if os.path.isdir(folder):
        return _load(Path(folder), f"give the folder that holds config.cfg, or {advice}")
    if name not in RELEASES:
        raise ParserError(
            f"The parser {name!r} is neither an installed package nor a folder: "
            f"install it, or choose from {', '.join(RELEASES)}."
        )
    extra_module = RELEASES[name].extra_module
    if extra_module and importlib.util.find_spec(extra_module) is None:
        raise ParserError(
            f"{name} needs the trf extra: install presup again as 'presup[trf]', "
            "or use en_core_web_md."
        )
    return _load(download(name), f"replace the damaged copy with `presup download --force {name}`")


def _load(source: str | Path, advice: str) -> Language:
    import spacy

    try:
        return spacy.load(source)
    except Exception as error:  # Each kind of damaged file raises its own library's error.
        raise ParserError(
            f"Cannot load the parser {source} ({_first_line(error)}): {advice}."
        ) from error


def _install(release: Release, target: Path) -> None:
    """Fetch, verify and unpack beside `target`, so that one rename makes it appear whole."""
    from rattler.package_streaming import extract

    workspace = target.with_name(f".{target.name}.partial")
    shutil.rmtree(workspace, ignore_errors=True)  # Left behind by a killed process.
    workspace.mkdir()
    try:
        archive = workspace / release.archive_name
        _fetch(release, archive)
        with archive.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
        if digest != release.sha256:
            raise ParserError(
                f"The download of {release.name} has the wrong checksum and was discarded: try "
                "again, and check any proxy or mirror in between."
            )
        extract(archive, workspace / "package")
        if target.exists():
            target.rename(workspace / "replaced")
        (workspace / "package/site-packages" / release.name / release.folder_name).rename(target)
    finally:
        shutil.rmtree(workspace, ignore_errors=True)


def _fetch(release: Release, archive: Path) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    progress = Progress(
        "{task.description}",
        BarColumn(),
        DownloadColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not (console.is_terminal or console.is_jupyter),
    )
    task = progress.add_task(release.name, total=release.size)

    def advance(size: int) -> None:
        # Said only once bytes arrive, so that being offline is a single line.
        if not progress.tasks[0].completed:
            console.out(f"Downloading {release.name} to {cache_folder()}", highlight=False)
        progress.advance(task, size)

    # The transfer gets a thread of its own because the caller's may be running an event loop.
    with archive.open("wb") as stream, progress, ThreadPoolExecutor(1) as pool:
        transfer = _Transfer(stream, advance)
        try:
            pool.submit(asyncio.run, transfer.run(release.archive_name)).result()
        except Exception as error:  # rattler's errors have no common base.
            if transfer.write_error:
                raise transfer.write_error from None
            raise ParserError(
                f"Cannot download {release.name} ({_first_line(error)}): go online and run "
                f"`presup download {release.name}`, or give a pipeline's folder as the parser."
            ) from error
        finally:
            transfer.abandoned.set()


class _Transfer:
    """Streams a file of the channel to disk, and gives up on silence or Ctrl-C."""

    def __init__(self, stream: BinaryIO, advance: Callable[[int], None]) -> None:
        self._stream = stream
        self._advance = advance
        self._last_heard = time.monotonic()
        self.abandoned = threading.Event()
        self.write_error: OSError | None = None

    def write(self, chunk: bytes) -> None:
        try:
            self._stream.write(chunk)
        except OSError as error:
            self.write_error = error  # rattler would report a full disk as a network failure.
            raise
        self._last_heard = time.monotonic()
        self._advance(len(chunk))

    async def run(self, archive_name: str) -> None:
        from rattler import Channel, Client
        from rattler.package_streaming import download_to_writer

        channel = Channel(os.environ.get(CHANNEL_VARIABLE) or "conda-forge")
        url = f"{channel.base_url.rstrip('/')}/noarch/{archive_name}"
        request = asyncio.ensure_future(download_to_writer(Client(), url, self))
        while not request.done():
            if self.abandoned.is_set() or time.monotonic() - self._last_heard > STALL_SECONDS:
                raise TimeoutError(f"no answer for {STALL_SECONDS:g} s")
            await asyncio.wait([request], timeout=0.1)
        request.result()


def _first_line(error: Exception) -> str:
    lines = str(error).strip().splitlines()
    return lines[0].rstrip(".") if lines else type(error).__name__
