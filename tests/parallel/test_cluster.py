"""A real scheduler and two real worker processes, on this machine's loopback address."""

import os
import signal
import socket
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from presup import WorkerError
from presup.cli import main
from presup.parallel import cluster as module

TEXTS = [f"Why did you sell your {n} boats?" for n in range(1300)]


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as running:
        yield running


def test_a_worker_killed_mid_run_changes_nothing(engine, cluster):
    with Client(cluster, set_as_default=False) as client:
        victim = next(iter(client.run(os.getpid).values()))
    results = engine.pipe(TEXTS, scheduler=cluster.scheduler_address)
    found = [next(results)]
    os.kill(victim, signal.SIGKILL)
    assert [*found, *results] == list(engine.pipe(TEXTS))


def test_the_command_sends_the_overlay_along(cluster, tmp_path, monkeypatch):
    # The workers were started in another folder, where the overlay's name means nothing.
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text("format: 1\nclasses: {factive_verb: [grok]}")
    Path("q.txt").write_text("I grok that it rained.\nWho rang?\n")
    arguments = ["extract", "-i", "q.txt", "--lexicon", "mine.yaml", "-o"]
    assert main([*arguments, "far.csv", "--scheduler", cluster.scheduler_address]) == 0
    assert main([*arguments, "near.csv"]) == 0
    assert "It rained." in Path("far.csv").read_text()
    assert Path("far.csv").read_text() == Path("near.csv").read_text()


def test_a_scheduler_that_does_not_answer_is_named(engine, monkeypatch):
    monkeypatch.setattr(module, "CONNECT_SECONDS", 1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(WorkerError, match=f"Cannot reach a Dask scheduler at {address}"):
            list(engine.pipe(TEXTS, scheduler=address))
