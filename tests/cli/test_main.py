import subprocess
import sys
from importlib.metadata import version


def test_help_imports_nothing_slow():
    command = [sys.executable, "-X", "importtime", "-m", "presup", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "extract" in result.stdout
    assert "click" in imported
    assert imported.isdisjoint({"spacy", "lemminflect", "pydantic", "rattler", "rich"})
    assert imported.isdisjoint({"chardet", "clevercsv", "docx", "openpyxl", "pypdfium2", "webvtt"})


def test_version(presup):
    outcome = presup("--version")
    assert (outcome.status, outcome.out) == (0, f"presup {version('presup')}\n")


def test_no_command_shows_the_help(presup):
    outcome = presup()
    assert outcome.status == 2
    assert "download" in outcome.err


def test_an_unknown_command_is_wrong_usage(presup):
    assert presup("extrct").failed_with(2, "extrct", "presup --help")


def test_an_argument_keeps_its_accents_in_an_ascii_locale(presup):
    typed = "Who sold the café?".encode().decode("ascii", "surrogateescape")
    assert "Someone sold the café." in presup("extract", typed).out


def test_an_argument_that_is_not_text_is_refused(presup):
    assert presup("extract", "Who sold the caf\udce9?").failed_with(2, "not UTF-8")


def test_download_prints_the_folder(presup, tmp_path, monkeypatch):
    cached = tmp_path / "en_core_web_md-3.8.0"
    cached.mkdir()
    monkeypatch.setenv("PRESUP_CACHE_DIR", str(tmp_path))
    outcome = presup("download")
    assert (outcome.status, outcome.out) == (0, f"{cached}\n")


def test_download_of_an_unknown_name_lists_the_known(presup):
    assert presup("download", "en_core_web_xl").failed_with(1, "en_core_web_sm", "en_core_web_trf")
