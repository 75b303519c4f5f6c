"""Gathers the proposals and picks an edit for each, with the masked model if there is one."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from presup.pipeline import Pipeline
from presup.suggest.adverbs import missing_adverbs
from presup.suggest.articles import missing_articles
from presup.suggest.dangling import dangling_triggers
from presup.suggest.places import gap_at
from presup.suggest.proposal import Edit, Proposal
from presup.types import Suggestion

if TYPE_CHECKING:
    from presup.neural.masked import MaskedModel

# The model's log-odds are far too sure of themselves, so they only move the rules' own.
MODEL_WEIGHT = 0.25
# It has mostly read text in which an optional adverb is left out.
ADVERB_HANDICAP = 3.0


def suggest(pipeline: Pipeline, model: MaskedModel | None, text: str) -> list[Suggestion]:
    """Return the suggestions in the text's order. No two of them overlap."""
    finders = (missing_adverbs, missing_articles, dangling_triggers)
    parts = pipeline.read(text).sentences
    proposals = [proposal for part in parts for find in finders for proposal in find(part)]
    edits = [edit for proposal in proposals for edit in proposal.edits if edit.replacement]
    odds = _odds(model, text, edits) if model else {}
    found = {(best := _best(proposal, odds)).span: best for proposal in proposals}
    return sorted(found.values(), key=lambda suggestion: suggestion.span)


def _odds(model: MaskedModel, text: str, edits: list[Edit]) -> dict[Edit, float]:
    """Return each edit's log-odds against leaving the text as it is."""
    present = [text[slice(*edit.span)].lower() for edit in edits]
    gaps = [
        gap_at(text, edit.span, (edit.trigger, word) if word else (edit.trigger,))
        for edit, word in zip(edits, present, strict=True)
    ]
    return {
        edit: filling.logs[edit.trigger] - filling.logs[word]
        if word
        else filling.odds(edit.trigger) + ADVERB_HANDICAP
        for edit, word, filling in zip(edits, present, model.fill(gaps), strict=True)
    }


def _best(proposal: Proposal, odds: dict[Edit, float]) -> Suggestion:
    edit = max(proposal.edits, key=lambda each: odds.get(each, 0.0))
    logit = math.log(proposal.score / (1 - proposal.score)) + MODEL_WEIGHT * odds.get(edit, 0.0)
    score = round((1 + math.tanh(logit / 2)) / 2, 3)
    return Suggestion(
        edit.span, edit.replacement, proposal.reason, score, edit.trigger, proposal.antecedent
    )
