"""Turns what was found of an exchange into the public result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from presup.audit.heard import Heard
from presup.audit.objections import MISSTATES, points_at_assumption
from presup.audit.ranking import CLEAR, OBJECTED, Checked, Weighed
from presup.audit.record import STANDINGS, Settlement
from presup.audit.wording import coverage
from presup.projection.strength import Features
from presup.types import Assumption, AssumptionFamily, Objection, Proof, Question, Response

# With less of a premise's words than this, testimony is not on the same matter.
RELATED = 0.3


@dataclass(frozen=True)
class Answered:
    """A premise, and what became of it if it was contestable."""

    standing: Checked
    response: Response | None = None
    answered: Features | None = None
    weighed: Weighed = CLEAR


def question_of(
    heard: Heard, outcomes: Sequence[Answered], objections: list[Objection]
) -> tuple[Question, Weighed]:
    """Return the question, and the weight of its gravest assumption."""
    exchange = heard.exchange
    weights = {_assumption(each): each.weighed for each in outcomes}
    if points_at_assumption(objections):
        meant = _pointed_at(heard, weights, objections)
        objections = [
            replace(each, assumption=meant.text) if points_at_assumption([each]) else each
            for each in objections
        ]
        before = weights.get(meant, CLEAR)
        if meant.response != "conceded" and meant.record != "established":
            before = before._replace(flagged=True, score=max(before.score, OBJECTED))
        weights[meant] = before
    order = sorted(weights, key=lambda x: weights[x] if weights[x].flagged else CLEAR, reverse=True)
    assumptions = [
        replace(each, flagged=weights[each].flagged, score=round(weights[each].score, 3))
        for each in order
    ]
    gravest = max(weights.values(), default=CLEAR)
    question = Question(
        number=exchange.number,
        cite=exchange.question.cite,
        witness=exchange.question.witness,
        question=exchange.question.text,
        answer=exchange.answer,
        type="loaded" if gravest.flagged or any(x.let_pass for x in order) else heard.asking.form,
        flagged=gravest.flagged,
        assumptions=assumptions,
        rank=None,
        objection=exchange.objection,
        answer_cite=exchange.answers[0].cite if exchange.answers else None,
        end=exchange.question.end,
        answer_end=exchange.answers[-1].end if exchange.answers else None,
        examiner=exchange.question.examiner,
        examination=exchange.question.examination,
        unread=next((each.reason for each in heard.unread_question), None),
        source=exchange.source,
        objections=objections,
    )
    return question, gravest


def _assumption(outcome: Answered) -> Assumption:
    standing = outcome.standing
    premise, proof = standing.premise, _proof(standing)
    record = STANDINGS[proof.bearing] if proof else "new"
    if proof and proof.number is None and record == "denied":
        # Only the witness can deny.
        record = "new"
    return Assumption(
        text=premise.text,
        family=premise.family,
        record=record,
        evidence=proof.number if proof and record != "new" else None,
        trigger=premise.trigger,
        span=premise.span,
        flagged=False,
        let_pass=standing.let_pass,
        response=outcome.response,
        proof=proof,
    )


def _proof(standing: Checked) -> Proof | None:
    if standing.settlement:
        return standing.settlement.proof
    near = standing.nearest
    is_related = near and coverage(standing.premise.stems, near.roots) >= RELATED
    return Settlement("nearest", near).proof if near and is_related else None


def _pointed_at(
    heard: Heard, weights: dict[Assumption, Weighed], objections: Sequence[Objection]
) -> Assumption:
    """Return the likeliest assumption to be meant, or else the question's own statement."""
    is_misstated = any(MISSTATES in each.grounds for each in objections)
    attributed = [each for each in weights if each.family == "attribution" and is_misstated]
    contestable = [each for each in weights if each.response]
    if pool := attributed or contestable:
        return max(pool, key=lambda each: (each.record != "established", weights[each]))
    sentence, asked = heard.asking.sentence, heard.exchange.question.text
    text, span = sentence.quote(sentence.words) if sentence else (asked, (0, len(asked)))
    standpoint = heard.asking.standpoint(heard.reply)
    response: Response = "unanswered" if heard.reply.is_noise else "let_pass"
    if standpoint:
        response = "conceded" if standpoint.sign > 0 else "resisted"
    family: AssumptionFamily = "attribution" if is_misstated else "statement"
    return Assumption(f'"{text}"', family, "new", None, text, span, False, None, response)
