"""Repairs of what "and" and "or" join."""

from itertools import takewhile

from presup.english.syntax import nouns
from presup.english.syntax.tree import NOMINALS, SUBJECTS, Word
from presup.english.syntax.verbs import auxiliaries, clause_head, is_inverted, is_verb, read_group
from presup.english.syntax.wh import wh_word
from presup.parsing.repairs.anchors import at


@at(lower={"of"}, dep={"cc"})
def instead_of(word: Word) -> bool:
    """Read "instead of" as a preposition, where it is parsed as "and" is."""
    first = word.head
    if first is None or not word.has_child("instead"):
        return False
    other = next((each for each in first.dependents("conj") if each.index > word.index), None)
    if other is None:
        return False
    word.dep = "prep"
    other.attach(word, "pcomp" if is_verb(other) else "pobj")
    return True


@at(dep={"conj"})
def low_conjunct(word: Word) -> bool:
    """Lift a main clause that was coordinated with an infinitive or a that-clause before it."""
    first = word.head
    if first is None or first.dep not in {"xcomp", "ccomp"}:
        return False
    matrix = first.head
    if matrix is None or not all(map(is_verb, (word, first, matrix))) or word.has_child("that"):
        return False
    if first.dep == "xcomp":
        inflected = word.tag in {"VBZ", "VBD"} or bool(word.child(*SUBJECTS))
        lifts = read_group(word).finite and (inflected or bool(auxiliaries(word)))
    else:
        subjects = {
            subject.lower for verb in (word, matrix) for subject in verb.dependents("nsubj")
        }
        lifts = bool(word.child("ccomp") and word.child("nsubj")) and len(subjects) == 1
        # "You knew the brakes were bad and sold the car": brakes do not sell.
        acts = bool(word.child("dobj")) and not word.child(*SUBJECTS) and first.lemma == "be"
        lifts = lifts or (
            acts and _is_person(matrix.child("nsubj")) and not _is_person(first.child("nsubj"))
        )
    if lifts:
        for link in first.dependents("cc"):
            link.attach(matrix, "cc")
        word.attach(matrix, "conj")
    return lifts


@at(dep={"conj", "advcl", "ccomp"})
def subject_joined_to_object(word: Word) -> bool:
    """In "has a boat and her boat is old", give "her boat" to "is"."""
    first = word.head
    if first is None or not is_verb(word) or word.child(*SUBJECTS, "expl", "mark"):
        return False
    before = next(iter(auxiliaries(word)), word).previous
    noun = (
        next((w for w in (before, *before.ancestors()) if w.dep == "conj"), None)
        if before
        else None
    )
    if noun is None or noun.pos not in NOMINALS or noun.head is None or not first.dominates(noun):
        return False
    links = noun.head.dependents("cc")
    if not links or noun.edges()[1] is not before or not read_group(word).finite:
        return False
    if word.dep != "conj":
        first = clause_head(noun) or first
        word.attach(first, "conj")
    links[-1].attach(first, "cc")
    noun.attach(word, "nsubj")
    return True


@at(dep={"conj"})
def high_conjunct(word: Word) -> bool:
    """In "does she know that Ann left and Bo stayed", join "stayed" to "left".

    A statement is not coordinated with a question, and seldom with a clause in another tense.
    """
    matrix = word.head
    if matrix is None or not is_verb(word) or not word.child(*SUBJECTS):
        return False
    first = matrix.child("ccomp")
    if first is None or not first.has_child("that") or not matrix.index < first.index < word.index:
        return False
    between = word.sentence.words[first.index : word.index]
    if is_inverted(word) or wh_word(word) or any(each.is_punctuation for each in between):
        return False
    own, upper, lower = (read_group(each).tense for each in (word, matrix, first))
    subjects = {each.lower for verb in (word, matrix) for each in verb.dependents(*SUBJECTS)}
    if not is_inverted(matrix) and (own != lower or own == upper or len(subjects) == 1):
        return False
    for each in (*(w for w in matrix.dependents("cc") if w in between), word):
        each.attach(first, each.dep)
    return True


@at(dep={"csubj"})
def clause_as_subject(word: Word) -> bool:
    """In "Ann has no boat or her boat is old", part two clauses that were read as one subject."""
    second, theme = word.head, word.child("dobj", "attr")
    if second is None or theme is None or word.child("mark"):
        return False
    noun, links = next(reversed(theme.conjuncts()), None), theme.dependents("cc")
    if noun is None or not links or wh_word(word) or not word.child("nsubj", "expl"):
        return False
    if not read_group(word).finite or noun.edges()[1].index > second.index:
        return False
    word.attach(second.head, second.dep)
    second.attach(word, "conj")
    links[-1].attach(word, "cc")
    noun.attach(second, "nsubj")
    return True


def _is_person(subject: Word | None) -> bool:
    return subject is not None and nouns.is_sort(subject, "person_noun")


@at(dep={"conj"}, pos={"NOUN", "PROPN"})
def noun_joined_to_verb(word: Word) -> bool:
    """In "replaced the horse and cart", join "cart" to "horse"."""
    verb, link = word.head, word.edges()[0].previous
    if verb is None or not is_verb(verb) or link is None or link.dep != "cc":
        return False
    noun = link.previous
    if noun is None or noun.dep != "dobj" or noun.head is not verb:
        return False
    if word.child(*SUBJECTS, "aux", "dobj", "prt", "advmod", "neg") or noun.pos != word.pos:
        return False
    link.attach(noun, "cc")
    word.attach(noun, "conj")
    return True


@at(lower={"not"}, dep={"neg"})
def contrast_after_comma(word: Word) -> bool:
    """In "it is Ann who pays, not the bank", keep the "not" off the words before it."""
    head, first = word.head, word.next
    if head is None or first is None or head.index > word.index or first.is_punctuation:
        return False
    if word.previous is None or word.previous.text != ",":
        return False
    other = [first, *takewhile(lambda each: each.index > word.index, first.ancestors())][-1]
    # In "he was, I fear, not at home", the phrase is the predicate.
    copulas = (each for each in word.ancestors() if each.lemma == "be" and each.index < word.index)
    is_open = any(each.next and each.next.is_punctuation for each in copulas)
    if other.head is None or is_open or other is head.child("attr", "acomp"):
        return False
    word.attach(other, "neg")
    other.dep = "aside"
    return True
