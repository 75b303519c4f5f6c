"""What a worker process does, and how it uses what only its parent holds, such as a large model."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

# A worker's message begins with one of these, so that the parent can sort it unread.
REQUEST, OUTCOME = b"?", b"!"

_parent: list[Connection] = []


def work(pipe: Connection, task: Callable[[Any], object], jobs: int, is_served: bool) -> None:
    """Run the task on each batch that comes down the pipe, until the parent ends this process."""
    # Ctrl-C reaches every process, and the parent acts on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if is_served:
        _parent.append(pipe)
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(max(1, torch.get_num_threads() // jobs))
    # Collections would otherwise walk the models, and copy the pages that a fork shares.
    gc.freeze()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(OUTCOME + outcome(task, pipe.recv_bytes()))


def has_parent() -> bool:
    """Tell whether this is a worker whose parent serves it."""
    return bool(_parent)


def ask_parent(request: object) -> Any:
    """Return what the parent's function gives for the request, or raise what it raises."""
    [pipe] = _parent
    pipe.send_bytes(REQUEST + pickle.dumps(request))
    return opened(pipe.recv_bytes())


def outcome(function: Callable[[Any], object], argument: bytes) -> bytes:
    """Call the function on a pickled argument, and pickle its result or its error."""
    # A pipe's own pickler would put each small tensor in shared memory.
    try:
        return pickle.dumps((function(pickle.loads(argument)), None))
    except Exception as error:
        error.add_note(f"In process {os.getpid()}:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def opened(message: bytes) -> Any:
    """Return the result in an outcome, or raise its error."""
    result, error = pickle.loads(message)
    if error:
        raise error
    return result


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
