"""Word a coverage report for the terminal. The HTML page shares its phrases."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

Record = Mapping[str, Any]

_WORDS_SHOWN = 20
_COUNTS_SHOWN = 12
_WIDTH = 100


def lines(report: Record) -> Iterator[str]:
    """Yield the report, or only the changes if it has a diff."""
    yield summary(report["totals"])
    sections = _diff_sections(report["diff"]) if report["diff"] else _sections(report)
    for section in sections:
        yield ""
        yield from section


def summary(totals: Record) -> str:
    """Say how large the corpus is and how much was found in it."""
    return (
        f"{_counted(totals['texts'], 'text')}, {_counted(totals['words'], 'word')}: "
        f"{_counted(totals['count'], 'presupposition')} "
        f"({totals['per_1000_words']:.1f} per 1,000 words) and {_counted(totals['gaps'], 'gap')}."
    )


def model_summary(model: Record) -> str:
    """Say how often the neural fallback was asked, and what became of its answers."""
    return (
        f"The model was asked about {_counted(model['asked'], 'sentence')}. Of its answers, "
        f"{model['kept']:,} kept and {model['rejected']:,} rejected."
    )


def diff_summary(diff: Record) -> str:
    """Say how many changes of each kind the overlay made."""
    counts = ", ".join(f"{changes['count']:,} {kind}" for kind, changes in diff.items())
    return f"Against the built-in lexicon: {counts}."


def listed(counts: Mapping[str, int]) -> str:
    """Name the first few of some ranked counts."""
    shown = ", ".join(f"{name} {count:,}" for name, count in islice(counts.items(), _COUNTS_SHOWN))
    rest = len(counts) - _COUNTS_SHOWN
    return f"{shown} and {rest:,} more" if rest > 0 else shown


def where(quote: Record) -> str:
    """Return `file:line` or `file:row`."""
    place = quote["place"]
    return f"{place['file']}:{place['line'] or place['row']}"


def standing(result: Record) -> str:
    """Name a result's rule and status."""
    return f"{result['rule']}, {result['status']}"


def columns_in_use(families: Sequence[Record], key: str) -> list[str]:
    """Return the embeddings, statuses or bands of confidence that some family has."""
    names = families[0][key] if families else ()
    return [name for name in names if any(family[key][name] for family in families)]


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _sections(report: Record) -> Iterator[Iterable[str]]:
    if families := report["families"]:
        yield _frequencies("family", families)
        yield _cross_table("Embedding", families, "embeddings")
        yield _cross_table("Status", families, "statuses")
        yield _cross_table("Confidence", families, "confidences")
        yield _frequencies("rule", report["rules"])
        yield _frequencies("word", report["words"], limit=_WORDS_SHOWN)
    if model := report["model"]:
        yield [model_summary(model), *_wrapped(listed(model["reasons"]))]
    for gaps in report["gaps"]:
        yield _gap_lines(gaps)
    if silent := report["never_fired"]:
        heading = f"Never fired: {len(silent)} of {report['totals']['rules']} rules"
        yield [heading, *_wrapped(", ".join(silent))]


def _frequencies(key: str, rows: Sequence[Record], limit: int | None = None) -> Iterator[str]:
    shown = rows[:limit]
    body = [[row[key], f"{row['count']:,}", f"{row['per_1000_words']:.2f}"] for row in shown]
    yield from _table([[key.capitalize(), "count", "per 1,000"], *body])
    if len(shown) < len(rows):
        yield f"and {len(rows) - len(shown):,} more, which --format json lists"


def _cross_table(heading: str, families: Sequence[Record], key: str) -> Iterator[str]:
    names = columns_in_use(families, key)
    body = [[row["family"], *(f"{row[key][name]:,}" for name in names)] for row in families]
    return _table([[heading, *names], *body])


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, others)])


def _gap_lines(gaps: Record) -> Iterator[str]:
    yield f"{_counted(gaps['count'], 'gap')}: {gaps['reason']}"
    yield from _wrapped(listed(gaps["words"]))
    yield from (_quoted(example["quote"]) for example in gaps["examples"])


def _diff_sections(diff: Record) -> Iterator[Iterable[str]]:
    yield [diff_summary(diff)]
    yield from (_change_lines(kind, changes) for kind, changes in diff.items() if changes["count"])


def _change_lines(kind: str, changes: Record) -> Iterator[str]:
    yield f"{kind.capitalize()}: {listed(changes['families'])}"
    for change in changes["examples"]:
        yield _quoted(change["quote"])
        if before := change["before"]:
            yield f"    - {before['text']}  ({standing(before)})"
        yield f"    {'-' if kind == 'lost' else '+'} {change['text']}  ({standing(change)})"
    if rest := changes["count"] - len(changes["examples"]):
        yield f"  and {rest:,} more, which --format csv lists"


def _quoted(quote: Record) -> str:
    return f"  {where(quote)}  {quote['left']}[{quote['trigger']}]{quote['right']}"


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent="  ", subsequent_indent="  ")
