"""Speed beside spaCy alone, the gain from a second job, start-up times, and memory."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable
from itertools import cycle, islice
from pathlib import Path
from string import ascii_lowercase

from eval.report import Report
from eval.run import Run
from presup.parsing.models import load_pipeline

STOCK = "en_core_web_md"
REPEATS = 3
JOB_LINES = 10_000
MEMORY_LINES = (10_000, 100_000)
# Runs a command, and prints the peak memory of the largest of its processes.
_PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)"
)


def time_pipe(run: Run) -> Report:
    """Time `Engine.pipe` and stock spaCy's `nlp.pipe` in turn, on the same lines, in CPU time."""
    texts = [line.text for line in run.real_lines()]
    nlp = load_pipeline(STOCK)
    _drain(run.engine.pipe(texts[:50]))
    _drain(nlp.pipe(texts[:50]))
    rounds = [
        (
            _seconds(lambda: _drain(run.engine.pipe(texts)), time.process_time),
            _seconds(lambda: _drain(nlp.pipe(texts)), time.process_time),
        )
        for _ in range(REPEATS)
    ]
    own, bare = map(statistics.median, zip(*rounds, strict=True))
    figures = {
        "lines": len(texts),
        "words": sum(len(text.split()) for text in texts),
        "Engine.pipe, lines a second": len(texts) / own,
        "nlp.pipe, lines a second": len(texts) / bare,
        "Engine.pipe, % of nlp.pipe's speed": 100 * bare / own,
    }
    return Report(figures, [])


def time_start(run: Run) -> Report:
    """Time the command on one question in a new process, and give its memory. It needs Linux."""
    question = ["extract", "Why did you stop calling?", "--parser", run.parser]
    figures = {
        "presup extract, ms": _median_ms(lambda: _presup(*question)),
        "presup extract, peak MB": _peak_megabytes(question),
        "presup --help, ms": _median_ms(lambda: _presup("--help")),
    }
    return Report(figures, [])


def time_document(run: Run) -> Report:
    """Time `analyze` on tenths of the lines, each as one text, and on all of them as one."""
    texts = [line.text for line in run.real_lines()]
    tenths = ["\n\n".join(texts[start::10]) for start in range(10)]
    run.engine.analyze(tenths[0])
    apart = _seconds(lambda: _drain(map(run.engine.analyze, tenths)))
    whole = _seconds(lambda: run.engine.analyze("\n\n".join(tenths)))
    figures = {
        "words": sum(len(text.split()) for text in texts),
        "a tenth, seconds": apart / 10,
        "the whole, seconds": whole,
        "the whole, times a tenth's": 10 * whole / apart,
    }
    return Report(figures, [])


def time_jobs(run: Run) -> Report:
    """Time the whole command with one job and with two, and fail unless they write the same."""
    with tempfile.TemporaryDirectory() as name:
        source = _write_lines(run, Path(name), run.limit or JOB_LINES)
        outputs = {jobs: Path(name, f"{jobs}.jsonl") for jobs in (1, 2)}
        one, two = (
            _seconds(lambda: _presup(*_extract(run, source, output, jobs)))  # noqa: B023
            for jobs, output in outputs.items()
        )
        differ = outputs[1].read_bytes() != outputs[2].read_bytes()
    figures = {
        "lines": run.limit or JOB_LINES,
        "one job, seconds": one,
        "two jobs, seconds": two,
        "two jobs, % of one job's speed": 100 * one / two,
        "outputs that differ": int(differ),
    }
    return Report(figures, [], failed=differ)


def measure_memory(run: Run) -> Report:
    """Report the command's peak memory on a short and a long file. It needs Linux."""
    figures: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as name:
        for count in (run.limit,) if run.limit else MEMORY_LINES:
            source = _write_lines(run, Path(name), count)
            arguments = _extract(run, source, Path(name, "found.jsonl"), jobs=1)
            figures[f"peak MB, {count:,} lines"] = _peak_megabytes(arguments)
    return Report(figures, [])


def _write_lines(run: Run, folder: Path, count: int) -> Path:
    """Repeat real lines, each with a new word, as a corpus's vocabulary grows without end."""
    generator = random.Random(run.seed)
    lines = islice(cycle(line.text for line in run.real_lines()), count)
    path = folder / "lines.txt"
    with path.open("w", encoding="utf-8") as stream:
        for line in lines:
            name = "".join(generator.choices(ascii_lowercase, k=8)).capitalize()
            stream.write(f"{line} {name}.\n")
    return path


def _extract(run: Run, source: Path, output: Path, jobs: int) -> list[str]:
    files = ["-i", str(source), "-o", str(output)]
    return ["extract", *files, "--lines", "--parser", run.parser, "--jobs", str(jobs)]


def _presup(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "presup", *arguments], check=True, capture_output=True)


def _peak_megabytes(arguments: list[str]) -> int:
    command = [sys.executable, "-c", _PEAK, sys.executable, "-m", "presup", *arguments]
    return int(subprocess.check_output(command).split()[-1])


def _drain(results: Iterable[object]) -> None:
    deque(results, maxlen=0)


def _seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def _median_ms(work: Callable[[], object]) -> int:
    """Return the CPU time of the processes that the work starts."""

    def clock() -> float:
        return os.times().children_user + os.times().children_system

    return round(1000 * statistics.median(_seconds(work, clock) for _ in range(REPEATS)))
