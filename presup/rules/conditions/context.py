"""Tests that look at the clauses before this one."""

from collections.abc import Callable
from functools import partial

from presup.discourse.identity import may_corefer
from presup.english.syntax import arguments, mood, nouns, verbs
from presup.english.syntax.tree import Word

SENTENCES_CONSULTED = 2
OBJECTS = ("dobj", "attr", "acomp")


def _earlier_words(word: Word) -> list[Word]:
    words = word.sentence.words[: word.index]
    sentence = word.sentence.previous
    for _ in range(SENTENCES_CONSULTED):
        if sentence:
            words, sentence = [*sentence.words, *words], sentence.previous
    return words


def _earlier_clauses(verb: Word) -> list[Word]:
    above = set(verb.ancestors()) - {verb.first_conjunct(), *verb.first_conjunct().conjuncts()}
    return [word for word in _earlier_words(verb) if verbs.is_verb(word) and word not in above]


def _has_parallel(verb: Word, *, same_subject: bool) -> bool:
    """Find an earlier clause with the same verb that differs in subject or in object alone."""
    subject, own = arguments.subject_of(verb), _complement(verb)
    for earlier in _earlier_clauses(verb):
        other_subject, other = arguments.subject_of(earlier), _complement(earlier)
        if earlier.lemma != verb.lemma or other_subject is None:
            continue
        same_object = (own and own.lemma) == (other and other.lemma) or _is_pronoun(own)
        if may_corefer(other_subject, subject) == same_subject != same_object:
            return True
    return False


def _complement(verb: Word) -> Word | None:
    """Return the object, or else what completes a verb that says little by itself."""
    own = verb.child(*OBJECTS) or verb.child("xcomp", "ccomp")
    if own or not (verb.lemma == "be" or verbs.read_group(verb).passive):
        return own
    preposition = verb.child("prep", "agent")
    is_linked = preposition and not arguments.is_time_adjunct(preposition)
    return preposition.child("pobj") if preposition and is_linked else None


def _is_pronoun(word: Word | None) -> bool:
    return word is not None and word.pos == "PRON"


def _continues_topic(verb: Word) -> bool:
    """Tell whether the subject is too familiar to be what "too" or "also" adds."""
    subject = arguments.subject_of(verb)
    if subject is None or subject.head is not verb:
        return True
    if subject.is_a("participant_pronoun"):
        if verb.child(*OBJECTS, "prep", "ccomp", "xcomp") and subject.lower != "i":
            return True
    elif subject.pos in {"PRON", "DET"}:
        return True
    return any(may_corefer(arguments.subject_of(v), subject) for v in _earlier_clauses(verb))


def _has_familiar_subject(verb: Word) -> bool:
    subject = arguments.subject_of(verb)
    if subject is None:
        return False
    if subject.head is not verb or nouns.pronoun(subject):
        return True
    return any(word.lemma == subject.lemma for word in _earlier_words(subject))


def _follows_statement(word: Word) -> bool:
    previous = word.sentence.previous
    if previous is None or (mood.is_question(previous) and not previous.tagged):
        return False
    return verbs.is_verb(previous.root) and verbs.read_group(previous.root).finite


TESTS: dict[str, Callable[[Word], bool]] = {
    "parallel_with_other_subject": partial(_has_parallel, same_subject=False),
    "parallel_with_other_object": partial(_has_parallel, same_subject=True),
    "same_topic": _continues_topic,
    "familiar_subject": _has_familiar_subject,
    "after_statement": _follows_statement,
    "has_context": lambda verb: bool(_earlier_clauses(verb)),
}
