"""The edits that say of one phrase what a clause says of another."""

from dataclasses import replace

from presup.english.syntax import parallels
from presup.english.syntax.tree import Word
from presup.english.syntax.verbs import read_group
from presup.english.wording import edits, phrases
from presup.english.wording.clause import Abstention, Clause, Phrase


def instead(clause: Clause, marker: Word) -> Clause:
    """Put what the marker sets apart in its counterpart's place: "Bo" for "anyone besides Bo"."""
    other, host = parallels.set_apart(marker), parallels.counterpart(marker)
    if other is None or host is None:
        raise Abstention("it is not known what the phrase is set against")
    clause = clause.without([marker, *parallels.link(other).subtree()])
    words = phrases.referring(other).without([marker])
    is_asked = host.is_a("question_word")
    old = next(
        (p for p in clause.phrases() if (p.head is None if is_asked else p.holds(host))), None
    )
    if old is None:
        raise Abstention("it is not known what the phrase is set against")
    if old is clause.subject and old.head in (None, host):
        return clause.with_subject(phrases.in_case(words, "subject"))
    words = phrases.in_case(words, "object")
    if old.head in (None, host):
        new = replace(words, relation=old.role or "dobj")
    elif host.head is old.head and host.dep == "pobj":
        new = replace(words.prefixed(old.tokens[0].text.lower()), relation=old.role)
    else:
        raise Abstention("the phrase is set against one too deep in the clause")
    return clause.mapped(lambda phrase: new if phrase is old else phrase)


def compared(clause: Clause, standard: Word) -> Clause:
    """Make the standard of a comparison the subject, in the tense of its own "did" or "has"."""
    if any(word.is_a("reflexive") or word.tag == "PRP$" for word in _predicate_words(clause)):
        raise Abstention("a pronoun ties the rest of the clause to its subject")
    clause = edits.subject(clause.without(parallels.link(standard).subtree()), standard)
    if verb := parallels.elliptical_verb(standard):
        own = read_group(verb)
        perfect = verb.lemma == "have" != clause.group.lemma
        group = replace(clause.group, tense=own.tense, modal=own.modal, perfect=perfect)
        return clause.with_group(group)
    return clause


def _predicate_words(clause: Clause) -> list[Word]:
    words = (token.word for phrase in clause.rest for token in phrase.tokens)
    return [word for word in words if word]


def unmeasured(clause: Clause, amount: Word) -> Clause:
    """Leave out "more" or "as much", or put "something" where it is the whole object."""
    is_object = amount.dep == "dobj" or (amount.head is clause.head and _needs_object(clause))
    words = Phrase.of(clause.lexicon.wording("thing") if is_object else "")
    return clause.substituted(amount.subtree(), words.tokens)


def _needs_object(clause: Clause) -> bool:
    verb = clause.head
    return verb is not None and verb.is_a("incomplete_verb") and len(clause.rest) == 1
