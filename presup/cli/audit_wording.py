"""What the terminal, the page and the charts all say of an audit."""

import re
from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

from presup.types import Account, Assumption, Audit, Proof, Question, Response, Unread

Cited = Question | Proof | Unread
_EXCERPT = 60
RESPONSES: dict[Response, str] = {
    "conceded": "The answer conceded it.",
    "let_pass": "The answer let it pass.",
    "resisted": "The answer did not go along with it.",
    "denied": "The answer denied it.",
    "unanswered": "No answer was given.",
}


class Footing(NamedTuple):
    """Words for how an assumption stood, and the place and question that show it."""

    words: str
    where: str = ""
    number: int | None = None

    def __str__(self) -> str:
        return f"{self.words} at {self.where}." if self.where else f"{self.words}."


class Logged(NamedTuple):
    """A row of the objection log."""

    question: Question
    where: str
    speaker: str
    grounds: str
    outcome: str
    assumption: str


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


def account_rows(account: Account, *, with_unread: bool = False) -> list[tuple[str, str]]:
    """Say how the transcript was read."""
    lines = (
        f"{account.speech_lines:,} of speech, {account.furniture_lines:,} of furniture, "
        f"{account.unread_lines:,} unread"
    )
    return [
        ("Layout", account.layout),
        ("Witnesses", "; ".join(account.witnesses)),
        ("Examiners", "; ".join(account.examiners)),
        ("Lines", lines),
        *(("Unread", unread_wording(each)) for each in account.unread if with_unread),
    ]


def unread_wording(unread: Unread) -> str:
    """Say where a passage is, why it was not read, and how it starts."""
    start = (
        f' "{shorten(unread.text[: 4 * _EXCERPT], _EXCERPT, placeholder=" ...")}"'
        if unread.text
        else ""
    )
    return f"{extent(unread)}: {unread.reason}.{start}"


def extent(passage: Cited) -> str:
    """Word a passage's place as lawyers cite it: 17:11-14, or 17:24-18:2."""
    return _range(passage.cite, passage.end, passage.source)


def exchange_extent(question: Question) -> str:
    """Word the place of a question with its objections and its answer."""
    ends = [question.end, *(each.end for each in question.objections), question.answer_end]
    last = max(filter(None, ends), key=_order, default=None)
    return _range(question.cite, last, question.source)


def _order(cite: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", cite)]


def _range(first: str, last: str | None, source: str | None) -> str:
    if not last or last == first:
        words = place(first)
    elif first.isdecimal() and last.isdecimal():
        words = f"lines {first}-{last}"
    elif first.count(":") == last.count(":") == 1:
        is_one_page = first.partition(":")[0] == last.partition(":")[0]
        words = f"{first}-{last.partition(':')[2] if is_one_page else last}"
    else:
        words = f"{place(first)} to {place(last)}"
    return f"{source}, {words}" if source else words


def place(cite: str | None) -> str:
    """Word a cite, which is page:line, a time or a bare line number."""
    return f"line {cite}" if cite and cite.isdecimal() else cite or ""


def people(question: Question) -> list[str]:
    """Say who answers, who asks, and at what stage, as far as that is known."""
    examiner = question.examiner and f"by {question.examiner}"
    return list(filter(None, [question.witness, examiner, question.examination]))


def verb_of(assumption: Assumption) -> str:
    """Say how the question brings the assumption in."""
    return "Attributes" if assumption.family == "attribution" else "Assumes"


def standing(assumption: Assumption, questions: Sequence[Question]) -> Footing:
    """Say how an assumption stood when it was asked."""
    proof, is_attributed = assumption.proof, assumption.family == "attribution"
    if proof and proof.bearing != "nearest":
        if proof.number is None:
            words = (
                "Stipulated" if proof.bearing == "supports" else "Contrary to what is stipulated"
            )
        elif is_attributed and proof.bearing == "contradicts":
            words = "Differs from the testimony"
        else:
            words = assumption.record.capitalize()
        return Footing(words, extent(proof), proof.number)
    if assumption.let_pass:
        passed = questions[assumption.let_pass - 1]
        where = _range(passed.answer_cite or passed.cite, None, passed.source)
        return Footing("Not conceded, but let pass", where, passed.number)
    if assumption.response == "conceded":
        return Footing("New")
    return Footing("Not found in the testimony" if is_attributed else "Not conceded")


def proof_heading(assumption: Assumption, question: Question) -> str:
    """Introduce the words that are quoted for an assumption, unless its standing has."""
    proof = assumption.proof
    if proof is None:
        return "No earlier testimony bears on it."
    if proof.bearing != "nearest":
        return "The NLI model judged this:" if proof.by == "model" else ""
    whose = f" of {proof.witness}" if proof.witness and proof.witness != question.witness else ""
    return f"Nearest testimony{whose}, at {extent(proof)}:"


def quoted(proof: Proof | None) -> list[str]:
    """Return the lines that quote a proof."""
    if proof is None or proof.number is None:
        return [proof.text] if proof else []
    return [*([f"Q. {proof.question}"] if proof.question else []), f"A. {proof.text}"]


def objection_log(questions: Sequence[Question]) -> list[Logged]:
    """Return every objection, and every finding that drew none, in the transcript's order."""
    log = []
    for question in questions:
        for each in question.objections:
            outcome = [each.ruling or "no ruling", *["told not to answer"] * each.instruction]
            where = _range(each.cite, each.end, question.source)
            grounds = ", ".join(each.grounds) or "none stated"
            said = (each.speaker or "", grounds, "; ".join(outcome), each.assumption or "")
            log.append(Logged(question, where, *said))
        if question.flagged and not question.objections:
            assumed = question.assumptions[0].text
            log.append(Logged(question, extent(question), "", "no objection", "", assumed))
    return log
