"""Repairs of gerunds, which the parser often takes for nouns or adjectives."""

from presup.english.syntax import lookup, morphology
from presup.english.syntax.tree import Word
from presup.english.syntax.verbs import is_verb
from presup.parsing.repairs.anchors import at

ASPECTUALS = ("cessation_verb", "continuation_verb", "inception_verb")


@at(pos={"NOUN", "PROPN", "ADJ", "VERB"})
def gerund_as_noun(word: Word) -> bool:
    """Read "quit drinking" and "stopped backdating invoices" as having a verb for complement."""
    verb = word.previous
    if not word.lower.endswith("ing") or verb is None or (word.dep == "xcomp" and is_verb(word)):
        return False
    verb = verb.head if verb.dep == "prt" else verb
    if verb is None or not is_verb(verb) or not verb.dominates(word):
        return False
    if not any(any(lookup.entries(verb, name)) for name in (*ASPECTUALS, "factive_gerund_verb")):
        return False
    lemma = morphology.verb_lemma(word.lower, "VBG", word.lexicon)
    noun = word.head if word.dep in {"amod", "compound"} else None
    if lemma is None or (noun or word).dep not in {"dobj", "advcl", "ccomp", "xcomp", "acomp"}:
        return False
    if word.child("det", "poss") or (word.next and word.next.lower == "of"):
        return False
    word.pos, word.tag, word.lemma = "VERB", "VBG", lemma
    word.attach(verb, "xcomp")
    if noun:
        noun.attach(word, "dobj")
    return True


@at(dep={"acomp"}, tag={"VBG"})
def progressive_as_adjective(word: Word) -> bool:
    """Make the main verb of the "texting" in "were you texting?"."""
    copula = word.head
    if copula is None or copula.lemma != "be" or "ADJ" in morphology.parts_of_speech(word.lower):
        return False
    copula.attach(word, "aux")
    for child in list(copula.children):
        child.attach(word, child.dep)
    return True


@at(dep={"pobj"}, tag={"VBG"})
def gerund_after_preposition(word: Word) -> bool:
    """Make a clause of the gerund in "succeeded in escaping"."""
    if word.child("det", "amod", "compound"):
        return False
    word.dep = "pcomp"
    return True
