"""The edits that turn a question's clause into its premise."""

from dataclasses import replace

from presup.english.syntax import adjuncts, mood, nouns
from presup.english.syntax.verbs import is_negative
from presup.english.syntax.wh import phrase_in_place, wh_phrase, wh_word
from presup.english.wording import fillers
from presup.english.wording.clause import Abstention, Clause, Phrase


def answered(clause: Clause) -> Clause:
    """Put "something" or the like for each question word that has stayed in its place."""
    if clause.head and not (wh_word(clause.head) or any(map(phrase_in_place, clause.words()))):
        raise Abstention("the question word is in an aside")
    for word in clause.words():
        if clause.head and (top := phrase_in_place(word)):
            if word.child("det", "amod"):
                raise Abstention("the question word stands for only a part of its phrase")
            if word.dep == "dep" and word.next and word.next.text == ",":
                raise Abstention("the speaker answers the question word")
            if word.lower == "why" and adjuncts.is_set_off(word):
                raise Abstention("the question word stands for a clause that is left out")
            words = top.subtree()
            filler = fillers.filler(word, top, words, clause.head)
            clause = clause.substituted(words, filler.tokens)
    return clause


def equated(clause: Clause) -> Clause:
    """Put the two sides of "be" in the order of a statement.

    "Some building was a gift" starts with what is asked for, but "the eyes are some colour" ends
    with it. The parse cannot tell which is the subject.
    """
    verb, wh = clause.head, wh_word(clause.head) if clause.head else None
    if verb is None or wh is None or clause.subject is None or not clause.rest:
        raise Abstention("the verb lacks its complement")
    asked, other = clause.subject, clause.rest[0]
    if asked.role == "choice":
        return clause
    if asked.head and asked.head not in wh_phrase(wh, verb):
        asked, other = other, asked
    if asked.head is None and other.agreement == "plural":
        several = clause.lexicon.wording("people" if wh.lower == "who" else "things")
        asked = replace(Phrase.of(several), agreement="plural")
    is_named = other.head is not None and other.head.pos == "PROPN" and not other.head.child("det")
    is_quality = asked.head is not None and (is_named or asked.head.is_a("quality_noun"))
    if is_quality and not (other.head and nouns.partitive(other.head) and is_named):
        asked, other = other, asked
    return replace(clause.with_subject(asked), rest=(other, *clause.rest[1:]))


def open_question(clause: Clause) -> Clause:
    """Abstain where "anyone" may mean "everyone", as it does unless asked, denied or supposed."""
    verb = clause.head
    if verb is None or not any(word.lower.startswith("any") for word in clause.words()):
        return clause
    is_asked = mood.is_main(verb) and mood.is_question(verb.sentence)
    is_denied = is_negative(verb) or any(word.is_a("negative_word") for word in clause.words())
    if not (is_asked or is_denied or (adjuncts.is_condition(verb) and clause.group.earlier)):
        raise Abstention("the clause may state a rule, and not a case")
    return clause
