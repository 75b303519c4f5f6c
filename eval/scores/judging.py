"""Draws results for a judge who sees none of their scores, and scores the judgements."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest
from statistics import fmean
from typing import Any

from eval.scores.measures import area_under_curve, calibration_error
from eval.scores.passages import Passage
from presup.engine import Engine
from presup.types import Presupposition

GENRES = {
    "web text": ("ewt",),
    "edited prose": ("squad", "gum"),
    "courtroom speech": ("hearings", "depositions"),
}
# So much of each source is read, and so much is shown to either side of a trigger.
CHARACTERS_READ = 150_000
BEFORE, AFTER = 600, 300
QUESTIONS = {
    "granted": "Does the text really take this for granted, and not assert, ask or suppose it?",
    "grammatical": "Is it a good English sentence?",
    "standalone": "Can it be checked without the text: no open he, it or that? I and you are fine.",
}

Drawn = tuple[str, Passage, Presupposition]
Record = Mapping[str, Any]


def draw(
    engine: Engine, sources: Mapping[str, list[Passage]], count: int, seed: int
) -> list[Drawn]:
    """Return results of `extract` in equal shares by genre, half of them not existential."""
    generator = random.Random(seed)
    pools: list[list[Drawn]] = []
    for genre, names in GENRES.items():
        passages = [each for name in names for each in _some(sources[name], generator)]
        results = zip(passages, engine.pipe(each.text for each in passages), strict=True)
        found = [(genre, passage, each) for passage, listed in results for each in listed]
        generator.shuffle(found)
        pools.append([each for each in found if each[2].kind != "existential"])
        pools.append([each for each in found if each[2].kind == "existential"])
    drawn = list(islice(filter(None, chain(*zip_longest(*pools))), count))
    generator.shuffle(drawn)
    return drawn


def _some(passages: list[Passage], generator: random.Random) -> Iterator[Passage]:
    characters = 0
    for passage in generator.sample(passages, len(passages)):
        if characters < CHARACTERS_READ:
            characters += len(passage.text)
            yield passage


def in_context(passage: Passage, found: Presupposition) -> str:
    """Return the words around a trigger, which is in double brackets."""
    text, (start, end) = passage.text, found.span
    marked = f"{text[max(0, start - BEFORE) : start]}[[{text[start:end]}]]{text[end : end + AFTER]}"
    return " ".join(marked.split())


def item(number: int, drawn: Drawn) -> Record:
    """Return what the judge sees."""
    _, passage, found = drawn
    return {"id": number, "context": in_context(passage, found), "presupposition": found.text}


def answer(number: int, drawn: Drawn) -> Record:
    """Return what is kept from the judge."""
    genre, _, found = drawn
    return {"id": number, "genre": genre, **found.to_dict()}


def report(key: Sequence[Record], judgements: Sequence[Record]) -> Iterator[str]:
    """Yield the shares that were judged true, and how well the scores foretold them."""
    judged = {each["id"]: each for each in judgements}
    for each in key:
        if any(judged.get(each["id"], {}).get(name) not in {True, False} for name in QUESTIONS):
            raise ValueError(f"Item {each['id']} needs true or false for {', '.join(QUESTIONS)}.")
    parts = {
        "all": list(key),
        "existential": [each for each in key if each["kind"] == "existential"],
        "other": [each for each in key if each["kind"] != "existential"],
        **{genre: [each for each in key if each["genre"] == genre] for genre in GENRES},
    }
    yield f"{'':<18}{'count':>6}" + "".join(f"{name:>13}" for name in QUESTIONS)
    for name, part in parts.items():
        if part:
            shares = (fmean(judged[each["id"]][asked] for each in part) for asked in QUESTIONS)
            yield f"{name:<18}{len(part):>6}" + "".join(f"{share:>13.1%}" for share in shares)
    verdicts, scores = [judged[each["id"]] for each in key], [each["confidence"] for each in key]
    for name, truths in {
        "granted": [each["granted"] for each in verdicts],
        "granted and grammatical": [each["granted"] and each["grammatical"] for each in verdicts],
    }.items():
        yield (
            f"confidence against {name}: AUC {area_under_curve(truths, scores):.3f}, "
            f"calibration error {calibration_error(truths, scores):.3f}, "
            f"mean {fmean(scores):.3f} for {fmean(truths):.3f} true"
        )
    agreed = fmean(each["standalone"] == judged[each["id"]]["standalone"] for each in key)
    yield f"standalone agrees with the judge on {agreed:.1%}"
