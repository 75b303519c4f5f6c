"""The generator proposes, and the engine and an NLI model verify."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from presup.discourse.stems import content
from presup.neural.fallback.leftovers import leftovers_of, uncovered
from presup.neural.fallback.prompts import list_prompt_for, prompt_for, text_of
from presup.neural.fallback.screening import RULE, Inquiry
from presup.neural.fallback.trials import Trial, passed_trials
from presup.neural.folders import ModelFolder
from presup.parsing.batches import batches
from presup.pipeline import Consultation, Pipeline, Reading, SentenceReading
from presup.types import Presupposition, Skipped

if TYPE_CHECKING:
    from presup.neural.models import Models

BATCH_SENTENCES = 512
# Past this a sentence is mostly not words, and the models' memory grows with its square.
LONGEST_SENTENCE_BYTES = 1500
# A model's sentence is an inference from the world, which a speaker can more easily take back.
MOST_STRENGTH = 0.8


def consult(pipeline: Pipeline, models: Models, readings: Iterable[Reading]) -> Iterator[Reading]:
    """Yield each reading with what came of asking about its leftovers: lazily and in batches."""
    folder, limit = models.folders["generator"], BATCH_SENTENCES * models.batches_at_once
    for batch in batches(readings, lambda each: max(1, len(each.sentences)), limit):
        inquiries = [[x for part in r.sentences for x in inquiries_of(part, folder)] for r in batch]
        _ask(pipeline, models, [inquiry for own in inquiries for inquiry in own])
        for reading, own in zip(batch, inquiries, strict=True):
            unread = [*reading.unread, *map(_skipped, filter(_is_too_long, reading.sentences))]
            by_sentence = {each.part.sentence: each.consultation for each in own}
            yield replace(reading, unread=unread, consultations=list(by_sentence.values()))


def inquiries_of(part: SentenceReading, folder: ModelFolder) -> list[Inquiry]:
    """Return what this generator is asked about the sentence."""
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
    for trial in passed_trials(pipeline, models, inquiries):
        consultation = trial.inquiry.consultation
        said = (content(each.text, pipeline.lexicon) for each in consultation.kept)
        if content(trial.draft.text, pipeline.lexicon) in said:
            consultation.rejected.append((trial.draft.text, "duplicate"))
        else:
            consultation.kept.append(_result(trial))


def _result(trial: Trial) -> Presupposition:
    return replace(
        trial.projected.presupposition,
        source="model",
        strength=round(MOST_STRENGTH * trial.follows, 3),
        confidence=trial.confidence,
    )
