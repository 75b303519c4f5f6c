"""What every benchmark is given."""

import random
from dataclasses import dataclass
from itertools import chain, zip_longest
from pathlib import Path
from typing import TypeVar

from eval.corpora import Line, load_ewt, load_falseqa, load_transcripts
from presup.engine import Engine
from presup.resources import DEFAULT_PARSER

REAL_LINES = 2000

Item = TypeVar("Item")


@dataclass(frozen=True)
class Run:
    """An engine, the data folder, and how much of the data to use."""

    engine: Engine
    data: Path
    limit: int | None = None
    seed: int = 0
    parser: str = DEFAULT_PARSER

    def limited(self, items: list[Item]) -> list[Item]:
        """Return all the items, or a seeded sample of `limit` of them."""
        if self.limit is None or self.limit >= len(items):
            return items
        return random.Random(self.seed).sample(items, self.limit)

    def real_lines(self) -> list[Line]:
        """Return seeded lines of real text, drawn from the three corpora in turn."""
        corpora = [load(self.data) for load in (load_transcripts, load_ewt, load_falseqa)]
        for lines in corpora:
            random.Random(self.seed).shuffle(lines)
        in_turn = [line for line in chain(*zip_longest(*corpora)) if line]
        return in_turn[: self.limit or REAL_LINES]
