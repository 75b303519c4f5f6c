"""Repairs of how clauses and their dependents are attached."""

from presup.english import complements, lookup, morphology, names, phrases
from presup.english.tree import NOMINALS, SUBJECTS, Word
from presup.english.verbs import auxiliaries, is_verb, read_group

ASPECTUALS = ("cessation_verb", "continuation_verb", "inception_verb")


def vocative(word: Word) -> bool:
    """Set aside a name that commas part from its clause and that is no argument of it."""
    head = word.head
    if word.pos != "PROPN" or head is None or word.dep == "vocative":
        return False
    first, last = word.edges()
    opens = first.previous is None or first.previous.text == ","
    closes = last.next is not None and last.next.text in {",", "?", ".", "!"}
    if not (opens and closes) or names.PERSON not in names.name_sorts(word):
        return False
    spare = word.dep in SUBJECTS and len(head.dependents(*SUBJECTS, "expl")) > 1
    addressed = word.dep == "appos" and first.is_a("person_title") and _addresses_hearer(word)
    if not (spare or addressed or (word.dep in {"npadvmod", "dep", "dobj"} and is_verb(head))):
        return False
    word.attach(word.sentence.root, "vocative")
    return True


def _addresses_hearer(name: Word) -> bool:
    sentence = name.sentence
    return sentence.has_question_mark or any(w.lower in {"you", "your"} for w in sentence.words)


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
    if not verb.is_a("memory_verb") or actor.index > word.index or phrases.is_set_off(word):
        return False
    word.attach(verb, "xcomp")
    actor.attach(word, "nsubj")
    return True


def spliced_clause(word: Word) -> bool:
    """Tell a clause that merely comes first, as in "I ran, he hid", from one that is reported."""
    head = word.head
    if word.dep != "ccomp" or head is None or word.index > head.index:
        return False
    if any(marker.is_a("conditional_marker") for marker in word.dependents("mark")):
        word.dep = "advcl"
        return True
    if word.has_child("that") and word.edges()[0].lower == "that" and not head.child(*SUBJECTS):
        word.dep = "csubj"
        return True
    last = word.edges()[1].next
    reports = any(e.operator for e in lookup.predicate_entries(head, "that")) or head.is_a(
        "quoting_verb"
    )
    reports = (
        reports and len(head.dependents("ccomp", "xcomp")) == 1 and not (last and last.text == ";")
    )
    word.dep = "quote" if reports else "parataxis"
    return True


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


def complementiser(word: Word) -> bool:
    """Make a mere marker of the "that" which opens a complement, where it is read as an object."""
    verb = word.head
    if word.lower != "that" or word.dep in {"mark", "det"} or verb is None or verb.dep != "ccomp":
        return False
    subject = next((w for w in verb.dependents(*SUBJECTS, "expl") if w is not word), None)
    if subject is None or word.index > subject.index or verb.edges()[0] is not word:
        return False
    word.dep, word.tag, word.pos = "mark", "IN", "SCONJ"
    return True


def noun_complement(word: Word) -> bool:
    """Read "the fact that he left" as a complement, not as a relative clause."""
    noun, first = word.head, word.edges()[0] if word.dep in {"relcl", "ccomp"} else None
    if first is None or noun is None or first.lower != "that" or first.dep in SUBJECTS:
        return False
    if noun.pos not in NOMINALS or not read_group(word).finite:
        return False
    anticipated = noun.dep == "attr" and bool(noun.head and noun.head.has_child("it"))
    anticipated = anticipated and noun.is_a("factive_comment_noun")
    if word.dep == "relcl" and not (noun.lower == "fact" or anticipated):
        return False
    first.attach(word, "mark")
    word.dep = "acl"
    return True


def predicate_complement(word: Word) -> bool:
    """In "it is odd that he left", hang the clause on "odd" rather than on "be"."""
    copula = word.head
    if word.dep not in {"ccomp", "advcl"} or copula is None or not copula.is_a("linking_verb"):
        return False
    if word.dep == "advcl" and not word.has_child("that"):
        return False
    frame = complements.frame_of(word)
    for predicate in copula.dependents("acomp", "attr", "oprd"):
        if predicate.index < word.index and lookup.predicate_entries(predicate, frame):
            word.attach(predicate, "acl" if predicate.pos == "NOUN" else "ccomp")
            return True
    return False


def standard_of_comparison(word: Word) -> bool:
    """Hang "than Bo" on the compared noun or adverb, and reduce "than Bo is" to it."""
    if word.lower not in {"than", "as"} or word.head is None:
        return False
    compared = _compared_word(word)
    if compared is None:
        return False
    if word.dep == "mark":
        clause = word.head
        standard = clause.child("nsubj")
        elliptical = clause.lemma in {"be", "do"} and clause.edges()[1] is clause
        if standard is None or not elliptical or clause.dominates(compared):
            return False
        standard.attach(word, "pobj")
        word.attach(compared, "prep")
        clause.dep = "aside"
        return True
    if word.dep != "prep" or word.head is compared or word.dominates(compared):
        return False
    word.attach(compared, "prep")
    return True


def _compared_word(than: Word) -> Word | None:
    """Return the noun or adverb whose degree "than" or "as" gives the standard for."""
    for word in reversed(than.sentence.words[: than.index]):
        if word.lower in {"than", "rather", "other"} or word.text in {",", ";"}:
            break
        is_degree = word.tag in {"JJR", "RBR"} if than.lower == "than" else word.lower == "as"
        if not is_degree or (word.next is than and word.lower in {"more", "less"}):
            continue
        graded = word
        while graded.head and graded.dep in {"advmod", "amod", "compound"}:
            if (
                is_verb(graded.head) and graded.head.dep != "amod"
            ) or graded.head.index > than.index:
                break
            graded = graded.head
        return graded if graded.pos in {"NOUN", "ADV"} and graded.lower != "as" else None
    return None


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
