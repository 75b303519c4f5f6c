"""The generator proposes, and the engine and an NLI model verify."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from presup.discourse.stems import content
from presup.neural.fallback.leftovers import leftovers_of, uncovered
from presup.neural.fallback.negation_test import counterpart, questioned
from presup.neural.fallback.prompts import list_prompt_for, prompt_for, text_of
from presup.neural.fallback.screening import RULE, Inquiry, Rejected, screen
from presup.neural.folders import ModelFolder
from presup.neural.tasks import PRECONDITION, Draft, Pair, Prompt
from presup.parsing.batches import batches
from presup.pipeline import Consultation, Pipeline, Reading, SentenceReading
from presup.projection.projector import Projected
from presup.types import Presupposition, Skipped

if TYPE_CHECKING:
    from presup.neural.models import Models
    from presup.neural.nli import Nli

BATCH_SENTENCES = 512
# Past this a sentence is mostly not words, and the models' memory grows with its square.
LONGEST_SENTENCE_BYTES = 1500
# The NLI model's time grows with what it reads, and what blocks an inference is seldom far back.
CONTEXT_WORDS = 20
LEAST_ENTAILMENT = 0.5
# The NLI model sees some conflict between any two sentences that are about different things.
SURE_CONFLICT = 0.95
# A model's sentence is an inference from the world, which a speaker can more easily take back.
MOST_STRENGTH = 0.8


@dataclass(frozen=True)
class _Trial:
    """A draft that has passed so far, with the least probability that it has followed with."""

    inquiry: Inquiry
    draft: Draft
    projected: Projected
    counterpart: str | None
    follows: float = 1.0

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


def consult(pipeline: Pipeline, models: Models, readings: Iterable[Reading]) -> Iterator[Reading]:
    """Yield each reading with what came of asking about its leftovers: lazily and in batches."""
    folder, limit = models.folders["generator"], BATCH_SENTENCES * models.batches_at_once
    for batch in batches(readings, lambda each: max(1, len(each.sentences)), limit):
        inquiries = [[x for part in r.sentences for x in _inquiries(part, folder)] for r in batch]
        _ask(pipeline, models, [inquiry for own in inquiries for inquiry in own])
        for reading, own in zip(batch, inquiries, strict=True):
            unread = [*reading.unread, *map(_skipped, filter(_is_too_long, reading.sentences))]
            by_sentence = {each.part.sentence: each.consultation for each in own}
            yield replace(reading, unread=unread, consultations=list(by_sentence.values()))


def _inquiries(part: SentenceReading, folder: ModelFolder) -> list[Inquiry]:
    if _is_too_long(part):
        return []
    consultation = Consultation()
    if folder.format > 1:
        leftovers = leftovers_of(part, folder.predicates)
        return [Inquiry(part, [each], prompt_for(each), consultation) for each in leftovers]
    if leftovers := uncovered(part):
        return [Inquiry(part, leftovers, list_prompt_for(part, leftovers), consultation)]
    return []


def _is_too_long(part: SentenceReading) -> bool:
    return len(text_of(part.sentence).encode()) > LONGEST_SENTENCE_BYTES


def _skipped(part: SentenceReading) -> Skipped:
    reason = f"the model is not asked about more than {LONGEST_SENTENCE_BYTES} bytes"
    return Skipped(*part.sentence.quote(part.sentence.words), RULE, "contextual", reason)


def _ask(pipeline: Pipeline, models: Models, inquiries: list[Inquiry]) -> None:
    """Fill in each inquiry's consultation."""
    # Both are asked whatever the text, so that a missing one shows on the first call.
    proposals = models.generator.propose([inquiry.prompt for inquiry in inquiries])
    drafts = [(x, draft) for x, own in zip(inquiries, proposals, strict=True) for draft in own]
    trials = list(_screened(pipeline, drafts))
    # The counterpart comes first because it rejects more.
    trials = _following(models.nli, trials, lambda x: x.counterpart, "fails the negation test")
    trials = _following(models.nli, trials, lambda x: x.inquiry.prompt.sentence, "does not follow")
    for trial in _unblocked(models.nli, trials):
        consultation = trial.inquiry.consultation
        said = (content(each.text, pipeline.lexicon) for each in consultation.kept)
        if content(trial.draft.text, pipeline.lexicon) in said:
            consultation.rejected.append((trial.draft.text, "duplicate"))
        else:
            consultation.kept.append(_result(trial))


def _screened(pipeline: Pipeline, drafts: list[tuple[Inquiry, Draft]]) -> Iterator[_Trial]:
    parses = pipeline.parse_many(draft.text for _, draft in drafts)
    for (inquiry, draft), (_, parsed) in zip(drafts, parses, strict=True):
        try:
            projected = screen(inquiry, draft, parsed)
            yield _Trial(inquiry, draft, projected, _counterpart(inquiry, projected))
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
    nli: Nli, trials: list[_Trial], premise: Callable[[_Trial], str | None], failure: str
) -> list[_Trial]:
    """Return the trials that follow from their premise in its context, or that have none."""
    pairs = [trial.after(sentence) for trial in trials if (sentence := premise(trial))]
    judgements, passed = iter(nli.judge(pairs)), []
    for trial in trials:
        follows = next(judgements).follows if premise(trial) else 1.0
        if follows < LEAST_ENTAILMENT:
            trial.inquiry.consultation.rejected.append((trial.draft.text, failure))
        else:
            passed.append(replace(trial, follows=min(trial.follows, follows)))
    return passed


def _unblocked(nli: Nli, trials: list[_Trial]) -> Iterator[_Trial]:
    """Ask about the context by itself: beside the sentence, the NLI model overlooks it."""
    pairs = [Pair("", trial.earlier, trial.draft.text) for trial in trials if trial.earlier]
    judgements = iter(nli.judge(pairs))
    for trial in trials:
        if trial.earlier and next(judgements).conflicts >= SURE_CONFLICT:
            trial.inquiry.consultation.rejected.append((trial.draft.text, "blocked by the context"))
        else:
            yield trial


def _result(trial: _Trial) -> Presupposition:
    result = trial.projected.presupposition
    return replace(
        result,
        source="model",
        strength=round(MOST_STRENGTH * trial.follows, 3),
        confidence=round(result.confidence * trial.follows, 3),
    )
