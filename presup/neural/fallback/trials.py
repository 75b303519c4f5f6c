"""Tries the generator's drafts: by the screens, by the NLI model, and by a fitted confidence."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from presup.neural.fallback.negation_test import counterpart, questioned
from presup.neural.fallback.screening import Inquiry, Rejected, screen
from presup.neural.folders import SHIPPED
from presup.neural.tasks import PRECONDITION, Draft, Pair, Prompt
from presup.pipeline import Pipeline
from presup.projection.projector import Projected
from presup.scoring.scorer import probability
from presup.scoring.signs import BASE, Signs

if TYPE_CHECKING:
    from presup.neural.models import Models
    from presup.neural.nli import Nli

WEIGHTS_FILE = SHIPPED / "confidence.json"
LEAST_CONFIDENCE = 0.8
# Closer to 0 or 1 than this, a model's probability is only rounding.
MARGIN = 0.001
# The NLI model's time grows with what it reads, and what blocks an inference is seldom far back.
CONTEXT_WORDS = 20
LEAST_ENTAILMENT = 0.5
# The NLI model sees some conflict between any two sentences that are about different things.
SURE_CONFLICT = 0.95


@dataclass(frozen=True)
class Trial:
    """A draft that has passed so far, with the least probability that it has followed with."""

    inquiry: Inquiry
    draft: Draft
    projected: Projected
    counterpart: str | None
    follows: float = 1.0

    @property
    def signs(self) -> Signs:
        """What `python -m eval.fit_drafts` weighs."""
        return {
            BASE: 1.0,
            "wording": math.log(max(MARGIN, self.draft.confidence)),
            "belief": _log_odds(self.draft.belief),
            "follows": _log_odds(self.follows),
            "precondition": float(self.inquiry.wants(PRECONDITION)),
        }

    @property
    def confidence(self) -> float:
        """The chance that the draft is well formed, and is taken for granted."""
        return probability(self.signs, _weights())

    def reject(self, reason: str) -> None:
        self.inquiry.consultation.rejected.append((self.draft.text, reason))

    def after(self, sentence: str) -> Pair:
        return Pair(_recent(self.inquiry.prompt.context), sentence, self.draft.text)

    @property
    def earlier(self) -> str:
        """What has been said before the clause, where that could block a precondition."""
        prompt = self.inquiry.prompt
        if not isinstance(prompt, Prompt) or prompt.wanted != PRECONDITION:
            return ""
        return _recent(f"{prompt.context} {prompt.before.rpartition(';')[0]}")


def _recent(text: str) -> str:
    return " ".join(text.split()[-CONTEXT_WORDS:])


def _log_odds(chance: float) -> float:
    chance = min(max(chance, MARGIN), 1 - MARGIN)
    return math.log(chance / (1 - chance))


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))


def passed_trials(
    pipeline: Pipeline, models: Models, inquiries: list[Inquiry], least: float = LEAST_CONFIDENCE
) -> list[Trial]:
    """Return the drafts that pass. Each of the others is noted in its inquiry's consultation."""
    # Both are asked whatever the text, so that a missing one shows on the first call.
    proposals = models.generator.propose([inquiry.prompt for inquiry in inquiries])
    drafts = [(x, draft) for x, own in zip(inquiries, proposals, strict=True) for draft in own]
    # The NLI model can only lower the confidence, so it is spared what is too low already.
    trials = list(_confident(_screened(pipeline, drafts), least))
    # The counterpart comes first because it rejects more.
    trials = _following(models.nli, trials, lambda x: x.counterpart, "fails the negation test")
    trials = _following(models.nli, trials, lambda x: x.inquiry.prompt.sentence, "does not follow")
    return list(_unblocked(models.nli, list(_confident(trials, least))))


def _confident(trials: Iterable[Trial], least: float) -> Iterator[Trial]:
    for trial in trials:
        if trial.confidence < least:
            trial.reject("unsure")
        else:
            yield trial


def _screened(pipeline: Pipeline, drafts: list[tuple[Inquiry, Draft]]) -> Iterator[Trial]:
    parses = pipeline.parse_many(draft.text for _, draft in drafts)
    for (inquiry, draft), (_, parsed) in zip(drafts, parses, strict=True):
        try:
            projected = screen(inquiry, draft, parsed)
            yield Trial(inquiry, draft, projected, _counterpart(inquiry, projected))
        except Rejected as reason:
            inquiry.consultation.rejected.append((draft.text, str(reason)))


def _counterpart(inquiry: Inquiry, projected: Projected) -> str | None:
    """Return None where the sentence is its own test, as a question is."""
    if not inquiry.wants(PRECONDITION):
        # The denial of one clause would leave out the trigger, which often stands in another.
        return questioned(inquiry.part.sentence)
    other = counterpart(projected.candidate.anchor)
    if other is None and not projected.operators:
        raise Rejected("cannot be tested")
    return other


def _following(
    nli: Nli, trials: list[Trial], premise: Callable[[Trial], str | None], failure: str
) -> list[Trial]:
    """Return the trials that follow from their premise in its context, or that have none."""
    pairs = [trial.after(sentence) for trial in trials if (sentence := premise(trial))]
    judgements, passed = iter(nli.judge(pairs)), []
    for trial in trials:
        follows = next(judgements).follows if premise(trial) else 1.0
        if follows < LEAST_ENTAILMENT:
            trial.reject(failure)
        else:
            passed.append(replace(trial, follows=min(trial.follows, follows)))
    return passed


def _unblocked(nli: Nli, trials: list[Trial]) -> Iterator[Trial]:
    """Ask about the context by itself: beside the sentence, the NLI model overlooks it."""
    pairs = [Pair("", trial.earlier, trial.draft.text) for trial in trials if trial.earlier]
    judgements = iter(nli.judge(pairs))
    for trial in trials:
        if trial.earlier and next(judgements).conflicts >= SURE_CONFLICT:
            trial.reject("blocked by the context")
        else:
            yield trial
