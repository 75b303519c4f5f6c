"""Local contexts: what "if", "and" and "or" let a trigger take as known (Karttunen 1973)."""

from collections.abc import Iterator
from dataclasses import replace

from presup.candidate import Candidate
from presup.discourse.clauses import read_proposition
from presup.discourse.commitments import Commitment, commitments_under
from presup.discourse.compare import LOGICAL, compare
from presup.discourse.identity import Identity
from presup.discourse.links import are_synonyms, kinds
from presup.discourse.propositions import EXISTS, HAS, Proposition
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import adjuncts, nouns, verbs
from presup.english.syntax.adjuncts import is_disjunct
from presup.english.syntax.tree import SUBJECTS, Word, remembered
from presup.english.wording import edits

# How many of the nearest clauses in a list are a local context. The rest are in the discourse.
CONJUNCTS_CONSULTED = 6


def local_contexts(word: Word) -> Iterator[Standpoint]:
    """Yield the clauses that are supposed true, or false, at the place where the word stands."""
    for head in (word, *word.ancestors()):
        clauses = head.dependents("advcl", "acl", "relcl", "parataxis")
        for condition in filter(adjuncts.is_condition, clauses):
            if not condition.dominates(word) and not condition.has_child("whether"):
                yield Standpoint(condition, -1 if condition.has_child("unless") else 1)
    for verb in filter(verbs.is_verb, (word, *word.ancestors())):
        yield from (Standpoint(each, 1) for each in _restrictors(verb) if not each.dominates(word))
        if not is_beside(verb, word):
            yield from _other_conjuncts(verb)


@remembered
def _other_conjuncts(own: Word) -> list[Standpoint]:
    first = own.first_conjunct()
    clauses = [each for each in (first, *first.conjuncts()) if verbs.is_verb(each)]
    position = clauses.index(own)
    earlier = clauses[max(0, position - CONJUNCTS_CONSULTED) : position]
    if not is_disjunct(own):
        return [Standpoint(other, 1, alone=True) for other in earlier]
    later = clauses[position + 1 : position + 1 + CONJUNCTS_CONSULTED]
    return [Standpoint(other, -1, alone=True) for other in (*earlier, *later)]


def _restrictors(verb: Word) -> Iterator[Word]:
    """Yield the clauses that say which cases a general rule is about: "whoever finds a key"."""
    clauses = [word for word in verb.dependents("advcl") if word.has_child("when", "once")]
    for subject in verb.dependents(*SUBJECTS):
        if verbs.is_verb(subject):
            clauses.append(subject)
        elif not nouns.is_specific(subject):
            clauses += subject.dependents("relcl")
    return (clause for clause in clauses if verbs.read_group(clause).tense == "present")


def satisfier(candidate: Candidate) -> Commitment | None:
    """Return what follows from a local context and makes the presupposition idle."""
    anchor, lexicon = candidate.anchor, candidate.anchor.lexicon
    standpoints = list(local_contexts(anchor))
    # "Her helper, if she had one" need not name the thing again.
    is_taken_up = any(each.clause.index > anchor.index for each in standpoints)
    if not standpoints or (candidate.is_isolated and not is_taken_up):
        return None
    claim = candidate.claim
    if any(phrase.role == "advcl" for phrase in candidate.content.opening):
        # "If he lied, why did he lie?" has its own supposition in front of what it presupposes.
        claim = read_proposition(edits.core(candidate.content))
    for standpoint in standpoints:
        is_supposed = adjuncts.is_condition(standpoint.clause) or standpoint.sign < 0
        for known in commitments_under(standpoint):
            supposed = _as_supposed(known.proposition, claim)
            settles = compare(supposed, claim, lexicon, LOGICAL) == "follows" or (
                is_supposed and _makes_conditional(known, claim, anchor)
            )
            if settles and (not known.source.dominates(anchor) or is_beside(known.source, anchor)):
                return known
    return None


def _as_supposed(known: Proposition, claim: Proposition) -> Proposition:
    """Within a supposition, the present tense and a modal speak of the supposed time and world."""
    floating = known.time == "future" or (known.time == "present" and claim.time != "prior")
    time = claim.time if floating else known.time
    if (known.modal, known.time) == (claim.modal, time):
        return known
    return replace(known, modal=claim.modal, time=time)


def is_beside(source: Word, anchor: Word) -> bool:
    """Tell whether the trigger is only in a later conjunct of the source's clause."""
    return any(word.head is source and word.dep == "conj" for word in (anchor, *anchor.ancestors()))


def _makes_conditional(known: Commitment, claim: Proposition, anchor: Word) -> bool:
    """Tell whether the supposition is a broader form of the presupposition.

    "If Ann has pets, her dog is well fed" leaves it open that she has none, and so no dog.
    """
    supposed, lexicon = known.proposition, anchor.lexicon
    broad, narrow = supposed.object, claim.object
    if broad is None or narrow is None or supposed.negated or claim.negated:
        return False
    predicates = {supposed.predicate, claim.predicate}
    if not broad.head:
        # "Her helper, if she had one."
        alike = len(predicates) == 1 or predicates == {HAS, EXISTS}
        return alike and not broad.words and known.source.index > anchor.index
    if broad.reference != "indefinite" or not are_synonyms(
        supposed.predicate, claim.predicate, lexicon, "v"
    ):
        return False
    is_kind = broad.head in kinds(narrow.head, lexicon)
    return is_kind and Identity(lexicon).covers(supposed.subject, claim.subject)
