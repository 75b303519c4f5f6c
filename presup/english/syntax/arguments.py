"""Finds the arguments of a verb, including the subjects that are only understood."""

from presup.english.syntax import lookup, nouns
from presup.english.syntax.tree import NOMINALS, SUBJECTS, Word, remembered
from presup.english.syntax.verbs import clause_head, is_infinitive, is_verb, read_group
from presup.lexicon.schema import Frame


@remembered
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
    if verb.dep == "advcl" or governor.is_a("time_preposition", "adjunct_preposition"):
        subject = _adjunct_controller(matrix)
        return None if subject and _dangles(verb, matrix, subject) else subject
    frame: Frame = "to" if is_infinitive(verb) else "gerund"
    entries = lookup.predicate_entries(governor, frame)
    receiver = matrix.child("dobj")
    by_object = any(entry.control == "object" for entry in entries)
    if receiver and (by_object or (frame == "to" and governor.is_a("object_control_verb"))):
        return receiver
    if by_object and governor.dep == "prep" and not read_group(matrix).passive:
        return None
    if not entries and (frame == "gerund" or matrix.lemma == "be"):
        return None
    subject = subject_of(matrix)
    anticipatory = bool(subject and subject.lower == "it" and matrix.lemma == "be")
    return None if subject is None or anticipatory or not _can_control(subject) else subject


def _adjunct_controller(matrix: Word) -> Word | None:
    """Return the nearest subject above, preferring a person where the attachment is in doubt."""
    subjects: list[Word] = []
    for verb in filter(is_verb, (matrix, *matrix.ancestors())):
        subject = subject_of(verb)
        vague = bool(subject and subject.lower in {"it", "that", "this"} and verb.lemma == "be")
        if subject and _can_control(subject) and not vague:
            subjects.append(subject)
        if verb.dep not in {"relcl", "acl", "xcomp"} and read_group(verb).finite:
            break
    people = (word for word in subjects if nouns.is_sort(word, "person_noun"))
    return next(people, subjects[-1] if subjects else None)


def _dangles(verb: Word, matrix: Word, subject: Word) -> bool:
    """In "having read the file, the issue is clear", it is not the issue that read."""
    is_inert = matrix.lemma == "be" or read_group(matrix).passive or matrix.is_a("linking_verb")
    is_inert = is_inert or nouns.category(subject) in {"attribute", "state", "feeling"}
    acts = verb.lemma != "be" and not read_group(verb).passive and verb.child("dobj", "prep")
    return bool(is_inert and acts) and not nouns.is_animate(subject)


def _can_control(subject: Word) -> bool:
    is_clause = is_verb(subject) or subject.dep in {"csubj", "csubjpass"}
    return subject.dep != "expl" and not is_clause and not nouns.is_time(subject)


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
