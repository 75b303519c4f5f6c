"""The labels of results on development text. They hold hashes and offsets, and no words."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from eval.scores.passages import Passage, digest
from presup.engine import Engine
from presup.projection.projector import Projected
from presup.types import SPEAKER_STATUSES

LABELS_FILE = Path(__file__).with_name("labels.tsv")


class Key(NamedTuple):
    """Names a result: its passage, where its trigger starts, and the hash of its sentence."""

    source: str
    passage: str
    start: str
    output: str


class Label(NamedTuple):
    """Whether the text takes a result for granted, it is good English, and a reader would care."""

    granted: bool
    grammatical: bool
    matters: bool

    @property
    def is_right(self) -> bool:
        return self.granted and self.grammatical


@dataclass(frozen=True)
class Output:
    """A result that `extract` gives, or would give if it were not doubted."""

    passage: Passage
    projected: Projected

    @property
    def key(self) -> Key:
        found = self.projected.presupposition
        return Key(self.passage.source, self.passage.key, str(found.span[0]), digest(found.text))


def read_labels(path: Path = LABELS_FILE) -> dict[Key, Label]:
    """Return every label, whether or not the engine still gives its result."""
    with path.open(encoding="utf-8", newline="") as stream:
        return {
            Key(*map(row.__getitem__, Key._fields)): Label(*(row[x] == "1" for x in Label._fields))
            for row in csv.DictReader(stream, delimiter="\t")
        }


def outputs_of(engine: Engine, passages: Sequence[Passage]) -> Iterator[Output]:
    """Yield what the speaker of each passage takes for granted, each sentence once."""
    readings = engine.read_many(passage.text for passage in passages)
    for passage, reading in zip(passages, readings, strict=True):
        unique: dict[str, Projected] = {}
        for each in (x for part in reading.sentences for x in (*part.projected, *part.doubted)):
            found = each.presupposition
            if found.status in SPEAKER_STATUSES and not found.redundant:
                unique.setdefault(found.text, each)
        yield from (Output(passage, each) for each in unique.values())
