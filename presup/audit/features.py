"""Describes a premise for the learned ranking: as it was asked, and then as it was answered."""

import math
from collections.abc import Sequence

from presup.audit import responses
from presup.audit.attributions import CITED, ELSEWHERE, SUMMED_UP, TESTIFIED
from presup.audit.heard import Heard
from presup.audit.premises import Assumed
from presup.audit.record import Record, Said
from presup.audit.wording import coverage, has_any, stems_of
from presup.english.syntax import mood
from presup.projection.strength import Features
from presup.types import Response

# A sentence that runs on past this many words is the likeliest to have been misread.
LONGEST_TRUSTED = 45
# Past this many, more words make a claim no more definite.
LONGEST_TELLING = 6
MOSTLY, LONG_TURN, SHORT_ANSWER = 0.5, 30, 10
# The textbook ways to load a question: "when did you stop", "how did you manage", "you testified".
POINTED = frozenset({"ongoing", "awareness", "implicative", "counterfactual", TESTIFIED, CITED})


def as_asked(
    premise: Assumed, heard: Heard, recent: Sequence[Heard], record: Record, nearest: Said | None
) -> Features:
    """Describe it by the question and the earlier record alone. `recent` ends with the last."""
    own, kind, stems = premise.is_about_witness, kind_of(premise), premise.stems
    lately = frozenset[str]().union(*(each.accepted_roots for each in recent))
    unmentioned = frozenset(word for word in stems if not record.has_mentioned(word))
    unheard = (1 - coverage(unmentioned, lately)) * len(unmentioned) / len(stems)
    best = coverage(stems, nearest.roots) if nearest else 0
    reading = sum(bool(x.read) for x in (*recent, heard)) / (len(recent) + 1)
    accepted = max((coverage(stems, each.accepted_roots) for each in recent), default=0)
    asked = max((coverage(stems, each.asked_roots) for each in recent), default=0)
    # "Why did you leave?" may be about the resigning that has just been told of.
    may_reword = bool(recent and recent[-1].tells_of_act) and premise.family == "question"
    # Nothing in the testimony, or in a document, has led up to it.
    is_sudden = (
        unheard >= MOSTLY
        and not record.has_mentioned(premise.claim.topic)
        and not reading
        and not (may_reword and not premise.blames and not premise.asks_when_it_ended)
        and sum(len(each.words) for each in heard.question) < LONG_TURN
    )
    is_attributed = premise.family == "attribution" and premise.rule != ELSEWHERE
    is_pointed = premise.blames or premise.asks_why or kind in POINTED
    return {
        kind: 1,
        **_of_claim(premise),
        **_of_question(premise, heard),
        "ongoing, of the witness": kind == "ongoing" and own,
        "why not": premise.asks_why and premise.claim.negated,
        "sudden": is_sudden,
        f"sudden {kind}": is_sudden,
        "sudden and pointed": is_sudden and is_pointed,
        "sudden and pointed, of the witness": is_sudden and is_pointed and own,
        "unheard words": unheard,
        "another value": is_attributed
        and nearest is not None
        and _has_another_value(premise, nearest),
        "in recent exchanges": accepted,
        "in recent questions": asked,
        "asked lately, and not accepted": max(0, asked - accepted) * is_pointed,
        "in the nearest testimony": best,
        "in what was read": max(coverage(stems, x.read_roots) for x in (*recent, heard)),
        "friction": sum(map(_is_contrary, recent)) / max(1, len(recent)),
    }


def kind_of(premise: Assumed) -> str:
    """Name the way in which it is assumed."""
    if premise.rule.startswith("aspectual.ongoing") or premise.asks_when_it_ended:
        return "ongoing"
    if premise.family == "question" and not premise.is_thing:
        is_embedded = premise.rule.startswith("question.embedded")
        return "embedded question" if is_embedded else "why" if premise.asks_why else "question"
    if premise.family == "factive" and _is_recalled(premise):
        return "recalled"
    if responses.is_of_awareness(premise):
        return "awareness"
    if premise.family == "attribution":
        return premise.rule
    return "thing" if premise.is_thing else premise.family


def _has_another_value(premise: Assumed, nearest: Said) -> bool:
    """Tell "you said six" after "around nine", where the rest is too loosely alike to compare."""
    # A long answer has other names in it for many a reason.
    for sort, longest, least in (("NUM", LONG_TURN, MOSTLY), ("PROPN", SHORT_ANSWER, 1)):
        if len(nearest.sentence.words) > longest:
            continue
        own = stems_of(
            x for x in premise.anchor.sentence.words if x in premise.spoken and x.pos == sort
        )
        said = stems_of(x for x in nearest.sentence.words if x.pos == sort)
        new = (own & premise.stems) - nearest.heard
        if new and said - own and coverage(premise.stems - new, nearest.roots) >= least:
            return True
    return False


def _is_recalled(premise: Assumed) -> bool:
    """Tell "Do you recall signing it?", which asks whether one did, from "Did you know ...?"."""
    verb = premise.anchor
    return any(x.is_a("recalling_word") and x.lemma != "know" for x in (verb, *verb.ancestors()))


def _of_claim(premise: Assumed) -> Features:
    claim, lexicon = premise.claim, premise.anchor.lexicon
    terms = list(filter(None, (claim.subject, claim.object, *(x.term for x in claim.roles))))
    is_open = any(term.reference == "anything" for term in terms[1:])
    is_unnamed = bool(claim.subject.head) and not claim.subject.pronoun and not claim.subject.words
    is_unnamed |= claim.subject.reference == "pronoun" and claim.subject.pronoun == "it"
    is_view = has_any("thinking_verb", {claim.predicate}, lexicon)
    result = premise.found.presupposition if premise.found else None
    return {
        "of the witness": premise.is_about_witness,
        "blames": premise.blames,
        "past": claim.time in {"past", "prior"} and claim.modal is None,
        "routine verb": has_any("routine_verb", {claim.predicate}, lexicon),
        "vague": is_open or is_view or is_unnamed or premise.text.startswith('"'),
        "length": math.log(min(len(premise.stems), LONGEST_TELLING)),
        "background": 1 - result.salience if result else 0,
    }


def _of_question(premise: Assumed, heard: Heard) -> Features:
    sentence = premise.anchor.sentence
    is_tangled = len(sentence.words) > LONGEST_TRUSTED or any(x.text == "—" for x in sentence.words)
    return {
        "in the sentence that asks": sentence is heard.asking.sentence,
        "leading": heard.asking.form in {"leading", "check"},
        "tangled": is_tangled,
        "reads a document": bool(heard.read),
        "names a document": any(word.is_a("document_noun") for word in sentence.words),
    }


def _is_contrary(heard: Heard) -> bool:
    reply = heard.reply
    return reply.disowns or reply.cue in {"disagree", "protest"} or reply.doubted is not None


def as_answered(premise: Assumed, heard: Heard, response: Response, asked: Features) -> Features:
    """Describe what the answer, and any objection, made of a premise that was so `asked`."""
    reply, kind = heard.reply, kind_of(premise)
    is_asked = responses.is_asked(premise, heard)
    is_aimed = premise.anchor.sentence is heard.asking.sentence
    is_open = premise.family == "question" and is_aimed
    opposed = responses.opposition(premise, heard)
    is_contrary = is_open and responses.opens_with_contradiction(premise, heard)
    is_rejected = (
        response == "denied"
        or responses.rejects_open_question(premise, heard)
        or (is_contrary and opposed > 0)
        or (response == "resisted" and (reply.disowns or responses.stance_on(premise, heard) < 0))
    )
    is_evaded = reply.is_noise or reply.cue in {"unsure", "protest"} or _asks_back(heard)
    is_unknown = is_asked and kind == "awareness" and response == "resisted"
    is_news = is_unknown and not asked["vague"]
    return {
        "answer resists": response in {"denied", "resisted"},
        "answer denies it": response == "denied",
        "answer rejects it": is_rejected,
        "answer rejects it, and it is definite": is_rejected and not asked["vague"],
        "answer disowns the words": reply.disowns and is_aimed,
        "answer refuses": reply.cue in {"protest", "disagree"} and is_aimed,
        "answer refuses the attribution": kind == TESTIFIED and is_asked and reply.is_negative,
        "answer refuses the summary": kind == SUMMED_UP and is_asked and reply.is_negative,
        "answer does not know of it": is_unknown,
        "answer does not know of it, and it is news": is_news * (1 - asked["in what was read"]),
        "answer opens with a contradiction": is_contrary,
        "answer turns its words round": math.sqrt(opposed),
        "answer agrees": reply.is_positive,
        "answer evades": is_evaded,
        "answer evades what is sudden": is_evaded and asked["sudden"],
        "answer evades what is sudden and pointed": is_evaded and asked["sudden and pointed"],
        "answer's length": math.log1p(sum(len(each.words) for each in heard.answer)) / 3,
        "objected to": bool(heard.exchange.dispute),
    }


def _asks_back(heard: Heard) -> bool:
    return any(map(mood.is_question, heard.answer[:1]))
