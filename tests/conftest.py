import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from presup import Engine

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def engine():
    return Engine()


@pytest.fixture(scope="session")
def said(engine):
    """The sentences that `extract` gives, of one family if it is named."""

    def sentences(text, family=None, **options):
        found = engine.extract(text, **options)
        return [each.text for each in found if family in (None, each.family)]

    return sentences


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("there is no chromium on PATH")
    from playwright.sync_api import sync_playwright

    flags = ["--disable-gpu", "--disable-quic", "--disable-sync", "--disable-background-networking"]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=flags, chromium_sandbox=not is_root
        )


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file in the current, empty folder and return its name."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write_file
