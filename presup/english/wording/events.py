"""Says as a clause what an event noun says: "her refusal to sign", "the sale of the mill"."""

from dataclasses import replace

from presup.english.syntax import nouns
from presup.english.syntax.tree import Word
from presup.english.syntax.verbs import VerbGroup, is_verb
from presup.english.wording import nominals, phrases, wellformed
from presup.english.wording.clause import Abstention, Clause, Phrase


def event(noun: Word) -> Clause:
    """Return the noun's verb with its complements, as yet without a subject."""
    row = noun.lexicon.tables["nominalisations"].get(noun.lemma)
    if row is None or noun.child("compound"):
        raise Abstention("no verb says the same as the noun")
    verb, *marker = row
    rest = [phrases.copy(word) for word in noun.children if _completes(word, noun)][:1]
    for phrase in rest:
        wellformed.check_phrase(phrase)
    group = VerbGroup(verb, tense="past")
    opener = rest[0].head if rest else None
    if opener and opener.lower in marker:
        rest = [replace(rest[0].without([opener]), head=opener.child("pobj"), relation="dobj")]
    elif noun.is_a("undergone_noun") and not (opener and opener.lower == "of"):
        group = replace(group, passive="be")
    elif (opener and opener.lower == "of") or not _is_whole(noun, rest, needs_object=bool(marker)):
        raise Abstention("the verb lacks its complement")
    return Clause(noun.lexicon, group, rest=tuple(rest))


def deed(noun: Word) -> Clause:
    """Return what befell the thing after the noun's "of": "the mill was sold"."""
    row, party = noun.lexicon.tables["nominalisations"].get(noun.lemma), nouns.partitive(noun)
    if row is None or party is None or noun.child("compound"):
        raise Abstention("no verb says the same as the noun")
    verb, *marker = row
    passive = "be" if marker or noun.is_a("undergone_noun") else None
    group = VerbGroup(verb, tense="past", passive=passive)
    # Any other phrase after it may belong to the clause above.
    subject = phrases.copy(party, lambda word: word.dep == "prep" and word.lower != "of")
    return Clause(noun.lexicon, group, subject=phrases.in_case(subject, "subject"))


def _completes(word: Word, noun: Word) -> bool:
    if word.dep == "prep":
        return word.previous is noun and bool(word.child("pobj", "pcomp"))
    return word.dep == "acl" and nominals.is_complement(word, noun)


def _is_whole(noun: Word, rest: list[Phrase], *, needs_object: bool) -> bool:
    if any(phrase.head and is_verb(phrase.head) for phrase in rest):
        return True
    return not needs_object and not noun.is_a("made_noun", "infinitive_noun")
