from pathlib import Path
from textwrap import dedent

import pytest

from presup import Engine
from presup.cli.options import DEFAULT_PARSER
from presup.parsing.models import load_pipeline
from presup.workbench.lexicon_check import inspect


@pytest.fixture(scope="session")
def nlp():
    return load_pipeline(DEFAULT_PARSER)


@pytest.fixture
def overlays(tmp_path, monkeypatch):
    """Write 1.yaml, 2.yaml and so on. Text gets the format line, and bytes stay as they are."""
    monkeypatch.chdir(tmp_path)

    def write(*contents):
        paths = [Path(f"{number}.yaml") for number in range(1, len(contents) + 1)]
        for path, content in zip(paths, contents, strict=True):
            if isinstance(content, str):
                content = ("format: 1\n" + dedent(content).lstrip("\n")).encode()  # noqa: PLW2901
            path.write_bytes(content)
        return paths

    return write


@pytest.fixture
def overlaid(nlp, overlays):
    """An engine with these overlays."""
    return lambda *contents: Engine(parser=nlp, lexicon=overlays(*contents))


@pytest.fixture
def faults(overlays):
    """The errors that `check` finds in these overlays."""
    return lambda *contents: [str(fault) for fault in inspect(overlays(*contents)).faults]
