"""Repairs of what "and" and "or" join."""

from presup.english.syntax import morphology, nouns
from presup.english.syntax.tree import NOMINALS, SUBJECTS, Word
from presup.english.syntax.verbs import auxiliaries, clause_head, is_inverted, is_verb, read_group
from presup.english.syntax.wh import wh_word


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


def conjunct_as_object(word: Word) -> bool:
    """In "has a bar but no pool", join "pool" to "bar": "but" takes no object."""
    link = word.head
    if word.dep != "pobj" or link is None or link.dep != "cc" or link.previous is None:
        return False
    before = (link.previous, *link.previous.ancestors())
    first = next((each for each in before if each.pos in NOMINALS), None)
    if first is None:
        return False
    link.attach(first, "cc")
    word.attach(first, "conj")
    return True


def instead_of(word: Word) -> bool:
    """Read "instead of" as a preposition, where it is parsed as "and" is."""
    first = word.head
    if word.lower != "of" or word.dep != "cc" or first is None or not word.has_child("instead"):
        return False
    other = next((each for each in first.dependents("conj") if each.index > word.index), None)
    if other is None:
        return False
    word.dep = "prep"
    other.attach(word, "pcomp" if is_verb(other) else "pobj")
    return True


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
    if word.dep not in {"conj", "advcl", "ccomp"} or first is None or not is_verb(word):
        return False
    if word.child(*SUBJECTS, "expl", "mark"):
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


def high_conjunct(word: Word) -> bool:
    """In "does she know that Ann left and Bo stayed", join "stayed" to "left".

    A statement is not coordinated with a question, and seldom with a clause in another tense.
    """
    matrix = word.head
    if word.dep != "conj" or matrix is None or not is_verb(word) or not word.child(*SUBJECTS):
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


def clause_as_subject(word: Word) -> bool:
    """In "Ann has no boat or her boat is old", part two clauses that were read as one subject."""
    second, theme = word.head, word.child("dobj", "attr")
    if word.dep != "csubj" or second is None or theme is None or word.child("mark"):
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


def clause_as_compound(word: Word) -> bool:
    """Read "has a dog and her dog bites" as two clauses: the repeated noun shows the subject."""
    noun, first = word.previous, word.head
    if (word.dep, word.tag) != ("conj", "NNS") or noun is None or first is None:
        return False
    verb, lemma = clause_head(word), morphology.verb_lemma(word.lower, "VBZ", word.lexicon)
    repeated = noun.dep == "compound" and noun.lemma == first.lemma and word.child("poss", "det")
    if not repeated or verb is None or lemma is None:
        return False
    for modifier in [child for child in word.children if child.index < noun.index]:
        modifier.attach(noun, modifier.dep)
    word.pos, word.tag, word.lemma, noun.dep = "VERB", "VBZ", lemma, "nsubj"
    for link in (*first.dependents("cc"), word):
        link.attach(verb, link.dep)
    return True


def conjunct_as_compound(word: Word) -> bool:
    """In "neither Ann nor Tom sang", join "Tom" to "Ann" and not to the verb."""
    link, verb = word.previous, word.head
    if word.dep != "compound" or link is None or link.dep != "cc" or verb is None:
        return False
    first = link.head
    if first is None or first.head is not verb or first.child("conj") or verb.pos != "VERB":
        return False
    word.attach(first, "conj")
    return True
