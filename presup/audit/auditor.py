"""Goes through a case, checking each question against the record and then adding to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from presup.audit import features, responses
from presup.audit.case import Transcripts, account_of, exchanges_in, witnesses_in
from presup.audit.examination import Examination
from presup.audit.heard import Heard, parse_exchanges
from presup.audit.objections import ObjectionReader, points_at_assumption
from presup.audit.premises import Assumed
from presup.audit.ranking import CLEAR, Checked, Weighed, foreseen, weighed
from presup.audit.record import Settlement
from presup.audit.results import Answered, question_of
from presup.audit.stipulations import read_facts
from presup.audit.wording import coverage
from presup.pipeline import Pipeline
from presup.projection.strength import Features
from presup.types import Audit, Question, Response

if TYPE_CHECKING:
    from presup.neural.verifier import Verifier


@dataclass(frozen=True)
class Audited:
    """A question, the weight of its gravest finding, and all that went into them."""

    question: Question
    gravest: Weighed
    heard: Heard
    standings: list[Checked]
    outcomes: list[Answered]
    foresight: Features


def audit(
    pipeline: Pipeline, case: Transcripts, facts: str = "", verifier: Verifier | None = None
) -> Audit:
    """Return the case's questions in order, with the flagged ones ranked."""
    account = account_of(case)
    questions, gravest, unread = [], {}, list(account.unread)
    for each in audit_each(pipeline, case, facts, verifier):
        questions.append(each.question)
        unread += each.heard.unread_question + each.heard.unread_answer
        if each.question.flagged:
            gravest[each.question.number] = each.gravest
    ranked = sorted(gravest, key=gravest.__getitem__, reverse=True)
    for rank, number in enumerate(ranked, start=1):
        questions[number - 1] = replace(questions[number - 1], rank=rank)
    return Audit(questions, replace(account, unread=unread))


def audit_each(
    pipeline: Pipeline, case: Transcripts, facts: str = "", verifier: Verifier | None = None
) -> Iterator[Audited]:
    """Audit the questions one by one. None is judged by anything that comes after its answer."""
    pipeline = pipeline.without_redundant_rules()
    stipulated = read_facts(facts, pipeline)
    objections, people = ObjectionReader(pipeline.lexicon), witnesses_in(case)
    examinations = {
        each: Examination(each[1], pipeline, stipulated, verifier)
        for each in dict.fromkeys(people.values())
    }
    *_, last_turn = (turn for volume in case.values() for turn in volume.turns)
    for heard in parse_exchanges(exchanges_in(case), pipeline):
        exchange = heard.exchange
        examination = examinations[people[exchange.source, exchange.question.witness]]
        standings = examination.check(heard)
        foresight = examination.foresee(heard, standings)
        examination.enter(heard, standings)
        outcomes = [_outcome(each, heard, examination) for each in standings]
        outcomes = [_with_others(each, examinations.values()) for each in outcomes]
        objected = objections.read(exchange.dispute)
        answered = {x.standing.premise: x.response for x in outcomes if x.response}
        examination.close(heard, answered, is_objected=points_at_assumption(objected))
        # A question that counsel has moved on from drew no testimony, so it is left alone.
        is_waiting = (
            not exchange.answers and last_turn is [exchange.question, *exchange.dispute][-1]
        )
        question, gravest = question_of(
            heard,
            outcomes,
            objected,
            foreseen(foresight, pipeline.lexicon) if is_waiting else CLEAR,
            partial(examination.nearest_to, heard),
        )
        yield Audited(question, gravest, heard, standings, outcomes, foresight)


def _with_others(outcome: Answered, examinations: Iterable[Examination]) -> Answered:
    """Let another witness's words be a finding's proof, where they are nearer to it."""
    standing = outcome.standing
    if standing.settlement or not outcome.weighed.flagged:
        return outcome
    stems = standing.premise.stems
    others = (x for x in examinations if x.party != standing.premise.anchor.sentence.turn.addressee)
    theirs = (x for each in others for x in each.record.nearest(stems)[:1])
    near = [standing.nearest, *(x for x in theirs if coverage(stems, x.roots) > features.MOSTLY)]
    best = max(filter(None, near), key=lambda each: coverage(stems, each.roots), default=None)
    return replace(outcome, standing=replace(standing, nearest=best))


def _stands(denial: Settlement, premise: Assumed, response: Response) -> bool:
    """Where the witness now goes along with it, a denial in passing was about something else."""
    entry = denial.entry
    if entry.standpoint or entry.number is None or premise.family == "attribution":
        return True
    if response == "let_pass":
        is_flat = any(word.lower == "never" for word in entry.sentence.words)
        return is_flat or denial.proof.question is not None
    return response != "conceded"


def _outcome(standing: Checked, heard: Heard, examination: Examination) -> Answered:
    premise = standing.premise
    if standing.is_established or standing.is_set_aside:
        return Answered(standing)
    is_deniable = (premise.is_thing or premise.asks_when_it_ended) and bool(heard.answer)
    if not (standing.features or is_deniable):
        return Answered(standing)
    response = responses.response(premise, heard, examination.settled_by(premise))
    if standing.settlement and not _stands(standing.settlement, premise, response):
        standing = replace(standing, settlement=replace(standing.settlement, bearing="nearest"))
    if not standing.features:
        # These are background, until the witness says that there was no such thing.
        if response != "denied":
            return Answered(standing)
        standing = replace(standing)
        examination.describe(standing, heard)
    described = features.as_answered(premise, heard, response, standing.features)
    return Answered(standing, response, described, weighed(standing, response, described))
