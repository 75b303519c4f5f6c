"""Counts outcomes: in all, and by section, phenomenon, inference type and answer."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from presup.inference.problems.problem import Problem
from presup.inference.problems.running import Outcome
from presup.types import Result

UNSTATED = "(none)"
# FraCaS names its phenomena only in its subsections' headings.
GROUPINGS: dict[str, Callable[[Problem], Sequence[str | None]]] = {
    "section": lambda problem: [problem.section],
    "phenomenon": lambda problem: problem.phenomena or [problem.subsection],
    "inference_type": lambda problem: [problem.inference_type],
    "answer": lambda problem: [problem.answer],
}


@dataclass(frozen=True)
class Tally(Result):
    """`accuracy` is the percentage that passed of those that were scored."""

    problems: int
    passed: int
    failed: int
    not_scored: int
    not_run: int
    accuracy: float | None


def tally(outcomes: Iterable[Outcome]) -> Tally:
    """Count the outcomes of each status."""
    counts = Counter(outcome.status for outcome in outcomes)
    passed, failed = counts["passed"], counts["failed"]
    accuracy = round(100 * passed / (passed + failed), 1) if passed + failed else None
    return Tally(counts.total(), passed, failed, counts["not_scored"], counts["not_run"], accuracy)


def breakdowns(outcomes: Sequence[Outcome]) -> dict[str, dict[str, Tally]]:
    """Return each grouping's tallies, in the file's order. One that it never uses is empty."""
    found = {}
    for grouping, names_of in GROUPINGS.items():
        groups: dict[str, list[Outcome]] = defaultdict(list)
        for outcome in outcomes:
            for name in names_of(outcome.problem):
                groups[name or UNSTATED].append(outcome)
        is_used = set(groups) != {UNSTATED}
        found[grouping] = {name: tally(group) for name, group in groups.items() if is_used}
    return found
