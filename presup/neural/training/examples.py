"""Turns rows into the very prompts and pairs that a model will meet in use."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from presup.discourse.stems import content, restates
from presup.errors import InputError
from presup.inference.embed import embed
from presup.neural.fallback.leftovers import leftovers_of, prompt_for, text_of
from presup.neural.tasks import Prompt
from presup.neural.training.rows import ListRow
from presup.pipeline import Pipeline

Example = tuple[Prompt, tuple[str, ...]]

# Longer sentences embed less naturally, and cost more to learn from.
LONGEST_EMBEDDED_WORDS = 20
WITHHELD_SHARE = 0.35
# A long result would teach the model to copy clauses.
LONGEST_WITHHELD_WORDS = 7
FRAMES = ("denial", "query", "guess", "wordy supposition")


def examples_of(pipeline: Pipeline, rows: Sequence[ListRow]) -> list[Example]:
    """Return an example for each sentence with leftovers: what is listed and no rule gave."""
    return [example for row in rows for example in _examples(pipeline, row)]


def enriched_examples(pipeline: Pipeline, rows: Sequence[ListRow], seed: int) -> list[Example]:
    """Return the rows' examples, and each short statement's once more under an embedding."""
    chooser = random.Random(seed)
    embedded = [
        replace(row, premise=chooser.choice(variants))
        for row in rows
        if (variants := _variants(pipeline, row.premise))
    ]
    return [_withholding(example, chooser) for example in examples_of(pipeline, [*rows, *embedded])]


def _withholding(example: Example, chooser: random.Random) -> Example:
    """Now and then move one of the rules' results into the answer, as if its rule had abstained."""
    prompt, answer = example
    short = [text for text in prompt.known if len(text.split()) <= LONGEST_WITHHELD_WORDS]
    if not short or chooser.random() >= WITHHELD_SHARE:
        return example
    withheld = chooser.choice(short)
    known = tuple(text for text in prompt.known if text != withheld)
    return replace(prompt, known=known), (*answer, withheld)


def _variants(pipeline: Pipeline, text: str) -> list[str]:
    """Return the natural embeddings: those without a frame like "it is not the case that"."""
    if len(text.split()) > LONGEST_EMBEDDED_WORDS:
        return []
    try:
        variants = embed(pipeline, text).values()
    except InputError:
        return []
    frames = [pipeline.lexicon.wording(name) for name in FRAMES]
    return [
        variant for variant in variants if not any(frame in variant.lower() for frame in frames)
    ]


def _examples(pipeline: Pipeline, row: ListRow) -> Iterator[Example]:
    lexicon = pipeline.lexicon
    parts = pipeline.read(row.premise, [row.context] if row.context else []).sentences
    if not parts:
        return
    said = [content(text_of(part.sentence), lexicon) for part in parts]
    known = [content(each.presupposition.text, lexicon) for p in parts for each in p.projected]
    answers: list[list[str]] = [[] for _ in parts]
    for text in row.presuppositions:
        words = content(text, lexicon)
        if not any(restates(words, other) for other in known):
            known.append(words)
            shared = [len(words & sentence) for sentence in said]
            answers[shared.index(max(shared))].append(_as_sentence(text))
    for part, answer in zip(parts, answers, strict=True):
        if leftovers := leftovers_of(part):
            yield prompt_for(part, leftovers), tuple(answer)


def _as_sentence(text: str) -> str:
    text = text.replace("’", "'")
    return text[0].upper() + text[1:] + "." * text[-1].isalnum()
