"""Worker processes on this machine.

Each has a pipe of its own, which closes when it dies. `ProcessPoolExecutor` shares one pipe, and
waits for ever if a worker is killed part of the way through sending a result.
"""

import multiprocessing
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from presup.errors import WorkerError
from presup.parallel.ordering import BATCHES_PER_WORKER, Batch, Result, in_order
from presup.parallel.worker import REQUEST, opened, outcome, work

Serve = Callable[[Any], object]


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
    context: Any = multiprocessing.get_context(method)
    idle: SimpleQueue[Connection] = SimpleQueue()

    def run(batch: Batch) -> list[Result]:
        sent, pipe = pickle.dumps(batch), idle.get()
        try:
            reply = _exchange(pipe, sent, serve)
        except (EOFError, OSError) as error:
            script = ", or from a script without `if __name__ == '__main__':`" * (method == "spawn")
            raise WorkerError(
                f"A worker process died, perhaps for want of memory{script}: try fewer jobs."
            ) from error
        finally:
            idle.put(pipe)
        results: list[Result] = opened(reply)
        return results

    threads = ThreadPoolExecutor(BATCHES_PER_WORKER * jobs)
    # Undone in reverse: the workers end, which frees the threads, and then the pipes close.
    with ExitStack() as pipes, threads, ExitStack() as workers:
        for _ in range(jobs):
            near, far = context.Pipe()
            idle.put(pipes.enter_context(near))
            with far:
                arguments = far, task, jobs, serve is not None
                process = context.Process(target=work, args=arguments, daemon=True)
                process.start()
            workers.callback(process.join)
            workers.callback(process.kill)
        yield from in_order(lambda batch: threads.submit(run, batch), batches, lambda: jobs)


def _exchange(pipe: Connection, batch: bytes, serve: Serve | None) -> bytes:
    """Send a batch, answer the worker's requests, and return its outcome."""
    pipe.send_bytes(batch)
    while (message := pipe.recv_bytes())[:1] == REQUEST:
        assert serve is not None
        pipe.send_bytes(outcome(serve, message[1:]))
    return message[1:]
