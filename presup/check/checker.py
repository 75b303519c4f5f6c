"""Checks questions: finds their premises, weighs each, and asks a model about what is left."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from presup.check.corpus import Corpus
from presup.check.premises import claims_of
from presup.check.report import WORST_FIRST, Outcome, Premise, Report
from presup.check.risk import Opinion, decide, within
from presup.check.statements import Statement
from presup.check.weighing import Weighing, weigh
from presup.discourse.speakers import Message
from presup.errors import InputError
from presup.neural.verifier import Verifier
from presup.pipeline import Pipeline, Reading

# Takes a premise and the sentences that bear on it. None leaves the verdict as it was.
UserVerifier = Callable[[str, list[str]], str | None]
# How many of a question's premises go to a model, and how much evidence goes with each.
PREMISES_JUDGED, SENTENCES_SHOWN, WORDS_SHOWN = 3, 3, 110
WORDS_AROUND = 150
# The risk of a premise on which only the caller's verifier has spoken.
VERIFIED_RISK = {"supported": 0.1, "unsupported": 0.8, "contradicted": 0.95}


@dataclass(frozen=True)
class Case:
    """A question, with its evidence."""

    question: str
    corpora: Sequence[Corpus]
    history: Sequence[Message] = ()


def check(
    pipeline: Pipeline,
    cases: Sequence[Case],
    model: Verifier | None = None,
    verifier: UserVerifier | None = None,
) -> list[Report]:
    """Return a report for each case. The model sees all of them in one batch."""
    readings = [pipeline.read(case.question, case.history) for case in cases]
    weighed = list(map(weighings_of, readings, cases))
    unsettled = [each for part in weighed for each in open_premises(part)]
    opinions = opinions_on(unsettled, model) if model else {}
    reports = []
    for case, reading, weighings in zip(cases, readings, weighed, strict=True):
        premises = {each: _premise(each, opinions.get(each)) for each in weighings}
        for each in open_premises(weighings) if verifier else ():
            premises[each] = _verified(premises[each], each, verifier)
        judged = [each for each, x in premises.items() if x.decided_by != "rule"]
        kept = [x for each, x in premises.items() if _matters(each, x, judged)]
        reports.append(_report(case, reading, kept))
    return reports


def weighings_of(reading: Reading, case: Case) -> list[Weighing]:
    """Weigh each of a question's premises against the passages and the history."""
    stores = list(filter(None, [*(each.store for each in case.corpora), reading.store.base]))
    return [weigh(claim, stores) for claim in claims_of(reading)]


def _matters(weighing: Weighing, premise: Premise, judged: Sequence[Weighing]) -> bool:
    """A slight premise, or part of a judged one, is reported only if evidence speaks of it."""
    is_slight = weighing.claim.optional or any(_includes(each, weighing) for each in judged)
    is_slight = is_slight and (bool(judged) or not weighing.is_suspect)
    return not is_slight or premise.verdict == "contradicted" or bool(weighing.supporting)


def open_premises(weighings: Sequence[Weighing]) -> list[Weighing]:
    """Return the few premises that the rules leave open and that a model could settle."""
    if any(each.contradicting for each in weighings):
        return []
    found = [each for each in weighings if each.nearest and not each.supporting]
    # That a thing exists is judged along with what is said of it.
    whole = [each for each in found if not any(_includes(other, each) for other in weighings)]
    return sorted(whole, key=lambda each: (each.claim.optional, not each.claim.asked))[
        :PREMISES_JUDGED
    ]


def _includes(outer: Weighing, inner: Weighing) -> bool:
    is_weaker = outer.claim.optional and not inner.claim.optional
    return inner.claim.stems < outer.claim.stems and not is_weaker


def shown(weighing: Weighing) -> list[Statement]:
    """Return the statements that a model is shown, in the order of their sources."""
    chosen: list[Statement] = []
    missing, room = set(weighing.claim.cues), WORDS_SHOWN
    remaining = list(weighing.nearest)
    while remaining and room > 0 and len(chosen) < SENTENCES_SHOWN:
        # The best comes first, and then whichever adds most of what is still missing.
        best = max(remaining, key=lambda x: len(missing & {*x.partners}) if chosen else x.coverage)
        remaining.remove(best)
        chosen.append(best.statement)
        missing -= {*best.partners}
        room -= len(best.statement.sentence.words)
    return sorted(chosen, key=lambda each: each.sentence.position)


def opinions_on(weighings: Sequence[Weighing], model: Verifier) -> dict[Weighing, Opinion]:
    """Ask the model about each premise and, as a second sign, about its question as typed."""
    cases = []
    for each in weighings:
        evidence, asked = " ".join(x.wording for x in shown(each)), each.claim.asked
        cases += [(evidence, each.claim.text)] * 2
        if asked:
            # A question leans on more of a passage than the words that it repeats.
            around = each.nearest[0].statement.with_neighbours(WORDS_AROUND)
            cases[-1] = " ".join(x.wording for x in around), asked.quote(asked.words)[0]
    judged = model.weigh(cases) if cases else []
    return dict(zip(weighings, map(Opinion, judged[::2], judged[1::2]), strict=True))


def _premise(weighing: Weighing, opinion: Opinion | None) -> Premise:
    verdict, risk = decide(weighing, opinion)
    premise = _with_evidence(weighing, verdict, risk)
    return replace(premise, decided_by="model") if opinion else premise


def _with_evidence(weighing: Weighing, verdict: Outcome, risk: float) -> Premise:
    against, support = weighing.contradicting, weighing.supporting
    best = [each.statement for each in weighing.nearest[:1]]
    if not against and not support:
        against, support = best * (verdict == "contradicted"), best * (verdict == "supported")
    evidence = [x.cited("contradicts") for x in against] + [x.cited("supports") for x in support]
    claim = weighing.claim
    return Premise(claim.text, verdict, risk, claim.span, list(dict.fromkeys(evidence)))


def _verified(premise: Premise, weighing: Weighing, verifier: UserVerifier | None) -> Premise:
    answer = (
        verifier(premise.text, [each.wording for each in shown(weighing)]) if verifier else None
    )
    if answer is None:
        return premise
    verdict = next((x for x in get_args(Outcome) if x == str(answer).strip(" .\n").lower()), None)
    if verdict is None:
        raise InputError(f"a verifier returns one of {WORST_FIRST} or None, not {answer!r}")
    decided = _with_evidence(weighing, verdict, within(verdict, VERIFIED_RISK[verdict]))
    return replace(decided, decided_by="verifier")


def _report(case: Case, reading: Reading, premises: list[Premise]) -> Report:
    # What could not be read has not been found sound.
    premises += [Premise(x.trigger, "unsupported", 0.5, x.span, []) for x in reading.unread]
    unread = [f"question: {each.reason}" for each in reading.unread]
    unread += [
        f"passage {source}: {reason}" for each in case.corpora for source, reason in each.unread
    ]
    premises.sort(key=lambda each: (WORST_FIRST.index(each.verdict), -each.score))
    verdict = premises[0].verdict if premises else "supported"
    risk = max((each.score for each in premises), default=0.0)
    correction = _correction(premises[0]) if premises and not reading.unread else None
    return Report(verdict, risk, premises, correction, unread, question=case.question)


def _correction(worst: Premise) -> str | None:
    if worst.verdict == "supported":
        return None
    assumes = f'The question assumes "{worst.text.rstrip(".")}"'
    if worst.verdict == "unsupported":
        return f"{assumes}, which the sources do not confirm."
    quoted = " ".join(worst.evidence[0].text.split())
    if any(each.supports for each in worst.evidence):
        return f'{assumes}, but the sources disagree, and one says: "{quoted}"'
    return f'{assumes}, but the sources say: "{quoted}"'
