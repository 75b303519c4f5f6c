"""What the terminal and the HTML page both say of an audit."""

from collections.abc import Sequence
from textwrap import shorten

from presup.types import Account, Assumption, Audit, Question, Response, Unread

_EXCERPT = 60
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


def summary(audit: Audit) -> str:
    """Say how many questions were flagged, and never let unread testimony pass for clean."""
    flagged = sum(each.flagged for each in audit)
    unread = sum(bool(each.unread) for each in audit)
    counts = f"{flagged:,} of {len(audit):,} question{'s' * (len(audit) != 1)} flagged"
    if unread:
        return f"{counts}, and {unread:,} not read in full."
    return f"{counts}." if audit.account.is_whole else f"{counts}, but some testimony is unread."


def account_rows(account: Account) -> list[tuple[str, str]]:
    """Say how the transcript was read, apart from the passages that were not."""
    lines = (
        f"{account.speech_lines:,} of speech, {account.furniture_lines:,} of furniture, "
        f"{account.unread_lines:,} unread"
    )
    return [
        ("Layout", account.layout),
        ("Witnesses", "; ".join(account.witnesses)),
        ("Examiners", "; ".join(account.examiners)),
        ("Lines", lines),
    ]


def unread_wording(unread: Unread) -> str:
    """Say where a passage is, why it was not read, and how it starts."""
    start = (
        f' "{shorten(unread.text[: 4 * _EXCERPT], _EXCERPT, placeholder=" ...")}"'
        if unread.text
        else ""
    )
    return f"{extent(unread)}: {unread.reason}.{start}"


def extent(unread: Unread) -> str:
    """Word the first and last cite of a passage."""
    first, last = place(unread.cite), place(unread.end)
    return first if first == last else f"{first} to {last}"


def standing(assumption: Assumption, questions: Sequence[Question]) -> tuple[str, Question | None]:
    """Return how an assumption stood, and the question whose answer shows it."""
    if assumption.evidence:
        return assumption.record.capitalize(), questions[assumption.evidence - 1]
    if assumption.let_pass:
        return "Not conceded, but let pass", questions[assumption.let_pass - 1]
    return "Not conceded", None


def place(cite: str | None) -> str:
    """Word a cite, which is page:line, a time or a bare line number."""
    return f"line {cite}" if cite and cite.isdecimal() else cite or ""
