"""What an answer does with a premise."""

from itertools import takewhile

from presup.audit.heard import Heard
from presup.audit.premises import Assumed
from presup.audit.record import Settlement
from presup.audit.wording import coverage, leaning, roots, stems_of, telling
from presup.discourse import polarity
from presup.discourse.clauses import propositions_of
from presup.english.syntax import mood, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import Sentence
from presup.types import Response

# The share of a premise's words with which a sentence is taken to speak of it, and to say it too.
TAKEN_UP, RESTATED = 0.5, 0.75
# Further in, an answer has turned to other things.
LEADING_SENTENCES = 3


def response(premise: Assumed, heard: Heard, settled: Settlement | None) -> Response:
    """Tell the response, given what the answer itself has `settled` of the premise."""
    reply = heard.reply
    if reply.is_noise:
        return "unanswered"
    if reply.doubted and heard.asking.clause:
        # "I don't think it was" is about what was asked, and not about what was assumed.
        settled = None
    if settled and settled.bearing != "nearest":
        return "conceded" if settled.bearing == "supports" else "denied"
    if premise.family == "attribution" and reply.is_misquoted:
        return "denied"
    if _is_asked(premise, heard):
        if _goes_along(premise, heard):
            return "conceded"
        # Not to know or recall something is not to go along with it.
        is_unknown = reply.cue == "unsure" and any(map(polarity.has_negation, heard.answer[:1]))
        if reply.is_negative or is_unknown:
            return "resisted"
    stance = _stance_on(premise, heard)
    if stance < 0 or reply.disowns or reply.cue == "protest" or (settled and not stance):
        return "resisted"
    if rejects(premise, heard):
        return "resisted"
    return "conceded" if stance > 0 or _gives_the_reason(premise, heard) else "let_pass"


def rejects(premise: Assumed, heard: Heard) -> bool:
    """Tell an answer that disputes the premise from one that only does not know of it."""
    if premise.anchor.sentence is not heard.asking.sentence or heard.reply.cue in {"yes", "agree"}:
        return False
    return (
        heard.reply.disowns
        or rejects_open_question(premise, heard)
        or any(_turns_round(premise, each) for each in heard.statements[:2])
    )


def _turns_round(premise: Assumed, sentence: Sentence) -> bool:
    """Tell whether the main clause says the opposite of the same subject, and of nothing else."""
    claim, lexicon = premise.claim, sentence.lexicon
    for said in propositions_of(sentence.root) if verbs.is_verb(sentence.root) else ():
        own = telling(said.stems, sentence)
        is_same_subject = said.subject.head == claim.subject.head or (
            said.subject.pronoun is not None
            and said.subject.pronoun == claim.subject.pronoun != "you"
        )
        # With more words, a denial says less and an assertion more.
        is_same_matter = (bool(own) and coverage(own, roots(premise.stems, lexicon)) == 1) or (
            claim.negated and coverage(premise.stems, roots(own, lexicon)) == 1
        )
        if is_same_subject and is_same_matter and not said.modal and leaning(sentence, claim) < 0:
            return True
    return False


def _is_asked(premise: Assumed, heard: Heard) -> bool:
    """Tell whether a yes or no bears on the premise, as to "Did you know that ...?"."""
    clause = heard.asking.clause
    if clause is None or not clause.dominates(premise.anchor):
        return False
    if premise.family == "factive":
        verb = verbs.finite_head(premise.anchor) or premise.anchor
        return verb is clause or mood.is_main(verb)
    # The yes or no to "When you say that it leaked, do you mean oil?" is about the oil.
    above = takewhile(lambda word: word is not clause, premise.anchor.ancestors())
    return premise.family == "attribution" and not any(word.dep == "advcl" for word in above)


def _goes_along(premise: Assumed, heard: Heard) -> bool:
    reply = heard.reply
    # A no to "You said that you never saw it?" is "No, I never did".
    if premise.claim.negated and reply.is_negative and reply.cue != "disagree":
        return premise.family == "attribution" or not _is_of_awareness(premise)
    if premise.family == "attribution":
        standpoint = heard.asking.standpoint(reply)
        return standpoint is not None and standpoint.sign > 0
    return reply.is_positive


def _is_of_awareness(premise: Assumed) -> bool:
    """Tell "Were you aware that ...?" from "We know that ..." and "Do you know what ...?"."""
    anchor = premise.anchor
    verb = verbs.finite_head(anchor)
    subject = subject_of(verb) if verb else None
    if premise.family != "factive" or subject is None or nouns.pronoun(subject) != "you":
        return False
    is_open = any(word.is_a("question_word") for word in anchor.sentence.words[anchor.index :][:3])
    return anchor.is_a("awareness_word") and not is_open


def _stance_on(premise: Assumed, heard: Heard) -> int:
    """Return 1 if the answer says much the same as the premise, and -1 if much the opposite."""
    for sentence in heard.statements[:LEADING_SENTENCES]:
        said = roots(stems_of(sentence.words), heard.lexicon)
        share, lean = coverage(premise.stems, said), leaning(sentence, premise.claim)
        if lean and share >= (RESTATED if lean > 0 else TAKEN_UP):
            return lean
    return 0


def rejects_open_question(premise: Assumed, heard: Heard) -> bool:
    """Tell "I don't think I did" after "Why did you ...?", and "I did" after "Why didn't you"."""
    reply = heard.reply
    is_open = premise.family == "question" and heard.asking.form in {"set", "imperative"}
    if not is_open or premise.anchor.sentence is not heard.asking.sentence:
        return False
    if reply.doubted and reply.doubted.repeats(premise.anchor):
        return reply.doubted.negative == premise.claim.negated
    if reply.echo and reply.echo.repeats(premise.anchor):
        return reply.echo.negative != premise.claim.negated
    return False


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
    # "I did mention it" may dispute "Why didn't you say so?" in other words.
    is_stressed = premise.claim.negated and any(
        x.lemma == "do" for x in verbs.auxiliaries(first.root)
    )
    return is_finite and not is_contrary and not is_stressed
