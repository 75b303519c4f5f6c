"""Finds the arguments of a verb, including the subjects that are only understood."""

from presup.english import lookup, nouns
from presup.english.tree import NOMINALS, SUBJECTS, Word
from presup.english.verbs import clause_head, is_infinitive, is_verb, read_group
from presup.lexicon.schema import Frame


def subject_of(verb: Word) -> Word | None:
    """Return the head of the verb's subject: its own, a shared one or a controlling one."""
    own = verb.child("expl") or verb.child(*SUBJECTS)
    if own:
        return antecedent(own) or own
    governor = verb.head
    if governor is None:
        return None
    if verb.dep == "conj":
        return subject_of(governor) if is_verb(governor) else None
    if verb.dep == "acl":
        return None if is_infinitive(verb) or governor.pos not in NOMINALS else governor
    if read_group(verb).finite:
        return None
    if verb.dep in {"xcomp", "pcomp", "advcl", "ccomp"}:
        return _controller(verb, governor)
    return None


def _controller(verb: Word, governor: Word) -> Word | None:
    matrix = governor if is_verb(governor) else clause_head(governor)
    if matrix is None:
        return None
    frame: Frame = "to" if is_infinitive(verb) else "gerund"
    entries = lookup.predicate_entries(governor, frame) if verb.dep != "advcl" else []
    receiver = matrix.child("dobj")
    by_object = any(entry.control == "object" for entry in entries)
    if receiver and (by_object or (verb.dep == "xcomp" and governor is matrix)):
        return receiver
    if by_object and governor.dep == "prep" and not read_group(matrix).passive:
        return None
    if verb.dep == "pcomp" and governor.head and governor.head.pos in NOMINALS and not entries:
        # "The day after leaving" is controlled; "the cost of leaving" is not.
        if not governor.is_a("time_preposition"):
            return None
    subject = subject_of(matrix)
    if subject is None or subject.dep == "expl" or is_verb(subject):
        return None
    return subject


def antecedent(pronoun: Word) -> Word | None:
    """Return the noun that a relative pronoun stands for."""
    verb = pronoun.head
    if verb and verb.dep == "relcl" and pronoun.is_a("relative_pronoun"):
        return verb.head
    return None


def agent_of(verb: Word) -> Word | None:
    """Return who does it: the subject of an active verb, or the "by" phrase of a passive."""
    if not read_group(verb).passive:
        return subject_of(verb)
    by_phrase = verb.child("agent")
    return by_phrase.child("pobj") if by_phrase else None


def object_of(verb: Word) -> Word | None:
    """Return what it is done to: the object of an active verb, or the subject of a passive."""
    if read_group(verb).passive:
        return None if verb.child("dobj") else subject_of(verb)
    own = verb.child("dobj")
    return (antecedent(own) or own) if own else None


def is_time_adjunct(word: Word) -> bool:
    """Tell whether a dependent of a verb says when or for how long."""
    if word.dep == "advmod":
        return word.is_a("time_adverb")
    if word.dep == "npadvmod":
        return nouns.is_time(word)
    if word.dep != "prep":
        return False
    complement = word.child("pobj")
    timed = bool(complement and nouns.is_time(complement))
    return word.is_a("time_preposition") or (timed and word.is_a("time_or_place_preposition"))
