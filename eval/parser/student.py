"""A small pipeline of spaCy's own components, whose tagger, parser and names share one encoder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy
import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import fix_random_seed

WIDTH = 96
# Multiples of the first pipeline's rows, so that each word still finds its own.
ROWS = [20_000, 1000, 2500, 2500, 50, 50]
# The documents from which the parser takes its moves.
LABEL_SAMPLE = 15_000


def new_student(first: Language, docs: Sequence[Doc], depth: int, hidden: int) -> Language:
    """Return a pipeline whose encoder starts as that of `first`, with more rows and layers."""
    fix_random_seed(0)
    student = spacy.blank("en")
    encoder = first.config.interpolate()["components"]["tok2vec"]["model"]
    encoder["embed"]["rows"], encoder["encode"]["depth"] = ROWS, depth
    student.add_pipe("tok2vec", config={"model": encoder})
    listener = {"@architectures": "spacy.Tok2VecListener.v1", "width": WIDTH, "upstream": "tok2vec"}
    student.add_pipe("tagger", config={"model": {"tok2vec": listener}})
    for name, width in (("parser", hidden), ("ner", 48)):
        student.add_pipe(name, config={"model": {"tok2vec": listener, "hidden_width": width}})
    for name in ("tagger", "ner"):
        for label in first.pipe_labels[name]:
            student.get_pipe(name).add_label(label)  # type: ignore[attr-defined]
    sample = docs[:: len(docs) // LABEL_SAMPLE + 1]
    examples = [Example(Doc(student.vocab, [each.text for each in doc]), doc) for doc in sample]
    student.initialize(lambda: examples)
    student.vocab.lookups = first.vocab.lookups
    for name in ("attribute_ruler", "lemmatizer"):
        student.add_pipe(name, source=first, before="ner")
    _inherit(layers(student, "tok2vec"), layers(first, "tok2vec"))
    return student


def save(student: Language, folder: Path) -> None:
    """Write the pipeline without the words that it has met, which are only slow to load."""
    student.meta.update(name="presup", version="1.0.0", author="The presup authors", license="MIT")
    student.meta["description"] = "presup's parser for questions and speech: see its model card."
    student.to_disk(folder)
    (folder / "vocab/strings.json").write_text("[]", encoding="utf-8")
    spacy.load(folder).to_disk(folder)


def layers(nlp: Language, component: str) -> list[Any]:
    """Return the layers of a component that have weights, in the order in which they run."""
    model = nlp.get_pipe(component).model  # type: ignore[attr-defined]
    return [layer for layer in model.walk(order="dfs_pre") if layer.param_names]


def _inherit(targets: list[Any], sources: list[Any]) -> None:
    """Copy the weights, so that the larger encoder at first gives what the smaller one gave."""
    for layer, source in zip(targets, sources, strict=False):
        for name in layer.param_names:
            layer.set_param(name, numpy.resize(source.get_param(name), layer.get_param(name).shape))
    for layer in targets[len(sources) :]:
        if layer.has_param("G"):
            layer.get_param("G").fill(0)
