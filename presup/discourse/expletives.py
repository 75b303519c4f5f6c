"""Tells the "it" that stands for a thing from those that stand for a clause or for nothing."""

from presup.english.syntax import lookup, nouns, verbs
from presup.english.syntax.tree import Word, remembered

PREDICATES = ("acomp", "attr", "oprd")
CLAUSES = ("ccomp", "xcomp", "csubj", "cleft")


@remembered
def is_referential(pronoun: Word) -> bool:
    """Tell whether a pronoun stands for something, as the "it" of "it is clear that" does not."""
    head = pronoun.head
    if pronoun.lower != "it" or head is None:
        return True
    if pronoun.dep == "expl" or lookup.phrase_around(pronoun, "dummy_idiom"):
        return False
    if pronoun.dep == "dobj":
        return not (head.is_a("anticipating_verb") and _anticipates(head))
    if not pronoun.dep.startswith("nsubj"):
        return True
    if not verbs.is_verb(head):
        return not _has_clause(head) and not (head.head and _anticipates(head.head, head))
    verb = _raised_from(head)
    return not (_is_ambient(verb) or _is_extraposed(verb))


def is_about_a_clause(pronoun: Word) -> bool:
    """Tell whether what is said of "it" suits a deed or a statement: "it is true", "I did it"."""
    head = pronoun.head
    if head is None or pronoun.lower != "it":
        return False
    if pronoun.dep == "dobj":
        return head.is_a("clausal_object_verb")
    if pronoun.dep == "pobj":
        return head.is_a("topic_preposition")
    verb = _raised_from(head)
    if pronoun.dep == "nsubjpass":
        return verb.is_a("clausal_object_verb")
    predicate = verb.child(*PREDICATES) or verb
    return predicate.is_a("clausal_predicate") and not _keeps_subject(predicate, verb)


def _raised_from(verb: Word) -> Word:
    """Return the verb whose subject it really is: "rain" in "it is going to start raining"."""
    while verb.is_a("raising_verb", "semi_modal", "inception_verb") and (
        lower := verb.child("xcomp")
    ):
        verb = lower
    return verb


def _is_ambient(verb: Word) -> bool:
    predicate = verb.child(*PREDICATES)
    if predicate is None:
        return verb.is_a("ambient_predicate") and not verb.child("dobj")
    return predicate.is_a("ambient_predicate") or nouns.is_time(predicate)


def _is_extraposed(verb: Word) -> bool:
    """Tell "it is a pity that", "it was Ann who", "it is said that" and "it takes time to"."""
    if verbs.read_group(verb).passive:
        return any(clause.index > verb.index for clause in verb.dependents("ccomp"))
    if not verb.is_a("extraposing_verb"):
        return False
    predicate = verb.child(*PREDICATES, "dobj")
    if predicate and _keeps_subject(predicate, verb):
        return False
    if predicate is None and verb.is_a("linking_verb", "raising_verb") and _has_as_if(verb):
        return True
    focused = bool(predicate and predicate.child("relcl") and not nouns.is_indefinite(predicate))
    return focused or _has_clause(verb) or bool(predicate and _has_clause(predicate))


def _has_as_if(verb: Word) -> bool:
    return any(clause.has_child("like", "as", "because") for clause in verb.dependents("advcl"))


def _keeps_subject(predicate: Word, verb: Word) -> bool:
    """Tell "it is easy to use" and "it is ready to go" from "it is easy to use a saw"."""
    clause = predicate.child("xcomp") or verb.child("xcomp")
    if clause is None:
        return False
    has_gap = all(child.index < clause.index or child.is_punctuation for child in clause.children)
    return predicate.is_a("subject_keeping_word") or (has_gap and predicate.is_a("tough_adjective"))


def _has_clause(word: Word) -> bool:
    return any(
        child.index > word.index
        and (
            child.dep in CLAUSES
            or (child.dep in {"advcl", "relcl", "acl"} and verbs.is_infinitive(child))
            or (child.dep == "acl" and child.has_child("that"))
        )
        for child in word.children
    )


def _anticipates(verb: Word, apart_from: Word | None = None) -> bool:
    """Tell whether a clause follows that the verb's "it" stands in for: "I hate it when"."""
    return any(
        child is not apart_from
        and child.index > verb.index
        and (child.dep in CLAUSES or (child.dep == "advcl" and child.has_child("when", "if", "to")))
        for child in verb.children
    )
