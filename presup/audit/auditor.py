"""Goes through a case, checking each question against the record and then adding to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from presup.audit import features, responses
from presup.audit.case import Transcripts, account_of, exchanges_in, witnesses_in
from presup.audit.examination import Examination
from presup.audit.heard import Heard, parse_exchanges
from presup.audit.objections import ObjectionReader
from presup.audit.ranking import Checked, Weighed, weighed
from presup.audit.results import Answered, question_of
from presup.audit.stipulations import read_facts
from presup.audit.wording import coverage
from presup.pipeline import Pipeline
from presup.types import Audit, Question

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
    for heard in parse_exchanges(exchanges_in(case), pipeline):
        exchange = heard.exchange
        examination = examinations[people[exchange.source, exchange.question.witness]]
        standings = examination.check(heard)
        examination.enter(heard, standings)
        outcomes = [_outcome(each, heard, examination) for each in standings]
        outcomes = [_with_others(each, examinations.values()) for each in outcomes]
        examination.close(heard, {x.standing.premise: x.response for x in outcomes if x.response})
        question, gravest = question_of(heard, outcomes, objections.read(exchange.dispute))
        yield Audited(question, gravest, heard, standings, outcomes)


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


def _is_firm(standing: Checked) -> bool:
    """Where the witness now accepts it, a denial in passing was likelier about something else."""
    found = standing.settlement
    is_direct = found is not None and (found.entry.standpoint or found.entry.number is None)
    return bool(is_direct) or standing.premise.family == "attribution"


def _outcome(standing: Checked, heard: Heard, examination: Examination) -> Answered:
    premise = standing.premise
    if standing.is_established or standing.is_set_aside:
        return Answered(standing)
    is_deniable = (premise.is_thing or premise.asks_when_it_ended) and bool(heard.answer)
    if not (standing.features or is_deniable):
        return Answered(standing)
    response = responses.response(premise, heard, examination.settled_by(premise))
    if response == "conceded" and standing.settlement and not _is_firm(standing):
        standing = replace(standing, settlement=replace(standing.settlement, bearing="nearest"))
    if not standing.features:
        # These are background, until the witness says that there was no such thing.
        if response != "denied":
            return Answered(standing)
        standing = replace(standing)
        examination.describe(standing, heard)
    answered = (
        None
        if heard.exchange.is_pending
        else features.as_answered(premise, heard, response, standing.features)
    )
    return Answered(standing, response, answered, weighed(standing, response, answered))
