"""Write a corpus's coverage as a report or a concordance."""

from collections.abc import Iterator
from typing import Any, TextIO

from presup.cli import coverage_text
from presup.cli.coverage_survey import Survey
from presup.cli.html_page import render_page
from presup.cli.terminal import one_line
from presup.documents.writers import TABLE_FORMATS, json_line, write_records
from presup.types import RESULT_FORMAT
from presup.workbench.coverage.occurrences import Hit, Miss, position

_SHARED_COLUMNS = (
    "format file line row start end left trigger right word family rule status embeddings strength"
    " text"
).split()
# Later columns come last, so that a program which counts columns keeps working.
_SCORE_COLUMNS = ("confidence", "salience")
_CONCORDANCE_COLUMNS = (*_SHARED_COLUMNS, "reason", *_SCORE_COLUMNS)
_CHANGE_COLUMNS = (
    *_SHARED_COLUMNS,
    *"change before_text before_family before_rule before_status".split(),
    *_SCORE_COLUMNS,
)


def write_coverage(survey: Survey, stream: TextIO, format_name: str, title: str) -> None:
    """Write a concordance's rows as they are found, or any other format once the corpus is read."""
    if format_name in {*TABLE_FORMATS, "jsonl"}:
        columns = _CHANGE_COLUMNS if survey.baseline else _CONCORDANCE_COLUMNS
        rows = (
            {name: row.get(name) for name in columns} for row in map(_flattened, _records(survey))
        )
        write_records(rows, stream, format_name, columns)
        return
    report = survey.report()
    if format_name == "json":
        stream.write(json_line({"format": RESULT_FORMAT, **report}) + "\n")
    elif format_name == "html":
        stream.write(render_page("coverage", title=title, report=report, wording=coverage_text))
    else:
        stream.writelines(one_line(line).rstrip() + "\n" for line in coverage_text.lines(report))


def _records(survey: Survey) -> Iterator[dict[str, Any]]:
    for found, changes in survey:
        if survey.baseline:
            yield from (change.to_dict() for change in changes)
        else:
            rows: list[Hit | Miss] = [*found.hits, *found.gaps]
            yield from (row.to_dict() for row in sorted(rows, key=position))


def _flattened(record: dict[str, Any]) -> dict[str, Any]:
    quote = record["quote"]
    start, end = quote["place"]["span"]
    return {
        **record,
        **quote,
        **quote["place"],
        **{f"before_{name}": value for name, value in (record.get("before") or {}).items()},
        "format": RESULT_FORMAT,
        "start": start,
        "end": end,
        "embeddings": " ".join(record.get("embeddings", ())),
    }
