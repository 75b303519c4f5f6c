"""Gives clefts one shape. The parser hangs their clauses in several places."""

from presup.english.syntax import adjuncts, nouns
from presup.english.syntax.tree import NOMINALS, SUBJECTS, Word
from presup.english.syntax.verbs import is_negative, is_verb, read_group
from presup.parsing.repairs.anchors import at


@at(dep={"ccomp", "relcl", "acl", "advcl"})
def it_cleft(word: Word) -> bool:
    """Hang the clause of "it was Tom who called" on "be", with the relation `cleft`."""
    if not is_verb(word):
        return False
    copula = next((head for head in word.ancestors() if is_verb(head)), None)
    if copula is None or copula.lemma != "be" or not read_group(word).finite:
        return False
    if not any(subject.lower == "it" for subject in copula.dependents("nsubj", "attr")):
        return False
    first = word.edges()[0]
    if first.lower not in {"who", "whom", "that", "which", "whose"}:
        return False
    # The comma before the clause may only close an apposition: "it was Ann, my aunt, who".
    closes_aside = any(w.dep == "appos" and w.index < first.index for w in copula.subtree())
    if adjuncts.is_set_off(word) and not (closes_aside and first.lower != "which"):
        return False
    if word.head is not copula and _has_later_cleft(copula, word):
        return False
    if copula.child("acomp", "cleft") or word.index < copula.index:
        return False
    focus = _focus(copula, word)
    if focus is None or not _is_cleft(focus, word, first) or _is_about_another(focus, word, first):
        return False
    word.attach(copula, "cleft")
    if focus.pos in NOMINALS:
        focus.dep = "attr"
        if first.lower == "that" and not word.child(*SUBJECTS):
            first.attach(word, "nsubj")
    return True


def _has_later_cleft(copula: Word, clause: Word) -> bool:
    """In "it was the talk that we missed that mattered", the cleft is the last clause."""
    return any(
        word.index > clause.index
        and word.dep in {"relcl", "ccomp"}
        and word.edges()[0].lower in {"who", "that"}
        and word.head in (copula, clause.head)
        for word in copula.subtree()
    )


def _focus(copula: Word, clause: Word) -> Word | None:
    between = [w for w in copula.children if copula.index < w.index < clause.edges()[0].index]
    nominal = [w for w in between if w.dep in {"attr", "nsubj", "npadvmod"} and w.lower != "it"]
    adverbial = [w for w in between if w.dep in {"prep", "advcl"} or w.is_a("cleft_adverb")]
    return next(iter(nominal + adverbial), None)


def _is_about_another(focus: Word, clause: Word, first: Word) -> bool:
    """In "it was a good day for Ann who won", the clause is about Ann."""
    is_inner = clause.head is not focus and focus.dominates(clause) and focus.has_child("a", "an")
    return is_inner and first.lower == "who" and not nouns.is_sort(focus, "person_noun")


def _is_cleft(focus: Word, clause: Word, first: Word) -> bool:
    if focus.pos not in NOMINALS:
        if first.lower != "that" or first.dep in SUBJECTS:
            return False
        noun = focus.child("pobj")
        return not (noun and (noun.is_a("extraposing_noun") or noun.has_child("same")))
    takes_clause = focus.is_a(
        "extraposing_noun", "content_noun", "factive_comment_noun", "factive_noun"
    )
    if takes_clause and first.dep not in SUBJECTS:
        return False
    is_whole = (
        first.dep == "mark" and clause.child(*SUBJECTS) and clause.child("dobj", "attr", "acomp")
    )
    if is_whole and not nouns.is_time(focus):
        return False
    # "It is a book that I like" usually describes "it"; a cleft picks out something known.
    determiner = focus.child("det")
    described = determiner is not None and determiner.lower in {"a", "an"}
    described = (
        described or focus.is_a("indefinite_pronoun") or focus.lemma in {"one", "kind", "sort"}
    )
    contrasted = bool(focus.head and is_negative(focus.head)) and first.dep == "nsubj"
    contrasted = contrasted and not focus.is_a("indefinite_pronoun")
    personal = first.lower == "who" or (
        first.dep in SUBJECTS and nouns.is_sort(focus, "person_noun")
    )
    return not described or contrasted or personal
