"""The order in which findings are shown."""

from collections.abc import Mapping
from typing import NamedTuple

from presup.audit.asking import Asking
from presup.projection.projector import Projected
from presup.types import Assumption, Response

# A fight shows that the point matters, and a concession leaves little to object to.
RESPONSE_FACTORS: Mapping[Response | None, float] = {
    "denied": 1.5,
    "resisted": 1.5,
    "conceded": 0.35,
}
OBJECTED = 1.5
# What is said openly, in a preamble or as the point of a leading question, is hardly smuggled in.
IN_THE_OPEN = 0.6
# A sentence that breaks off or runs on is the likeliest to have been misread.
LONGEST_TRUSTED, TANGLED = 50, 0.55
# "Still" and "again" mostly point back to what both sides have just gone through.
POINTS_BACK = 0.55


class Priority(NamedTuple):
    """Compared field by field: denied before new, then events and states before things."""

    is_denied: bool
    is_event: bool
    weight: float


def priority(
    assumption: Assumption, found: Projected, severity: float, asking: Asking, objected: bool
) -> Priority:
    """Weigh a contestable assumption by how it was put and how it was met."""
    weight = severity * RESPONSE_FACTORS.get(assumption.response, 1) * (OBJECTED if objected else 1)
    is_put = assumption.family == "factive" and asking.form in {"leading", "check"}
    anchor = found.candidate.anchor
    if is_put or anchor.sentence is not asking.sentence:
        weight *= IN_THE_OPEN
    if assumption.family == "factive" and anchor.has_child("i"):
        weight *= IN_THE_OPEN
    words = anchor.sentence.words
    if len(words) > LONGEST_TRUSTED or any(word.text == "—" for word in words):
        weight *= TANGLED
    if assumption.family == "iterative" and assumption.record != "denied":
        weight *= POINTS_BACK
    return Priority(assumption.record == "denied", found.candidate.kind != "existential", weight)
