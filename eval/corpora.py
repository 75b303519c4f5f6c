"""Loaders for the corpora, each in the format that its publisher uses."""

import csv
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import conllu

PGEN = "francis/PGen.json"
NOPE = "nope/nli_corpus.main.jsonl"
CHALLENGE = "challenge.jsonl"
TRANSCRIPTS = "francis/cross_examinations.tsv"
EWT = "ewt/en_ewt-ud-dev.conllu"
FALSEQA = "falseqa/valid.csv"
IMPPRES = "imppres/presupposition"
SCALARS = "imppres/implicature"
SOME_RATINGS, SOME_SENTENCES = "some/train_db.csv", "some/unique_sentences.csv"
CONFER = "confer/validation.csv"
COMMITMENT_BANK = "commitmentbank/CommitmentBank-items.csv"


@dataclass(frozen=True)
class PGenItem:
    """A sentence and the list of its presuppositions."""

    text: str
    presuppositions: list[str]


@dataclass(frozen=True)
class NopeItem:
    """A natural sentence with one trigger, and what a linguist took it to presuppose."""

    text: str
    context: list[str]
    presupposition: str
    trigger_type: str
    raters_agree: bool


@dataclass(frozen=True)
class ChallengeItem:
    """A sentence, with word lists that must and must not be met by one of its presuppositions."""

    text: str
    context: list[str]
    phenomenon: str
    must: list[list[str]]
    must_not: list[list[str]]


@dataclass(frozen=True)
class RatedItem:
    """A sentence, and how sure people were of some content. Variant sentences share a `group`."""

    context: str
    text: str
    content: str
    rating: float
    trigger_type: str
    group: str


@dataclass(frozen=True)
class Pair:
    """An inference problem, labelled entailment, contradiction or neutral."""

    premise: str
    hypothesis: str
    label: str
    group: str


@dataclass(frozen=True)
class Line:
    """A line of real text, without labels."""

    corpus: str
    text: str


def load_pgen(data: Path) -> list[PGenItem]:
    """Load PGen."""
    return [PGenItem(row["input"], row["output"]) for row in json.loads(_read(data / PGEN))]


def load_nope(data: Path) -> list[NopeItem]:
    """Load the main part of NOPE."""
    return [
        NopeItem(
            text=row["metadata"]["target_sentence"],
            context=[row["metadata"]["context1"], row["metadata"]["context2"]],
            presupposition=row["hypothesis"],
            trigger_type=row["metadata"]["trigger_type"],
            raters_agree=row["label"] == "E",
        )
        for row in _json_lines(data / NOPE)
    ]


def load_challenge(data: Path) -> list[ChallengeItem]:
    """Load the challenge file."""
    return [
        ChallengeItem(row["text"], row["context"], row["phenomenon"], row["must"], row["must_not"])
        for row in _json_lines(data / CHALLENGE)
    ]


def load_transcripts(data: Path) -> list[Line]:
    """Load the lines of the cross-examinations, which are plain text despite the file's name."""
    return [Line("transcripts", line) for line in _lines(data / TRANSCRIPTS)]


def load_ewt(data: Path) -> list[Line]:
    """Load the sentences of the English Web Treebank."""
    sentences = conllu.parse(_read(data / EWT))
    return [Line("ewt", sentence.metadata["text"]) for sentence in sentences]


def load_falseqa(data: Path) -> list[Line]:
    """Load the questions of FalseQA, with a false premise or not."""
    return [Line("falseqa", row["question"]) for row in _csv_rows(data / FALSEQA)]


def load_rated_nope(data: Path) -> list[RatedItem]:
    """Load NOPE with its raters' mean likelihood, from 0 to 1."""
    return [
        RatedItem(
            context=" ".join([row["metadata"]["context1"], row["metadata"]["context2"]]),
            text=row["metadata"]["target_sentence"],
            content=row["hypothesis"],
            rating=fmean(row["metadata"]["ratings"]) / 100,
            trigger_type=row["metadata"]["trigger_type"],
            group=row["uid"].partition("-")[0],
        )
        for row in _json_lines(data / NOPE)
    ]


def load_commitment_bank(data: Path) -> list[RatedItem]:
    """Load CommitmentBank, with its raters' mean from -1 (surely false) to 1 (surely true)."""
    return [
        RatedItem(
            context=row["Context"],
            text=row["Target"],
            content=row["Prompt"],
            rating=float(row["Mean"]) / 3,
            trigger_type="clause_embedding_predicates",
            group=row["uID"],
        )
        for row in _csv_rows(data / COMMITMENT_BANK)
    ]


def load_imppres_implicatures(data: Path) -> list[Pair]:
    """Load ImpPres's scalar files. A pair is an implicature if it follows only pragmatically."""

    def label(row: dict[str, Any]) -> str:
        logical, pragmatic = row["gold_label_log"], row["gold_label_prag"]
        return "implicature" if (logical, pragmatic) == ("neutral", "entailment") else str(logical)

    return [
        Pair(row["sentence1"], row["sentence2"], label(row), path.stem)
        for path in sorted((data / SCALARS).iterdir())
        if path.suffix == ".jsonl"
        for row in _json_lines(path)
    ]


def load_rated_some(data: Path) -> list[RatedItem]:
    """Load Degen's sentences, with how strongly "some" means "not all" in each, from 0 to 1."""
    sentences = {row["Item"]: row["Sentence"] for row in _csv_rows(data / SOME_SENTENCES)}
    return [
        RatedItem(
            context="",
            text=sentences[row["Item"]],
            content="",
            rating=(float(row["Rating"]) - 1) / 6,
            trigger_type="some",
            group=row["Item"].partition(":")[0],
        )
        for row in _csv_rows(data / SOME_RATINGS)
    ]


def load_imppres(data: Path) -> list[Pair]:
    """Load ImpPres's presupposition files."""
    return [
        Pair(
            row["sentence1"],
            row["sentence2"],
            row["gold_label"],
            "control" if row.get("control_item") else path.stem,
        )
        for path in sorted((data / IMPPRES).iterdir())
        if path.suffix == ".jsonl"
        for row in _json_lines(path)
    ]


def load_confer(data: Path) -> list[Pair]:
    """Load CONFER without its contradictions, which are not about projection."""
    labels = {"E": "entailment", "N": "neutral"}
    return [
        Pair(row["premise"], row["hypothesis"], labels[row["gold_label"]], row["type"])
        for row in _csv_rows(data / CONFER)
        if row["gold_label"] in labels
    ]


def _csv_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def _lines(path: Path) -> list[str]:
    return [line for line in _read(path).split("\n") if line.strip()]


def _json_lines(path: Path) -> Iterator[dict[str, Any]]:
    return map(json.loads, _lines(path))
