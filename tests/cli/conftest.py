import json
from dataclasses import dataclass

import pytest

from presup.cli import main, options


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def failed_with(self, status, *phrases):
        """Whether it ended with this status and one line of message that has every phrase."""
        one_line = self.err.count("\n") == 1
        return self.status == status and one_line and all(part in self.err for part in phrases)


@pytest.fixture
def presup(engine, monkeypatch, capsys, tmp_path):
    """Run the command in process in an empty folder, without loading the default engine again."""
    build_engine = options.build_engine

    def reuse_default(parser, lexicon, fallback=False, device="auto", models=()):
        is_default = parser == options.DEFAULT_PARSER and not (lexicon or fallback or models)
        return engine if is_default else build_engine(parser, lexicon, fallback, device, models)

    def run(*arguments):
        return Outcome(main(arguments), *capsys.readouterr())

    monkeypatch.setattr(options, "build_engine", reuse_default)
    monkeypatch.delenv("PRESUP_DEBUG", raising=False)
    monkeypatch.chdir(tmp_path)
    return run
