"""Turn rows into the lines of the record, each with its cite, leaving out headers and footers."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from presup.transcript.labels import find_label, opens_speech
from presup.transcript.line import Line
from presup.transcript.numbering import Run, numbered_runs
from presup.transcript.omissions import is_prose
from presup.transcript.page_numbers import lone_page_number, number_pages
from presup.transcript.rows import SCAN, Row
from presup.transcript.running_heads import head_shape, marks_page, witness_in_head

_DIGITS = re.compile(r"\d+")
_MARGIN_DEPTH = 6
_EDGE_DEPTH = 3
_NUMBER_COLUMN = 15


@dataclass(slots=True)
class _Page:
    body: list[tuple[int, Row]] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)


def spoken_lines(rows: list[Row]) -> list[Line]:
    """Return the lines between the margins of every page."""
    runs = numbered_runs(rows)
    # A numbered list in a speech does not make the transcript one of numbered lines.
    labelled = sum(opens_speech(numbered.text) for run in runs for numbered in run)
    if labelled > sum(opens_speech(row.text) for row in rows) / 4:
        lines = _numbered_lines(rows, runs)
    else:
        lines = _unnumbered_lines(_without_number_columns(rows, runs))
    return [
        replace(line, cite=f"page {scan[1]}", kind="scan")
        if (scan := SCAN.fullmatch(line.text))
        else line
        for line in lines
    ]


def _numbered_lines(rows: list[Row], runs: list[Run]) -> list[Line]:
    ends = [-1, *(run[-1].position for run in runs)]
    starts = [*(run[0].position for run in runs), len(rows)]
    gaps = [rows[end + 1 : start] for end, start in zip(ends, starts, strict=True)]
    pages = []
    for run, (above, below) in zip(runs, pairwise(gaps), strict=True):
        footer_ends = next((at for at, row in enumerate(below) if row.after_form_feed), None)
        feeds = [
            at for at, row in enumerate([*above, rows[run[0].position]]) if row.after_form_feed
        ]
        header = [row.text for row in above[max(feeds, default=0) :][-_MARGIN_DEPTH:]]
        footer = [row.text for row in below[:footer_ends][:_MARGIN_DEPTH]]
        pages.append(_Page(_numbered_body(rows, run), header, footer))
    _lift_numbered_heads(pages)
    numbers = _printed_numbers(pages)
    if numbers is None and len(pages) > 1:
        numbers = list(range(1, len(pages) + 1))
    repeats = Counter(_DIGITS.sub("", row.text) for gap in gaps for row in gap)
    margins = {text for text, count in repeats.items() if count >= max(2, len(runs) / 4)}
    lines = _between_pages(gaps[0], margins, None)
    for order, (run, page) in enumerate(zip(runs, pages, strict=True)):
        prefix = rows[run[0].position].page
        lines += _cited(page, prefix if prefix or not numbers else numbers[order], is_numbered=True)
        lines += _between_pages(gaps[order + 1], margins, lines[-1].cite if lines else None)
    return lines


def _numbered_body(rows: list[Row], run: Run) -> list[tuple[int, Row]]:
    """Return the rows with their numbers; a single-spaced row shares the number above it."""
    by_position = {numbered.position: numbered for numbered in run}
    body = []
    number, after_blank = 0, False
    for position in range(run[0].position, run[-1].position + 1):
        text = rows[position].text
        if position in by_position:
            _, number, text = by_position[position]
        if text:
            body.append((number, Row(text, rows[position].file_line, after_blank, False)))
        after_blank = not text
    return body


def _lift_numbered_heads(pages: list[_Page]) -> None:
    """Move a header that is printed on line 1, as some courts have it, out of the body."""
    tops = [page.body[0][1].text if page.body and page.body[0][0] == 1 else "" for page in pages]
    shapes = [None, *map(head_shape, tops), None]
    for order, (page, top) in enumerate(zip(pages, tops, strict=True)):
        before, shape, after = shapes[order : order + 3]
        if (shape and shape in (before, after)) or witness_in_head(top):
            page.header.append(top)
            del page.body[0]


def _between_pages(gap: list[Row], margins: set[str], cite: str | None) -> list[Line]:
    """Leave out margins and word indexes. Keep an excerpt pasted in, and mark other prose."""
    labels = [
        label
        for row in gap
        if opens_speech(row.text)
        and (label := find_label(row.text))
        and label.rest.endswith((".", "?"))
    ]
    if {"Q", "A"} <= {label.kind for label in labels} or len(
        {label.name for label in labels if label.style == "known"}
    ) > 1:
        return _unnumbered_lines(gap)

    def is_stray(text: str) -> bool:
        is_speech = opens_speech(text) and text.endswith((".", "?"))
        return (is_speech or is_prose(text)) and _DIGITS.sub("", text) not in margins

    return [
        Line(row.text, cite or str(row.file_line), row.file_line, kind="stray")
        for row in gap
        if is_stray(row.text) or SCAN.fullmatch(row.text)
    ]


def _without_number_columns(rows: list[Row], runs: list[Run]) -> list[Row]:
    """Drop line numbers that copying has set in a block of their own, apart from the words."""
    dropped: set[int] = set()
    for run in runs:
        if len(run) >= _NUMBER_COLUMN and not any(numbered.text for numbered in run):
            dropped.update(numbered.position for numbered in run)
    kept = []
    form_feed = False
    for position, row in enumerate(rows):
        form_feed |= row.after_form_feed
        if position not in dropped:
            kept.append(Row(row.text, row.file_line, row.after_blank, form_feed))
            form_feed = False
    return kept


def _unnumbered_lines(rows: list[Row]) -> list[Line]:
    sheets = _split_sheets([row for row in rows if row.text])
    repeats = Counter(
        shape
        for sheet in sheets
        for shape in {head_shape(row.text) for row in sheet[:_EDGE_DEPTH] + sheet[-_EDGE_DEPTH:]}
        if shape
    )

    def is_margin(text: str) -> bool:
        return (
            marks_page(text)
            or (len(sheets) > 1 and lone_page_number(text))
            or witness_in_head(text) is not None
            or repeats[head_shape(text) or ""] >= max(2, len(sheets) / 4)
        )

    pages = []
    for sheet in sheets:
        start, end = 0, len(sheet)
        while start < end and is_margin(sheet[start].text):
            start += 1
        while start < end and is_margin(sheet[end - 1].text):
            end -= 1
        texts = [row.text for row in sheet]
        pages.append(_Page(list(enumerate(sheet[start:end], 1)), texts[:start], texts[end:]))
    pages = _share_margins(pages, [sheet[0].after_form_feed for sheet in sheets])
    numbers = _printed_numbers(pages)
    if numbers is None and any(sheet[0].after_form_feed for sheet in sheets[1:]):
        numbers = list(range(1, len(pages) + 1))
    return [
        line
        for order, page in enumerate(pages)
        for line in _cited(page, numbers[order] if numbers else None)
    ]


def _split_sheets(rows: list[Row]) -> list[list[Row]]:
    has_form_feeds = any(row.after_form_feed for row in rows)
    counted = [] if has_form_feeds else [row for row in rows if _is_small_number(row.text)]
    steps = sum(int(later.text) == int(earlier.text) + 1 for earlier, later in pairwise(counted))
    bare_markers = {id(row) for row in counted} if steps >= max(1, len(counted) / 2) else set()
    sheets: list[list[Row]] = []
    for row in rows:
        is_marker = not has_form_feeds and (id(row) in bare_markers or marks_page(row.text))
        if not sheets or row.after_form_feed or is_marker:
            sheets.append([])
        sheets[-1].append(row)
    return sheets


def _is_small_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 6


def _share_margins(pages: list[_Page], after_form_feed: list[bool]) -> list[_Page]:
    """Without a form feed, a marker may as well close the page above as open the one below."""
    for (above, below), is_certain in zip(pairwise(pages), after_form_feed[1:], strict=True):
        if not is_certain:
            above.footer = below.header = above.footer + below.header
    return [page for page in pages if page.body]


def _printed_numbers(pages: list[_Page]) -> list[int] | None:
    return number_pages([page.header for page in pages], [page.footer for page in pages])


def _cited(page: _Page, number: int | None, *, is_numbered: bool = False) -> list[Line]:
    head = next(filter(witness_in_head, reversed(page.header)), None)
    return [
        Line(
            row.text,
            str(row.file_line) if number is None else f"{number}:{line}",
            row.file_line,
            row.after_blank,
            head,
            is_numbered,
        )
        for line, row in page.body
    ]
