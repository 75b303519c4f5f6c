"""How a phrase hangs on its clause: as an aside, a condition, an alternative or a mere link."""

import re

from presup.english.syntax import lookup
from presup.english.syntax.tree import NOMINALS, QUOTES, SUBJECTS, Word, remembered
from presup.english.syntax.verbs import is_verb, read_group

BREAKS = frozenset({"—", ";", ":", "(", "[", "...", "…"})
CUT = re.compile(r"\s*(--|[—–…]|\.\s?\.\s?\.|-\s*$)")
ASIDES = frozenset({"intj", "parataxis", "vocative", "aside", "meta"})
ARGUMENTS = frozenset({*SUBJECTS, "dobj", "pobj", "pcomp", "attr", "acomp", "xcomp", "oprd"})


def mark_before(word: Word) -> str:
    """Return the punctuation just before the word's whole phrase, quotation marks aside."""
    before = word.edges()[0].previous
    while before and before.text in QUOTES:
        before = before.previous
    return before.text if before and before.is_punctuation else ""


def is_set_off(word: Word) -> bool:
    """Tell whether a comma, dash or bracket parts the word's phrase from what comes before."""
    mark = mark_before(word)
    return mark == "," or mark in BREAKS


@remembered
def is_supplement(word: Word) -> bool:
    """Tell whether the word heads an aside that its clause is whole without."""
    head = word.head
    if word.dep in ASIDES:
        # Neither "no-longer-used" nor "faster than Bo did" has an aside in it.
        is_elliptical = head is not None and head.lower in {"than", "as"} and is_verb(word)
        return not (is_elliptical or (word.dep == "intj" and after_hyphen(word)))
    if head is None or word.is_punctuation or word.dep in ARGUMENTS:
        return False
    mark = mark_before(word)
    if word.index < head.index:
        return mark in {"(", "["} and word.edges()[0].previous is not head.edges()[0].previous
    if mark and word.edges()[0].index < head.index:
        # The mark is that before "what" in "what does it look like".
        return False
    if mark in BREAKS:
        return mark != ":" or not (word.dep == "ccomp" or is_subtitle(word.edges()[0]))
    if _is_bracketed(word, head) or _goes_with_aside(word):
        return True
    if mark != "," or word.dep in {"conj", "cc", "nummod"}:
        return False
    if head.pos in NOMINALS:
        is_part = word.dep == "appos" and (not word.child("det") or bool(word.child("conj")))
        return not (is_part and word.entity and word.entity == head.entity != "PERSON")
    if word.dep == "advcl":
        return not is_condition(word)
    if word.dep == "prep":
        return word.is_a("loose_preposition")
    return word.dep in {"dep", "npadvmod", "appos", "relcl"} or (
        word.dep == "ccomp" and _is_spliced(word, head)
    )


def after_hyphen(word: Word) -> Word | None:
    """Return the word that a hyphen joins to this one."""
    hyphen = None if word.spaced else word.next
    return hyphen.next if hyphen and hyphen.text == "-" and not hyphen.spaced else None


def is_subtitle(word: Word) -> bool:
    """Tell whether the word follows the colon of a title in quotation marks."""
    before = word.sentence.words[: word.index]
    is_quoted = sum(each.text == '"' for each in before) % 2 == 1
    return (
        is_quoted and before[-1].text == ":" and word.text.istitle() and before[-2].text.istitle()
    )


def _is_bracketed(word: Word, head: Word) -> bool:
    """Tell whether a bracket opens between the word and its head, and is not closed."""
    between = [each.text for each in word.sentence.words[head.index : word.index]]
    return between.count("(") > between.count(")")


def _goes_with_aside(word: Word) -> bool:
    """Tell what is left of "late — and drunk" or "a dog, bigger than ours" once the aside goes."""
    if word.dep != "conj" and word.lower != "than":
        return False
    before = word.edges()[0].previous
    if before is None or (word.dep == "conj" and before.dep != "cc") or before.dominates(word):
        return False
    return is_supplement(before)


def _is_spliced(clause: Word, head: Word) -> bool:
    """Tell whether a clause after a comma only follows the verb, and is not its complement."""
    if not lookup.predicate_entries(head, "that"):
        return not clause.has_child("that") or bool(head.child("dobj"))
    has_object = bool(head.child("dobj")) and not head.is_a(
        "two_object_verb", "object_control_verb"
    )
    return has_object or (head.child("ccomp") is not clause and not clause.has_child("that"))


@remembered
def is_condition(verb: Word) -> bool:
    """Tell whether an adverbial clause is a supposition."""
    markers = verb.dependents("mark", "advmod")
    if any(marker.is_a("conditional_marker") for marker in markers):
        return not any(marker.lower == "as" and marker.dep == "mark" for marker in markers)
    if verb.dep != "advcl" or not verb.child(*SUBJECTS):
        return False
    return verb.edges()[0].lower in {"had", "were", "should"}


def is_afterthought(clause: Word) -> bool:
    """Tell whether a closing clause gives the speaker's own purpose or grounds.

    In "tell me where he parked so I can find it", it is no part of what is taken for granted.
    """
    host = clause.head
    if clause.dep != "advcl" or host is None or clause.index < host.index:
        return False
    if host.lemma == "be" and not host.child("attr", "acomp", "prep", "advmod"):
        return False
    opener = clause.edges()[0]
    if (opener.lower == "so" and is_verb(clause)) or lookup.phrase_around(opener, "purpose_phrase"):
        return True
    marker = clause.child("mark")
    if marker and marker.lower == "for":
        return read_group(clause).finite
    if host.head is None or marker is None or not marker.is_a("grounds_marker"):
        return False
    subjects = [{word.lower for word in verb.dependents(*SUBJECTS)} for verb in (clause, host)]
    is_speakers = (subjects[0] - subjects[1]) & {"i", "we"}
    is_open = host.dep != "ccomp" or host.edges()[0].is_a("question_word")
    return bool(is_speakers) or is_open


def is_cut_off(word: Word) -> bool:
    """Tell whether a dash or dots follow the word, as where a speaker breaks off."""
    end = word.span[1]
    return CUT.match(word.sentence.source, end) is not None


def is_discourse_marker(word: Word) -> bool:
    """Tell whether a dependent only ties its clause to the surroundings."""
    if word.dep in {"prep", "advmod", "npadvmod", "advcl"}:
        phrase = lookup.phrase_around(word, "discourse_phrase")
        if phrase and all(w in phrase or w.is_punctuation for w in word.subtree()):
            return True
    if (
        word.dep != "advmod"
        or not word.lexicon.has("discourse_adverb", word.lower)
        or word.head is None
    ):
        return False
    after_verb = word.index > word.head.index and not is_set_off(word)
    return not (after_verb and word.is_a("postverbal_adverb"))


@remembered
def is_disjunct(verb: Word) -> bool:
    """Tell whether the clause is one of several joined by "or"."""
    first = verb.first_conjunct()
    clauses = [word for word in (first, *first.conjuncts()) if is_verb(word)]
    return len(clauses) > 1 and any(clause.has_child("or") for clause in clauses)
