"""Trains the student's own weights in place, with torch in bfloat16 for speed."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy
import torch
from spacy.language import Language
from spacy.tokens import Doc
from torch.nn import functional

from eval.parser.moves import BREAK, NOBODY, parser_steps, recogniser_steps
from eval.parser.student import WIDTH, layers
from presup.parsing.batches import batches

BATCH_TOKENS = 2000
RATE = 2e-3
WARM_UP = 0.02
DROPOUT = 0.1
# A word that is seen n times is hidden with the chance HIDING / (HIDING + n), as if it were new.
HIDING = 0.7
# spaCy parts documents by a blank row for each layer. Two nearly do, and questions are short.
BLANK_ROWS = 2
WEIGHTS = {"tagger": 1.0, "parser": 1.0, "ner": 0.5}


@dataclass(frozen=True)
class Encoded:
    """A parse as arrays: each token's features, and the steps of each component."""

    features: Any
    steps: dict[str, Any]

    def __len__(self) -> int:
        return len(self.features)


class Trainer:
    """Does in torch what the student's layers do in thinc, on the very same arrays."""

    def __init__(self, student: Language) -> None:
        torch.manual_seed(0)
        self._layers = {name: layers(student, name) for name in ("tok2vec", *WEIGHTS)}
        self._weights = {
            layer.id: {
                name: torch.from_numpy(layer.get_param(name)).requires_grad_()
                for name in layer.param_names
            }
            for layer in chain(*self._layers.values())
        }
        self._tables = [each for each in self._layers["tok2vec"] if each.name == "hashembed"]
        self._attributes = student.config["components"]["tok2vec"]["model"]["embed"]["attrs"]
        self._moves = {name: _moves(student.get_pipe(name)) for name in WEIGHTS}
        self._mask = functional.dropout(torch.ones(50 * BATCH_TOKENS, WIDTH), DROPOUT)

    def encode(self, doc: Doc) -> Encoded:
        """Work out once all that an update needs of a parse."""
        steps = {
            "tagger": [(each.i, self._moves["tagger"][each.tag_], False) for each in doc],
            "parser": list(parser_steps(doc, self._moves["parser"])),
            "ner": recogniser_steps(doc, self._moves["ner"]),
        }
        arrays = {name: numpy.array(each, dtype="i2") for name, each in steps.items()}
        return Encoded(doc.to_array(self._attributes), arrays)

    def train(self, parses: Sequence[Encoded], tokens: int) -> Iterator[int]:
        """Train on so many tokens in all, and yield the count so far after each batch."""
        weights = [each for layer in self._weights.values() for each in layer.values()]
        optimizer = torch.optim.AdamW(weights, RATE, (0.9, 0.98), weight_decay=0.02, fused=True)
        words = numpy.concatenate([each.features[:, 0] for each in parses])
        words, counts = numpy.unique(words, return_counts=True)
        chance, seen = numpy.random.default_rng(0), 0
        for batch in batches(_shuffled(parses), len, BATCH_TOKENS):
            done = seen / tokens
            if done >= 1:
                return
            optimizer.param_groups[0]["lr"] = RATE * min((done + 1e-4) / WARM_UP, 1 - done)
            features = numpy.concatenate([each.features for each in batch])
            hiding = HIDING / (HIDING + counts[words.searchsorted(features[:, 0])])
            features[chance.random(len(features)) < hiding, 0] += numpy.uint64(seen + 1)
            blanks = len(self._blocks()) - 1 if done > 0.95 else BLANK_ROWS
            with torch.autocast("cpu", torch.bfloat16):
                encoded = self._encoder(features, list(map(len, batch)), blanks)
                loss: Any = sum(
                    WEIGHTS[name] * self._loss(name, encoded, batch) for name in WEIGHTS
                )
            (loss / len(features)).backward()
            optimizer.step()
            optimizer.zero_grad()
            seen += len(features)
            yield seen

    def _blocks(self) -> list[tuple[Any, Any]]:
        maxouts, norms = (
            [self._weights[each.id] for each in self._layers["tok2vec"] if each.name == name]
            for name in ("maxout", "layernorm")
        )
        return list(zip(maxouts, norms, strict=True))

    def _encoder(self, features: Any, lengths: list[int], blanks: int) -> Any:
        mixer, *convolutions = self._blocks()
        # Most words come several times in a batch, so each is embedded once.
        _, firsts, kinds = numpy.unique(
            features.sum(axis=1), return_index=True, return_inverse=True
        )
        embedded = _block(torch.cat(self._embeddings(features[firsts]), dim=1), *mixer)
        gaps = numpy.repeat(numpy.arange(1, len(lengths) + 1) * blanks, lengths)
        places = torch.from_numpy(numpy.arange(len(features)) + gaps)
        tokens = functional.dropout(embedded.index_select(0, torch.from_numpy(kinds)), DROPOUT)
        rows = tokens.new_zeros(int(places[-1]) + 1 + blanks, WIDTH).index_copy(0, places, tokens)
        for convolution in convolutions:
            padded = functional.pad(rows.bfloat16(), (0, 0, 1, 1))
            window = torch.cat([padded[:-2], padded[1:-1], padded[2:]], dim=1)
            rows = rows + _block(window, *convolution) * self._dropped(len(rows))
        return rows.index_select(0, places)

    def _dropped(self, count: int) -> Any:
        """Return a stretch of one long dropout mask, since drawing a new one is slow."""
        return self._mask.narrow(0, int(torch.randint(len(self._mask) - count, ())), count)

    def _embeddings(self, features: Any) -> list[Any]:
        found = []
        for column, table in zip(features.T, self._tables, strict=True):
            keys = table.ops.hash(column.copy(), table.attrs["seed"]) % table.get_dim("nV")
            rows = torch.from_numpy(keys.astype("i8"))
            found.append(functional.embedding_bag(rows, self._weights[table.id]["E"], mode="sum"))
        return found

    def _loss(self, name: str, encoded: Any, batch: list[Encoded]) -> Any:
        steps = numpy.concatenate([each.steps[name] for each in batch]).astype("i8")
        starts = numpy.cumsum([0, *map(len, batch[:-1])])
        offsets = numpy.repeat(starts, [len(each.steps[name]) for each in batch])
        seen, moves, has_broken = map(torch.from_numpy, (steps[:, :-2], *steps.T[-2:]))
        *lower, upper = (self._weights[layer.id] for layer in self._layers[name])
        if lower:
            places = torch.where(seen == NOBODY, 0, seen + 1 + torch.from_numpy(offsets)[:, None])
            encoded = _states(encoded, places, *lower)
        scores = functional.linear(encoded, upper["W"], upper["b"]).float()
        if BREAK in self._moves[name]:
            scores[:, self._moves[name][BREAK]] -= 1e4 * has_broken
        return functional.cross_entropy(scores, moves, reduction="sum")


def _block(inputs: Any, maxout: Any, norm: Any) -> Any:
    weights, bias = maxout["W"].transpose(0, 1).flatten(0, 1), maxout["b"].T.flatten()
    best = _maxout(functional.linear(inputs, weights, bias), maxout["b"].shape[1])
    return functional.layer_norm(best.float(), (WIDTH,), norm["G"], norm["b"], eps=1e-8)


def _states(encoded: Any, places: Any, narrowing: Any, lower: Any) -> Any:
    """Return the hidden layer for each state. Place 0 stands for no token."""
    tokens = functional.pad(
        functional.linear(encoded, narrowing["W"], narrowing["b"]), (0, 0, 1, 0)
    )
    seen = tokens.float().index_select(0, places.flatten()).view(len(places), -1)
    weights = lower["W"].permute(2, 1, 0, 3).flatten(0, 1).flatten(1)
    absent = (places == 0).float() @ lower["pad"][0].transpose(1, 2).flatten(1)
    return _maxout(functional.linear(seen, weights, lower["b"].T.flatten()) + absent, 2)


def _maxout(scores: Any, pieces: int) -> Any:
    best, *others = scores.chunk(pieces, dim=1)
    for other in others:
        best = best + functional.relu(other - best)
    return best


def _moves(component: Any) -> dict[str, int]:
    if not hasattr(component, "moves"):
        return {label: n for n, label in enumerate(component.labels)}
    return {component.moves.get_class_name(n): n for n in range(component.moves.n_moves)}


def _shuffled(parses: Sequence[Encoded]) -> Iterator[Encoded]:
    shuffler = random.Random(0)
    while True:
        yield from shuffler.sample(parses, len(parses))
