"""Repairs of single words' tags and lemmas."""

from itertools import pairwise

from presup.english.syntax import morphology, nouns
from presup.english.syntax.tree import AUXILIARIES, SUBJECTS, VERBS, Word
from presup.english.syntax.verbs import is_verb, read_group, shares_auxiliaries
from presup.parsing.repairs.anchors import at

# How many characters back a full name is looked for.
NAME_REACH = 1000
TAGS_BY_LIKELIHOOD = ("VBD", "VBZ", "VBG", "VBN", "VB", "VBP")
MARKS = ",.;:?!-–—/\"'()[]{}…"


def punctuation(word: Word) -> bool:
    """Count marks, and only marks, as punctuation, and let nothing hang from one."""
    is_mark = not word.text.strip(MARKS) and word.tag != "POS"
    if word.dep == "punct" and word.text.rstrip(".").isalnum():
        # A word would be left out in silence, and one that has no place stops the sentence.
        word.dep = "dep"
        return True
    if is_mark == word.is_punctuation and not (is_mark and word.children):
        return False
    word.pos = "PUNCT" if is_mark else "X"
    if is_mark and word.head:
        for child in list(word.children):
            child.attach(word.head, "dep")
        word.dep = "punct"
    return True


@at(pos=VERBS)
def auxiliary_lemma(word: Word) -> bool:
    """Give "'s" and "'d" the lemma that the following verb calls for."""
    if not word.lower.startswith(("'", "ai")):
        return False
    listed = word.lexicon.tables["auxiliaries"].get(word.lower)
    lemma = listed[0] if listed else word.lexicon.lookup("modals", word.lower) or word.lemma
    head = word.head
    if head and word.dep in AUXILIARIES and word.lower in {"'s", "'d"}:
        following = next((w for w in head.dependents(*AUXILIARIES) if w.index > word.index), head)
        has_object = head.child("dobj") and not head.is_a("naming_participle")
        active = following.lower in {"been", "got"} or word.dep == "aux" or has_object
        active = active or (head.is_a("intransitive_verb") and head.lower != "gone")
        if following.tag in {"VBN", "VBD"} and (active or word.lower == "'d"):
            lemma = "have"
    changed, word.lemma = word.lemma != lemma, lemma
    return changed


@at(pos={"NOUN", "ADJ", "PROPN", "ADV", "ADP"})
def verb_tagged_as_noun(word: Word) -> bool:
    """Make a verb of a word that the parser gave a subject or auxiliary but the tagger did not."""
    if word.child("det", "poss"):
        return False
    helpers = word.dependents(*AUXILIARIES)
    if not helpers and not (
        word.child(*SUBJECTS) and word.dep in {"ROOT", "relcl", "advcl", "conj"}
    ):
        return False
    tags: tuple[str, ...]
    if helpers:
        tags = ("VBG", "VBN") if helpers[-1].lemma in {"be", "have", "get"} else ("VB",)
    else:
        tags = ("VBD", "VBZ", "VBP") if word.dep != "advcl" or word.child("mark") else ()
    for tag in tags:
        if lemma := morphology.verb_lemma(word.lower, tag, word.lexicon):
            word.pos, word.tag, word.lemma = "VERB", tag, lemma
            return True
    return False


@at(pos=VERBS, tag=TAGS_BY_LIKELIHOOD)
def verb_form(word: Word) -> bool:
    """Mend a tag or lemma that the verb's spelling rules out, as the base form for "rewrote"."""
    if word.lemma == "be":
        return False
    known = word.lemma in morphology.lemmas(word.lemma, "VERB")
    if known and word.lower in morphology.verb_forms(word.lemma, word.tag, word.lexicon):
        return False
    for tag in (word.tag, *TAGS_BY_LIKELIHOOD):
        if lemma := morphology.verb_lemma(word.lower, tag, word.lexicon):
            changed = (word.tag, word.lemma) != (tag, lemma)
            word.tag, word.lemma = tag, lemma
            return changed
    return False


@at(tag={"VBD", "VBN", "VBP"})
def base_form_after_do(word: Word) -> bool:
    """Read the "found" of "did she found it" as a verb of its own, and no form of "find"."""
    helpers = word.dependents(*AUXILIARIES)
    if not helpers or not (helpers[-1].lemma == "do" or helpers[-1].tag == "MD"):
        return False
    if helpers[-1].lower == "'d" or word.lower not in morphology.lemmas(word.lower, "VERB"):
        return False
    word.tag, word.lemma = "VB", word.lower
    return True


@at(tag={"VB", "VBN", "VBP"})
def finite_tag(word: Word) -> bool:
    """Give a verb with a subject and no auxiliary the tag of a tense, as "put" in "he put it"."""
    if not is_verb(word) or word.lemma == "be":
        return False
    if word.child(*AUXILIARIES) or shares_auxiliaries(word):
        return False
    subject, first = word.child(*SUBJECTS, "expl"), word.head if word.dep == "conj" else None
    # A plain form cannot share the subject of "checks".
    is_shared = first and is_verb(first) and (first.tag, word.tag) != ("VBZ", "VB")
    is_finite = bool(subject or (first and is_shared and read_group(first).finite))
    if word.tag == "VB" and subject and word.dep == "ccomp" and not word.child("mark"):
        # "Made him leave" has a bare infinitive.
        is_finite = subject.lower in {"i", "we", "they"}
    is_past = word.lower in morphology.verb_forms(word.lemma, "VBD", word.lexicon)
    if word.tag == "VBN":
        tag = "VBD" if is_past else "VBN"
    else:
        tag = "VBD" if is_past and _rules_out_present(word, subject) else "VBP"
    if not is_finite or tag == word.tag:
        return False
    word.tag = tag
    return True


def _rules_out_present(verb: Word, subject: Word | None) -> bool:
    if verb.dep == "advcl" and verb.head and verb.has_child("when", "after", "before"):
        main = read_group(verb.head)
        if main.tense == "past":
            return True
    return subject is not None and nouns.agreement(subject) == "singular"


@at(pos={"VERB"}, tag=TAGS_BY_LIKELIHOOD)
def coined_verb(word: Word) -> bool:
    """Mend the guessed lemma and capital of a verb that the dictionary lacks."""
    if morphology.lemmas(word.lower, "VERB"):
        return False
    before = word.text, word.lemma
    word.lemma = morphology.coined_lemma(word.lower, word.tag, word.lexicon) or word.lemma
    if word.index and word.sentence.source[slice(*word.span)].isupper() and word.text.istitle():
        word.text = word.lower
    return before != (word.text, word.lemma)


@at(pos={"NOUN", "ADJ", "ADV", "INTJ", "X"})
def name_tagged_as_noun(word: Word) -> bool:
    """Make a name of a capitalised word that is a known name, or no word of the dictionary."""
    if not word.text.istitle():
        return False
    if word.dep not in {*SUBJECTS, "dobj", "pobj", "poss", "attr", "dative"} or word.child("det"):
        return False
    if not word.is_a("given_name") and not _repeats_surname(word):
        if word.tag == "NNS" or morphology.parts_of_speech(word.lower) or word.is_a("non_name"):
            return False
        if word.index == 0 and word.entity != "PERSON":
            return False
    word.pos, word.tag, word.lemma = "PROPN", "NNP", word.lower
    return True


@at(dep={"compound"}, tag={"VBZ"})
def verb_as_compound(word: Word) -> bool:
    """Read "Bo breeds doves." as a sentence, and not as one long noun."""
    name, noun = word.previous, word.head
    if name is None or noun is None or noun.head or name.pos != "PROPN" or noun.pos != "NOUN":
        return False
    lemma = morphology.verb_lemma(word.lower, "VBZ", word.lexicon)
    if lemma is None or not word.text.islower() or noun.child("det", "poss"):
        return False
    word.pos, word.tag, word.lemma = "VERB", "VBZ", lemma
    noun.attach(word, "dobj")
    name.attach(word, "nsubj")
    return True


def _repeats_surname(word: Word) -> bool:
    """Tell whether a sentence's first word has just been written after a given name."""
    start = word.span[0]
    earlier = word.sentence.source[max(0, start - NAME_REACH) : start] if not word.index else ""
    return any(
        first.istitle() and word.lexicon.has("given_name", first.lower())
        for first, second in pairwise(earlier.split())
        if second.rstrip(".,") == word.text
    )


@at(pos={"PROPN"})
def organisation_as_place(word: Word) -> bool:
    """Make an organisation of "the Bank of Peru", whatever its last word is."""
    link = word.next
    if word.entity not in {"GPE", "LOC"} or link is None or link.lower != "of" or not link.entity:
        return False
    if not word.is_a("organisation_head"):
        return False
    for each in word.subtree():
        each.entity = each.entity and "ORG"
    return True


@at(pos={"VERB"}, dep={"nsubj", "pobj", "dobj"})
def noun_tagged_as_verb(word: Word) -> bool:
    """Make a noun of a childless verb that the parser takes for a subject or an object."""
    if word.tag == "VBG":
        return False
    if word.child(*SUBJECTS, *AUXILIARIES, "dobj"):
        return False
    lemma = next(iter(morphology.lemmas(word.lower, "NOUN")), None)
    if lemma is None:
        return False
    word.pos, word.tag, word.lemma = "NOUN", "NN" if lemma == word.lower else "NNS", lemma
    return True


@at(pos={"PROPN"})
def noun_tagged_as_name(word: Word) -> bool:
    """Make a common noun of a lower-case word of the dictionary that is tagged as a name."""
    lemma = word.text.islower() and next(iter(morphology.lemmas(word.lower, "NOUN")), "")
    if not lemma:
        return False
    word.pos, word.tag, word.lemma = "NOUN", "NN" if lemma == word.lower else "NNS", lemma
    return True


@at(tag={"NN"}, dep={"nsubj"})
def modifier_as_subject(word: Word) -> bool:
    """Read "the worn brakes" as a noun phrase, since "worn" is never a noun."""
    noun, known = word.head, morphology.parts_of_speech(word.lower)
    if noun is None or noun is not word.next or noun.tag != "VBZ" or noun.head is None:
        return False
    if not known or "NOUN" in known or not morphology.lemmas(noun.lower, "NOUN"):
        return False
    noun.pos, noun.tag, noun.lemma = "NOUN", "NNS", morphology.singular(noun.lower)
    noun.dep = "dobj" if noun.dep == "ccomp" else noun.dep
    word.pos, word.tag, word.dep = "ADJ", "JJ", "amod"
    for child in word.dependents("det", "poss"):
        child.attach(noun, child.dep)
    return True
