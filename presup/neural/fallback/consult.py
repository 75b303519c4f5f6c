"""The generator proposes, and the engine and an NLI model verify."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING

from presup.neural.fallback.leftovers import leftovers_of, prompt_for, text_of
from presup.neural.fallback.negation_test import counterpart
from presup.neural.fallback.screening import RULE, Inquiry, Rejected, screen
from presup.neural.tasks import Draft, Pair
from presup.parsing.batches import batches
from presup.pipeline import Consultation, Pipeline, Reading, SentenceReading
from presup.projection.projector import Projected
from presup.types import Presupposition, Skipped

if TYPE_CHECKING:
    from presup.neural.models import Models
    from presup.neural.nli import Nli

BATCH_SENTENCES = 64
# Past this a sentence is mostly not words, and the models' memory grows with its square.
LONGEST_SENTENCE_BYTES = 1500
LEAST_ENTAILMENT = 0.5
# However sure the NLI model is, one kept sentence in four or five is wrong.
MOST_STRENGTH = 0.8


@dataclass(frozen=True)
class _Trial:
    """A draft that has passed so far, and the two sentences that it must follow from."""

    consultation: Consultation
    result: Presupposition
    sentence: str
    counterpart: str


def consult(pipeline: Pipeline, models: Models, readings: Iterable[Reading]) -> Iterator[Reading]:
    """Yield each reading with what came of asking about its leftovers: lazily and in batches."""
    for batch in batches(readings, lambda each: max(1, len(each.sentences)), BATCH_SENTENCES):
        inquiries = [list(_inquiries(reading)) for reading in batch]
        answers = iter(_ask(pipeline, models, list(chain(*inquiries))))
        for reading, own in zip(batch, inquiries, strict=True):
            unread = [*reading.unread, *map(_skipped, filter(_is_too_long, reading.sentences))]
            yield replace(reading, unread=unread, consultations=[next(answers) for _ in own])


def _inquiries(reading: Reading) -> Iterator[Inquiry]:
    for part in reading.sentences:
        if not _is_too_long(part) and (leftovers := leftovers_of(part)):
            yield Inquiry(part, leftovers, prompt_for(part, leftovers))


def _is_too_long(part: SentenceReading) -> bool:
    return len(text_of(part.sentence).encode()) > LONGEST_SENTENCE_BYTES


def _skipped(part: SentenceReading) -> Skipped:
    reason = f"the model is not asked about more than {LONGEST_SENTENCE_BYTES} bytes"
    return Skipped(*part.sentence.quote(part.sentence.words), RULE, "contextual", reason)


def _ask(pipeline: Pipeline, models: Models, inquiries: list[Inquiry]) -> list[Consultation]:
    # Both are loaded whatever the text, so that a missing one shows on the first call.
    generator, nli = models.generator, models.nli
    consultations = [Consultation() for _ in inquiries]
    proposals = generator.propose([inquiry.prompt for inquiry in inquiries])
    trials: list[_Trial] = []
    for inquiry, drafts, consultation in zip(inquiries, proposals, consultations, strict=True):
        trials += _screened(pipeline, inquiry, drafts, consultation)
    # The counterpart comes first because it rejects more.
    trials = _following(nli, trials, lambda trial: trial.counterpart, "fails the negation test")
    for trial in _following(nli, trials, lambda trial: trial.sentence, "does not follow"):
        trial.consultation.kept.append(trial.result)
    return consultations


def _screened(
    pipeline: Pipeline, inquiry: Inquiry, drafts: list[Draft], consultation: Consultation
) -> Iterator[_Trial]:
    passed: list[Projected] = []
    parses = pipeline.parser.parse([draft.text for draft in drafts])
    for draft, parsed in zip(drafts, parses, strict=True):
        try:
            projected = screen(inquiry, draft, parsed, passed)
        except Rejected as reason:
            consultation.rejected.append((draft.text, str(reason)))
            continue
        other = counterpart(projected.candidate.anchor)
        if other is None:
            consultation.rejected.append((draft.text, "cannot be tested"))
            continue
        passed.append(projected)
        result = replace(projected.presupposition, source="model", strength=MOST_STRENGTH)
        yield _Trial(consultation, result, inquiry.prompt.sentence, other)


def _following(
    nli: Nli, trials: list[_Trial], premise: Callable[[_Trial], str], failure: str
) -> list[_Trial]:
    """Return the trials that follow from their premise, each no stronger than it follows."""
    judgements = nli.judge([Pair("", premise(trial), trial.result.text) for trial in trials])
    passed = []
    for trial, judgement in zip(trials, judgements, strict=True):
        if judgement.follows < LEAST_ENTAILMENT:
            trial.consultation.rejected.append((trial.result.text, failure))
            continue
        strength = min(trial.result.strength, round(MOST_STRENGTH * judgement.follows, 3))
        passed.append(replace(trial, result=replace(trial.result, strength=strength)))
    return passed
