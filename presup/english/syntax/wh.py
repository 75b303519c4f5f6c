"""Finds the question word or relative pronoun of a clause, and the words that move with it."""

from presup.english.syntax import lookup, nouns
from presup.english.syntax.tree import AUXILIARIES, SUBJECTS, Sentence, Word, remembered
from presup.english.syntax.verbs import auxiliaries, is_verb, read_group

OPEN_CLAUSES = frozenset({"relcl", "cleft"})
ISLANDS = frozenset({"advcl", "relcl", "csubj", "parataxis", "quote", "aside"})
PREMODIFIERS = frozenset({"det", "poss", "amod", "advmod", "nummod"})


@remembered
def wh_word(verb: Word) -> Word | None:
    """Return the question word or relative pronoun that opens the verb's clause."""
    relative = verb.dep in OPEN_CLAUSES
    for word in verb.sentence.words[: verb.index]:
        opens = word.is_a("question_word") or (
            relative and word.lower == "that" and word.dep != "det"
        )
        if opens and not _is_in_name(word) and _belongs_to(word, verb):
            return word
    return None


def _is_in_name(word: Word) -> bool:
    """Tell the "Who" of "Doctor Who"."""
    follows_name = word.previous is not None and word.previous.pos == "PROPN"
    return (
        follows_name and word.text.istitle() and word.dep in {"conj", "compound", "nmod", "appos"}
    )


def _belongs_to(word: Word, verb: Word) -> bool:
    """Tell whether the word is under the verb, and not in a clause of its own."""
    for ancestor in word.ancestors():
        if ancestor is verb:
            return True
        if ancestor.dep in ISLANDS or (is_verb(ancestor) and ancestor.index < verb.index):
            return False
    return False


def wh_phrase(wh: Word, verb: Word) -> list[Word]:
    """Return the words that move with the question word, as in "to which of the two banks"."""
    end = min(word.index for word in (verb, *auxiliaries(verb)) if word.index > wh.index)
    top = wh
    while top.head and top.head.index < end and verb.dominates(top.head) and top.head is not verb:
        top = top.head
    return [word for word in top.subtree() if word.index < end and not word.is_punctuation]


def phrase_in_place(word: Word) -> Word | None:
    """Return the head of a question phrase that has not moved, as in "it fell in what year?"."""
    if not word.is_a("question_word") or _is_in_name(word):
        return None
    verbs = [head for head in word.ancestors() if is_verb(head)]
    if not verbs or any(verb.index > word.index for verb in verbs):
        return None
    top = word
    while top.head and top.dep in PREMODIFIERS and top.index < top.head.index:
        top = top.head
    # In "do you know why?" a whole question has been cut down to its first word.
    if top is word and word.head and lookup.predicate_entries(word.head, "wh"):
        return None
    return top.head if top.dep == "pobj" and top.head and top.head.lower != "of" else top


def asking_word(sentence: Sentence) -> Word | None:
    """Return the question word that has stayed in its place, or else one that comes first."""
    first = sentence.words[0]
    opens = first.is_a("question_word") and not (first.head and first.head.dep in ISLANDS)
    return next(filter(phrase_in_place, sentence.words), first if opens else None)


def is_how_come(wh: Word) -> bool:
    """Tell whether the word opens "how come", which asks why."""
    return wh.next is not None and wh.next.lower == "come"


def needs_manner(verb: Word) -> bool:
    """Tell whether "how" stands for something that the verb needs, as in "how did he treat you"."""
    roles = {word.dep for word in verb.children if word.index > verb.index}
    return verb.is_a("manner_taking_verb") and not roles & {"acomp", "attr", "prt"}


def alternatives(verb: Word) -> Word | None:
    """Return the "or" of a question that offers a choice, as "was it red or green?" does.

    Most questions with "or" ask only yes or no, so this needs two short, final alternatives.
    """
    words = [word for word in verb.subtree() if not word.is_punctuation]
    ors = [word for word in words if word.lower == "or" and word.dep == "cc"]
    if len(ors) != 1 or any(word.is_a("open_question_cue") for word in words):
        return None
    if lookup.phrase_around(ors[0], "approximation"):
        return None
    first = ors[0].head
    second = first.child("conj") if first else None
    if first is None or second is None or second.child(*SUBJECTS, *AUXILIARIES):
        return None
    host = first.head.head if first.dep == "pobj" and first.head else first.head
    is_final = first.dep == "nsubj" or second.edges()[1] is words[-1]
    if verb not in (first, host) or not is_final or (first is not verb and first.dep == "advcl"):
        return None
    if read_group(verb).perfect or verb.lemma == "have" or verb.child("expl"):
        return None
    return None if first.dep == "dobj" and nouns.is_plural(first) else ors[0]
