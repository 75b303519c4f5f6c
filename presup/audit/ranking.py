"""Which premises are findings, and in what order. The weights are in lexicons/findings.yaml."""

from dataclasses import dataclass, field
from typing import NamedTuple

from presup.audit.contestable import is_openly_asked
from presup.audit.premises import Assumed
from presup.audit.record import Said, Settlement
from presup.lexicon.words import Lexicon
from presup.projection.strength import Features, logistic, weigh
from presup.types import Response

BEFORE, AFTER = "question_weights", "answer_weights"


@dataclass(eq=False)
class Checked:
    """A premise as it stood when it was asked. One with no `weight` is not contestable as such.

    It is `given` if earlier testimony has all its words, and `let_pass` is where it first passed.
    """

    premise: Assumed
    settlement: Settlement | None = None
    is_set_aside: bool = False
    weight: float = 0
    nearest: Said | None = None
    is_given: bool = False
    let_pass: int | None = None
    features: Features = field(default_factory=dict)

    @property
    def is_established(self) -> bool:
        return self.settlement is not None and self.settlement.bearing == "supports"

    @property
    def is_contradicted(self) -> bool:
        return self.settlement is not None and self.settlement.bearing == "contradicts"


class Weighed(NamedTuple):
    """Findings are ordered field by field, so that what was denied comes first."""

    flagged: bool
    is_contradicted: bool
    score: float


CLEAR = Weighed(False, False, 0.0)
# The least weight where counsel or the witness, who were there, objected in so many words.
OBJECTED = Weighed(True, False, 0.8)


def is_open(standing: Checked, response: Response) -> bool:
    """Tell whether it is left to the learned weights: contestable, and not accepted or denied."""
    if response == "conceded" or not standing.features:
        return False
    if standing.is_established or standing.is_contradicted or is_openly_asked(standing.premise):
        return False
    return response in {"denied", "resisted"} or not (standing.is_given or standing.let_pass)


def weighed(standing: Checked, response: Response, features: Features) -> Weighed:
    """Weigh a premise by the question, the record and the answer."""
    lexicon = standing.premise.anchor.lexicon
    chance = _chance(features, AFTER, lexicon)
    if standing.is_contradicted:
        return Weighed(True, True, chance)
    if not is_open(standing, response):
        return CLEAR
    factor = standing.weight or float(response == "denied")
    return _against_bar(min(1, factor * chance), AFTER, lexicon)


def foreseen(features: Features, lexicon: Lexicon) -> Weighed:
    """Weigh a question that still waits for its answer, by the chance that it is rejected."""
    return _against_bar(_chance(features, BEFORE, lexicon), BEFORE, lexicon)


def _against_bar(score: float, table: str, lexicon: Lexicon) -> Weighed:
    return Weighed(score >= float(lexicon.tables["finding_thresholds"][table][0]), False, score)


def _chance(features: Features, table: str, lexicon: Lexicon) -> float:
    return logistic(weigh({"bias": 1, **features}, table, lexicon))
