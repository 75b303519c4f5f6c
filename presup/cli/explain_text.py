"""Lays an explanation out as lines of text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from presup.cli.terminal import one_line
from presup.types import Status

if TYPE_CHECKING:
    from presup.workbench.explain_results import (
        ExplainedMatch,
        ExplainedSentence,
        Explanation,
        ProjectionSteps,
    )

SIGNS_SHOWN = 4
MEANINGS: dict[Status, str] = {
    "projected": "nothing binds, satisfies or denies it",
    "given": "the context says it already",
    "contradicted": "the context denies it",
    "filtered": "it is satisfied inside the sentence or a supposition",
    "plugged": "it is only the reported speaker's or believer's",
    "cancelled": "it is denied, doubted or prevented",
    "bound": "it holds a variable that a quantifier binds",
}


def explanation_lines(explanation: Explanation) -> Iterator[str]:
    """Yield the lines, with an empty one between sections."""
    sections = [section for sentence in explanation.sentences for section in _sections(sentence)]
    sections += [
        [f"Not read: characters {each.span[0]} to {each.span[1]}, since {each.reason}"]
        for each in explanation.unread
    ]
    for position, section in enumerate(sections):
        yield from ["", *section] if position else section


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [list(map(one_line, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [("  " + "  ".join(map(str.ljust, row, widths))).rstrip() for row in cells]


def _sections(sentence: ExplainedSentence) -> Iterator[list[str]]:
    heads = ["", *(f"{word.number} {word.word}" for word in sentence.words)]
    rows = [
        (str(w.number), w.word, w.lemma, w.tag, w.pos, w.dep, heads[w.head]) for w in sentence.words
    ]
    yield [
        f"Sentence: {sentence.text}",
        *_aligned([("", "word", "lemma", "tag", "pos", "dep", "head"), *rows]),
        f"  repairs: {', '.join(sentence.repairs) or 'none'}",
    ]
    for match in sentence.matches:
        yield [f"Match: {match.rule} at '{match.word}' ({match.where})", *_aligned(_steps(match))]
    if not sentence.matches:
        yield ["No rule matched."]
    for miss in sentence.near_misses:
        yield [f"Near miss: {miss.rule} at '{miss.word}'", *(f"  {each}" for each in miss.failed)]


def _steps(match: ExplainedMatch) -> list[tuple[str, str]]:
    rows = []
    if match.captures:
        rows.append(("captures", ", ".join(f"{n} = {w}" for n, w in match.captures.items())))
    previous: str | None = ""
    for edit in match.edits:
        heading = f"slot {edit.slot}" if edit.slot else "template"
        rows.append((heading if edit.slot != previous else "", f"{edit.step} -> {edit.value}"))
        previous = edit.slot
    if match.skipped:
        rows.append(("skipped", match.skipped))
    if match.overridden_by:
        rows.append(("overridden by", match.overridden_by))
    if match.projection:
        rows += [*_projection(match.projection), *_scores(match.projection)]
    return rows


def _projection(steps: ProjectionSteps) -> Iterator[tuple[str, str]]:
    result = steps.result
    yield "gives", result.text + (" (redundant)" if result.redundant else "")
    yield "operators", " > ".join(f"{o.kind} at '{o.word}'" for o in steps.operators) or "none"
    yield "status", f"{result.status}: {MEANINGS[result.status]}"
    if result.antecedent:
        yield "antecedent", result.antecedent
    if result.holder:
        yield "holder", result.holder
    if not steps.weights:
        yield "strength", f"{result.strength:.2f}, set by the status"
        return
    hardness = "soft" if steps.soft else "hard"
    yield "strength", f"{result.strength:.2f}, for a {hardness} trigger with prior {steps.prior:g}"
    yield "log-odds", _weighed(steps.weights.items())


def _scores(steps: ProjectionSteps) -> Iterator[tuple[str, str]]:
    result = steps.result
    for name, score, weights in (
        ("confidence", result.confidence, steps.confidence_weights),
        ("salience", result.salience, steps.salience_weights),
    ):
        yield name, f"{score:.2f}, chiefly from {_weighed(islice(weights.items(), SIGNS_SHOWN))}"
    yield "standalone", "yes" if result.standalone else "no: a word points out of it"


def _weighed(weights: Iterable[tuple[str, float]]) -> str:
    return "; ".join(f"{name} {weight:+.2f}" for name, weight in weights)
