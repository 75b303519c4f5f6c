"""Sets aside the results that are more likely wrong than right."""

from dataclasses import replace

from presup.projection.projector import Projected
from presup.rules.builder import Outcome
from presup.scoring.scorer import EVEN_ODDS
from presup.types import DOUBTFUL, Skipped


def doubted(results: list[Projected]) -> list[Projected]:
    """Return a sentence's doubtful results, with the redundant ones that only sharpen them."""
    low = [each for each in results if each.presupposition.confidence < EVEN_ODDS]
    if not low:
        return []
    places = {(each.candidate.family, each.candidate.anchor) for each in low}
    redundant = (each for each in results if each.candidate.redundant)
    return low + [x for x in redundant if (x.candidate.family, x.candidate.anchor) in places]


def skipping(results: list[Projected], outcomes: list[Outcome]) -> list[Outcome]:
    """Return the outcomes, with a `Skipped` in the place of each of these results."""
    skipped = {
        id(found): Skipped(found.trigger, found.span, found.rule, found.family, DOUBTFUL)
        for found in (each.candidate for each in results)
    }
    return [
        replace(x, result=skipped[id(x.result)]) if id(x.result) in skipped else x for x in outcomes
    ]
