"""What the grammar of a sentence lets a pronoun refer to, and what it rules out."""

from presup.english.syntax import adjuncts, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import Word


def local_antecedent(pronoun: Word) -> Word | None:
    """Return the phrase that the clause points to: "Ann sold her car", "the king himself"."""
    if pronoun.dep == "appos":
        return pronoun.head
    if pronoun.dep != "poss" and not pronoun.is_a("reflexive"):
        return None
    verb = verbs.clause_head(pronoun)
    subject = subject_of(verb) if verb else None
    return subject if subject and not subject.dominates(pronoun) else None


def coarguments(pronoun: Word) -> list[Word]:
    """In "Ann saw her" and "Ann wants to see her", "her" is not Ann."""
    if pronoun.dep == "poss" or pronoun.is_a("reflexive"):
        # Nor is Ann her own deputy in "Ann is her deputy".
        owned = pronoun.head if pronoun.dep == "poss" and not _is_own(pronoun) else None
        return (
            owned.head.dependents("nsubj") if owned and owned.dep == "attr" and owned.head else []
        )
    verb = pronoun.head.head if pronoun.dep == "pobj" and pronoun.head else pronoun.head
    if verb and verb.dep == "ccomp" and verb.head and _is_raised(pronoun, verb):
        return list(filter(None, [subject_of(verb.head)]))
    if verb is None or not verbs.is_verb(verb):
        return []
    found = verb.dependents("dobj", "dative")
    if pronoun.dep.startswith("nsubj"):
        found += [noun for each in verb.dependents("prep") for noun in each.dependents("pobj")]
    else:
        found += filter(None, [subject_of(verb)])
    if verb.dep in {"relcl", "acl"} and verb.head:
        found.append(verb.head)
    return [word for word in found if word is not pronoun]


def _is_own(pronoun: Word) -> bool:
    return pronoun.next is not None and pronoun.next.lower == "own"


def _is_raised(pronoun: Word, predicate: Word) -> bool:
    """Tell whether a subject is an object of the verb above, as in "they saw them leave"."""
    finite = verbs.is_verb(predicate) and verbs.read_group(predicate).finite
    is_object = pronoun.lower in {"him", "her", "them"} or (pronoun.lower == "it" and not finite)
    return is_object and pronoun.dep.startswith("nsubj")


def is_part_of(pronoun: Word, head: Word) -> bool:
    """Tell whether the pronoun is inside the phrase, or owns another thing of the phrase's kind."""
    if pronoun.dep == "poss" and pronoun.head and pronoun.head.lower == head.lower:
        return True
    if head.sentence is not pronoun.sentence or pronoun.dep == "appos":
        return False
    branch = next((word for word in (pronoun, *pronoun.ancestors()) if word.head is head), None)
    return branch is not None and branch.dep not in {"relcl", "acl", "conj", "appos"}


def may_look_ahead(pronoun: Word, head: Word) -> bool:
    """Tell "when she came, Ann sat" and "her son is tall, if Ann has a son"."""
    verb = head.head
    if verb is None or not head.dep.startswith("nsubj"):
        return False
    if adjuncts.is_condition(verb):
        return pronoun.dep == "poss"
    return any(word.head is verb and word.dep in {"advcl", "prep"} for word in pronoun.ancestors())
