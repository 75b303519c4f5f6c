"""What a third-person pronoun may refer to, and when it is safe to say so."""

from dataclasses import replace

from presup.english.syntax import adjuncts, names, nouns
from presup.english.syntax.tree import NOUNS, Word
from presup.english.wording import nominals, phrases
from presup.english.wording.clause import Clause

SENTENCES_CONSULTED = 2
GENDERS = {"he": "masculine_word", "she": "feminine_word"}
NOT_REFERRING = frozenset({"compound", "nmod", "amod", "vocative", "attr", "appos", "npadvmod"})


def _preceding(pronoun: Word) -> list[Word]:
    words, sentence = pronoun.sentence.words[: pronoun.index], pronoun.sentence.previous
    for _ in range(SENTENCES_CONSULTED):
        if sentence:
            words, sentence = [*sentence.words, *words], sentence.previous
    return words


def gender(head: Word) -> str | None:
    """Return "he" or "she", where a title, given name or noun shows which fits."""
    words = names.name_words(head)[:1] if head.pos == "PROPN" else [head]
    return next((row for row, name in GENDERS.items() if words[0].is_a(name)), None)


def may_refer_to(pronoun: Word, head: Word) -> bool:
    """Tell whether a noun phrase agrees with a third-person pronoun."""
    row = nouns.pronoun(pronoun)
    is_phrase = head.pos in NOUNS or head.is_a("quantifier", "indefinite_pronoun")
    if not is_phrase or head.dep in {*NOT_REFERRING, "det"} or nouns.is_time(head):
        return False
    personal = nouns.is_sort(head, names.PERSON)
    if row == "they":
        grouped = nouns.agreement(head) == "plural" or nouns.is_sort(head, names.ORGANISATION)
        return grouped or (personal and head.pos != "PROPN" and gender(head) is None)
    if nouns.is_plural(head):
        return False
    if row == "it":
        return not personal or (head.pos == "PROPN" and not names.name_sorts(head))
    animate = (
        personal
        or nouns.is_sort(head, "animal_noun")
        or (nouns.may_be_who(head) and head.dep == "nsubj")
    )
    return row in GENDERS and animate and gender(head) in {None, row}


def candidates(pronoun: Word) -> list[Word]:
    """Return the noun phrases that the pronoun could refer to, nearest first."""
    if nouns.pronoun(pronoun) in {"i", "you", "we", None}:
        return []
    # A pronoun can look ahead into a supposition: "her son is tall, if Ann has a son".
    supposed = [
        word
        for word in pronoun.sentence.words[pronoun.index :]
        if word.dep == "nsubj" and word.head and adjuncts.is_condition(word.head)
    ]
    return [
        word
        for word in (*reversed(_preceding(pronoun)), *supposed)
        if may_refer_to(pronoun, word) and not _are_coarguments(pronoun, word)
    ]


def _are_coarguments(pronoun: Word, noun: Word) -> bool:
    """In "Ann saw her", "her" is not Ann."""
    if pronoun.dep == "poss" or pronoun.is_a("reflexive") or noun.dep not in {"nsubj", "nsubjpass"}:
        return False
    host = pronoun.head.head if pronoun.dep == "pobj" and pronoun.head else pronoun.head
    return noun.head is host


def safe_referent(pronoun: Word) -> Word | None:
    """Return the name that "he" or "she" stands for, if nobody else is in view."""
    row, earlier = nouns.pronoun(pronoun), _preceding(pronoun)
    found = [word for word in candidates(pronoun) if word in earlier]
    if row not in GENDERS or not found or len({word.lower for word in found}) > 1:
        return None
    name = found[-1]
    if (
        not names.is_name(name)
        or gender(name) != row
        or (name.dep == "poss" and pronoun.dep != "poss")
    ):
        return None
    # The same pronoun before the name shows that somebody else was already being talked about.
    return None if any(nouns.pronoun(w) == row for w in earlier[: earlier.index(name)]) else name


def _plural_owner(pronoun: Word) -> Word | None:
    """Return the subject that "their" stands for, as in "why do cats hide their claws"."""
    found = candidates(pronoun)
    if pronoun.lower != "their" or len(found) != 1 or found[0].dep != "nsubj":
        return None
    noun = found[0]
    is_plain = (
        nouns.is_plural(noun)
        and not nouns.is_quantified(noun)
        and not noun.child("amod", "relcl", "prep", "conj")
    )
    generic = noun.child("det") is None or nouns.is_specific(noun)
    return noun if is_plain and generic and noun.head and noun.head.dominates(pronoun) else None


def with_named_subject(clause: Clause) -> Clause:
    """Put its referent in the place of a subject pronoun, where that is safe."""
    subject = clause.subject
    if subject is None or subject.head is None or len(subject.tokens) > 1:
        return clause
    if owner := _plural_owner(subject.head):
        return replace(clause, subject=phrases.referring(owner))
    name = safe_referent(subject.head) if nouns.pronoun(subject.head) else None
    if name is None or name in clause.words():
        return clause
    return replace(clause, subject=nominals.name(name))
