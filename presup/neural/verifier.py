"""Where the rules cannot tell, the NLI model holds a claim against the store's best sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from presup.neural.tasks import Pair

if TYPE_CHECKING:
    from presup.neural.nli import Nli

# Well within what the model takes, however the words are cut into tokens.
LONGEST_CLAIM = 600


class Support(NamedTuple):
    """The probabilities that a claim follows from its evidence, and that it conflicts with it."""

    follows: float
    conflicts: float


class Verifier:
    """The one way from a store to the NLI model. `Store.nearest` finds the evidence."""

    def __init__(self, nli: Nli) -> None:
        self._nli = nli

    def weigh(self, cases: Sequence[tuple[str, str]]) -> list[Support]:
        """Judge each pair of evidence and a claim, all in one batch."""
        distinct = list(dict.fromkeys(cases))
        pairs = [Pair(evidence, "", claim[:LONGEST_CLAIM]) for evidence, claim in distinct]
        shares = (judgement.logs.exp().tolist() for judgement in self._nli.judge(pairs))
        judged = {case: Support(x[0], x[2]) for case, x in zip(distinct, shares, strict=True)}
        return [judged[case] for case in cases]
