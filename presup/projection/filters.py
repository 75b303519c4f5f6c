"""Local contexts: what "if", "and" and "or" let a trigger take as known (Karttunen 1973)."""

from collections.abc import Iterator
from dataclasses import replace

from presup.candidate import Candidate
from presup.discourse.compare import compare, covers
from presup.discourse.facts import Fact, facts_of
from presup.discourse.links import links
from presup.discourse.propositions import EXISTS, HAS, Proposition, read_proposition
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import adjuncts, nouns, verbs
from presup.english.syntax.adjuncts import is_disjunct
from presup.english.syntax.tree import SUBJECTS, Word
from presup.english.wording import edits


def local_contexts(word: Word) -> Iterator[Standpoint]:
    """Yield the clauses that are supposed true, or false, at the place where the word stands."""
    for head in (word, *word.ancestors()):
        clauses = head.dependents("advcl", "acl", "relcl", "parataxis")
        for condition in filter(adjuncts.is_condition, clauses):
            if not condition.dominates(word) and not condition.has_child("whether"):
                yield Standpoint(condition, -1 if condition.has_child("unless") else 1)
    for verb in filter(verbs.is_verb, (word, *word.ancestors())):
        yield from (Standpoint(each, 1) for each in _restrictors(verb) if not each.dominates(word))
        first = verb.first_conjunct()
        clauses = [each for each in (first, *first.conjuncts()) if verbs.is_verb(each)]
        own = max((c for c in clauses if c.dominates(word)), key=lambda c: c.index, default=verb)
        if verb is not own:
            continue
        for other in clauses:
            if other is not own and is_disjunct(verb):
                yield Standpoint(other, -1, alone=True)
            elif other.index < own.index:
                yield Standpoint(other, 1, alone=True)


def _restrictors(verb: Word) -> Iterator[Word]:
    """Yield the clauses that say which cases a general rule is about: "whoever finds a key"."""
    clauses = [word for word in verb.dependents("advcl") if word.has_child("when", "once")]
    for subject in verb.dependents(*SUBJECTS):
        if verbs.is_verb(subject):
            clauses.append(subject)
        elif not nouns.is_specific(subject):
            clauses += subject.dependents("relcl")
    return (clause for clause in clauses if verbs.read_group(clause).tense == "present")


def satisfier(candidate: Candidate, claim: Proposition) -> Fact | None:
    """Return the fact of a local context that makes the presupposition idle."""
    anchor, lexicon = candidate.anchor, candidate.anchor.lexicon
    if any(phrase.role == "advcl" for phrase in candidate.content.opening):
        # "If he lied, why did he lie?" has its own supposition in front of what it presupposes.
        claim = read_proposition(edits.core(candidate.content))
    for standpoint in local_contexts(anchor):
        is_supposed = adjuncts.is_condition(standpoint.clause) or standpoint.sign < 0
        for fact in facts_of(anchor.sentence, standpoint):
            if fact.source.dominates(anchor) and not _is_beside(fact.source, anchor):
                continue
            if compare(_as_supposed(fact.proposition, claim), claim, lexicon) == "follows":
                return fact
            if is_supposed and _makes_conditional(fact, claim, anchor):
                return fact
    return None


def _as_supposed(known: Proposition, claim: Proposition) -> Proposition:
    """Within a supposition, the present tense and a modal speak of the supposed time and world."""
    floating = known.time == "future" or (known.time == "present" and claim.time != "prior")
    return replace(known, modal=claim.modal, time=claim.time if floating else known.time)


def _is_beside(source: Word, anchor: Word) -> bool:
    """Tell whether the trigger is only in a later conjunct of the source's clause."""
    return any(conjunct.dominates(anchor) for conjunct in source.conjuncts())


def _makes_conditional(fact: Fact, claim: Proposition, anchor: Word) -> bool:
    """Tell whether the supposition is a broader form of the presupposition.

    "If Ann has pets, her dog is well fed" leaves it open that she has none, and so no dog.
    """
    supposed, lexicon = fact.proposition, anchor.lexicon
    broad, narrow = supposed.object, claim.object
    if broad is None or narrow is None or supposed.negated or claim.negated:
        return False
    predicates = {supposed.predicate, claim.predicate}
    if not broad.head:
        # "Her helper, if she had one."
        alike = len(predicates) == 1 or predicates == {HAS, EXISTS}
        return alike and not broad.words and fact.source.index > anchor.index
    if broad.reference != "indefinite" or len(predicates) > 1:
        return False
    if not covers(supposed.subject, claim.subject, lexicon):
        return False
    is_kind = broad.head in {narrow.head, *links("kinds", narrow.head, lexicon)}
    if is_kind or claim.predicate not in {HAS, EXISTS}:
        return True
    alike = lexicon.has("person_noun", broad.head) == lexicon.has("person_noun", narrow.head)
    return claim.predicate == HAS and alike and _is_category(fact.source.child("dobj"))


def _is_category(noun: Word | None) -> bool:
    """Tell "has pets" and "has furniture" from "has a cold" and "has time"."""
    if noun is None or noun.is_a("abstract_noun", "time_noun", "event_noun", "resource_noun"):
        return False
    return nouns.is_plural(noun) or nouns.is_mass(noun) or noun.child("det") is None
