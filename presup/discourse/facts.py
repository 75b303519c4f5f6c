"""The propositions that a sentence, or a supposition within it, commits one to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from presup.discourse import veridicality
from presup.discourse.propositions import Proposition, existence, read_proposition
from presup.discourse.terms import ANYTHING, Term, read_term
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import adjuncts, complements, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import Sentence, Word, remembered
from presup.english.syntax.wh import wh_word
from presup.english.wording import edits, fillers, phrases, reader
from presup.english.wording.clause import Abstention


@dataclass(frozen=True)
class Fact:
    """A proposition, the word that gives it, and any supposed clause that it holds `within`."""

    proposition: Proposition
    source: Word
    within: Word | None = None

    @property
    def words(self) -> str:
        """The caller's own words for it, with the "failed to" or "I doubt" above its clause."""
        top = self.source
        while (
            top is not self.within and top.head and top.dep in {"xcomp", "ccomp", "acomp", "cleft"}
        ):
            top = top.head
        return words_of(top)


def words_of(head: Word) -> str:
    """Return the caller's own words for a clause or noun phrase, without its conjuncts."""

    def is_apart(word: Word) -> bool:
        joined = word.head is head and word.dep in {"conj", "cc", "mark", "preconj"}
        return word.is_punctuation or joined or adjuncts.is_supplement(word)

    return head.sentence.quote(head.subtree(is_apart))[0]


def facts_of(sentence: Sentence, standpoint: Standpoint | None = None) -> list[Fact]:
    """Return what the sentence asserts or entails, or what follows from one clause of it."""
    if standpoint is None:
        return [fact for word in sentence.words for fact in facts_from(word)]
    return [fact for word in standpoint.clause.subtree() for fact in _facts_at(word, standpoint)]


def may_give_facts(word: Word) -> bool:
    """Tell whether the word heads a clause or an indefinite."""
    return verbs.is_verb(word) or is_referring_indefinite(word)


@remembered
def facts_from(word: Word) -> list[Fact]:
    """Return those of its sentence's facts that a word gives."""
    return list(_facts_at(word, None))


def _facts_at(word: Word, standpoint: Standpoint | None) -> Iterator[Fact]:
    within = standpoint.clause if standpoint else None
    if verbs.is_verb(word):
        for proposition in _true_of(word, standpoint):
            yield Fact(proposition, word, within)
    elif is_referring_indefinite(word) and veridicality.is_available(word, standpoint):
        phrase = phrases.copy(
            word, lambda child: child.head is word and child.dep in {"conj", "cc"}
        )
        yield Fact(existence(read_term(list(phrase.tokens), word, word.lexicon)), word)


def _true_of(verb: Word, standpoint: Standpoint | None) -> list[Proposition]:
    # What a factive presupposes is no fact until projection has let it through.
    governor = complements.governor_of(verb)
    if standpoint is None and governor and governor.entry.signature == "+/+":
        return []
    if verb.dep == "cleft" and verb.head:
        sign = veridicality.outcome(verb.head, standpoint)
        said = _of_focus(verb) if sign else []
    else:
        sign = veridicality.holds(verb, standpoint)
        said = propositions_of(verb) if sign else []
    subject = verb.child("nsubj")
    if said and sign > 0 and subject and subject.has_child("only") and not said[0].negated:
        named = _term(subject)
        others = replace(named, excluded=True, negative=True)
        return [replace(said[0], subject=named), replace(said[0], subject=others, negated=True)]
    return said if sign > 0 else [proposition.denied() for proposition in said]


def _of_focus(cleft: Word) -> list[Proposition]:
    """Put the focus of "it was Tom who called" where the clause has its gap."""
    focus = fillers.pivot(cleft)
    if focus is None or focus.dep != "attr":
        return []
    return [
        replace(said, subject=_term(focus))
        if said.subject == ANYTHING
        else replace(said, object=_term(focus))
        for said in propositions_of(cleft)
        if ANYTHING in (said.subject, said.object)
    ]


def _term(head: Word) -> Term:
    return read_term(list(phrases.referring(head).tokens), head, head.lexicon)


@remembered
def is_referring_indefinite(word: Word) -> bool:
    """Tell whether the word heads an indefinite that could introduce a referent."""
    is_phrase = word.dep not in {"compound", "amod", "nmod", "npadvmod", "det"}
    return is_phrase and nouns.is_indefinite(word) and not nouns.is_time(word)


@remembered
def propositions_of(verb: Word) -> list[Proposition]:
    """Return what the verb's clause says, once for each of its coordinated objects."""
    try:
        clause = edits.finite(reader.read_clause(verb, alone=True))
    except Abstention:
        return []
    if clause.subject is None:
        return []
    proposition = read_proposition(clause)
    governor = verb.first_conjunct().head
    if governor and verb.first_conjunct().dep == "xcomp" and governor.lower == "used":
        proposition = replace(proposition, time="prior")
    elif governor and verb.dep == "xcomp" and governor.is_a("cessation_verb", "cessation_to_verb"):
        proposition = replace(proposition, time="present")
    found = [proposition]
    theme = verb.child("dobj")
    if theme and theme.has_child("or" if proposition.negated else "and"):
        found += [replace(proposition, object=_term(other)) for other in theme.conjuncts()]
    return found


def doubts_of(sentence: Sentence) -> list[Fact]:
    """Return the propositions that the speaker says are not known: "I wonder whether he left"."""
    return [
        Fact(proposition, verb)
        for verb in filter(verbs.is_verb, sentence.words)
        if _is_doubted(verb)
        for proposition in propositions_of(verb)
    ]


def _is_doubted(verb: Word) -> bool:
    head = verb.head
    if head is None or wh_word(verb) or verb.dep not in {"ccomp", "advcl", "acl", "csubj", "pcomp"}:
        return False
    matrix = head if verbs.is_verb(head) else verbs.clause_head(head)
    subject = subject_of(matrix) if matrix else None
    if matrix is None or subject is None or verbs.read_group(matrix).tense == "past":
        return False
    impersonal = subject.lower in {"it", "there"} or nouns.is_negative(subject)
    if not (veridicality.is_speaker(subject) or impersonal):
        return False
    predicates = [head, *matrix.dependents("acomp", "attr", "dobj")]
    denied = verbs.is_negative(matrix) or any(map(nouns.is_negative, (subject, *predicates)))
    if verb.has_child("whether", "if"):
        return any(
            w.is_a("doubting_word") or (denied and w.is_a("knowing_word")) for w in predicates
        )
    # "Nobody knows that he hid" takes it for granted; only the speaker's own ignorance does not.
    governor = complements.governor_of(verb)
    if governor is None or governor.entry.frame != "that" or nouns.is_negative(subject):
        return False
    return governor.word.is_a("knowing_word") if denied else governor.word.is_a("doubting_word")
