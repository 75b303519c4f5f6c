"""Builds what a scalar term suggests: a stronger term denied, or a weaker one affirmed."""

from dataclasses import replace

from presup.english.syntax import adjuncts, nouns, verbs
from presup.english.syntax.scalars import Scalar, read_scalar
from presup.english.syntax.tree import Word
from presup.english.syntax.verbs import VerbGroup
from presup.english.wording import edits, reader, realiser
from presup.english.wording.clause import Abstention, Clause, Phrase, Token


def suggested(word: Word) -> Clause:
    """Return "not all left" for the "some" of "some left", and the reverse."""
    scalar = read_scalar(word)
    if scalar is None:
        raise Abstention("the word is not used as a term of a scale")
    others = scalar.weaker if scalar.denied else scalar.stronger
    if not others or word.lower in word.lexicon.tables["scalar_denials"]:
        raise Abstention("the term is at the end of its scale")
    verb = scalar.verb
    is_aside = verb.dep in {"relcl", "acl", "advcl"} and not verb.has_child("because", "although")
    if is_aside or verbs.is_imperative(verb) or not verbs.read_group(verb).finite:
        raise Abstention("the term's clause does not stand by itself")
    if scalar.sort == "modal":
        return _of_modal(scalar)
    clause = reader.read_clause(verb, alone=True)
    clause = clause.without_dependents(
        lambda head: not head.dominates(word) and _is_adjunct(head, word)
    )
    if word not in clause.words():
        raise Abstention("the trigger is in an aside")
    return (
        _weakened(clause, scalar, others[0])
        if scalar.denied
        else _capped(clause, scalar, others[0])
    )


def _is_adjunct(head: Word, term: Word) -> bool:
    is_afterthought = head.index > term.index and adjuncts.is_set_off(head)
    return head.dep == "advcl" or is_afterthought or (head.dep == term.dep == "acomp")


def _with_term(clause: Clause, scalar: Scalar, wording: str) -> Clause:
    if scalar.sort == "verb":
        lemma, *preposition = wording.split()
        clause = replace(clause, head=None, group=replace(clause.group, lemma=lemma))
        clause = clause.without(scalar.spelling)
        return replace(clause, rest=(*map(Phrase.of, preposition), *clause.rest))
    tokens = Phrase.of(wording).tokens
    return clause.mapped(lambda phrase: phrase.substituted([scalar.word], tokens))


def _capped(clause: Clause, scalar: Scalar, stronger: str) -> Clause:
    word, wording = scalar.word, scalar.word.lexicon.wording
    if not scalar.in_subject:
        _check_scope(clause, scalar)
    if scalar.sort == "numeral":
        first = word.edges()[0]
        cap = (
            wording("upper bound") if not scalar.in_subject else wording("upper bound of a subject")
        )
        tokens = (*Phrase.of(cap).tokens, Token(first.lower, first))
        clause = clause.mapped(lambda phrase: phrase.substituted([first], tokens))
        return clause if scalar.in_subject else edits.negate(clause)
    if scalar.sort == "connective":
        return _not_both(
            _with_term(clause.without(scalar.spelling - {word}), scalar, stronger), scalar
        )
    if not scalar.in_subject:
        return edits.negate(_with_term(clause, scalar, stronger))
    if clause.group.negated:
        # "Not all did not come" is better said as "some came".
        return _with_term(edits.affirm(clause), scalar, wording("some"))
    return _with_term(clause, scalar, f"{wording('negation')} {stronger}")


def _check_scope(clause: Clause, scalar: Scalar) -> None:
    """Abstain where the new "not" would miss the term, or would reach another one too."""
    others = [word for word in clause.words() if word not in scalar.spelling]
    is_fronted = any(phrase.holds(scalar.word) for phrase in clause.opening)
    if is_fronted or any(word.dep == "cc" or word.is_a("scope_taking_word") for word in others):
        raise Abstention("the negation would have the wrong scope")


def _not_both(clause: Clause, scalar: Scalar) -> Clause:
    both = clause.lexicon.wording("both")
    if not scalar.in_subject or clause.subject is None:
        marked = clause.mapped(lambda p: _before_conjuncts(p, scalar, both))
        return edits.negate(marked)
    if clause.group.negated:
        raise Abstention("it is not known which of the two the negation is of")
    clause = clause.with_subject(Phrase(clause.subject.tokens, agreement="plural"))
    return replace(edits.negate(clause), middle=(Phrase.of(both), *clause.middle))


def _before_conjuncts(phrase: Phrase, scalar: Scalar, both: str) -> Phrase:
    members = (scalar.word.head or scalar.word).subtree()
    first = next((token for token in phrase.tokens if token.word in members), None)
    return (
        phrase.substituted([first.word], (Token(both), first)) if first and first.word else phrase
    )


def _weakened(clause: Clause, scalar: Scalar, weaker: str) -> Clause:
    word = scalar.word
    if word.lower != scalar.term and scalar.sort == "quantifier":
        raise Abstention("the weaker term needs another form of the noun")
    if scalar.in_subject and len(verbs.negators(scalar.verb)) > (
        word.previous in verbs.negators(scalar.verb)
    ):
        raise Abstention("the clause is denied twice")
    clause = edits.affirm(clause).without(scalar.spelling - {word, scalar.verb})
    if word.dep == "predet":
        weaker = f"{weaker} {word.lexicon.wording('partitive')}"
    clause = _with_term(clause, scalar, weaker)
    first = word.head
    if scalar.sort == "connective" and first and clause.subject and clause.subject.holds(first):
        nearest = nouns.agreement(first.conjuncts()[-1])
        return clause.with_subject(Phrase(clause.subject.tokens, agreement=nearest))
    return clause


def _of_modal(scalar: Scalar) -> Clause:
    wording, verb = scalar.word.lexicon.wording, scalar.verb
    clause = reader.read_clause(verb, alone=True)
    is_past = clause.group.tense == "past" or clause.group.modal == wording("past permission")
    if not scalar.denied:
        lemma, marker = wording("obligation").split()
        group = VerbGroup(lemma, "past" if is_past else "present", negated=True)
        action = realiser.action(clause).prefixed(marker)
        return Clause(clause.lexicon, group, None, clause.subject, clause.opening, rest=(action,))
    inner = reader.read_clause(verb.child("xcomp") or verb)
    modal = wording("past permission" if is_past else "permission")
    return replace(inner, subject=clause.subject, group=replace(inner.group, modal=modal))
