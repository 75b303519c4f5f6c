"""Describes a premise for the learned ranking: as it was asked, and then as it was answered."""

from collections.abc import Sequence

from presup.audit import responses
from presup.audit.attributions import ELSEWHERE, TESTIFIED
from presup.audit.heard import Heard
from presup.audit.premises import Assumed
from presup.audit.record import Record, Said
from presup.audit.wording import coverage, has_any, stems_of
from presup.english.syntax import mood
from presup.projection.strength import Features
from presup.types import Response

MOSTLY, LONG_TURN, SHORT_ANSWER = 0.5, 30, 12


def as_asked(
    premise: Assumed, heard: Heard, recent: Sequence[Heard], record: Record, nearest: Said | None
) -> Features:
    """Describe it by the question and the earlier record alone. `recent` ends with the last."""
    own, words = premise.is_about_witness, premise.anchor.sentence.words
    is_reading = any(each.read for each in (*recent, heard))
    is_sudden = not is_reading and _is_sudden(premise, heard, recent, record)
    is_pointed = _is_pointed(premise)
    # "Why is it on the roof?" accuses no one.
    is_loaded = is_sudden and is_pointed and (own or premise.blames or not premise.asks_why)
    verb, lexicon = {premise.claim.predicate}, heard.lexicon
    return {
        "of the witness": own,
        "pointed": is_pointed,
        "routine verb": not is_pointed
        and any(has_any(x, verb, lexicon) for x in ("routine_verb", "light_verb")),
        "ongoing, of the witness": premise.is_ongoing and own,
        "sudden": is_sudden,
        "loaded": is_loaded,
        "loaded, of the witness": is_loaded and own,
        "another value": nearest is not None and has_another_value(premise, nearest, record),
        "in recent exchanges": max(
            (coverage(premise.stems, each.accepted_roots) for each in recent), default=0
        ),
        "from a document": is_reading or any(word.is_a("document_noun") for word in words),
    }


def _is_pointed(premise: Assumed) -> bool:
    """Tell the textbook ways to load a question: "why", "when did you stop", "you testified"."""
    return (
        premise.blames
        or premise.asks_why
        or premise.is_ongoing
        or premise.family in {"implicative", "counterfactual"}
        or premise.rule == TESTIFIED
    )


def _is_sudden(premise: Assumed, heard: Heard, recent: Sequence[Heard], record: Record) -> bool:
    """Tell whether nothing in the testimony, or in counsel's own preamble, has led up to it."""
    stems = premise.stems
    lately = frozenset[str]().union(*(each.accepted_roots for each in recent))
    unmentioned = frozenset(word for word in stems if not record.has_mentioned(word))
    unheard = (1 - coverage(unmentioned, lately)) * len(unmentioned) / len(stems)
    # "Why did you leave?" may be about the resigning that has just been told of.
    may_reword = bool(recent and recent[-1].tells_of_act) and premise.family == "question"
    return (
        unheard >= MOSTLY
        and not record.has_mentioned(premise.claim.topic)
        and not (may_reword and not premise.blames and not premise.asks_when_it_ended)
        and sum(len(each.words) for each in heard.question) < LONG_TURN
    )


def has_another_value(premise: Assumed, nearest: Said, record: Record) -> bool:
    """Tell "you said six" after "around nine", where the rest is too loosely alike to compare."""
    # A long answer has other numbers and names in it for many a reason.
    is_long = len(nearest.sentence.words) > SHORT_ANSWER
    if premise.family != "attribution" or premise.rule == ELSEWHERE or is_long:
        return False
    # The number of a page is no fact of the case.
    spoken = [
        word
        for word in premise.anchor.sentence.words
        if word in premise.spoken and not (word.previous and word.previous.is_a("document_noun"))
    ]
    for sort, least in (("NUM", MOSTLY), ("PROPN", 1)):
        own = stems_of(x for x in spoken if x.pos == sort)
        said = stems_of(x for x in nearest.sentence.words if x.pos == sort)
        new = {x for x in own & premise.stems if not record.has_mentioned(x)} - nearest.heard
        if new and said - own and coverage(premise.stems - new, nearest.roots) >= least:
            return True
    return False


def as_unanswered(asked: Features) -> Features:
    """Describe a premise that was so `asked`, if the answer neither takes it up nor rejects it."""
    return asked | {"answer evades what is loaded": asked["loaded"]}


def as_answered(premise: Assumed, heard: Heard, response: Response, asked: Features) -> Features:
    """Add what the answer made of a premise that was so `asked`."""
    reply = heard.reply
    is_rejected = response == "denied" or responses.rejects(premise, heard)
    is_flat = responses.rejects_open_question(premise, heard) or (
        response == "denied" and not premise.is_thing
    )
    is_evaded = (
        response in {"unanswered", "resisted"}
        or reply.cue == "unsure"
        or any(map(mood.is_question, heard.answer[:1]))
    )
    return (as_unanswered(asked) if is_evaded else asked) | {
        "answer refuses it": response == "resisted" and reply.cue == "protest",
        "answer rejects it": is_rejected,
        "answer rejects it flatly": is_flat and not asked["routine verb"],
        "answer rejects what is pointed": is_rejected and asked["pointed"],
    }
