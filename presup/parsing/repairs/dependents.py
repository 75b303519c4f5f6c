"""Repairs of where a single word hangs, and of its relation there."""

from itertools import takewhile

from presup.english.syntax import lookup, morphology, names, nouns
from presup.english.syntax.tree import AUXILIARIES, NOMINALS, NOUNS, SUBJECTS, Word
from presup.english.syntax.verbs import clause_head, is_verb
from presup.parsing.repairs.anchors import at

ADVERBS_ONLY: tuple[set[str], ...] = (set(), {"ADV"}, {"ADV", "PUNCT"})


@at(pos={"PROPN"})
def vocative(word: Word) -> bool:
    """Set aside a name that commas part from its clause and that is no argument of it."""
    head = word.head
    if head is None or word.dep == "vocative":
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


@at(lower={"never"})
def never_once(word: Word) -> bool:
    """Let the "never" of "never once" deny the verb."""
    adverb = word.head
    if adverb is None or adverb.dep != "advmod" or adverb.head is None:
        return False
    word.attach(adverb.head, "neg")
    return True


@at(lower={"only", "just"})
def not_only(word: Word) -> bool:
    """Read "not only... but" as a conjunction, which denies nothing."""
    negator = word.previous
    if negator is None or not negator.is_a("negator"):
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


@at(tag={"CD"})
def abbreviated_adverb(word: Word) -> bool:
    """Hang the "approx." of "approx. 40 kilos" on the number."""
    adverb = word.previous
    if adverb is None or adverb.children or not adverb.is_a("abbreviated_adverb"):
        return False
    adverb.attach(word, "advmod")
    adverb.pos, adverb.tag = "ADV", "RB"
    return True


@at(tag={"POS"})
def stray_genitive(word: Word) -> bool:
    """In "a friend of Ann's", hang the ending on "Ann": "friend" owns nothing."""
    owner, head = word.previous, word.head
    if owner is None or head is None or head.dep == "poss" or owner.dep != "pobj" or head is owner:
        return False
    word.attach(owner, "case")
    return True


@at(dep={"pcomp"}, pos=NOUNS)
def noun_as_clause(word: Word) -> bool:
    """Make the noun of "in what year" the object of its preposition."""
    if word.child(*SUBJECTS):
        return False
    word.dep = "pobj"
    return True


@at(dep=AUXILIARIES)
def linking_verb_as_auxiliary(word: Word) -> bool:
    """Make the main verb of the "remains" in "it remains closed"."""
    state = word.head
    if state is None or word.lemma in {"be", "get"} or not word.is_a("linking_verb"):
        return False
    state.attach(word, "acomp")
    for child in [each for each in state.children if each.index < word.index]:
        child.attach(word, "nsubj" if child.dep in SUBJECTS else child.dep)
    word.pos, state.pos, state.tag, state.lemma = "VERB", "ADJ", "JJ", state.lower
    return True


@at(lower={"all", "the"})
def all_before_number(word: Word) -> bool:
    """Hang the "all" of "all three pumps" on the noun, as its determiner."""
    number = word.head
    if word.lower == "all" and word.dep == "nummod":
        word.dep = "det"
        return True
    if number is None or number.dep != "nummod":
        return False
    word.attach(number.head, "det")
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


@at(dep={"advmod"}, lower={"again", "only", "back", "still"})
def stranded_adverb(word: Word) -> bool:
    """Hang "only", "still", "back" or a closing "again" on the verb that it bears on."""
    head = word.head
    verb = clause_head(head) if head else None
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


@at(lower={"only"}, dep={"amod"})
def only_as_adjective(word: Word) -> bool:
    """Tell "drinks only water" from "the only water"."""
    noun = word.head
    if noun is None:
        return False
    if any(determiner.index < word.index for determiner in noun.dependents("det", "poss")):
        return False
    word.dep = "advmod"
    return True


@at(dep={"compound", "npadvmod"})
def lost_subject(word: Word) -> bool:
    """Make a subject of the noun before a verb that has none, as in "while Bo cooks"."""
    verb = word.head
    tags = {"VBD", "VBZ"} | ({"VB", "VBP"} if word.tag == "NNS" else set())
    if verb is None or verb.tag not in tags:
        return False
    if verb.child(*SUBJECTS) or verb.dep in {"amod", "compound", "conj"} or nouns.is_time(word):
        return False
    if verb.head is None and _lacks_closing_mark(word) and morphology.lemmas(verb.lower, "NOUN"):
        return False  # A heading, such as "Site notes".
    between = word.sentence.words[word.index + 1 : verb.index]
    if word.index > verb.index or {each.pos for each in between} not in ADVERBS_ONLY:
        return False
    word.dep = "nsubj"
    for modifier in verb.dependents("det", "poss", "amod", "compound"):
        if modifier.index < word.index:
            modifier.attach(word, modifier.dep)
    return True


def _lacks_closing_mark(word: Word) -> bool:
    return word.sentence.source[slice(*word.sentence.words[-1].span)][-1:].isalnum()


@at(lower={"both", "either", "neither"}, dep={"det"})
def correlative(word: Word) -> bool:
    """Read the "both" of "both Ann and Bo" as part of the conjunction, not as a determiner."""
    name = word.head
    if name is None or name.pos != "PROPN":
        return False
    word.dep = "preconj"
    return True


@at(dep={"poss"})
def kind_genitive(word: Word) -> bool:
    """Read "his master's degree" as his degree, and not his master's."""
    noun = word.head
    if noun is None or word.has_child("the"):
        return False
    if noun not in lookup.phrase_around(word, "kind_genitive"):
        return False
    for owner in word.dependents("poss", "det"):
        owner.attach(noun, owner.dep)
    word.dep = "compound"
    return True


@at(dep={"advcl"}, tag={"JJ"})
def adjective_as_clause(word: Word) -> bool:
    """Make "free" the complement of "break free"."""
    if word.children or word.head is None or word.previous is not word.head:
        return False
    word.dep = "acomp" if word.head.is_a("linking_verb") else "oprd"
    return True
