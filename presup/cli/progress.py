"""Show on a terminal how far a long run has got."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO, TypeVar

from presup.documents.checkpoint import Run
from presup.documents.inputs import Inputs
from presup.documents.passage import Passage

Result = TypeVar("Result")
_SECONDS_BETWEEN_UPDATES = 0.5


def tracked(
    results: Iterable[tuple[Passage, Result]], run: Run, show: Callable[[int], None]
) -> Iterator[tuple[Passage, Result]]:
    """Note each passage as done once its results have been written."""
    for passage, result in results:
        yield passage, result
        run.done(passage)
        show(run.count)


@contextmanager
def showing_progress(inputs: Inputs, results: TextIO) -> Iterator[Callable[[int], None]]:
    """Yield a function to tell the number of texts done. Results on a terminal are progress too."""
    if not sys.stderr.isatty() or results.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    console = Console(stderr=True)
    columns = BarColumn(), TaskProgressColumn(), "{task.description}", TimeRemainingColumn()
    # Without a thread of its own, since the process may fork.
    progress = Progress(
        *columns,
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    task = progress.add_task("", total=inputs.size, completed=inputs.bytes_read)
    next_update = 0.0

    def update(count: int) -> None:
        nonlocal next_update
        if time.monotonic() >= next_update:
            done = f"{count:,} texts"
            progress.update(task, completed=inputs.bytes_read, description=done, refresh=True)
            next_update = time.monotonic() + _SECONDS_BETWEEN_UPDATES

    with progress:
        yield update
