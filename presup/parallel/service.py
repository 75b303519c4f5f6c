"""Lets worker processes use what only their parent holds, such as one copy of a large model."""

import pickle
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

Serve = Callable[[Any], object]

_parent: list[Connection] = []


class Service:
    """A pipe for each worker, and in the parent a thread that answers on it."""

    def __init__(self, serve: Serve, context: Any, workers: int) -> None:
        pipes = [context.Pipe() for _ in range(workers)]
        self._ends, self._taken = [far for _, far in pipes], context.Value("i", 0)
        for near, _ in pipes:
            threading.Thread(target=_answer, args=(near, serve), daemon=True).start()

    def connect(self) -> None:
        """Take one of the pipes, in a worker."""
        with self._taken.get_lock():
            _parent.append(self._ends[self._taken.value])
            self._taken.value += 1

    def close(self) -> None:
        """End the parent's threads, once the workers have gone."""
        for end in self._ends:
            end.close()


def has_parent() -> bool:
    """Tell whether this is a worker whose parent serves it."""
    return bool(_parent)


def ask_parent(request: object) -> Any:
    """Return what the parent's function gives for the request, or raise what it raises."""
    [pipe] = _parent
    pipe.send(request)
    result, error = pickle.loads(pipe.recv_bytes())
    if error:
        raise error
    return result


def _answer(pipe: Connection, serve: Serve) -> None:
    with pipe, suppress(EOFError, OSError):
        while True:
            request = pipe.recv()
            try:
                reply: tuple[object, Exception | None] = serve(request), None
            except Exception as error:
                reply = None, error
            # The pipe's own pickler would put each small tensor in shared memory.
            pipe.send_bytes(pickle.dumps(reply))
