"""GUM: does a resolved pronoun's noun phrase corefer with it, and how many are resolved?"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import conllu

from eval import real_text
from eval.report import Breakdown, Figure, Report, describe_miss, percent, share
from eval.run import Run
from presup.types import Span

THIRD_PERSON = frozenset({"he", "him", "his", "she", "her", "it", "its", "they", "them", "their"})
# A mention opens with its entity's number, and fields of which one has the places of its heads.
OPENING = re.compile(r"\((\d+)([^()]*)")
HEADS_FIELD = 5
SHOWN_CHARACTERS = 200


@dataclass(frozen=True)
class Document:
    """A text, and for each pronoun the heads of the noun phrases that corefer with it."""

    text: str
    antecedents: dict[Span, list[Span]]


def score_references(run: Run) -> Report:
    """Score the development documents and those set aside, whose misses are not shown."""
    path = next((run.data / "gum").glob("*.conllu"), run.data / "gum/en_gum-ud-dev.conllu")
    documents = list(read_gum(path))
    figures, misses = _score(run, real_text.part(documents, set_aside=False))
    aside, _ = _score(run, real_text.part(documents, set_aside=True))
    table = Breakdown(("documents", *aside), {"set aside": list(aside.values())})
    return Report(figures, [table], misses)


def _score(run: Run, documents: list[Document]) -> tuple[dict[str, Figure], list[str]]:
    outcomes, misses, resolvable = [], [], 0
    for document in run.limited(documents):
        resolvable += sum(map(bool, document.antecedents.values()))
        for found in run.engine.analyze(document.text).references:
            if (heads := document.antecedents.get(found.span)) is None:
                continue
            start, end = found.referent_span
            outcomes.append(any(start <= head[0] and head[1] <= end for head in heads))
            if not outcomes[-1]:
                before = document.text[: found.span[1]][-SHOWN_CHARACTERS:]
                misses.append(describe_miss(before, found=found.referent))
    coverage = percent(len(outcomes), resolvable)
    return {"pronouns": resolvable, "precision": share(outcomes), "coverage": coverage}, misses


def read_gum(path: Path) -> Iterator[Document]:
    """Yield the documents of a CoNLL-U file with GUM's coreference."""
    for part in path.read_text(encoding="utf-8").split("# newdoc")[1:]:
        text, words = _spelled(conllu.parse(f"# newdoc{part}"))
        antecedents: dict[Span, list[Span]] = {
            span: []
            for span, word in words
            if word["upos"] == "PRON" and word["form"].lower() in THIRD_PERSON
        }
        for heads in _entities([word for _, word in words]):
            nouns = [words[n][0] for n in heads if words[n][1]["upos"] != "PRON"]
            antecedents |= {words[n][0]: nouns for n in heads if words[n][0] in antecedents}
        yield Document(text, antecedents)


def _spelled(sentences: conllu.SentenceList) -> tuple[str, list[tuple[Span, conllu.Token]]]:
    text, words = "", []
    for sentence in sentences:
        if text and any(key.startswith("newpar") for key in sentence.metadata):
            text = text.rstrip() + "\n\n"
        written, position = sentence.metadata["text"], 0
        for word in sentence.filter(id=lambda number: isinstance(number, int)):
            start = written.index(word["form"], position)
            position = start + len(word["form"])
            words.append(((len(text) + start, len(text) + position), word))
        text += written + " "
    return text, words


def _entities(words: list[conllu.Token]) -> list[list[int]]:
    """Return, for each entity, the positions of its mentions' heads."""
    heads: dict[str, list[int]] = defaultdict(list)
    for position, word in enumerate(words):
        for entity, fields in OPENING.findall((word["misc"] or {}).get("Entity") or ""):
            offsets = fields.split("-")[HEADS_FIELD].split(",")
            heads[entity] += [position + int(n) - 1 for n in offsets]
    return list(heads.values())
