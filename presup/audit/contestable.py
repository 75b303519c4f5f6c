"""What can never be a finding: documents read aloud, suppositions, and talk of the proceedings."""

from collections.abc import Sequence

from presup.audit.attributions import SUMMED_UP
from presup.audit.premises import FIRM, Assumed
from presup.audit.replies import ReplyReader
from presup.audit.wording import has_any, words_of
from presup.english.syntax import adjuncts, mood, nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Sentence, Word
from presup.english.syntax.wh import wh_word


def read_aloud(question: Sequence[Sentence], replies: ReplyReader) -> frozenset[Word]:
    """Return the words of a turn that come from a document, with or without quotation marks."""
    words = [word for sentence in question for word in sentence.words]
    found = {word for word in words if word.quotation}
    for position, sentence in enumerate(question):
        asked = " ".join(x for part in replies.phrases(words_of(sentence)) for x in part)
        if sentence.lexicon.has("reading_question", asked):
            found.update(word for each in question[:position] for word in each.words)
    start = next(filter(_opens_reading, words), None)
    if start and not found:
        # With no mark to close it, the reading runs up to the turn's last question.
        last = question[-1] if mood.is_question(question[-1]) else None
        found.update(
            word
            for word in words[words.index(start) :]
            if word.sentence is not last or last is start.sentence
        )
    return frozenset(found)


def _opens_reading(mark: Word) -> bool:
    """Tell the colon of "It says:", and the "quote" of "You wrote, quote"."""
    before = mark.previous
    if mark.lower == "quote":
        return before is not None and before.is_punctuation
    if before is None or not before.is_a("reading_verb", "document_noun"):
        return False
    is_document = any(each.is_a("document_noun") or each.lower == "it" for each in before.children)
    return mark.text == ":" or (mark.text == "," and before.pos == "VERB" and is_document)


def is_set_aside(premise: Assumed, read: frozenset[Word], attributed: set[Word]) -> bool:
    """Tell whether the premise is no claim of counsel's about the facts of the case."""
    lexicon, claim = premise.anchor.lexicon, premise.claim
    is_quoted = premise.anchor in read and not (
        premise.family == "attribution" and premise.anchor.quotation
    )
    is_weak = premise.found is not None and premise.found.presupposition.strength < FIRM
    # In "Why did you say that you left?", what matters is the leaving, which is weighed by itself.
    only_wraps = premise.family != "attribution" and not attributed.isdisjoint(premise.spoken)
    return (
        is_quoted
        or only_wraps
        or is_weak
        or premise.family == "name"
        or not premise.stems
        or has_any("trivial_state", {claim.topic}, lexicon)
        or _is_supposed(premise)
        or _is_of_proceedings(premise)
    )


def weight(premise: Assumed) -> float:
    """Return the factor on the premise's score: 0 if only a denial would make it a finding."""
    lexicon = premise.anchor.lexicon
    for key in (premise.rule, premise.family):
        if (listed := lexicon.lookup("assumption_weights", key)) is not None:
            # What is grave in "When did you stop speeding?" has a trigger of its own.
            return 0 if premise.asks_when_it_ended else max(0, float(listed))
    # A reason in a leading question is put to the witness with the rest of it.
    is_put = premise.rule == "adverbial.reason" and not mood.is_direct_question(
        premise.anchor.sentence.root
    )
    is_offered = is_put or premise.rule.endswith("alternative")
    return float(premise.blames and not premise.claim.negated and not is_offered)


def is_openly_asked(premise: Assumed) -> bool:
    """Tell whether the witness can turn it down with a plain answer to the question."""
    anchor = premise.anchor
    if premise.rule == SUMMED_UP:
        return True
    if premise.family == "attribution":
        # "Are you saying that ...?"
        saying = next(filter(verbs.is_verb, anchor.ancestors()), None)
        return saying is not None and mood.is_direct_question(saying) and not wh_word(saying)
    if premise.family == "factive":
        # "Do you recall signing it?" asks whether one did.
        return any(
            x.is_a("recalling_word") and x.lemma != "know" for x in (anchor, *anchor.ancestors())
        )
    if premise.family != "question" or premise.blames or premise.is_thing:
        return False
    is_view = has_any("thinking_verb", {premise.claim.predicate}, anchor.lexicon)
    return is_view or not _asks_circumstance(anchor)


def _asks_circumstance(verb: Word) -> bool:
    """Tell "why" and "when" from "what steps" and "who", to which "none" is a fair answer."""
    asked = wh_word(verb)
    if asked is None:
        return True
    is_argument = any(
        x.dep in {*SUBJECTS, "dobj", "attr", "acomp"}
        for x in (asked, *asked.ancestors())
        if x is not verb and verb.dominates(x) and x.index < verb.index
    )
    return asked.is_a("adverbial_question_word") and not is_argument


def _is_supposed(premise: Assumed) -> bool:
    claim, anchor = premise.claim, premise.anchor
    if premise.family == "attribution":
        # Words can be misstated whatever they are about, but a summary may only go on supposing.
        return premise.rule == SUMMED_UP and any(word.lower == "if" for word in premise.spoken)
    if claim.time == "future" or (claim.modal and premise.family != "factive"):
        return True
    if premise.family != "counterfactual" and any(map(_is_open_case, anchor.ancestors())):
        return True
    # A parser often hangs the clause of "know of any time that ..." on the verb.
    start = min(word.index for word in premise.spoken or {anchor})
    if any(
        word.has_child("any")
        for word in anchor.sentence.words[max(0, start - 2) : start]
        if word.pos == "NOUN"
    ):
        return True
    sentence: Sentence | None = anchor.sentence
    while sentence and sentence.source is anchor.sentence.source:
        if any(map(_asks_to_suppose, sentence.words)):
            return True
        sentence = sentence.previous
    return _is_under_condition(premise)


def _is_open_case(word: Word) -> bool:
    """Tell the noun of "any time when ...", which leaves open whether there was one."""
    if word.pos not in {"NOUN", "PRON"} or not word.child("relcl", "acl", "advcl"):
        return False
    return nouns.is_indefinite(word) or word.has_child("any") or word.is_a("indefinite_pronoun")


def _asks_to_suppose(word: Word) -> bool:
    if word.lower == "let":
        return any(each.lower == "say" for each in word.children)
    # "I assume you left" and "did you assume" suppose nothing.
    return word.is_a("supposing_word") and not (
        word.child("nsubj", "nsubjpass") or word.tag == "VBN"
    )


def _is_under_condition(premise: Assumed) -> bool:
    if premise.family == "counterfactual" or premise.is_thing:
        return False
    clauses = list(filter(verbs.is_verb, (premise.anchor, *premise.anchor.ancestors())))
    is_soft = premise.found is None or premise.found.candidate.soft or premise.family != "factive"
    is_inside = any(map(adjuncts.is_condition, clauses))
    is_consequent = any(adjuncts.is_condition(x) for v in clauses for x in v.dependents("advcl"))
    return is_soft and (is_inside or (is_consequent and premise.claim.time != "past"))


def _is_of_proceedings(premise: Assumed) -> bool:
    claim, lexicon = premise.claim, premise.anchor.lexicon
    owned = claim.subject.mention and claim.subject.mention.has_child("my", "our")
    if (claim.subject.pronoun in {"i", "we"} or owned) and not premise.anchor.quotation:
        return True
    if claim.object and claim.object.pronoun == "i" and not premise.blames:
        return True
    if any(x.is_a("courtesy_word") for x in (premise.anchor, *premise.anchor.ancestors())):
        return True
    # "Please stop nodding" is an instruction.
    if verbs.is_imperative(premise.anchor) and not premise.anchor.is_a("requesting_verb"):
        return True
    if premise.family == "attribution":
        return all(has_any("courtroom_word", [word], lexicon) for word in premise.stems)
    heads = {claim.topic, claim.subject.head, claim.object.head if claim.object else ""}
    if premise.is_about_witness and premise.rule == "factive.anaphor":
        return has_any("attributing_verb", {claim.predicate}, lexicon)
    is_of_witness = any(word.lower == "you" for word in premise.spoken)
    telling = heads | premise.stems if len(premise.stems) < 3 or is_of_witness else heads
    return has_any("courtroom_word", telling, lexicon) and not premise.blames
