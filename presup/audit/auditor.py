"""Goes through an examination, checking each question against the record and then adding to it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from presup.audit import parts, testimony
from presup.audit.asking import Asking, read_asking
from presup.audit.exchanges import Exchange, exchanges_of, unread_sentences
from presup.audit.ranking import Priority, priority
from presup.audit.record import Record, Settlement
from presup.audit.replies import Reply, ReplyReader
from presup.audit.severity import severity
from presup.audit.wording import content, sentence_stems
from presup.discourse import polarity, veridicality
from presup.discourse.propositions import Proposition
from presup.discourse.speakers import Spoken, place_sentences
from presup.discourse.stems import stem
from presup.discourse.store import Store
from presup.english.syntax import mood, verbs
from presup.english.syntax.tree import Sentence
from presup.pipeline import Pipeline
from presup.projection.projector import Projected
from presup.transcript import Transcript
from presup.types import Assumption, Audit, Question, Response, Unread

COUNSEL, WITNESS = "questioner", "witness"


@dataclass(frozen=True)
class _Parsed:
    exchange: Exchange
    question: list[Sentence]
    reply: Reply
    answer: list[Sentence]
    unread_question: list[Unread]
    unread_answer: list[Unread]


@dataclass(frozen=True)
class _Checked:
    """An assumption as it stood when the question was asked."""

    found: Projected
    settlement: Settlement
    severity: float
    let_pass: int | None


def audit(pipeline: Pipeline, transcript: Transcript) -> Audit:
    """Return the transcript's questions in order, with the flagged ones ranked."""
    pipeline = pipeline.without_redundant_rules()
    replies = ReplyReader(pipeline.lexicon)
    witnesses: dict[str | None, _Examination] = defaultdict(lambda: _Examination(pipeline, replies))
    audited = []
    unread = list(transcript.account.unread)
    for parsed in _parse(exchanges_of(transcript.turns), pipeline, replies):
        audited.append(witnesses[parsed.exchange.question.witness].audit(parsed))
        unread += parsed.unread_question + parsed.unread_answer
    priorities = {each.number: worst for each, worst in audited if worst}
    gravest = sorted(priorities, key=priorities.__getitem__, reverse=True)
    ranks = {number: rank for rank, number in enumerate(gravest, start=1)}
    questions = [replace(each, rank=ranks.get(each.number)) for each, _ in audited]
    return Audit(questions, replace(transcript.account, unread=unread))


def _parse(
    exchanges: Sequence[Exchange], pipeline: Pipeline, reader: ReplyReader
) -> Iterator[_Parsed]:
    replies = [reader.read(exchange.answer) for exchange in exchanges]
    texts = (
        text
        for exchange, reply in zip(exchanges, replies, strict=True)
        for text in (exchange.question.text, "" if reply.bare else exchange.answer)
    )
    parses = (parsed for _, parsed in pipeline.parse_many(texts))
    for exchange, reply in zip(exchanges, replies, strict=True):
        asked, said = next(parses), next(parses)
        yield _Parsed(
            exchange,
            asked.sentences,
            reply,
            said.sentences,
            unread_sentences([exchange.question], asked.unread),
            unread_sentences(exchange.answers, said.unread),
        )


class _Examination:
    """One witness's time on the stand."""

    def __init__(self, pipeline: Pipeline, replies: ReplyReader) -> None:
        self._pipeline, self._replies = pipeline, replies
        self._record = Record(pipeline.lexicon)
        self._last_sentence: Sentence | None = None
        self._last_answer: list[Sentence] = []

    def audit(self, parsed: _Parsed) -> tuple[Question, Priority | None]:
        """Return the audited question, and the priority of its worst flagged assumption."""
        exchange = parsed.exchange
        self._link(parsed)
        asking = read_asking(parsed.question, self._replies)
        checked = [self._check(found) for found in self._presupposed(parsed.question, asking)]
        self._enter(parsed, asking, checked)
        assumptions = [self._assumption(each, parsed) for each in checked]
        priorities = {
            assumption: priority(
                assumption, each.found, each.severity, asking, bool(exchange.dispute)
            )
            for assumption, each in zip(assumptions, checked, strict=True)
            if assumption.flagged
        }
        flagged = sorted(priorities, key=priorities.__getitem__, reverse=True)
        question = Question(
            number=exchange.number,
            cite=exchange.question.cite,
            witness=exchange.question.witness,
            question=exchange.question.text,
            answer=exchange.answer,
            type="loaded" if any(each.severity for each in checked) else asking.form,
            flagged=bool(flagged),
            assumptions=[*flagged, *(each for each in assumptions if not each.flagged)],
            rank=None,
            objection=exchange.objection,
            answer_cite=exchange.answers[0].cite if exchange.answers else None,
            end=exchange.question.end,
            answer_end=exchange.answers[-1].end if exchange.answers else None,
            examiner=exchange.question.examiner,
            examination=exchange.question.examination,
            unread=next((each.reason for each in parsed.unread_question), None),
        )
        return question, max(priorities.values(), default=None)

    def _link(self, parsed: _Parsed) -> None:
        """Give each sentence its speaker, and let pronouns look back across turns."""
        spoken = [Spoken(each, COUNSEL) for each in parsed.question]
        spoken += [Spoken(each, WITNESS) for each in parsed.answer]
        place_sentences(spoken, self._last_sentence)
        self._last_sentence = spoken[-1].sentence if spoken else self._last_sentence

    def _presupposed(self, question: list[Sentence], asking: Asking) -> list[Projected]:
        unique: dict[str, Projected] = {}
        store = Store(self._pipeline.lexicon, start=question[0].position if question else 0)
        for reading in self._pipeline.read_sentences(question, store):
            for found in filter(testimony.is_taken_for_granted, reading.projected):
                # "Isn't it a fact that ..." asks its clause, and does not assume it.
                if found.candidate.anchor not in asking.frame:
                    unique.setdefault(found.presupposition.text, found)
        return list(unique.values())

    def _check(self, found: Projected) -> _Checked:
        settlement = parts.settlement(found, self._record)
        weight = severity(found, settlement.standing, self._last_answer)
        is_open = weight > 0 and settlement.standing == "new"
        let_pass = self._record.first_let_pass(found.claim) if is_open else None
        return _Checked(found, settlement, weight, let_pass)

    def _enter(self, parsed: _Parsed, asking: Asking, checked: list[_Checked]) -> None:
        """Put the answer on the record: first what it settles of the question, then its words."""
        add = partial(self._record.add, parsed.exchange.number)
        statements = [
            sentence
            for sentence in parsed.answer
            if not self._replies.is_noncommittal(sentence.quote(sentence.words)[0])
        ]
        heard = frozenset().union(*map(sentence_stems, statements))
        presupposed = [each.found for each in checked]
        if standpoint := asking.standpoint(parsed.reply):
            contested = [each.found for each in checked if each.severity]
            put = standpoint.clause.sentence
            settled = partial(testimony.settled, standpoint, presupposed, contested)
            add(put, heard | sentence_stems(put), lambda: testimony.agreed(settled(), WITNESS))
        elif asking.form in {"set", "imperative"}:
            asked = (
                each
                for each in presupposed
                if each.candidate.family == "question"
                and each.candidate.anchor.sentence is asking.sentence
            )
            # Only the outermost question is answered, and not those inside it.
            if found := min(asked, key=lambda each: each.candidate.span, default=None):
                facts = list(testimony.supplied(found, parsed.reply, parsed.answer))
                add(found.candidate.anchor.sentence, heard, testimony.agreed(facts, WITNESS).copy)
        if (
            asking.clause
            and statements
            and (facts := testimony.credited(asking.clause, statements))
        ):
            add(asking.clause.sentence, heard, testimony.agreed(facts, WITNESS).copy)
        for sentence in statements:
            add(sentence, heard, partial(testimony.stated, sentence, self._pipeline))
        self._last_answer = statements

    def _assumption(self, checked: _Checked, parsed: _Parsed) -> Assumption:
        result = checked.found.presupposition
        response = self._response(checked.found, parsed) if checked.severity else None
        if response == "let_pass":
            self._record.let_pass(checked.found, parsed.exchange.number)
        return Assumption(
            text=result.text,
            family=result.family,
            record=checked.settlement.standing,
            evidence=checked.settlement.number,
            trigger=result.trigger,
            span=result.span,
            flagged=checked.severity > 0 and checked.let_pass is None,
            let_pass=checked.let_pass,
            response=response,
        )

    def _response(self, found: Projected, parsed: _Parsed) -> Response:
        """Tell what the answer, which is on the record by now, did with an assumption."""
        if not parsed.exchange.answer:
            return "unanswered"
        after, reply = parts.settlement(found, self._record), parsed.reply
        if after.number == parsed.exchange.number:
            return "conceded" if after.standing == "established" else "denied"
        # A yes to "You know that ..." or "Do you recall ...ing" goes along with it openly.
        is_asked = mood.is_main(verbs.finite_head(found.candidate.anchor) or found.candidate.anchor)
        if found.candidate.family == "factive" and is_asked and reply.cue in {"yes", "agree"}:
            return "conceded"
        # Not to know or recall something is not to go along with it.
        disowned = found.candidate.family == "factive" and (
            reply.is_negative or reply.cue == "unsure"
        )
        words = content(found.claim, self._pipeline.lexicon)
        disputed = any(_disputes(said, found.claim, words) for said in parsed.answer)
        is_refused = reply.cue in {"protest", "disagree"}
        return "resisted" if is_refused or disowned or disputed else "let_pass"


def _disputes(said: Sentence, claim: Proposition, words: frozenset[str]) -> bool:
    """Tell an answer that takes up the claim's words with the other polarity."""
    if not claim.negated:
        return polarity.has_negation(said) and bool(sentence_stems(said) & words)
    root = said.root
    is_same_act = (
        stem(root.text, said.lexicon) == claim.predicate and veridicality.outcome(root) > 0
    )
    return (
        is_same_act
        and veridicality.is_speaker(root.child("nsubj"))
        and claim.subject.pronoun == "you"
    )
