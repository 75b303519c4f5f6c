"""Tells whether a result can be checked without its text."""

from presup.discourse import pronouns
from presup.discourse.mentions import mentions_at
from presup.english.syntax.tree import NOUNS, Word
from presup.english.wording.clause import Clause, Token


def is_standalone(clause: Clause) -> bool:
    """Tell whether a clause, with its names written in, has no word that points out of it."""
    return not any(
        _is_open(token, clause)
        for phrase in clause.phrases()
        for token in phrase.tokens
        # The "there" of "there is" and a template's own "it" stand for nothing.
        if token.word or phrase is not clause.subject
    )


def _is_open(token: Token, clause: Clause) -> bool:
    lexicon, word, spelt = clause.lexicon, token.word, token.text.lower()
    if lexicon.has("pointing_word", spelt):
        return word is None or _points(word)
    row = lexicon.lookup("pronoun_forms", spelt)
    if row is None or lexicon.has("participant_pronoun", row):
        return False
    if word is None or word.pos in NOUNS:
        return word is None
    is_bound = lexicon.has("reflexive", spelt) or _is_named(word, clause)
    return not is_bound and pronouns.is_referential(word)


def _points(word: Word) -> bool:
    """Rule out "there is", "the one that left", "those who left" and "such as"."""
    is_grammatical = word.dep in {"expl", "mark"} or word.tag in {"EX", "WDT", "IN"}
    is_described = word.child("relcl", "prep") or (word.next and word.next.lower == "as")
    return not is_grammatical and not is_described and word.pos != "PROPN"


def _is_named(pronoun: Word, clause: Clause) -> bool:
    """Tell whether the clause names what the pronoun is likeliest to stand for."""
    heads = [word for word in clause.words() if word.pos in NOUNS]
    for token in (token for phrase in clause.phrases() for token in phrase.tokens):
        is_written_in = token.word and not clause.lexicon.lookup(
            "pronoun_forms", token.text.lower()
        )
        if token.word and is_written_in and (referent := pronouns.antecedent(token.word)):
            heads.append(referent)
    meant = [each for head in pronouns.candidates(pronoun)[:1] for each in mentions_at(head)]
    return any(one.corefers(each) for one in meant for head in heads for each in mentions_at(head))
