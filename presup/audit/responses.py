"""What an answer does with a premise."""

from presup.audit.heard import Heard
from presup.audit.premises import Assumed
from presup.audit.record import Settlement
from presup.audit.replies import Echo
from presup.audit.wording import contrariety, coverage, leaning, roots, stems_of
from presup.discourse import polarity, veridicality
from presup.discourse.stems import stem
from presup.english.syntax import mood, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.types import Response

# The share of a premise's words with which a sentence is taken to speak of it, and to say it too.
TAKEN_UP, RESTATED = 0.5, 0.75
# Further in, an answer has turned to other things.
LEADING_SENTENCES, OPENING_WORDS = 3, 10


def response(premise: Assumed, heard: Heard, settled: Settlement | None) -> Response:
    """Tell the response, given what the answer itself has `settled` of the premise."""
    reply = heard.reply
    if reply.is_noise:
        return "unanswered"
    if settled and settled.bearing != "nearest":
        return "conceded" if settled.bearing == "supports" else "denied"
    if premise.family == "attribution" and reply.disowns and not reply.is_positive:
        return "denied"
    if is_asked(premise, heard):
        if _goes_along(premise, heard):
            return "conceded"
        # Not to know or recall something is not to go along with it.
        is_unknown = reply.cue == "unsure" and any(map(polarity.has_negation, heard.answer[:1]))
        if reply.is_negative or is_unknown:
            return "resisted"
    stance = stance_on(premise, heard)
    if stance < 0 or reply.disowns or reply.cue == "protest" or (settled and not stance):
        return "resisted"
    if rejects_open_question(premise, heard):
        return "resisted"
    return "conceded" if stance > 0 or _gives_the_reason(premise, heard) else "let_pass"


def is_asked(premise: Assumed, heard: Heard) -> bool:
    """Tell whether a yes or no bears on the premise, as to "Did you know that ...?"."""
    clause = heard.asking.clause
    if clause is None or not clause.dominates(premise.anchor):
        return False
    if premise.family == "factive":
        verb = verbs.finite_head(premise.anchor) or premise.anchor
        return verb is clause or mood.is_main(verb)
    return premise.family == "attribution"


def _goes_along(premise: Assumed, heard: Heard) -> bool:
    reply = heard.reply
    # A no to "You said that you never saw it?" is "No, I never did".
    if premise.claim.negated and reply.is_negative and reply.cue != "disagree":
        return premise.family == "attribution" or not is_of_awareness(premise)
    if premise.family == "attribution":
        standpoint = heard.asking.standpoint(reply)
        return standpoint is not None and standpoint.sign > 0
    return reply.is_positive


def is_of_awareness(premise: Assumed) -> bool:
    """Tell "Were you aware that ...?" from "We know that ..." and "Do you know what ...?"."""
    anchor = premise.anchor
    verb = verbs.finite_head(anchor)
    subject = subject_of(verb) if verb else None
    if premise.family != "factive" or subject is None or nouns.pronoun(subject) != "you":
        return False
    is_open = any(word.is_a("question_word") for word in anchor.sentence.words[anchor.index :][:3])
    return anchor.is_a("awareness_word") and not is_open


def stance_on(premise: Assumed, heard: Heard) -> int:
    """Return 1 if the answer says much the same as the premise, and -1 if much the opposite."""
    if opposition(premise, heard) >= TAKEN_UP:
        return -1
    for sentence in heard.statements[:LEADING_SENTENCES]:
        said = roots(stems_of(sentence.words), heard.lexicon)
        share, lean = coverage(premise.stems, said), leaning(sentence, premise.claim)
        if lean and share >= (RESTATED if lean > 0 else TAKEN_UP):
            return lean
    return 0


def opposition(premise: Assumed, heard: Heard) -> float:
    """Return the share of the premise's words that the answer opens by turning round."""
    stems, negated = premise.stems, premise.claim.negated
    shares = (
        contrariety(stems, negated, each) - contrariety(stems, not negated, each) / 2
        for each in heard.statements[: 1 if negated else 2]
    )
    return max([0, *shares])


def opens_with_contradiction(premise: Assumed, heard: Heard) -> bool:
    """Tell "I never saw it that way", and to "Why didn't you ...?" a stressed "I did ..."."""
    if not heard.statements or heard.statements[0] is not heard.answer[0]:
        return False
    for verb in filter(verbs.is_verb, heard.answer[0].words[:OPENING_WORDS]):
        if premise.claim.negated:
            is_stressed = any(each.lemma == "do" for each in verbs.auxiliaries(verb))
            if is_stressed and veridicality.outcome(verb) > 0:
                return True
        elif verbs.read_group(verb).earlier and veridicality.outcome(verb) < 0:
            return True
    return False


def rejects_open_question(premise: Assumed, heard: Heard) -> bool:
    """Tell "I don't think I did" after "Why did you ...?", and "I did" after "Why didn't you"."""
    reply = heard.reply
    if premise.family != "question" or premise.anchor.sentence is not heard.asking.sentence:
        return False
    if reply.doubted and _repeats_auxiliary(reply.doubted, premise):
        return reply.doubted.negative == premise.claim.negated
    if reply.echo and _repeats_auxiliary(reply.echo, premise):
        return reply.echo.negative != premise.claim.negated
    return False


def _repeats_auxiliary(echo: Echo, premise: Assumed) -> bool:
    verb, lexicon = premise.anchor, premise.anchor.lexicon
    used = verbs.auxiliaries(verb) or [verb]
    spoken = {stem(word.text, lexicon) for word in used} | ({"do"} if verb.pos == "VERB" else set())
    return stem(echo.auxiliary, lexicon) in spoken


def _gives_the_reason(premise: Assumed, heard: Heard) -> bool:
    """To answer "why" with a reason, and no word against it, is to accept that it happened."""
    if not (premise.asks_why and heard.answer and heard.answer[0] in heard.statements):
        return False
    first = heard.answer[0]
    if premise.anchor.sentence is not heard.asking.sentence or mood.is_question(first):
        return False
    if any(word.is_a("reason_marker") for word in first.words[:4]):
        return True
    is_contrary = any(map(polarity.has_negation, heard.answer[:LEADING_SENTENCES]))
    is_finite = any(map(verbs.is_verb, first.words)) and not heard.reply.echo
    return is_finite and not is_contrary and not opens_with_contradiction(premise, heard)
