"""Repairs of how one clause is attached to another."""

from presup.english.syntax import adjuncts, complements, lookup
from presup.english.syntax.tree import NOMINALS, SUBJECTS, VERBS, Word
from presup.english.syntax.verbs import clause_head, is_verb, read_group
from presup.parsing.repairs.anchors import at


@at(dep={"ccomp"})
def spliced_clause(word: Word) -> bool:
    """Tell a clause that merely comes first, as in "I ran, he hid", from one that is reported."""
    head = word.head
    if head is None or word.index > head.index:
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


@at(lower={"that"})
def complementiser(word: Word) -> bool:
    """Make a mere marker of the "that" which opens a complement, where it is read as an object."""
    verb = word.head
    if word.dep in {"mark", "det"} or verb is None or verb.dep != "ccomp":
        return False
    subject = next((w for w in verb.dependents(*SUBJECTS, "expl") if w is not word), None)
    if subject is None or word.index > subject.index or verb.edges()[0] is not word:
        return False
    word.dep, word.tag, word.pos = "mark", "IN", "SCONJ"
    return True


@at(dep={"relcl", "ccomp"})
def noun_complement(word: Word) -> bool:
    """Read "the fact that he left" as a complement, not as a relative clause."""
    noun, first = word.head, word.edges()[0]
    if noun is None or first.lower != "that" or first.dep in SUBJECTS:
        return False
    if noun.pos not in NOMINALS or not read_group(word).finite:
        return False
    anticipated = noun.dep == "attr" and bool(noun.head and noun.head.has_child("it"))
    anticipated = anticipated and noun.is_a("factive_comment_noun", "truth_noun")
    if word.dep == "relcl" and not (noun.lower == "fact" or anticipated):
        return False
    first.attach(word, "mark")
    word.dep = "acl"
    return True


@at(dep={"ccomp", "advcl"})
def predicate_complement(word: Word) -> bool:
    """In "it is odd that he left", hang the clause on "odd" rather than on "be"."""
    copula = word.head
    if copula is None or not copula.is_a("linking_verb"):
        return False
    if word.dep == "advcl" and not word.has_child("that"):
        return False
    frame = complements.frame_of(word)
    for predicate in copula.dependents("acomp", "attr", "oprd"):
        if predicate.index < word.index and lookup.predicate_entries(predicate, frame):
            word.attach(predicate, "acl" if predicate.pos == "NOUN" else "ccomp")
            return True
    return False


@at(pos={*VERBS, "ADP", "SCONJ", "ADV", "ADJ"})
def supposing_word(word: Word) -> bool:
    """Read "provided that" and "suppose ...;" as "if": they are parsed as verbs with a clause."""
    if not word.is_a("supposing_word") or word.child(*SUBJECTS, "aux", "auxpass", "dobj"):
        return False
    clause = next((w for w in word.dependents("ccomp", "pcomp") if w.index > word.index), None)
    later = (w for w in word.children if clause and w.index > clause.index and is_verb(w))
    main = word.head if word.head and word.dep != "conj" else next(later, None)
    if clause is None or main is None or not is_verb(clause) or not is_verb(main):
        return False
    if word.dominates(main):
        main.attach(word.head, word.dep)
    for child in list(word.children):
        child.attach(main, "advcl" if child is clause else child.dep)
    word.attach(clause, "mark")
    word.pos, word.lemma = "SCONJ", "if"
    return True


@at(dep={"advcl"})
def trailing_condition(word: Word) -> bool:
    """In "he will regret that he lied, if he lied", hang the "if" clause on "regret"."""
    inner = word.head
    if inner is None or inner.dep != "ccomp" or word.index < inner.index:
        return False
    main = clause_head(inner)
    if main is None or read_group(inner).modal or not adjuncts.is_set_off(word):
        return False
    if not adjuncts.is_condition(word) or not read_group(inner).earlier:
        return False
    word.attach(main, "advcl")
    return True


@at(lower={"that"}, dep={"det"})
def that_after_preposition(word: Word) -> bool:
    """In "given that parking is free", "that" opens a clause, and is no determiner."""
    opener, noun = word.previous, word.head
    if opener is None or noun is None or opener.dep != "prep" or not opener.tag.startswith("VB"):
        return False
    verb = noun.head if noun.dep in SUBJECTS else opener.head
    if verb is None or not is_verb(verb) or verb.head is None or verb.index < noun.index:
        return False
    if noun.head is not verb:
        if verb.child(*SUBJECTS):
            return False
        opener.attach(verb.head, "prep")
        noun.attach(verb, "nsubj")
        verb.attach(opener, "pcomp")
    word.pos, word.tag = "SCONJ", "IN"
    word.attach(verb, "mark")
    return True
