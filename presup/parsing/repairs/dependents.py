"""Repairs of where a single word hangs, and of its relation there."""

from itertools import takewhile

from presup.english.syntax import lookup, names, nouns
from presup.english.syntax.tree import AUXILIARIES, NOMINALS, SUBJECTS, VERBS, Word
from presup.english.syntax.verbs import clause_head, is_verb

ADVERBS_ONLY: tuple[set[str], ...] = (set(), {"ADV"}, {"ADV", "PUNCT"})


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


def no_longer(word: Word) -> bool:
    """Hang "no" on "longer", and "longer" on the verb."""
    before, head = word.previous, word.head
    if word.lower != "longer" or before is None or before.lower != "no" or head is None:
        return False
    if word.next and word.next.lower == "than":
        return False
    verb = next((w for w in word.ancestors() if w.pos in VERBS and w.dep not in AUXILIARIES), None)
    if verb is None:
        return False
    word.attach(verb, "advmod")
    before.attach(word, "neg")
    return True


def never_once(word: Word) -> bool:
    """Let the "never" of "never once" deny the verb."""
    adverb = word.head
    if word.lower != "never" or adverb is None or adverb.dep != "advmod" or adverb.head is None:
        return False
    word.attach(adverb.head, "neg")
    return True


def not_only(word: Word) -> bool:
    """Read "not only... but" as a conjunction, which denies nothing."""
    negator = word.previous
    if word.lower not in {"only", "just"} or negator is None or not negator.is_a("negator"):
        return False
    later = word.sentence.words[word.index :]
    is_paired = any(each.lower in {"but", "also"} for each in later)
    if not is_paired and "preconj" not in {negator.dep, word.dep}:
        return False
    heads = (w for w in word.ancestors() if w is not negator and w.dep not in AUXILIARIES)
    if (head := next(heads, None)) is None:
        return False
    if is_paired or negator.previous is None:
        word.attach(head, "preconj")
        negator.attach(word, "advmod")
    else:
        word.attach(head, "advmod")
        negator.attach(head, "neg")
    return True


def abbreviated_adverb(word: Word) -> bool:
    """Hang the "approx." of "approx. 40 kilos" on the number."""
    number = word.next
    if word.children or not word.is_a("abbreviated_adverb") or number is None or number.tag != "CD":
        return False
    word.attach(number, "advmod")
    word.pos, word.tag = "ADV", "RB"
    return True


def all_before_number(word: Word) -> bool:
    """Hang the "all" of "all three pumps" on the noun, as its determiner."""
    number = word.head
    if word.lower == "all" and word.dep == "nummod":
        word.dep = "det"
        return True
    if word.lower not in {"all", "the"} or number is None or number.dep != "nummod":
        return False
    word.attach(number.head, "det")
    return True


def name_as_adjective(word: Word) -> bool:
    """Make a name after "be" its nominal predicate."""
    if word.pos != "PROPN" or word.dep != "acomp":
        return False
    word.dep = "attr"
    return True


def name_with_particle(word: Word) -> bool:
    """Make one name of "Ada von der Tann", with its last word as the head."""
    first = word.previous
    if not (first and first.pos == "PROPN" and first.text.istitle() and _is_particle(word)):
        return False
    particles = list(takewhile(_is_particle, word.sentence.words[word.index :]))
    last = particles[-1].next
    if last is None or not last.text.istitle() or last.pos not in {"PROPN", "NOUN"}:
        return False
    run = [first, *particles, last]
    top = min(run, key=lambda each: len(list(each.ancestors())))
    if top is not last:
        last.attach(top.head, top.dep)
    for each in run[:-1]:
        each.attach(last, "compound")
        for child in list(each.children):
            if child not in run:
                child.attach(last, child.dep)
        each.pos, each.tag = "PROPN", "NNP"
    last.pos, last.tag = "PROPN", "NNP"
    return True


def _is_particle(word: Word) -> bool:
    return word.text.islower() and word.is_a("name_particle")


def stranded_adverb(word: Word) -> bool:
    """Hang "only", "still", "back" or a closing "again" on the verb that it bears on."""
    head = word.head
    verb = clause_head(head) if head and word.dep == "advmod" else None
    if head is None or verb is None:
        return False
    if word.lower == "again" and word.next and word.next.is_punctuation:
        # "Forgot to pay again" repeats the forgetting.
        omitted = head.dep == "xcomp" and verb.is_a("omitting_verb")
        strayed = omitted or head.pos in NOMINALS or (head.dep == "acl" and head.tag == "VBN")
    else:
        strayed = (word.lower, head.dep) in {
            ("only", "neg"),
            ("back", "advmod"),
            ("still", "acomp"),
        }
    if strayed:
        word.attach(verb, "advmod")
    return strayed


def only_as_adjective(word: Word) -> bool:
    """Tell "drinks only water" from "the only water"."""
    noun = word.head
    if word.lower != "only" or word.dep != "amod" or noun is None:
        return False
    if any(determiner.index < word.index for determiner in noun.dependents("det", "poss")):
        return False
    word.dep = "advmod"
    return True


def lost_subject(word: Word) -> bool:
    """Make a subject of the noun before a verb that has none, as in "while Bo cooks"."""
    verb = word.head
    tags = {"VBD", "VBZ"} | ({"VB", "VBP"} if word.tag == "NNS" else set())
    if word.dep not in {"compound", "npadvmod"} or verb is None or verb.tag not in tags:
        return False
    if verb.child(*SUBJECTS) or verb.dep in {"amod", "compound", "conj"} or nouns.is_time(word):
        return False
    between = word.sentence.words[word.index + 1 : verb.index]
    if word.index > verb.index or {each.pos for each in between} not in ADVERBS_ONLY:
        return False
    word.dep = "nsubj"
    for modifier in verb.dependents("det", "poss", "amod", "compound"):
        if modifier.index < word.index:
            modifier.attach(word, modifier.dep)
    return True


def correlative(word: Word) -> bool:
    """Read the "both" of "both Ann and Bo" as part of the conjunction, not as a determiner."""
    name = word.head
    if word.lower not in {"both", "either", "neither"} or word.dep != "det":
        return False
    if name is None or name.pos != "PROPN":
        return False
    word.dep = "preconj"
    return True


def kind_genitive(word: Word) -> bool:
    """Read "his master's degree" as his degree, and not his master's."""
    noun = word.head
    if word.dep != "poss" or noun is None or word.has_child("the"):
        return False
    if noun not in lookup.phrase_around(word, "kind_genitive"):
        return False
    for owner in word.dependents("poss", "det"):
        owner.attach(noun, owner.dep)
    word.dep = "compound"
    return True


def phrase_after_name(word: Word) -> bool:
    """In "hired Ann Lee in spite of it", hang the phrase on the verb: a name needs no narrowing."""
    name = word.head
    if word.dep != "prep" or name is None or name.pos != "PROPN" or word.lower in {"of", "from"}:
        return False
    verb = name.first_conjunct().head if name.first_conjunct().dep == "dobj" else None
    if verb is None or name.entity != "PERSON" or name.child("det") or word.entity:
        return False
    word.attach(verb, "prep")
    return True
