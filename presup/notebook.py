"""Shows results in Jupyter: the text with its triggers marked, above a table."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from presup.check.report import Report
    from presup.types import Presupposition, Skipped

# A notebook stores its outputs, and a whole book would make it unusable.
MAX_ROWS = 100
MAX_CHARACTERS = 10_000
# From so many results on, the claims come first and the background is folded.
LONG_LIST = 12
_SCORES = ("strength", "confidence", "salience")
# Lone surrogates, which cannot be saved; controls; and overrides of the text's direction.
_UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARK_STYLE = "background:#ffe49a;color:#1d2430"


def to_html(text: str, found: Sequence[Presupposition], skipped: Sequence[Skipped] = ()) -> str:
    """Return a fragment of HTML in which all that comes from the text is escaped."""
    parts = [f'<p style="white-space:pre-wrap">{"".join(_marked(text, found))}</p>']
    if not found:
        parts.append("<p><em>No presuppositions.</em></p>")
    elif len(found) < LONG_LIST:
        parts += _results(found)
    else:
        parts += _folded(sorted(found, key=lambda each: -each.salience))
    if skipped:
        parts += _table(("skipped", "reason"), [(each.trigger, each.reason) for each in skipped])
    return _fragment(parts)


def report_to_html(report: Report) -> str:
    """Return a fragment with a question's verdict, and each premise beside its evidence."""
    rows = [
        (
            each.text,
            each.verdict,
            f"{each.score:.2f}",
            " ".join(f"[{x.origin} {x.stance}] {x.text}" for x in each.evidence),
        )
        for each in report.premises
    ]
    parts = [f"<p>{_escaped(report.question[:MAX_CHARACTERS])}</p>"]
    parts.append(f"<p><strong>{report.verdict}</strong>, risk {report.risk:.2f}</p>")
    parts += _table(("premise", "verdict", "score", "evidence"), rows) if rows else []
    parts += [f"<p><em>{_escaped(x)}</em></p>" for x in (report.correction, *report.unread) if x]
    return _fragment(parts)


def _fragment(parts: Sequence[str]) -> str:
    # Without these classes, MathJax typesets whatever stands between two dollar signs.
    return f'<div class="presup tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _folded(ranked: Sequence[Presupposition]) -> Iterator[str]:
    if claims := [each for each in ranked if not each.is_background]:
        yield from _results(claims)
    if background := ranked[len(claims) :]:
        yield "<details>" if claims else "<details open>"
        yield f"<summary>Background: {len(background):,}</summary>"
        yield from _results(background)
        yield "</details>"


def _results(found: Sequence[Presupposition]) -> Iterator[str]:
    rows = [
        (
            each.trigger,
            each.text,
            each.family,
            f"{each.status}, redundant" if each.redundant else each.status,
            *(f"{getattr(each, name):.2f}" for name in _SCORES),
        )
        for each in found
    ]
    return _table(("trigger", "presupposition", "family", "status", *_SCORES), rows)


def _marked(text: str, found: Sequence[Presupposition]) -> Iterator[str]:
    """Cut the text at every trigger's edges, since triggers may overlap."""
    length = min(len(text), MAX_CHARACTERS)
    visible = [each for each in found if each.span[0] < length]
    edges = {0, length, *(min(edge, length) for each in visible for edge in each.span)}
    for start, end in pairwise(sorted(edges)):
        words = _escaped(text[start:end])
        notes = "\n".join(each.text for each in visible if each.span[0] <= start < each.span[1])
        if notes:
            yield f'<mark style="{_MARK_STYLE}" title="{_escaped(notes)}">{words}</mark>'
        else:
            yield words
    if length < len(text):
        yield "…"


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    yield f"<table><thead>{_row('th', headings)}</thead><tbody>"
    yield from (_row("td", row) for row in rows[:MAX_ROWS])
    yield "</tbody></table>"
    if len(rows) > MAX_ROWS:
        yield f"<p><em>And {len(rows) - MAX_ROWS:,} more.</em></p>"


def _row(tag: str, cells: Sequence[str]) -> str:
    inner = "".join(f'<{tag} style="text-align:left">{_escaped(cell)}</{tag}>' for cell in cells)
    return f"<tr>{inner}</tr>"


def _escaped(text: str) -> str:
    return escape(_UNSHOWABLE.sub(" ", text))
