"""What a benchmark returns, and how it is printed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

Figure = int | float | None


@dataclass(frozen=True)
class Breakdown:
    """A table with one row of figures per group."""

    headings: Sequence[str]
    rows: Mapping[str, Sequence[Figure]]


@dataclass(frozen=True)
class Report:
    """A benchmark's headline figures, its tables, and the items that it got wrong."""

    figures: Mapping[str, Figure]
    breakdowns: Sequence[Breakdown]
    misses: Sequence[str] = field(default_factory=list)
    failed: bool = False


def percent(part: float, whole: float) -> float | None:
    """Return a percentage, or None of nothing."""
    return 100 * part / whole if whole else None


def share(outcomes: Iterable[bool]) -> float | None:
    """Return the percentage that are true."""
    counted = list(outcomes)
    return percent(sum(counted), len(counted))


def shares_by_group(headings: Sequence[str], outcomes: Iterable[tuple[str, bool]]) -> Breakdown:
    """Tabulate each group's size and the percentage of it that is true."""
    groups: dict[str, list[bool]] = {}
    for group, outcome in sorted(outcomes):
        groups.setdefault(group, []).append(outcome)
    return Breakdown(headings, {name: (len(group), share(group)) for name, group in groups.items()})


def describe_miss(text: str, **details: object) -> str:
    """Lay out a wrong item for reading."""
    return "\n".join([text, *(f"    {name}: {value}" for name, value in details.items())])


def print_report(name: str, report: Report, *, show_misses: bool) -> None:
    """Print the tables as Markdown, so that they can go into the docs as they are."""
    console = Console(width=200)
    console.out(f"## {name}", highlight=False)
    if show_misses or report.failed:
        for miss in report.misses:
            console.out(miss, highlight=False)
    headline = {label: [figure] for label, figure in report.figures.items()}
    for breakdown in (Breakdown(("measure", "value"), headline), *report.breakdowns):
        table = Table(breakdown.headings[0], box=box.MARKDOWN)
        for heading in breakdown.headings[1:]:
            table.add_column(heading, justify="right")
        for group, figures in breakdown.rows.items():
            table.add_row(Text(group), *map(_show, figures))
        console.print(table)


def _show(figure: Figure) -> str:
    if figure is None:
        return "-"
    return f"{figure:.1f}" if isinstance(figure, float) else f"{figure:,}"
