import os
import pickle
import signal
from itertools import count, islice
from multiprocessing import active_children
from multiprocessing.connection import Connection

import pytest

from presup import Engine, InputError, InputTypeError, WorkerError
from presup.parallel.processes import in_processes

TEXTS = [f"Why did you sell your {n} boats?" if n % 3 else "" for n in range(600)]


def test_two_jobs_give_what_one_gives_in_the_same_order(engine):
    found = list(engine.pipe(TEXTS, jobs=2))
    assert found == list(engine.pipe(TEXTS))
    assert found[599][0].text == "You sold your 599 boats."
    assert not active_children()


def test_an_endless_input_is_taken_only_as_fast_as_results_are(engine):
    taken = count()
    results = engine.pipe((f"Who rang bell {next(taken)}?" for _ in count()), jobs=2)
    assert len(list(islice(results, 3))) == 3
    results.close()
    assert next(taken) < 2000
    assert not active_children()


def test_a_worker_that_dies_is_an_error_and_not_a_gap(engine):
    results = engine.pipe(TEXTS * 20, jobs=2)
    next(results)
    os.kill(active_children()[0].pid, signal.SIGKILL)
    with pytest.raises(WorkerError, match="worker process died"):
        list(results)


def die_while_sending(batch):
    def send_half(pipe, data):
        os.write(pipe.fileno(), bytes(data)[: len(data) // 2])
        os.kill(os.getpid(), signal.SIGKILL)

    Connection._send = send_half
    return batch


def test_a_worker_that_dies_half_way_through_a_result_does_not_hang_the_run():
    with pytest.raises(WorkerError, match="worker process died"):
        list(in_processes(die_while_sending, [["x" * 100]], 2, uses_torch=False))
    assert not active_children()


@pytest.mark.parametrize("jobs", [0, -1, 1.5, "2", True])
def test_jobs_must_be_a_count(engine, jobs):
    with pytest.raises(InputError, match="jobs must be"):
        engine.pipe(TEXTS, jobs=jobs)


def test_a_text_that_is_no_string_is_refused(engine):
    with pytest.raises(InputTypeError):
        list(engine.pipe(["Who rang?", None], jobs=2))


def test_a_pickled_engine_takes_its_overlay_along(tmp_path):
    overlay = tmp_path / "mine.yaml"
    overlay.write_text("format: 1\nclasses: {factive_verb: [grok]}")
    sent = pickle.dumps(Engine(lexicon=overlay))
    overlay.unlink()
    assert len(sent) < 20_000
    assert [each.text for each in pickle.loads(sent).extract("I grok that it rained.")] == [
        "It rained."
    ]
