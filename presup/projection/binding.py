"""Finds a presupposition that is about no one in particular, because a quantifier binds it."""

from presup.candidate import Candidate
from presup.discourse import pronouns, veridicality
from presup.english.syntax import adjuncts, nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Word
from presup.projection.operators import Operator


def binder(candidate: Candidate, operators: list[Operator]) -> Word | None:
    """Return the noun phrase that binds a variable in the presupposition."""
    content, sentence = candidate.content, candidate.anchor.sentence
    words = [word for word in content.words() if word.sentence is sentence]
    subject = content.subject.head if content.subject else None
    if subject in words and subject and _is_borrowed(subject, candidate):
        # "Every student stopped" does presuppose something of each; "no student stopped" does not.
        ranges = nouns.is_quantified(subject) and not _is_universal(subject)
        if ranges or (operators and _is_hypothetical(subject)):
            return subject
    for pronoun in filter(nouns.pronoun, words):
        noun = _likeliest_referent(pronoun)
        if noun and noun not in words and _binds(noun, pronoun):
            return _quantifier_over(noun)
    return None


def _is_universal(noun: Word) -> bool:
    return any(word.is_a("universal_word") for word in (noun, *noun.dependents("det")))


def _is_borrowed(subject: Word, candidate: Candidate) -> bool:
    """Tell whether the subject comes from outside the clause that is presupposed."""
    anchor = candidate.anchor
    if subject.dep == "poss" or candidate.content.head is None:
        return True
    if candidate.whole_clause:
        return not anchor.dominates(subject)
    return subject.dominates(anchor) or bool(subject.head and subject.head.dominates(anchor))


def _is_singular_indefinite(noun: Word) -> bool:
    return nouns.is_indefinite(noun) and (noun.pos != "NOUN" or noun.child("det") is not None)


def _is_hypothetical(noun: Word) -> bool:
    """Tell whether a singular indefinite is only supposed, denied or asked about."""
    return _is_singular_indefinite(noun) and not veridicality.is_available(noun)


def _likeliest_referent(pronoun: Word) -> Word | None:
    """Return the nearest subject or name in the sentence, or else a noun in a supposition."""
    local = [noun for noun in pronouns.candidates(pronoun) if noun.sentence is pronoun.sentence]
    prominent = (n for n in local if _quantifier_over(n).dep in SUBJECTS or n.pos == "PROPN")
    return next(prominent, None) or next(filter(_is_in_condition, local), None)


def _quantifier_over(noun: Word) -> Word:
    """Return the "none" of "none of the guests", or else the noun itself."""
    above = noun.head.head if noun.head and noun.head.lower == "of" else None
    return above if above and above.is_a("quantifier") else noun


def _binds(noun: Word, pronoun: Word) -> bool:
    noun = _quantifier_over(noun)
    verb = verbs.clause_head(noun)
    ranges = nouns.is_quantified(noun) or noun.has_child("most", "few")
    if verb is None or not (ranges or _is_singular_indefinite(noun)):
        return False
    if _is_in_condition(noun):
        return True
    if (
        noun.dep not in SUBJECTS
        or not verb.dominates(pronoun)
        or (verb.lemma == "be" and not ranges)
    ):
        return False
    group = verbs.read_group(verb)
    generic = not (group.earlier or group.progressive) and nouns.pronoun(pronoun) != "it"
    return ranges or generic or (_is_hypothetical(noun) and verb.dep == "ROOT")


def _is_in_condition(word: Word) -> bool:
    return any(adjuncts.is_condition(head) for head in word.ancestors() if verbs.is_verb(head))
