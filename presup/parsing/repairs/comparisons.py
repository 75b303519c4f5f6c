"""Gives comparisons one shape."""

from presup.english.syntax.tree import Word
from presup.english.syntax.verbs import is_verb
from presup.parsing.repairs.anchors import at


@at(lower={"than", "as"})
def standard_of_comparison(word: Word) -> bool:
    """Hang "than Bo" on the compared noun or adverb, and reduce "than Bo is" to it."""
    if word.head is None:
        return False
    compared = _compared_word(word)
    if compared is None:
        return False
    if word.dep == "mark":
        clause = word.head
        standard = clause.child("nsubj")
        is_auxiliary = clause.lemma in {"be", "do", "have"} or clause.tag == "MD"
        elliptical = is_auxiliary and clause.edges()[1] is clause
        if standard is None or not elliptical or clause.dominates(compared):
            return False
        standard.attach(word, "pobj")
        word.attach(compared, "prep")
        clause.attach(word, "aside")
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
        is_amount = word.next is than and word.lower in {"more", "less"}
        if is_amount and than.dep == "mark":
            return word
        if not is_degree or is_amount:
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
