"""Finds the phrase that another is set against: by "than", "besides", "instead of" or "but not"."""

from presup.english.syntax import nouns
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import NOMINALS, Word
from presup.english.syntax.verbs import clause_head, is_verb

ARGUMENTS = frozenset({"nsubj", "nsubjpass", "dobj", "pobj", "attr", "dative"})
OPEN_PHRASES = ("open_word", "universal_word", "indefinite_pronoun")


def set_apart(marker: Word) -> Word | None:
    """Return the phrase that "besides", "other than", "instead of" or "but not" brings in."""
    if marker.lower == "not":
        return marker.next if marker.next and marker.next.pos == "ADP" else marker.head
    word: Word | None = marker
    while word and word.is_a("setting_apart_word"):
        if found := word.child("pobj"):
            return found if found.pos in NOMINALS else None
        word = word.next
    return None


def link(other: Word) -> Word:
    """Return the head of all that brings the phrase in: the "other" of "other than Bo"."""
    top = other
    while top.dep != "conj" and top.head and top.head.is_a("setting_apart_word"):
        top = top.head
    return top


def counterpart(marker: Word) -> Word | None:
    """Return the phrase that the marker sets another against: "anyone" in "anyone besides Bo"."""
    other, verb = set_apart(marker), clause_head(marker)
    if other is None or verb is None:
        return None
    top = link(other)
    if top.head and not is_verb(top.head):
        return top.head
    arguments = [
        word
        for word in verb.subtree(lambda word: word is top or is_verb(word))
        if word.dep in ARGUMENTS and word.pos in {*NOMINALS, "DET"}
    ]
    if marker.lower in {"not", "instead"}:
        peers = verb.dependents("prep") if other.pos == "ADP" else arguments
        return next((word for word in reversed(peers) if word.index < other.index), None)
    open_ones = [word for word in arguments if is_among(word, *OPEN_PHRASES)]
    return open_ones[0] if len(open_ones) == 1 else None


def is_among(head: Word, *class_names: str) -> bool:
    """Tell whether a phrase's head or its determiner is in one of the classes."""
    return any(word.is_a(*class_names) for word in (head, *head.dependents("det", "predet")))


def elliptical_verb(standard: Word) -> Word | None:
    """Return the "did" of "faster than Bo did"."""
    following = standard.edges()[1].next
    return following if following and following.dep == "aside" and is_verb(following) else None


def is_like_subject(standard: Word) -> bool:
    """Tell "Ann read it faster than Bo" from "Ann read it faster than the letter"."""
    verb = clause_head(standard)
    subject = subject_of(verb) if verb else None
    if verb is None or subject is None or subject.dep == "expl":
        return False
    if elliptical_verb(standard):
        return True
    if nouns.is_indefinite(standard) and not nouns.is_plural(standard):
        return False
    between = verb.sentence.words[verb.index + 1 : standard.edges()[0].index]
    rivals = [word for word in between if word.dep in ARGUMENTS and not word.dominates(standard)]
    # "More cats than dogs" and "more women than men" compare two objects.
    if counted := next((w for w in between if w.dep == "dobj" and w.dominates(standard)), None):
        is_party = nouns.is_sort(standard, "person_noun") or standard.pos in {"PROPN", "PRON"}
        if counted.pos == "NOUN" and not (is_party and nouns.is_specific(standard)):
            return False
    if _is_animate(subject) and _is_animate(standard):
        return not any(nouns.is_sort(word, "person_noun") for word in rivals)
    are_alike = not _is_animate(subject) and not _is_animate(standard) and not rivals
    return are_alike and standard.tag == subject.tag and standard.tag in {"NNS", "NNP"}


def _is_animate(head: Word) -> bool:
    if head.pos in {"PRON", "DET", "NUM"}:
        return nouns.is_sort(head, "person_noun")
    return nouns.may_be_who(head)
