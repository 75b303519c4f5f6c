import json
from dataclasses import dataclass

import pytest

from presup import Engine
from presup.cli import main, options


@pytest.fixture(scope="session")
def torch():
    pytest.importorskip("peft", reason="the neural extra is not installed")
    return pytest.importorskip("torch")


@pytest.fixture(scope="session")
def shipped(torch):
    return Engine(fallback=True, device="cpu")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    def failed_with(self, *phrases):
        return (
            self.status != 0 and self.err.count("\n") == 1 and all(p in self.err for p in phrases)
        )


@pytest.fixture
def presup(engine, monkeypatch, capsys, tmp_path):
    """Run the command in process in an empty folder, without loading the rules again."""
    build_engine = options.build_engine

    def reuse_default(parser, lexicon, *neural):
        return build_engine(parser, lexicon, *neural) if neural else engine

    monkeypatch.setattr(options, "build_engine", reuse_default)
    monkeypatch.delenv("PRESUP_DEBUG", raising=False)
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: Outcome(main(map(str, arguments)), *capsys.readouterr())


@pytest.fixture
def write_rows(tmp_path):
    def write(rows, name="rows.jsonl"):
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        return tmp_path / name

    return write
