"""The batching that feeds a GPU, with a plain function in the model's place."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import active_children

import pytest

from presup import InputError
from presup.parallel.gathering import Gathered, growing
from presup.parallel.processes import in_processes
from presup.parallel.worker import ask_parent


def run_while_busy(calls):
    """Make the other calls while the first is at work. Return the futures, and the batches run."""
    batches, started, go_on = [], threading.Event(), threading.Event()

    def work(items):
        batches.append(sorted(items))
        started.set()
        assert go_on.wait(30)
        return [12 // item for item in items]

    gathered = Gathered(work)
    with ThreadPoolExecutor(len(calls)) as threads:
        futures = [threads.submit(gathered, calls[0])]
        assert started.wait(30)
        futures += [threads.submit(gathered, each) for each in calls[1:]]
        while len(gathered._waiting) < len(calls):
            time.sleep(0.001)
        go_on.set()
    return futures, batches


def test_a_lone_call_runs_at_once_and_those_that_waited_run_as_one():
    futures, batches = run_while_busy([[1], [2, 3], [], [6, 4]])
    assert [each.result() for each in futures] == [[12], [6, 4], [], [2, 3]]
    assert batches == [[1], [2, 3, 4, 6]]


def test_a_fault_reaches_only_the_caller_whose_it_is():
    futures, _ = run_while_busy([[1], [2], [0], [3]])
    assert isinstance(futures.pop(2).exception(), ZeroDivisionError)
    assert [each.result() for each in futures] == [[12], [6], [4]]


def test_batches_grow_to_a_limit_and_keep_their_order():
    joined = list(growing(([n] for n in range(13)), 4))
    assert joined == [[0], [1, 2], [3, 4, 5, 6], [7, 8, 9, 10], [11, 12]]


def relay(batch):
    return [(os.getpid(), *ask_parent(item)) for item in batch]


def serve(item):
    if item < 0:
        raise InputError("below zero")
    return os.getpid(), item * 2


def test_workers_are_served_by_their_parent_in_order():
    found = list(in_processes(relay, ([n] for n in range(40)), 2, uses_torch=False, serve=serve))
    assert [each[1:] for each in found] == [(os.getpid(), 2 * n) for n in range(40)]
    assert os.getpid() not in {each[0] for each in found}
    assert not active_children()


def test_the_parents_error_comes_back_through_the_worker():
    with pytest.raises(InputError, match="below zero"):
        list(in_processes(relay, [[1], [-1]], 2, uses_torch=False, serve=serve))
