"""Turns what was found of an exchange into the public result."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from presup.audit.attributions import cites_witness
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
    features: Features | None = None
    weighed: Weighed = CLEAR


def question_of(
    heard: Heard,
    outcomes: Sequence[Answered],
    objections: list[Objection],
    foreseen: Weighed,
    nearest: Callable[[], Proof | None],
) -> tuple[Question, Weighed]:
    """Return the question, and the weight of its gravest assumption.

    A question that is challenged as a whole, or `foreseen` to be, has its likeliest one flagged.
    """
    exchange = heard.exchange
    weights = {_assumption(each): each.weighed for each in outcomes}
    is_misquoted = _is_misquoted(heard, weights)
    challenge = OBJECTED if is_misquoted or points_at_assumption(objections) else foreseen
    if challenge.flagged:
        is_misstated = is_misquoted or any(MISSTATES in each.grounds for each in objections)
        meant = _likeliest(weights, is_misstated=is_misstated) or _own_words(
            heard, "attribution" if is_misstated else "statement", nearest()
        )
        objections = [
            replace(each, assumption=meant.text) if points_at_assumption([each]) else each
            for each in objections
        ]
        is_accepted = meant.response == "conceded" or meant.record == "established"
        weights[meant] = max(weights.get(meant, CLEAR), CLEAR if is_accepted else challenge)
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


def _is_misquoted(heard: Heard, assumptions: Iterable[Assumption]) -> bool:
    """Tell whether "I never said that" is aimed at counsel's account of the testimony."""
    asked = heard.asking.sentence
    if not heard.reply.is_misquoted or asked is None:
        return False
    if any(each.family == "attribution" and each.response for each in assumptions):
        return True
    return not heard.read and any(map(cites_witness, asked.words))


def _likeliest(weights: dict[Assumption, Weighed], *, is_misstated: bool) -> Assumption | None:
    attributed = [each for each in weights if each.family == "attribution" and is_misstated]
    pool = attributed or [each for each in weights if each.response]
    return max(pool, key=lambda x: (x.record != "established", weights[x]), default=None)


def _own_words(heard: Heard, family: AssumptionFamily, proof: Proof | None) -> Assumption:
    """Return the sentence that asks, where no one assumption in it can be named."""
    sentence, asked = heard.asking.sentence, heard.exchange.question.text
    span = (sentence.quote(sentence.words)[1][0] if sentence else 0, len(asked))
    text = asked[span[0] :]
    response: Response = "unanswered" if heard.reply.is_noise else "let_pass"
    if heard.reply.is_misquoted:
        response = "denied"
    elif standpoint := heard.asking.standpoint(heard.reply):
        response = "conceded" if standpoint.sign > 0 else "resisted"
    return Assumption(f'"{text}"', family, "new", None, text, span, False, None, response, proof)
