"""Worker processes on this machine."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

from presup.errors import WorkerError
from presup.parallel.ordering import Batch, Result, in_order
from presup.parallel.service import Serve, Service

_worker: dict[str, Any] = {}


def in_processes(
    task: Callable[[Batch], list[Result]],
    batches: Iterable[Batch],
    jobs: int,
    *,
    uses_torch: bool,
    serve: Serve | None = None,
) -> Iterator[Result]:
    """Yield the task's results for each batch. Each process gets the task once.

    A task's `ask_parent` is answered here by `serve`, which several threads may call at once.
    """
    # A fork shares the models that are loaded, but torch's threads and macOS do not survive one.
    method = "fork" if sys.platform == "linux" and not uses_torch else "spawn"
    context = multiprocessing.get_context(method)
    service = Service(serve, context, jobs) if serve else None
    pool = ProcessPoolExecutor(jobs, context, _start, (task, jobs, service))
    try:
        yield from in_order(lambda batch: pool.submit(_run, batch), batches, lambda: jobs)
    except BrokenExecutor as error:
        unguarded = ", or from a script without `if __name__ == '__main__':`" * (method == "spawn")
        raise WorkerError(
            f"A worker process died, perhaps for want of memory{unguarded}: try fewer jobs."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
        if service:
            service.close()


def _start(task: object, jobs: int, service: Service | None) -> None:
    _worker["task"] = task
    if service:
        service.connect()
    signal.signal(signal.SIGINT, _interrupt)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(max(1, torch.get_num_threads() // jobs))
    # Collections would otherwise walk the models, and copy the pages that a fork shares.
    gc.freeze()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _interrupt(*_: object) -> None:
    """Ctrl-C reaches every process. It ends the work, but must not cut a message to the parent."""
    _worker["interrupted"] = True
    if _worker.get("busy"):
        raise KeyboardInterrupt


def _run(batch: object) -> list[Any]:
    if _worker.get("interrupted"):
        raise KeyboardInterrupt
    _worker["busy"] = True
    try:
        results: list[Any] = _worker["task"](batch)
    finally:
        _worker["busy"] = False
    return results
