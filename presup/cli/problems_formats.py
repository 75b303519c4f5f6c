"""Lay out the outcomes of a problem set as text or JSON."""

import json
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from presup.cli.lexicon_text import WIDTH, counted
from presup.cli.terminal import one_line
from presup.inference.problems.running import Outcome
from presup.inference.problems.tally import Tally, breakdowns, tally
from presup.types import RESULT_FORMAT


def as_json(outcomes: Sequence[Outcome], new_failures: list[str] | None) -> str:
    """Return the tallies, and every problem whole with its outcome."""
    tables = {
        f"by_{grouping}": {name: each.to_dict() for name, each in groups.items()}
        for grouping, groups in breakdowns(outcomes).items()
    }
    record = {
        "format": RESULT_FORMAT,
        **tally(outcomes).to_dict(),
        "new_failures": new_failures,
        **tables,
        "results": [each.to_dict() for each in outcomes],
    }
    return json.dumps(record, indent=2, ensure_ascii=False) + "\n"


def as_text(outcomes: Sequence[Outcome], new_failures: list[str] | None) -> str:
    """Return the failures, what was left out, the tables and a summary."""
    blocks = [
        *(_failure(each) for each in outcomes if each.status == "failed"),
        _left_out(outcomes),
        *(_table(name, groups) for name, groups in breakdowns(outcomes).items() if groups),
        _summary(tally(outcomes), new_failures),
    ]
    return "\n".join(filter(None, ("".join(f"{one_line(x)}\n" for x in each) for each in blocks)))


def _failure(outcome: Outcome) -> Iterator[str]:
    problem = outcome.problem
    got = f"{outcome.predicted} ({outcome.label})"
    yield f"FAILED {problem.id}: expected {problem.answer}, got {got}"
    yield from (f"  P  {premise}" for premise in outcome.premises)
    yield f"  H  {outcome.hypothesis}"
    if outcome.evidence:
        yield f"  evidence: {outcome.evidence}"


def _left_out(outcomes: Sequence[Outcome]) -> Iterator[str]:
    groups: dict[str, list[str]] = defaultdict(list)
    for each in outcomes:
        if each.reason:
            status = each.status.replace("_", " ").capitalize()
            groups[f"{status}, {each.reason}"].append(each.problem.id)
    for heading, names in groups.items():
        line = f"{heading} ({len(names)}): {', '.join(names)}"
        yield from textwrap.wrap(line, WIDTH, subsequent_indent="  ", break_on_hyphens=False)


def _table(grouping: str, groups: dict[str, Tally]) -> Iterator[str]:
    heading = grouping.replace("_", " ")
    width = max(map(cell_len, (heading, *groups)))
    yield f"{heading:<{width}}  problems  scored  passed  accuracy"
    for name, each in groups.items():
        figures = f"{each.problems:>8}  {each.passed + each.failed:>6}  {each.passed:>6}"
        accuracy = "-" if each.accuracy is None else f"{each.accuracy}%"
        yield f"{set_cell_size(name, width)}  {figures}  {accuracy:>8}"


def _summary(total: Tally, new_failures: list[str] | None) -> Iterator[str]:
    accuracy = "" if total.accuracy is None else f" Accuracy {total.accuracy}%."
    yield (
        f"{counted(total.problems, 'problem')}: {total.passed} passed, {total.failed} failed, "
        f"{total.not_scored} not scored, {total.not_run} not run.{accuracy}"
    )
    if new_failures is not None:
        yield f"New failures since the baseline: {', '.join(new_failures) or 'none'}."
