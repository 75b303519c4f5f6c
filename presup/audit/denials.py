"""When a conflict is a denial: in the witness's own words, and of the same people and things."""

from presup.audit.attributions import ELSEWHERE
from presup.audit.premises import Assumed
from presup.audit.wording import coverage, roots, stems_of, telling
from presup.discourse.propositions import EXISTS, HAS, Proposition
from presup.discourse.store import Evidence
from presup.discourse.terms import Term
from presup.english.syntax import adjuncts, verbs
from presup.english.syntax.tree import NOUNS, Word

# For this many sentences, "he wasn't there" is still about the same matter.
SAME_MATTER = 4


def is_sure(evidence: Evidence, claim: Proposition, premise: Assumed) -> bool:
    """Tell whether a commitment that conflicts with a claim can be quoted as denying it."""
    commitment, at = evidence.commitment, premise.anchor.sentence
    said, sentence = commitment.proposition, evidence.utterance.sentence
    if commitment.mode not in {"asserted", "agreed"}:
        return False
    is_answer, distance = commitment.mode == "agreed", at.position - sentence.position
    if claim.predicate in {EXISTS, HAS} and said.negated:
        # "I had no e-mails" is about one search, and "Do you own a gun? No" is about guns.
        is_general = is_answer or (said.time, said.predicate) == ("ever", HAS) or distance < 0
        return is_general and telling(claim.details, at) <= telling(said.details, sentence)
    if distance <= 0:
        return True
    # To have said something else in a report is not to be misquoted.
    if not verbs.is_verb(commitment.source) or premise.rule == ELSEWHERE:
        return False
    if said.negated and not claim.negated and _is_narrowed(commitment.source, premise):
        return False
    if claim.negated and any(term.reference == "anything" for term in _terms(claim)):
        return False
    # A no to a question that breaks off and starts again may be meant for either part.
    if is_answer and any(map(adjuncts.is_cut_off, sentence.words[:-1])):
        return False
    is_near = distance <= SAME_MATTER
    if not _names_the_same(said, claim, is_near=is_near):
        return False
    is_whose = _is_named(said.subject) or said.subject.negative or said.predicate == EXISTS
    if not (is_whose or (is_answer and is_near)):
        return False
    return _is_of_one_matter(said, claim, is_answer=is_answer, is_near=is_near)


def _names_the_same(said: Proposition, claim: Proposition, *, is_near: bool) -> bool:
    """A licence is a document, but not "that document", which is whichever is at hand."""
    things = [term for term in (claim.subject, claim.object) if term and _is_common_noun(term)]
    if any(term.head not in said.stems for term in things):
        return False
    mentions = (term.mention for term in (*things, said.subject, said.object) if term)
    return is_near or not any(x and x.has_child("this", "that", "these", "those") for x in mentions)


def _is_common_noun(term: Term) -> bool:
    return _is_named(term) and not (term.pronoun or term.value or term.reference == "name")


def _is_of_one_matter(
    said: Proposition, claim: Proposition, *, is_answer: bool, is_near: bool
) -> bool:
    things = [term for term in _terms(said) if _is_named(term) or term.value]
    if said.subject.pronoun is None and said.subject.is_specific:
        things.append(said.subject)
    if not things:
        # "Were you texting? No" needs no thing, and "I didn't know" says of nothing what.
        return is_answer and (is_near or not (_terms(said) or _terms(claim)))
    if not said.negated:
        return any(_is_named(term) or term.value for term in (*_terms(claim), claim.subject))
    return is_answer or said.time == "ever" or any(term.is_specific for term in things)


def _is_narrowed(verb: Word, premise: Assumed) -> bool:
    """Tell whether the denial names something that the premise does not, and so denies less."""

    def is_apart(word: Word) -> bool:
        return adjuncts.is_supplement(word) or (word.head is verb and word.dep == "conj")

    nouns = [x for x in verb.subtree(is_apart) if x.pos in NOUNS and x.dep != "npadvmod"]
    named = telling(stems_of(x for x in nouns if not _is_time_of(x, verb)), verb.sentence)
    spoken = roots(premise.claim.stems | stems_of(premise.spoken), verb.lexicon)
    return bool(named) and coverage(named, spoken) < 1


def _is_time_of(noun: Word, verb: Word) -> bool:
    """Whether a denial of one time reaches another is the comparison's to say."""
    above = [x for x in (noun, *noun.ancestors()) if verb.dominates(x)]
    return any(x.entity in {"DATE", "TIME"} or x.lower == "during" for x in above)


def _terms(said: Proposition) -> list[Term]:
    return [term for term in (said.object, *(role.term for role in said.roles)) if term]


def _is_named(term: Term) -> bool:
    """Tell a party or a noun from "it", "this", "anything" and an adjective."""
    if term.reference in {"anything", "pronoun"} or not term.words:
        return False
    return term.pronoun is not None or (term.mention is not None and term.mention.pos in NOUNS)
