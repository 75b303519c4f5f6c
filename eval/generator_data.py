"""Writes the rows that the shipped generator is trained on, as JSON Lines. Each marks a trigger."""

import ast
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import click

from eval.corpora import NOPE
from eval.holdout import HELD_OUT, Folds, records
from eval.labelled_text import labelled_rows
from presup.engine import Engine
from presup.english.syntax.tree import Word
from presup.neural.fallback.leftovers import leftovers_of
from presup.neural.tasks import PRECONDITION

Row = dict[str, Any]

NOPE_LONGEST_WORDS = 45
# What each of NOPE's types asks for, and the words that trigger it where the row does not say.
# The complements of its "clause-embedding predicates" are mostly not presupposed.
NOPE_TYPES = {
    "change_of_state": (PRECONDITION, ""),
    "re_verbs": (PRECONDITION, ""),
    "temporal_adverbs": ("adverbial", ""),
    "aspectual_verbs": ("aspectual", ""),
    "implicative_predicates": ("implicative", ""),
    "comparatives": ("comparative", "than"),
    "clefts": ("cleft", "it"),
    "embedded_question": ("question", "who what which where when why how"),
}
ROWS_A_RULE, CONFIDENT = 40, 0.85


def nope_rows(engine: Engine, data: Path) -> Iterator[Row]:
    """Yield the items that raters agreed with, less what is held out."""
    folds = Folds.of(data, engine.pipeline.lexicon)
    items = [
        (meta, row["hypothesis"])
        for row in records(data / NOPE)
        if row["label"] == "E"
        and (meta := row["metadata"])["trigger_type"] in NOPE_TYPES
        and folds.fold(meta["target_sentence"]) != HELD_OUT
        and len(meta["target_sentence"].split()) <= NOPE_LONGEST_WORDS
    ]
    parses = engine.pipeline.parse_many(meta["target_sentence"] for meta, _ in items)
    for (meta, hypothesis), (text, parsed) in zip(items, parses, strict=True):
        words = [word for sentence in parsed.sentences for word in sentence.words]
        wanted = NOPE_TYPES[meta["trigger_type"]][0]
        if trigger := _nope_trigger(meta, words):
            yield _row(text, trigger.span, wanted, [hypothesis], meta["context2"])


def _nope_trigger(meta: Row, words: list[Word]) -> Word | None:
    """A negated row names the trigger as its original had it, so only the start is sure."""
    named = ast.literal_eval(meta["trigger_data"])
    if cues := NOPE_TYPES[meta["trigger_type"]][1]:
        forms = named.get("embedded_question", cues).lower().split()
        return next((w for w in words if w.lower in cues.split() and w.lower in forms), None)
    [form, *_] = (named.get("predicate") or named.get("preposition") or "-").lower().split()
    alike = (w for w in words if w.pos == "VERB" and len(form) > 4 and w.lower[:4] == form[:4])
    return next(chain((w for w in words if w.lower == form), alike), None)


def rule_rows(engine: Engine, labelled: list[Row]) -> Iterator[Row]:
    """Yield some of the rules' own confident results on real sentences."""
    texts = list(dict.fromkeys(row["input"] for row in labelled))
    random.Random(0).shuffle(texts)
    rows = defaultdict(list)
    for text, results in zip(texts, engine.pipe(texts), strict=True):
        for found in results:
            is_asked = found.kind != "existential" and found.family != "relative"
            if is_asked and found.confidence >= CONFIDENT:
                wanted = PRECONDITION if found.family == "change_of_state" else found.family
                rows[found.rule].append(_row(text, found.span, wanted, [found.text], ""))
    return chain.from_iterable(each[:ROWS_A_RULE] for each in rows.values())


def own_rows(engine: Engine) -> Iterator[Row]:
    """Yield the project's own sentences, as far as the gate finds one event in them."""
    folder = Path(__file__).parent
    yield from records(folder / "blocking.jsonl")
    rows = records(folder / "contextual.jsonl")
    for row, reading in zip(rows, engine.read_many(row["input"] for row in rows), strict=True):
        leftovers = [each for part in reading.sentences for each in leftovers_of(part)]
        if [each.wanted for each in leftovers] == [PRECONDITION]:
            yield row | {"span": leftovers[0].span}


def _row(text: str, span: tuple[int, int], wanted: str, output: list[str], context: str) -> Row:
    return {"context": context, "input": text, "span": span, "wanted": wanted, "output": output}


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
def main(data: Path) -> None:
    """Print the rows."""
    engine, labelled = Engine(), list(labelled_rows(data))
    parts = (labelled, own_rows(engine), nope_rows(engine, data), rule_rows(engine, labelled))
    for row in chain(*parts):
        click.echo(json.dumps(row))


if __name__ == "__main__":
    main()
