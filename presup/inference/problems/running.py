"""Answers a problem with `classify`, or says why it cannot be run."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from presup.inference.problems.problem import ANSWERS, Problem, Wording
from presup.pipeline import Pipeline
from presup.types import Label, Result, Verdict

Status = Literal["passed", "failed", "not_scored", "not_run"]
Classify = Callable[[str, str], Verdict]

NO_ENGLISH = "no English text"
ENGLISH_CODES = frozenset({"en", "eng", "english"})
ANSWER_OF_LABEL: dict[Label, str] = {
    "presupposition": "yes",
    "entailment": "yes",
    "implicature": "unknown",
    "contradiction": "no",
    "neutral": "unknown",
}


@dataclass(frozen=True)
class Outcome(Result):
    """What came of a problem. `premises` and `hypothesis` are the English that was run."""

    problem: Problem
    status: Status
    reason: str | None = None
    premises: tuple[str, ...] = ()
    hypothesis: str | None = None
    predicted: str | None = None
    label: Label | None = None
    evidence: str | None = None


def run_problem(problem: Problem, pipeline: Pipeline, classify: Classify) -> Outcome:
    """Run a problem if all its premises and its hypothesis are in English."""
    wordings = [*problem.premises, problem.hypothesis]
    if not problem.premises or not all(w and (w.script or w.english) for w in wordings):
        return Outcome(problem, "not_run", "a premise or the hypothesis is missing")
    texts = [_english(wording, problem.language) for wording in wordings if wording]
    if reason := _why_unreadable(texts, pipeline):
        return Outcome(problem, "not_run", reason)
    *premises, hypothesis = texts
    # A blank line ends a premise that has no full stop.
    verdict = classify("\n\n".join(premises), hypothesis)
    is_implied = verdict.label == "implicature" and _asks_for_implicature(problem)
    predicted = "yes" if is_implied else ANSWER_OF_LABEL[verdict.label]
    status: Status = "passed" if predicted == problem.answer else "failed"
    if problem.answer not in ANSWERS:
        status, reason = "not_scored", f"the answer is {problem.answer}"
    return Outcome(
        problem,
        status,
        reason,
        tuple(premises),
        hypothesis,
        predicted,
        verdict.label,
        verdict.evidence,
    )


def _english(wording: Wording, language: str | None) -> str:
    code = (language or "en").lower().replace("_", "-").partition("-")[0]
    if code in ENGLISH_CODES and wording.script and (language or not wording.english):
        return wording.script
    return wording.english[0] if wording.english else ""


def _why_unreadable(texts: list[str], pipeline: Pipeline) -> str | None:
    """Do not trust the markup: "unknown" for a text that was never read would count as right."""
    if not all(texts):
        return NO_ENGLISH
    for parsed in pipeline.parser.parse(texts):
        if parsed.unread:
            return parsed.unread[0].reason
        if not parsed.sentences:
            return NO_ENGLISH
    return None


def _asks_for_implicature(problem: Problem) -> bool:
    kind = (problem.inference_type or "").lower().rstrip("?")
    return kind in {"gci", "pci"} or "implicature" in kind
