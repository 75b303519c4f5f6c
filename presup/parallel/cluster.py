"""Workers of a Dask cluster."""

from __future__ import annotations

import pickle
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from importlib.metadata import version
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from presup.errors import PresupError, WorkerError
from presup.parallel.ordering import Batch, Result, in_order

if TYPE_CHECKING:
    from distributed import Client, Future

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 120
# A worker's threads share its one engine, and take turns.
_turn = threading.Lock()


def on_cluster(
    task: Callable[[Batch], list[Result]], batches: Iterable[Batch], address: str
) -> Iterator[Result]:
    """Yield the task's results for each batch. Dask gives a lost worker's batches to another."""
    with _connected(address) as client:
        # Sent as a task and not as data, so that the scheduler can supply it again.
        sent = client.submit(bytes, pickle.dumps(task), pure=False)

        def submit(batch: Batch) -> _Submitted:
            # In a list of its own, Dask would search every text for the key of another task.
            work = sent, version("presup"), pickle.dumps(batch)
            return _Submitted(client.submit(_run, *work, pure=False), address)

        yield from in_order(submit, batches, lambda: _worker_count(client, address))


def _connected(address: str) -> Client:
    if find_spec("distributed") is None:
        raise WorkerError("A cluster needs its extra: install presup again as 'presup[cluster]'.")
    from distributed import Client
    from distributed.comm import get_address_host_port

    try:
        # A client that is given a malformed address cannot even be closed.
        get_address_host_port(address)
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise WorkerError(
            f"Cannot reach a Dask scheduler at {address}: give its address as tcp://HOST:PORT."
        ) from error
    try:
        client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
    except TimeoutError as error:
        client.close()
        raise WorkerError(f"The scheduler at {address} has no workers.") from error
    return client


def _worker_count(client: Client, address: str) -> int:
    try:
        return max(1, len(client.nthreads()))
    except (OSError, AttributeError) as error:
        raise WorkerError(f"The scheduler at {address} has gone.") from error


class _Submitted:
    """A future whose failures are worded for the user."""

    def __init__(self, future: Future, address: str) -> None:
        self._future, self._address = future, address

    def result(self) -> list[Any]:
        try:
            return list(self._future.result())
        except PresupError:
            raise
        except Exception as error:  # Whatever a worker raises comes back as it is.
            raise WorkerError(
                f"The cluster at {self._address} failed ({type(error).__name__}): check that it "
                "is up, and that its scheduler and workers have this version of presup."
            ) from error


def _run(task: bytes, wanted_version: str, batch: bytes) -> list[Any]:
    if version("presup") != wanted_version:
        raise WorkerError(f"A worker has presup {version('presup')}, and not {wanted_version}.")
    with _turn:
        results: list[Any] = _loaded(task)(pickle.loads(batch))
    return results


@lru_cache(maxsize=1)
def _loaded(task: bytes) -> Any:
    return pickle.loads(task)
