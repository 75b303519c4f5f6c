"""The propositions that a sentence, or a supposition within it, commits one to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from presup.english import complements, edits, nouns, phrases, reader, verbs
from presup.english.arguments import subject_of
from presup.english.clause import Abstention
from presup.english.tree import Sentence, Word
from presup.english.wh import wh_word
from presup.projection import commitment
from presup.projection.commitment import Standpoint
from presup.projection.propositions import Proposition, existence, read_proposition
from presup.projection.terms import read_term


@dataclass(frozen=True)
class Fact:
    """A proposition, and the verb or noun whose words give it."""

    proposition: Proposition
    source: Word

    @property
    def words(self) -> str:
        """The caller's own words for it."""
        return words_of(self.source)


def words_of(head: Word) -> str:
    """Return the caller's own words for a clause or noun phrase, without its conjuncts."""
    while head.dep == "xcomp" and head.head:
        head = head.head

    def is_apart(word: Word) -> bool:
        joined = word.head is head and word.dep in {"conj", "cc", "mark", "preconj"}
        return word.is_punctuation or joined or phrases.is_supplement(word)

    return head.sentence.quote(head.subtree(is_apart))[0]


def facts_of(sentence: Sentence, standpoint: Standpoint | None = None) -> list[Fact]:
    """Return what the sentence asserts or entails, or what follows from one clause of it."""
    words = standpoint.clause.subtree() if standpoint else sentence.words
    return [fact for word in words for fact in _facts_at(word, standpoint)]


def _facts_at(word: Word, standpoint: Standpoint | None) -> Iterator[Fact]:
    if verbs.is_verb(word):
        # What a factive presupposes is no fact until projection has let it through.
        governor = complements.governor_of(word)
        if standpoint is None and governor and governor.entry.signature == "+/+":
            return
        sign = commitment.holds(word, standpoint)
        for proposition in propositions_of(word) if sign else ():
            yield Fact(proposition if sign > 0 else proposition.denied(), word)
    elif is_referring_indefinite(word) and commitment.is_available(word, standpoint):
        phrase = phrases.copy(
            word, lambda child: child.head is word and child.dep in {"conj", "cc"}
        )
        yield Fact(existence(read_term(list(phrase.tokens), word, word.lexicon)), word)


def is_referring_indefinite(word: Word) -> bool:
    """Tell whether the word heads an indefinite that could introduce a referent."""
    is_phrase = word.dep not in {"compound", "amod", "nmod", "npadvmod", "det"}
    return is_phrase and nouns.is_indefinite(word) and not nouns.is_time(word)


def propositions_of(verb: Word) -> list[Proposition]:
    """Return what the verb's clause says, once for each of its coordinated objects."""
    try:
        clause = edits.finite(reader.read_clause(verb, alone=True))
    except Abstention:
        return []
    if clause.subject is None:
        return []
    proposition = read_proposition(clause)
    governor = verb.first_conjunct().head
    if governor and verb.first_conjunct().dep == "xcomp" and governor.lower == "used":
        proposition = replace(proposition, time="prior")
    elif governor and verb.dep == "xcomp" and governor.is_a("cessation_verb", "cessation_to_verb"):
        proposition = replace(proposition, time="present")
    found = [proposition]
    theme = verb.child("dobj")
    if theme and theme.has_child("or" if proposition.negated else "and"):
        for other in theme.conjuncts():
            term = read_term(list(phrases.copy(other).tokens), other, verb.lexicon)
            found.append(replace(proposition, object=term))
    return found


def doubts_of(sentence: Sentence) -> list[Fact]:
    """Return the propositions that the speaker says are not known: "I wonder whether he left"."""
    return [
        Fact(proposition, verb)
        for verb in filter(verbs.is_verb, sentence.words)
        if _is_doubted(verb)
        for proposition in propositions_of(verb)
    ]


def _is_doubted(verb: Word) -> bool:
    head = verb.head
    if head is None or wh_word(verb) or verb.dep not in {"ccomp", "advcl", "acl", "csubj", "pcomp"}:
        return False
    matrix = head if verbs.is_verb(head) else verbs.clause_head(head)
    subject = subject_of(matrix) if matrix else None
    if matrix is None or subject is None or verbs.read_group(matrix).tense == "past":
        return False
    impersonal = subject.lower in {"it", "there"} or nouns.is_negative(subject)
    if not (commitment.is_speaker(subject) or impersonal):
        return False
    predicates = [head, *matrix.dependents("acomp", "attr", "dobj")]
    denied = verbs.is_negative(matrix) or any(map(nouns.is_negative, (subject, *predicates)))
    if verb.has_child("whether", "if"):
        return any(
            w.is_a("doubting_word") or (denied and w.is_a("knowing_word")) for w in predicates
        )
    # "Nobody knows that he hid" takes it for granted; only the speaker's own ignorance does not.
    governor = complements.governor_of(verb)
    if governor is None or governor.entry.frame != "that" or nouns.is_negative(subject):
        return False
    return governor.word.is_a("knowing_word") if denied else governor.word.is_a("doubting_word")
