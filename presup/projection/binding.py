"""Finds a presupposition that is about no one in particular, because a quantifier binds it."""

from presup.candidate import Candidate
from presup.english import anaphora, nouns, phrases, verbs
from presup.english.tree import SUBJECTS, Word
from presup.projection import commitment
from presup.projection.operators import Operator


def binder(candidate: Candidate, operators: list[Operator]) -> Word | None:
    """Return the noun phrase that binds a variable in the presupposition."""
    content, anchor = candidate.content, candidate.anchor
    words = [word for word in content.words() if word.sentence is anchor.sentence]
    subject = content.subject.head if content.subject else None
    if subject and subject in words and _is_borrowed(subject, candidate):
        if (
            nouns.is_quantified(subject)
            and not subject.has_child("every", "each")
            and not subject.lower.startswith("every")
        ):
            return subject
        if operators and _is_hypothetical(subject):
            return subject
    for pronoun in filter(nouns.pronoun, words):
        found = anaphora.candidates(pronoun)
        local = [noun for noun in found if noun.sentence is anchor.sentence and noun not in words]
        subjects = [noun for noun in local if noun.dep in SUBJECTS]
        for noun in (subjects or local)[:1]:
            if _binds(noun, pronoun):
                return noun
    return None


def _is_borrowed(subject: Word, candidate: Candidate) -> bool:
    """Tell whether the subject comes from outside the clause that is presupposed."""
    if candidate.family == "quantifier":
        return False
    if subject.dep == "poss" or candidate.content.head is None:
        return True
    anchor = candidate.anchor
    if candidate.whole_clause:
        return not anchor.dominates(subject)
    host = subject.head
    return host is not None and (
        host.dominates(anchor)
        or (anchor.dominates(subject) and host is anchor)
        or subject.dominates(anchor)
    )


def _is_hypothetical(noun: Word) -> bool:
    """Tell whether a singular indefinite is only supposed, denied or asked about."""
    if not nouns.is_indefinite(noun) or (noun.pos == "NOUN" and not noun.child("det")):
        return False
    return not commitment.is_available(noun)


def _binds(noun: Word, pronoun: Word) -> bool:
    verb = verbs.clause_head(noun)
    if verb is None:
        return False
    if nouns.is_quantified(noun) or noun.has_child("most", "few") or _is_each_of(noun):
        return verb.dominates(pronoun) or _is_in_condition(noun)
    if not _is_hypothetical(noun) and not (_is_in_condition(noun) and nouns.is_indefinite(noun)):
        group = verbs.read_group(verb)
        generic = noun.dep in SUBJECTS and noun.has_child("a", "an") and not group.earlier
        return generic and not group.progressive and verb.dominates(pronoun)
    return True


def _is_each_of(noun: Word) -> bool:
    preposition = noun.head
    return bool(
        preposition
        and preposition.lower == "of"
        and preposition.head
        and preposition.head.is_a("quantifier")
    )


def _is_in_condition(word: Word) -> bool:
    return any(phrases.is_condition(head) for head in word.ancestors() if verbs.is_verb(head))
