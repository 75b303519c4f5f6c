"""Puts a referent's words in the place of its pronoun, so that a sentence can be read alone."""

from dataclasses import replace
from itertools import islice

from presup.discourse import descriptions, salience
from presup.discourse.mentions import Mention, mentions_at
from presup.english.syntax import names, nouns
from presup.english.syntax.tree import NOUNS, Word
from presup.english.wording import wellformed
from presup.english.wording.clause import Clause, Phrase, Token


def with_names(clause: Clause) -> Clause:
    """Name each sure referent at its first pronoun, unless the clause names it already."""
    tokens = [token for phrase in clause.phrases() for token in phrase.tokens if token.word]
    forms = clause.lexicon.tables["pronoun_forms"]
    named: dict[Mention, Word] = {}
    original = clause
    for token in tokens:
        word, spelt = token.word, token.text.lower()
        if word and spelt in forms:
            clause = _with_referent(clause, token, word, named)
        elif word and spelt == "there" and word.dep == "advmod":
            clause = _with_place(clause, token, word)
    if clause is not original:
        # New words hide from the realiser what was wrong with the parse of the old ones.
        wellformed.check(original)
    return clause


def _with_referent(
    clause: Clause, token: Token, pronoun: Word, named: dict[Mention, Word]
) -> Clause:
    """Name one pronoun's referent, and add it to those `named`, with the word that stood for it."""
    mention = descriptions.sure_mention(pronoun)
    if mention is None:
        return clause
    written = {m: word for word in clause.words() if word.pos in NOUNS for m in mentions_at(word)}
    known = written | named
    if any(map(mention.corefers, known)) or not _has_room(clause, token, pronoun, mention.head):
        return clause
    named[mention], possessive = pronoun, None
    if (owner := descriptions.owner_of(mention.head)) and (poss := mention.head.child("poss")):
        # "Tom sold his car", not "Tom sold Tom's car".
        if before := next((word for each, word in known.items() if each.corefers(owner)), None):
            possessive = nouns.pronoun_form(before if nouns.pronoun(before) else poss, "possessive")
            if possessive is None:
                return clause
        named[owner] = poss
    text = descriptions.describe(mention, pronoun, possessive)
    if text and _is_possessive(token, pronoun, clause):
        text = descriptions.genitive(text, mention)
    return _replaced(clause, token, Token(text, pronoun)) if text else clause


def _has_room(clause: Clause, token: Token, pronoun: Word, head: Word) -> bool:
    """Rule out "himself", "they all", "they're", "he or she" and "both of cats"."""
    following, before = pronoun.next, pronoun.previous
    if _is_paired(pronoun) or clause.lexicon.has("reflexive", token.text.lower()):
        return False
    leans = following and (following.text[0] == "'" or following.is_a("floating_quantifier"))
    if leans and following is not clause.head and following in clause.words():
        return False
    counter = before.head if before and before.lower == "of" else None
    return not (counter and counter.pos != "NOUN" and descriptions.is_generic(head))


def _is_paired(pronoun: Word) -> bool:
    near = pronoun.sentence.words[max(pronoun.index - 2, 0) : pronoun.index + 3]
    rows = {nouns.pronoun(word) for word in near}
    return {"he", "she"} <= rows and any(word.lower in {"or", "/"} for word in near)


def _is_possessive(token: Token, pronoun: Word, clause: Clause) -> bool:
    spelt = token.text.lower()
    if spelt == nouns.pronoun_form(pronoun, "object") == nouns.pronoun_form(pronoun, "possessive"):
        return pronoun.dep == "poss" and pronoun.head in clause.words()
    return spelt not in {nouns.pronoun(pronoun), nouns.pronoun_form(pronoun, "object")}


def _with_place(clause: Clause, token: Token, there: Word) -> Clause:
    """Write "in Oslo" for "there", if it says where and one place is in view."""
    verb = there.head
    if verb is None or there.children or not verb.is_a("locative_verb", "motion_verb"):
        return clause
    places = [
        mention
        for sentence in islice(salience.in_view(there, "it"), 2)
        for word in sentence.words[: there.index if sentence is there.sentence else None]
        if word.pos in NOUNS and _may_be_a_place(word)
        for mention in mentions_at(word)
    ]
    if not places or not all(map(places[0].corefers, places)):
        return clause
    head = places[0].head
    text = descriptions.describe(places[0], there)
    if text is None or head in clause.words() or not nouns.is_sort(head, names.PLACE):
        return clause
    preposition = clause.lexicon.wording("goal" if verb.is_a("motion_verb") else "location")
    return _replaced(clause, token, Token(preposition), Token(text, head))


def _may_be_a_place(head: Word) -> bool:
    unknown = head.pos == "PROPN" and head.dep != "nsubj" and not names.name_sorts(head)
    sorts = (names.PLACE, names.ORGANISATION, "event_noun")
    return unknown or any(nouns.is_sort(head, sort) for sort in sorts)


def _replaced(clause: Clause, old: Token, *new: Token) -> Clause:
    def change(phrase: Phrase) -> Phrase:
        tokens = (each for token in phrase.tokens for each in (new if token is old else (token,)))
        return replace(phrase, tokens=tuple(tokens))

    return clause.mapped(change)
