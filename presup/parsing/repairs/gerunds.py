"""Repairs of gerunds, which the parser often takes for nouns or adjectives."""

from presup.english.syntax import adjuncts, lookup, morphology
from presup.english.syntax.tree import SUBJECTS, Word
from presup.english.syntax.verbs import is_verb

ASPECTUALS = ("cessation_verb", "continuation_verb", "inception_verb")


def aspectual_as_noun(word: Word) -> bool:
    """Read "the clock stops chiming" as a sentence, not as some chiming "clock stops"."""
    gerund, noun = word.next, word.previous
    if word.tag != "NNS" or gerund is None or noun is None or not word.is_a(*ASPECTUALS):
        return False
    if (
        gerund.tag != "VBG"
        or gerund.child("aux")
        or noun.head is not word
        or noun.dep != "compound"
    ):
        return False
    if word.sentence.root not in (word, gerund):
        return False
    word.pos, word.tag = "VERB", "VBZ"
    for modifier in [child for child in word.children if child.index < noun.index]:
        modifier.attach(noun, modifier.dep)
    gerund.attach(word, "xcomp")
    noun.dep = "nsubj"
    return True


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


def gerund_after_preposition(word: Word) -> bool:
    """Make a clause of the gerund in "succeeded in escaping"."""
    if word.dep != "pobj" or word.tag != "VBG" or word.child("det", "amod", "compound"):
        return False
    word.dep = "pcomp"
    return True


def gerund_subject(word: Word) -> bool:
    """In "recall him signing it", make "him" the subject of the gerund."""
    verb = word.head
    if word.tag != "VBG" or verb is None or word.child(*SUBJECTS):
        return False
    if word.dep == "acl" and verb.dep == "dobj" and verb.head:
        actor, verb = verb, verb.head
    elif word.dep in {"xcomp", "advcl"} and (found := verb.child("dobj")):
        actor = found
    else:
        return False
    if not verb.is_a("memory_verb") or actor.index > word.index or adjuncts.is_set_off(word):
        return False
    word.attach(verb, "xcomp")
    actor.attach(word, "nsubj")
    return True
