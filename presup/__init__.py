"""presup says what an English text takes for granted."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from threading import Lock
from typing import TYPE_CHECKING, Any

from presup.check.report import Evidence, Premise, Report
from presup.documents.passage import Passage
from presup.errors import (
    InputError,
    InputTypeError,
    LexiconError,
    ModelError,
    ParserError,
    PresupError,
    WorkerError,
)
from presup.types import (
    Account,
    Analysis,
    Assumption,
    Audit,
    Entity,
    Implicature,
    Objection,
    Presupposition,
    Proof,
    Question,
    Reference,
    Skipped,
    Suggestion,
    Unread,
    Verdict,
)

if TYPE_CHECKING:
    from collections.abc import Iterator
    from os import PathLike

    from presup.arguments import Context, Passages
    from presup.audit.case import Volumes
    from presup.check.checker import UserVerifier
    from presup.check.corpus import Corpus
    from presup.engine import Engine
    from presup.transcript.reader import Names

__all__ = [
    "Account",
    "Analysis",
    "Assumption",
    "Audit",
    "Engine",
    "Entity",
    "Evidence",
    "Implicature",
    "InputError",
    "InputTypeError",
    "LexiconError",
    "ModelError",
    "Objection",
    "ParserError",
    "Passage",
    "Premise",
    "PresupError",
    "Presupposition",
    "Proof",
    "Question",
    "Reference",
    "Report",
    "Skipped",
    "Suggestion",
    "Unread",
    "Verdict",
    "WorkerError",
    "analyze",
    "audit",
    "check",
    "classify",
    "embed",
    "extract",
    "prepare",
    "read",
    "suggest",
]

# A package's first import binds its name here, which must not replace the function of that name.
for _package in ("audit", "check", "suggest"):
    import_module(f"presup.{_package}")


def __getattr__(name: str) -> type[Engine]:
    """Import the engine, and with it spaCy, only when it is asked for."""
    if name != "Engine":
        raise AttributeError(f"module 'presup' has no attribute '{name}'")
    from presup.engine import Engine

    return Engine


_building = Lock()


@cache
def _built_engine() -> Engine:
    return __getattr__("Engine")()


def _default_engine() -> Engine:
    # `cache` alone would let each of several first calls at once build its own.
    with _building:
        return _built_engine()


def read(path: str | PathLike[str], **options: Any) -> Iterator[Passage]:
    """Yield the texts of a file or folder lazily, as `presup extract -i` reads them."""
    from presup.documents import inputs

    return inputs.read(path, **options)


def extract(text: str, *, context: Context = None, speaker: str = "user") -> list[Presupposition]:
    """Return what the speaker takes for granted, without duplicates, in the text's order."""
    return _default_engine().extract(text, context=context, speaker=speaker)


def analyze(text: str, *, context: Context = None, speaker: str = "user") -> Analysis:
    """Return the presuppositions of every status, the entities and the skipped triggers."""
    return _default_engine().analyze(text, context=context, speaker=speaker)


def check(
    question: str,
    *,
    passages: Passages = (),
    history: Context = (),
    verifier: UserVerifier | None = None,
) -> Report:
    """Say whether the question rests on something that the evidence denies or does not give."""
    return _default_engine().check(question, passages=passages, history=history, verifier=verifier)


def prepare(passages: Passages) -> Corpus:
    """Read passages once, so that many questions can be checked against them."""
    return _default_engine().prepare(passages)


def classify(premise: str, hypothesis: str) -> Verdict:
    """Say whether the premise presupposes, entails or contradicts the hypothesis."""
    return _default_engine().classify(premise, hypothesis)


def embed(sentence: str) -> dict[str, str]:
    """Return a declarative sentence negated, questioned, under a modal and under "if"."""
    return _default_engine().embed(sentence)


def audit(
    transcript_text: Volumes, *, witness: Names = (), examiner: Names = (), facts: str = ""
) -> Audit:
    """Return a transcript's questions, and flag those that assume what was never conceded."""
    return _default_engine().audit(transcript_text, witness=witness, examiner=examiner, facts=facts)


def suggest(text: str) -> list[Suggestion]:
    """Propose triggers that the text lacks, and report those with nothing to refer to."""
    return _default_engine().suggest(text)
