"""Turns rows into the very prompts that a generator will meet in use."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from presup.discourse.stems import content, restates
from presup.errors import InputError
from presup.inference.embed import embed
from presup.neural.fallback.leftovers import (
    Leftover,
    has_precondition,
    leftovers_of,
    nearest,
    uncovered,
)
from presup.neural.fallback.prompts import prompt_for
from presup.neural.tasks import PRECONDITION, Prompt
from presup.neural.training.rows import GeneratorRow, ListRow, TriggerRow
from presup.pipeline import Pipeline

Example = tuple[Prompt, tuple[str, ...]]

# Longer sentences embed less naturally, and cost more to learn from.
LONGEST_EMBEDDED_WORDS = 20
FRAMES = ("denial", "query", "guess", "wordy supposition")
# As the cleaner leaves them for the prompts that are asked in use.
STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def examples_of(pipeline: Pipeline, rows: Sequence[GeneratorRow]) -> list[Example]:
    """Return an example for each marked trigger, and for each leftover of the other rows."""
    examples: list[Example] = []
    for row in rows:
        examples += [_marked(row)] if isinstance(row, TriggerRow) else _unmarked(pipeline, row)
    return examples


def with_embeddings(
    pipeline: Pipeline, rows: Sequence[GeneratorRow], seed: int
) -> list[GeneratorRow]:
    """Return the rows, and each short unmarked statement once more under an embedding."""
    chooser = random.Random(seed)
    embedded = (
        replace(row, premise=chooser.choice(variants))
        for row in rows
        if isinstance(row, ListRow) and (variants := _variants(pipeline, row.premise))
    )
    return [*rows, *embedded]


def taught_predicates(pipeline: Pipeline, examples: Sequence[Example]) -> list[str]:
    """Return the verbs that mostly had a precondition, and that the gate would not let through."""
    events = [(prompt, answer) for prompt, answer in examples if prompt.wanted == PRECONDITION]
    parses = pipeline.parse_many(prompt.sentence for prompt, _ in events)
    votes = Counter[str]()
    for (prompt, answer), (_, parsed) in zip(events, parses, strict=True):
        for word in (word for sentence in parsed.sentences for word in sentence.words):
            is_marked = word.span[0] == len(prompt.before) and word.pos == "VERB"
            if is_marked and not has_precondition(word):
                key = " ".join([word.lemma, *(each.lower for each in word.dependents("prt"))])
                votes[key] += 1 if answer else -1
    unasked = pipeline.lexicon.words("unasked_verb")
    return sorted(key for key, balance in votes.items() if balance > 0 and key not in unasked)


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


def _marked(row: TriggerRow) -> Example:
    text, (start, end) = row.premise.translate(STRAIGHT_QUOTES), row.span
    context = row.context.translate(STRAIGHT_QUOTES)
    prompt = Prompt(context, text[:start], text[start:end], text[end:], row.wanted)
    return prompt, tuple(map(_as_sentence, row.presuppositions))


def _unmarked(pipeline: Pipeline, row: ListRow) -> Iterator[Example]:
    """Give each listed sentence that no rule gave to the leftover that it bears on most."""
    lexicon = pipeline.lexicon
    parts = pipeline.read(row.premise, [row.context] if row.context else []).sentences
    answers: dict[Leftover, list[str]] = {each: [] for part in parts for each in leftovers_of(part)}
    possible = [*answers, *(each for part in parts for each in uncovered(part))]
    known = [content(each.presupposition.text, lexicon) for p in parts for each in p.projected]
    for text in row.presuppositions if possible else ():
        words = content(text, lexicon)
        if not any(restates(words, other) for other in known):
            known.append(words)
            answers.setdefault(nearest(possible, words), []).append(_as_sentence(text))
    return ((prompt_for(leftover), tuple(answer)) for leftover, answer in answers.items())


def _as_sentence(text: str) -> str:
    text = text.translate(STRAIGHT_QUOTES)
    return text[0].upper() + text[1:] + "." * text[-1].isalnum()
