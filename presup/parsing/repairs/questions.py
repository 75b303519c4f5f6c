"""Repairs of the dependents of a question's verb."""

from presup.english.tree import NOMINALS, SUBJECTS, Word


def how_come(word: Word) -> bool:
    """Make "how come" one adverb of the clause that follows it."""
    how = word.previous
    if word.lower != "come" or how is None or how.lower != "how":
        return False
    if word.dep == "advmod" and word.head is how:
        return False
    clause = word.child("ccomp", "advcl", "xcomp", "dep") or word.head
    if clause is None or clause is how:
        return False
    if word.dominates(clause):
        clause.attach(word.head, word.dep)
    for child in list(word.children):
        child.attach(clause, child.dep)
    how.attach(clause, "advmod")
    word.attach(how, "advmod")
    word.pos, word.tag = "ADV", "RB"
    return True


def copular_subject(word: Word) -> bool:
    """In "what colour are the wings", make the phrase after "be" its subject."""
    if word.lemma != "be" or word.child("expl") or word.dep in {"aux", "auxpass", "relcl"}:
        return False
    after = [w for w in word.dependents("attr") if w.index > word.index and w.pos in NOMINALS]
    if not after or word.child(*SUBJECTS) or word.dep == "conj":
        return False
    before = [w for w in word.children if w.index < word.index and not w.is_punctuation]
    asks = not before or any(w.is_a("question_word") for part in before for w in part.subtree())
    if not asks or word.tag in {"VB", "VBG", "VBN"}:
        return False
    after[0].dep = "nsubj"
    return True
