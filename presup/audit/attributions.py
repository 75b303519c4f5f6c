"""The words that a question puts in the witness's mouth, and what counsel states on the way."""

from collections.abc import Iterator, Sequence

from presup.audit.asking import Asking
from presup.audit.premises import Assumed
from presup.discourse import veridicality
from presup.discourse.clauses import propositions_of
from presup.discourse.commitments import words_of
from presup.discourse.naming import with_names
from presup.english.syntax import adjuncts, mood, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import SUBJECTS, Sentence, Word
from presup.english.syntax.wh import wh_word
from presup.english.wording import edits, reader, realiser
from presup.english.wording.clause import Abstention
from presup.types import AssumptionFamily

# "You told us"; "you say", which mostly cites a document; "you said in your report"; and "so ...".
TESTIFIED, CITED = "attribution.testimony", "attribution.cited"
ELSEWHERE, SUMMED_UP = "attribution.elsewhere", "attribution.summary"
PREAMBLE = "statement.preamble"
_COMPLEMENTS = ("ccomp", "quote", "acl", "relcl", "appos")


def put_forward(question: Sequence[Sentence], asking: Asking) -> Iterator[Assumed]:
    """Yield what a turn says that the witness has said, and what it states of the witness."""
    for sentence in question:
        attributed = [x for word in sentence.words if not word.quotation for x in _attributed(word)]
        yield from attributed
        if attributed or sentence.root.quotation:
            continue
        if sentence is asking.sentence:
            yield from _summed_up(asking)
        # With no question after it, a statement is itself put to the witness.
        elif asking.form not in {"leading", "check"} and _is_stated(sentence.root):
            yield from _premises(sentence.root, [sentence.root], "statement", PREAMBLE)


def cites_witness(word: Word) -> bool:
    """Tell the "evidence" of "your evidence", and the "told" of "you told us"."""
    if word.pos == "NOUN":
        return word.is_a("attributing_noun") and _is_of_witness(word)
    return verbs.is_verb(word) and word.is_a("attributing_verb") and _is_witness_speaking(word)


def _attributed(word: Word) -> Iterator[Assumed]:
    if cites_witness(word):
        is_noun = word.pos == "NOUN"
        trigger = [*word.dependents(*(("poss", "det") if is_noun else ("nsubj",))), word]
        clauses = _content_of_noun(word) if is_noun else _content_of_verb(word)
    elif word.lower == "according" and (main := _according_to_witness(word)):
        trigger, clauses = [x for x in word.subtree() if not x.is_punctuation], [main]
    else:
        return
    is_cited = word.is_a("reading_verb") and word.tag == "VBP"
    rule = ELSEWHERE if _is_elsewhere(word) else CITED if is_cited else TESTIFIED
    for clause in clauses:
        if not clause.quotation or word.is_a("testifying_verb"):
            yield from _premises(clause, trigger, "attribution", rule)


def _according_to_witness(word: Word) -> Word | None:
    sources = [each for each in word.subtree(verbs.is_verb) if each.dep == "pobj"][:1]
    is_own = any(
        x.lower == "you" or (x.is_a("attributing_noun") and x.has_child("your")) for x in sources
    )
    return verbs.clause_head(word) if is_own else None


def _is_of_witness(noun: Word) -> bool:
    """Tell "your claim", and "the claim" where the witness is asked what it rests on."""
    if noun.has_child("your"):
        return True
    governor = noun.head if noun.dep == "dobj" else None
    is_asked = governor is not None and nouns.pronoun(governor.child("nsubj") or governor) == "you"
    return is_asked and noun.is_a("assertion_noun") and not noun.child("poss")


def _is_witness_speaking(verb: Word) -> bool:
    """Tell "you told us" and "are you saying" from "did you tell him" and "would you say"."""
    subject, group = subject_of(verb), verbs.read_group(verb)
    if subject is None or nouns.pronoun(subject) != "you" or group.modal or group.passive:
        return False
    asked = wh_word(verb)
    if not group.finite or adjuncts.is_condition(verb) or (asked and asked.dep != "advmod"):
        return False
    hearers = [*verb.dependents("dobj", "dative")]
    hearers += [x for to in verb.children if to.lower == "to" for x in to.dependents("pobj")]
    if not all(each.is_a("tribunal_word") for each in hearers if each.lower != "that"):
        return False
    if verbs.is_inverted(verb) and not asked:
        return group.progressive or (group.negated and group.earlier)
    # "You agree that ..." asks for agreement, and reports none.
    return not group.negated and (group.earlier or not verb.is_a("putting_word"))


def _content_of_verb(verb: Word) -> list[Word]:
    if verb.dep in {"advcl", "parataxis"} and verb.head and verb.has_child("as"):
        return [] if verb.child(*_COMPLEMENTS) else [verb.head]
    gerunds = [
        word
        for each in (verb, *(to for to in verb.children if to.lower == "to"))
        for word in each.dependents("xcomp", "pcomp")
        if word.tag == "VBG"
    ]
    said = verb.dependents("ccomp", "quote")
    return [*gerunds, *(x for x in said if x.dep == "quote" or x.index > verb.index)]


def _content_of_noun(noun: Word) -> list[Word]:
    """Return the clause of "your claim that ...", "is it your claim that ..." and the like."""
    is_predicated = noun.head and noun.head.lemma == "be" and noun.dep in {*SUBJECTS, "attr"}
    hosts = [noun, noun.head] if noun.head and is_predicated else [noun]
    return [
        clause
        for host in hosts
        for clause in host.dependents(*_COMPLEMENTS)
        if clause.index > noun.index
        and verbs.read_group(clause).finite
        # In "the statement that you made", the clause says which statement it is.
        and (clause.dep != "relcl" or clause.child("mark"))
    ]


def _is_elsewhere(word: Word) -> bool:
    """Tell whether the words are placed in a document, or in another year."""
    clause = word if verbs.is_verb(word) else verbs.clause_head(word) or word
    places = (x for prep in clause.dependents("prep") for x in prep.subtree(verbs.is_verb))
    is_pointed_at = clause.has_child("there", "here")
    is_dated = any(map(nouns.is_year, word.sentence.words[: word.index]))
    return is_pointed_at or is_dated or any(each.is_a("document_noun") for each in places)


def _summed_up(asking: Asking) -> Iterator[Assumed]:
    clause, sentence = asking.clause, asking.sentence
    if clause is None or sentence is None or asking.form not in {"leading", "check"}:
        return
    if asking.frame or asking.of_memory or any(map(mood.is_direct_question, sentence.words)):
        return
    if _leaves_a_blank(sentence):
        return
    opening = [word for word in sentence.words[:4] if not word.is_punctuation]
    for length in range(1, len(opening) + 1):
        words = " ".join(word.lower for word in opening[:length])
        if sentence.lexicon.has("summing_word", words):
            yield from _premises(clause, opening[:length], "attribution", SUMMED_UP)
            return


def _leaves_a_blank(sentence: Sentence) -> bool:
    """Tell "So the next photo is?", which the witness is to finish."""
    last = next(word for word in reversed(sentence.words) if not word.is_punctuation)
    is_copula = last.lemma == "be" and not last.child("attr", "acomp", "expl")
    return is_copula or (last.dep == "prep" and not wh_word(sentence.root))


def _is_stated(verb: Word) -> bool:
    """Tell "You shredded the forms" where it only leads up to the question."""
    if not verbs.is_verb(verb) or mood.is_question(verb.sentence) or verb.sentence.tagged:
        return False
    subject = subject_of(verb)
    return (
        subject is not None
        and nouns.pronoun(subject) == "you"
        and verbs.read_group(verb).earlier
        and not verb.is_a("attributing_verb", "reading_verb")
        and veridicality.outcome(verb) != 0
    )


def _premises(
    clause: Word, trigger: list[Word], family: AssumptionFamily, rule: str
) -> Iterator[Assumed]:
    """Yield the clause, and each that is joined to it with "and"."""
    if not verbs.is_verb(clause) or wh_word(clause) or clause.has_child("whether", "if", "or"):
        return
    quoted, span = trigger[0].sentence.quote(trigger)
    for verb in filter(verbs.is_verb, (clause, *clause.conjuncts())):
        if mood.is_direct_question(verb) or verb.is_a("attributing_verb") or wh_word(verb):
            continue
        claims = propositions_of(verb)
        if claims and (text := _statement(verb)):
            spoken = frozenset(verb.subtree(verb.conjuncts().__contains__))
            yield Assumed(text, family, rule, quoted, span, verb, claims[0], spoken)


def _statement(verb: Word) -> str | None:
    """Return the clause as a sentence, or in counsel's own words where it makes no good one."""
    try:
        clause = edits.finite(reader.read_clause(verb, alone=True))
        return f'"{words_of(verb)}"' if verb.quotation else realiser.realise(with_names(clause))
    except Abstention:
        return f'"{words_of(verb)}"' if verb.child(*SUBJECTS, "expl") else None
