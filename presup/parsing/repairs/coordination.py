"""Repairs of what "and" and "or" join."""

from presup.english import morphology
from presup.english.tree import NOMINALS, SUBJECTS, Word
from presup.english.verbs import auxiliaries, is_verb, read_group


def conjunction(word: Word) -> bool:
    """Hang "and" or "or" beside the conjunct that follows it."""
    if word.dep != "cc" or word.head is None or word.next is None:
        return False
    if any(conjunct.index > word.index for conjunct in word.head.dependents("conj")):
        return False
    for following in (word.next, *word.next.ancestors()):
        first = following.head if following.dep == "conj" else None
        if first and first.index < word.index < following.index:
            word.attach(first, "cc")
            return True
    return False


def low_conjunct(word: Word) -> bool:
    """Lift a main clause that was coordinated with an infinitive or a that-clause before it."""
    first = word.head
    if word.dep != "conj" or first is None or first.dep not in {"xcomp", "ccomp"}:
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
    if lifts:
        for link in first.dependents("cc"):
            link.attach(matrix, "cc")
        word.attach(matrix, "conj")
    return lifts


def verb_joined_to_adverb(word: Word) -> bool:
    """In "go home and sleep", coordinate "sleep" with "go" and not with "home"."""
    adverb = word.head
    verb = adverb.head if adverb and adverb.pos == "ADV" else None
    if (
        word.dep != "conj"
        or word.pos == "ADV"
        or adverb is None
        or verb is None
        or not is_verb(verb)
    ):
        return False
    lemma = morphology.verb_lemma(word.lower, verb.tag, word.lexicon)
    if lemma is None or word.child("det", "amod"):
        return False
    word.pos, word.tag, word.lemma = "VERB", verb.tag, lemma
    for link in (*adverb.dependents("cc"), word):
        link.attach(verb, link.dep)
    return True


def subject_joined_to_object(word: Word) -> bool:
    """In "has a boat and her boat is old", give "her boat" to "is"."""
    first = word.head
    if word.dep != "conj" or first is None or not is_verb(word) or word.child(*SUBJECTS):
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
    links[-1].attach(first, "cc")
    noun.attach(word, "nsubj")
    return True
