"""What the terminal and the HTML page both say of an audit."""

from collections.abc import Sequence

from presup.types import Assumption, Question, Response

RESPONSES: dict[Response, str] = {
    "conceded": "The answer conceded it.",
    "let_pass": "The answer let it pass.",
    "resisted": "The answer did not go along with it.",
    "denied": "The answer denied it.",
    "unanswered": "No answer was given.",
}


def findings_of(questions: Sequence[Question]) -> list[Question]:
    """Return the flagged questions, the gravest first."""
    return sorted((each for each in questions if each.flagged), key=lambda each: each.rank or 0)


def summary(questions: Sequence[Question]) -> str:
    """Say how many questions were flagged."""
    flagged = sum(each.flagged for each in questions)
    return f"{flagged:,} of {len(questions):,} question{'s' * (len(questions) != 1)} flagged."


def standing(assumption: Assumption, questions: Sequence[Question]) -> tuple[str, Question | None]:
    """Return how an assumption stood, and the question whose answer shows it."""
    if assumption.evidence:
        return assumption.record.capitalize(), questions[assumption.evidence - 1]
    if assumption.let_pass:
        return "Not conceded, but let pass", questions[assumption.let_pass - 1]
    return "Not conceded", None


def place(cite: str | None) -> str:
    """Word a cite, which is page:line or a bare line number."""
    return f"line {cite}" if cite and cite.isdecimal() else cite or ""
