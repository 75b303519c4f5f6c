"""Run a corpus's passages through the coverage application."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import tee
from typing import Any

from presup.documents.passage import Passage
from presup.engine import Engine
from presup.types import Span
from presup.workbench.coverage.changes import Change, ChangeTally, changes_between
from presup.workbench.coverage.model_tally import ModelTally
from presup.workbench.coverage.occurrences import Occurrences, Place, occurrences_in
from presup.workbench.coverage.tally import Tally


@dataclass(frozen=True)
class Survey:
    """One pass over a corpus, compared with a `baseline` if there is one."""

    passages: Iterable[Passage]
    engine: Engine
    baseline: Engine | None

    def __iter__(self) -> Iterator[tuple[Occurrences, list[Change]]]:
        """Yield what each passage holds, and how that differs from the baseline."""
        if self.baseline is None:
            return ((found, []) for found in _occurrences(self.engine, self.passages))
        # Cleaning and repairs consult the lexicon, so the two cannot share a parse.
        old, new = tee(self.passages)
        pairs = zip(_occurrences(self.baseline, old), _occurrences(self.engine, new), strict=True)
        return ((after, changes_between(before.hits, after.hits)) for before, after in pairs)

    def report(self) -> dict[str, Any]:
        """Return the totals as plain JSON."""
        tally, change_tally = Tally(self.engine.pipeline.registry), ChangeTally()
        model_tally = ModelTally()
        for found, changes in self:
            model_tally.add(found.consultations)
            tally.add(found)
            change_tally.add(changes)
        return {
            **tally.to_dict(),
            "model": model_tally.to_dict() if self.engine.models else None,
            "diff": change_tally.to_dict() if self.baseline else None,
        }


def _occurrences(engine: Engine, passages: Iterable[Passage]) -> Iterator[Occurrences]:
    to_read, to_locate = tee(passages)
    readings = engine.read_many(passage.text for passage in to_read)
    for passage, reading in zip(to_locate, readings, strict=True):
        yield occurrences_in(reading, engine.pipeline.registry, partial(_place, passage))


def _place(passage: Passage, span: Span) -> Place:
    offset = passage.offset or 0
    in_file = offset + span[0], offset + span[1]
    place = passage.locate(span[0])
    return Place(passage.file, place.line, place.row or place.page, in_file)
