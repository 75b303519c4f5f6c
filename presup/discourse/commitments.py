"""The propositions that a sentence, or a supposition within it, commits its speaker to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from presup.discourse import veridicality
from presup.discourse.clauses import events_of, propositions_of, thing_of
from presup.discourse.propositions import Proposition
from presup.discourse.referents import speaker_of
from presup.discourse.terms import ANYTHING, Term, read_term
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import adjuncts, complements, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import Sentence, Word, remembered
from presup.english.syntax.wh import wh_word
from presup.english.wording import fillers, phrases
from presup.types import Span

# "Agreed" is for another's words that one has said yes or no to, and "asked" for what a question
# takes for granted.
Mode = Literal["asserted", "agreed", "presupposed", "asked", "quoted", "doubted"]


class Claimant(Protocol):
    """Something that works its proposition out only when it is asked for."""

    @property
    def claim(self) -> Proposition: ...


@dataclass(frozen=True)
class Commitment:
    """A proposition, the word that gives it, and how. It may hold only `within` a supposition."""

    content: Proposition | Claimant
    source: Word
    mode: Mode = "asserted"
    within: Word | None = None
    agreed_by: str | None = None

    @property
    def proposition(self) -> Proposition:
        return self.content if isinstance(self.content, Proposition) else self.content.claim

    @property
    def holder(self) -> str | None:
        """Who is committed to it, if that is known."""
        return self.agreed_by or speaker_of(self.source)

    @property
    def quoted(self) -> tuple[str, Span]:
        """The caller's own words for it and their span, with any "failed to" above its clause."""
        top = self.source
        while (
            top is not self.within and top.head and top.dep in {"xcomp", "ccomp", "acomp", "cleft"}
        ):
            top = top.head
        return quote_phrase(top)

    @property
    def words(self) -> str:
        return self.quoted[0]


def quote_phrase(head: Word) -> tuple[str, Span]:
    """Return the caller's own words for a clause or noun phrase, without its conjuncts."""

    def is_apart(word: Word) -> bool:
        joined = word.head is head and word.dep in {"conj", "cc", "mark", "preconj"}
        return word.is_punctuation or joined or adjuncts.is_supplement(word)

    return head.sentence.quote(head.subtree(is_apart))


def words_of(head: Word) -> str:
    """Return the words of `quote_phrase`."""
    return quote_phrase(head)[0]


def commitments_under(standpoint: Standpoint) -> list[Commitment]:
    """Return what follows from one clause, if it is taken as true or as false."""
    clause = standpoint.clause
    if standpoint not in clause.memory:

        def is_apart(word: Word) -> bool:
            is_joined = word.head is clause and word.dep == "conj" and verbs.is_verb(word)
            return standpoint.alone and is_joined

        words = clause.subtree(is_apart)
        clause.memory[standpoint] = [each for word in words for each in _at(word, standpoint)]
    return list(clause.memory[standpoint])


def may_commit(word: Word) -> bool:
    """Tell whether the word heads a clause, an indefinite or the name of an event."""
    return verbs.is_verb(word) or is_referring_indefinite(word) or _may_name_event(word)


@remembered
def commitments_at(word: Word) -> list[Commitment]:
    """Return what the sentence asserts or entails through this word."""
    found = list(_at(word, None))
    return [replace(each, mode="quoted") for each in found] if word.quotation else found


def _at(word: Word, standpoint: Standpoint | None) -> Iterator[Commitment]:
    within = standpoint.clause if standpoint else None
    if verbs.is_verb(word):
        for proposition in _true_of(word, standpoint):
            yield Commitment(proposition, word, within=within)
    elif is_referring_indefinite(word) and veridicality.is_available(word, standpoint):
        thing = thing_of(word)
        if thing.object and thing.object.reference != "value":
            yield Commitment(thing, word)
    elif _may_name_event(word) and veridicality.has_happened(word, standpoint):
        yield from (Commitment(event, word) for event in events_of(word))


def _may_name_event(word: Word) -> bool:
    """Tell "her decision" and "the sale of the farm", which say whose event it is."""
    if word.pos != "NOUN" or not word.children:
        return False
    return bool(word.child("poss") or (word.has_child("the") and nouns.partitive(word)))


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
    return read_term(phrases.referring(head).tokens, head, head.lexicon)


@remembered
def is_referring_indefinite(word: Word) -> bool:
    """Tell whether the word heads an indefinite that could introduce a referent."""
    is_phrase = word.dep not in {"compound", "amod", "nmod", "npadvmod", "det"}
    return is_phrase and nouns.is_indefinite(word) and not nouns.is_time(word)


def doubts_of(sentence: Sentence) -> list[Commitment]:
    """Return the propositions that the speaker says are not known: "I wonder whether he left"."""
    return [
        Commitment(proposition, verb, "doubted")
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
