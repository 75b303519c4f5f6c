"""Ranks a whole run's results on disk, so that only their scores and places are in memory."""

import json
from collections.abc import Iterable, Iterator
from typing import BinaryIO, TextIO

from presup.cli.formats import Finding, Layout, Row


def spool(findings: Iterable[Finding], stream: TextIO, layout: Layout) -> None:
    """Write each finding on a line, after its scores."""
    for finding in findings:
        found = finding.presupposition
        stream.write(f"{found.salience} {found.confidence} {json.dumps(layout.row(finding))}\n")


def ranked(spooled: BinaryIO) -> Iterator[Row]:
    """Yield the rows, the most salient first, then the surest, then in the order of the text."""
    places, offset = [], 0
    for line in spooled:
        salience, confidence, _ = line.split(maxsplit=2)
        places.append((-float(salience), -float(confidence), offset))
        offset += len(line)
    for *_, offset in sorted(places):
        spooled.seek(offset)
        yield json.loads(spooled.readline().split(maxsplit=2)[2])
