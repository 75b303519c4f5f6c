import asyncio
import hashlib
import os
import socket
import subprocess
import sys
import tarfile
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import spacy

from presup import Engine
from presup.errors import ParserError
from presup.parsing import official
from presup.parsing.models import load_pipeline
from presup.parsing.official import download

NAME = "en_core_web_sm"
FOLDER = f"{NAME}-3.8.0"


@pytest.fixture(scope="module")
def tiny_pipeline():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("parser").add_label("nsubj")
    pipeline.add_pipe("attribute_ruler")
    pipeline.initialize()
    pipeline.get_pipe("attribute_ruler").add([[{}]], {"TAG": "NN", "POS": "NOUN"})
    pipeline.meta["name"] = "tiny"
    return pipeline


def stored_as_zstd(content):
    """Return a Zstandard frame of uncompressed blocks, which needs no compressor."""
    frame, size = bytes.fromhex("28b52ffd 00 38"), 2**16
    for start in range(0, len(content), size):
        block, is_last = content[start : start + size], start + size >= len(content)
        frame += (len(block) << 3 | is_last).to_bytes(3, "little") + block
    return frame


@pytest.fixture(scope="module")
def package(tiny_pipeline, tmp_path_factory):
    """The tiny pipeline as a conda package."""
    folder = tmp_path_factory.mktemp("package")
    tiny_pipeline.to_disk(folder / "pipeline")
    with tarfile.open(folder / "pkg.tar", "w") as archive:
        archive.add(folder / "pipeline", f"site-packages/{NAME}/{FOLDER}")
    with zipfile.ZipFile(folder / "tiny.conda", "w") as archive:
        archive.writestr("pkg-tiny.tar.zst", stored_as_zstd((folder / "pkg.tar").read_bytes()))
    return (folder / "tiny.conda").read_bytes()


class Channel(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(len(self.server.body)))
        self.end_headers()
        self.wfile.write(self.server.body[: self.server.cut_at])

    def log_message(self, *arguments):
        """Keep the server's log out of the standard error under test."""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PRESUP_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(autouse=True)
def channel(package, cache, monkeypatch):
    """A loopback server in place of conda-forge, and no official model installed."""
    release = replace(official.RELEASES[NAME], sha256=hashlib.sha256(package).hexdigest())
    monkeypatch.setitem(official.RELEASES, NAME, release)
    is_package = spacy.util.is_package
    monkeypatch.setattr(
        spacy.util, "is_package", lambda name: name not in official.RELEASES and is_package(name)
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), Channel) as server:
        server.requests, server.status, server.body, server.cut_at = [], 200, package, None
        use_port(monkeypatch, server.server_port)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def use_port(monkeypatch, port):
    monkeypatch.setenv("PRESUP_CONDA_CHANNEL", f"http://127.0.0.1:{port}/mirror")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


def refusal(function, argument, **options):
    with pytest.raises(ParserError) as caught:
        function(argument, **options)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def folders_in(cache):
    return [path.name for path in cache.iterdir() if path.is_dir()]


def test_an_official_model_is_downloaded_once(channel, cache, capsys):
    assert load_pipeline(NAME).meta["name"] == load_pipeline(NAME).meta["name"] == "tiny"
    assert channel.requests == [f"/mirror/noarch/spacy-model-{FOLDER}-pyhd8ed1ab_0.conda"]
    assert folders_in(cache) == [FOLDER]
    out, err = capsys.readouterr()
    assert (out, err.count(f"Downloading {NAME}")) == ("", 1)


def test_download_works_inside_a_running_event_loop(cache):
    async def notebook_cell():
        return download(NAME)

    assert asyncio.run(notebook_cell()) == cache / FOLDER


def test_processes_that_start_together_share_one_download(channel, cache):
    script = f"""
from dataclasses import replace
from presup.parsing import official
release = replace(official.RELEASES["{NAME}"], sha256="{official.RELEASES[NAME].sha256}")
official.RELEASES["{NAME}"] = release
assert (official.download("{NAME}") / "config.cfg").exists()
"""
    processes = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(2)]
    assert [process.wait(60) for process in processes] == [0, 0]
    assert (len(channel.requests), folders_in(cache)) == (1, [FOLDER])


@pytest.mark.parametrize(
    ("fault", "phrase"),
    [
        ({"body": b"<html>Sign in to the network</html>"}, "wrong checksum"),
        ({"status": 404}, f"presup download {NAME}"),
        ({"cut_at": 100}, f"presup download {NAME}"),
    ],
)
def test_a_bad_download_leaves_nothing(channel, cache, fault, phrase):
    vars(channel).update(fault)
    assert phrase in refusal(download, NAME)
    assert folders_in(cache) == []


@pytest.mark.parametrize("listening", [False, True], ids=["refused", "silent"])
def test_offline_says_what_to_do(monkeypatch, capsys, listening):
    monkeypatch.setattr(official, "STALL_SECONDS", 0.3)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        use_port(monkeypatch, port.getsockname()[1])
        assert f"go online and run `presup download {NAME}`" in refusal(load_pipeline, NAME)
    assert capsys.readouterr().err == ""


def test_a_cache_that_cannot_be_written_names_the_variable(cache):
    cache.write_text("A file is in the way.")
    assert "PRESUP_CACHE_DIR" in refusal(download, NAME)


def test_a_killed_download_is_cleared_away(cache):
    (cache / f".{FOLDER}.partial/package").mkdir(parents=True)
    download(NAME)
    assert folders_in(cache) == [FOLDER]


def test_a_damaged_cache_is_mended_as_the_message_says():
    (download(NAME) / "parser/model").write_bytes(b"damaged")
    assert f"presup download --force {NAME}" in refusal(load_pipeline, NAME)
    download(NAME, force=True)
    assert load_pipeline(NAME).meta["name"] == "tiny"


def test_a_failed_replacement_keeps_the_old_copy(channel):
    download(NAME)
    channel.status = 503
    assert "Cannot download" in refusal(download, NAME, force=True)
    assert load_pipeline(NAME).meta["name"] == "tiny"


def test_an_installed_package_is_used(tiny_pipeline, tmp_path, monkeypatch):
    tiny_pipeline.to_disk(tmp_path / "data")
    (tmp_path / "en_tiny.py").write_text(
        f"import spacy\ndef load(**options): return spacy.load({str(tmp_path / 'data')!r})"
    )
    (tmp_path / "en_tiny-1.0.dist-info").mkdir()
    (tmp_path / "en_tiny-1.0.dist-info/METADATA").write_text("Name: en_tiny\nVersion: 1.0\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert load_pipeline("en_tiny").meta["name"] == "tiny"


def test_a_folder_or_a_loaded_pipeline_is_used(tiny_pipeline, tmp_path):
    tiny_pipeline.to_disk(tmp_path / "mine")
    for parser in (tmp_path / "mine", os.fspath(tmp_path / "mine"), tiny_pipeline):
        assert load_pipeline(parser).meta["name"] == "tiny"


def test_trf_without_its_extra_fails_before_any_download(channel, monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy_curated_transformers", None)
    assert "presup[trf]" in refusal(load_pipeline, "en_core_web_trf")
    assert channel.requests == []


@pytest.mark.parametrize(
    ("parser", "phrase"),
    [
        ("en_core_web_xl", "choose from en_presup, en_core_web_sm"),
        ("", "neither an installed package nor a folder"),
        ("pytest", "name a spaCy pipeline"),
        (None, "not NoneType"),
        (spacy.blank("de"), "not English"),
        (spacy.blank("en"), "no dependency parser"),
    ],
)
def test_what_is_no_english_parser_is_refused(parser, phrase):
    assert phrase in refusal(load_pipeline, parser)


@pytest.mark.parametrize(
    ("missing", "phrase"), [("tagger", "no tagger"), ("attribute_ruler", "no attribute ruler")]
)
def test_a_pipeline_that_would_give_nothing_is_refused(missing, phrase):
    pipeline = load_pipeline()
    pipeline.disable_pipe(missing)
    assert phrase in refusal(load_pipeline, pipeline)


def test_a_pipeline_with_other_labels_is_refused():
    pipeline = load_pipeline()
    pipeline.get_pipe("attribute_ruler").add([[{"DEP": "dobj"}]], {"DEP": "obj"})
    assert "such as 'obj'" in refusal(load_pipeline, pipeline)


def test_the_default_parser_needs_no_network_and_no_cache(channel, cache):
    assert [each.text for each in Engine().extract("Who called?")] == ["Someone called."]
    assert (channel.requests, cache.exists()) == ([], False)


def test_a_download_without_the_extra_names_it(channel, monkeypatch):
    monkeypatch.setitem(sys.modules, "rattler", None)
    assert "presup[download]" in refusal(load_pipeline, NAME)
    assert channel.requests == []


def test_a_folder_that_holds_no_pipeline_is_refused(tmp_path):
    assert "config.cfg" in refusal(load_pipeline, tmp_path)
