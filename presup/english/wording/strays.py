"""Finds the words that the parser hangs on a clause, but that may well be no part of it.

To leave one out makes the sentence say less, and to keep it may make it false.
"""

from presup.english.syntax import adjuncts, lookup, mood, nouns
from presup.english.syntax.tree import SUBJECTS, Word
from presup.english.syntax.verbs import is_infinitive, is_negative, is_verb, read_group
from presup.english.syntax.wh import OPEN_CLAUSES, wh_word


def is_stray(word: Word) -> bool:
    """Tell whether a dependent after its verb is likelier to go with the sentence as a whole."""
    verb = word.head
    if adjuncts.is_afterthought(word):
        return True
    if verb is None or word.index < verb.index:
        return False
    if word.dep == "acomp" and verb.child("acomp") is not word:
        return adjuncts.is_set_off(word)
    if word.lower == "then" and _links_clauses(word, verb):
        return True
    if mood.is_main(verb):
        return False
    if word.dep in {"prep", "advmod"} and _trails(word, verb):
        return True
    return _closes_clause_above(verb) and _may_modify_either(word, verb)


def is_nested_stray(word: Word) -> bool:
    """The parser hangs what closes a sentence on the last word before it, however deep that is."""
    head = word.head
    if head is None:
        return False
    if word.dep == "conj":
        return _runs_on(word) or _is_extender(word)
    if word.dep == "ccomp" and head.pos == "VERB" and word.index > head.index:
        is_expected = lookup.predicate_entries(head, "that") and head.child("ccomp") is word
        return not is_expected and word.has_child("that") and adjuncts.is_set_off(word)
    if head.dep == "xcomp" and word.index > head.index and word.lower in {"anyway", "anyhow"}:
        return True
    return head.dep in {"xcomp", "relcl"} and adjuncts.is_afterthought(word)


def _links_clauses(then: Word, verb: Word) -> bool:
    """Tell the "then" of "once it was dry then we left" and "so who paid then?" from a time."""
    if then is not verb.edges()[1] or (verb.lemma == "be" and then.previous is verb):
        return False
    if verb.dep == "advcl" and verb.head and then.index < verb.head.index:
        return then.next is not None and not then.next.is_punctuation
    return verb.has_child("so") and mood.is_direct_question(verb)


def _trails(word: Word, verb: Word) -> bool:
    """Tell whether a comma parts the phrase from a clause that has all its arguments."""
    arguments = verb.dependents(*adjuncts.ARGUMENTS, "ccomp")
    is_last = word.edges()[0].index > max(each.index for each in (verb, *arguments))
    return is_last and adjuncts.is_set_off(word)


def _closes_clause_above(verb: Word) -> bool:
    """Tell whether it is an embedded question or a clause of time, after the verb above it."""
    if verb.head is None or verb.index < verb.head.index or verb.dep in {*OPEN_CLAUSES, "conj"}:
        return False
    wh, marker = wh_word(verb), verb.child("mark")
    # "Why he left without paying" asks about all that follows it.
    is_open = wh.lower != "why" if wh else bool(marker and marker.is_a("temporal_marker"))
    return is_open and not is_negative(verb)


def _may_modify_either(word: Word, verb: Word) -> bool:
    """In "find out who did it without help", either verb may be the one that had no help."""
    if word.dep == "prep":
        is_timing = word.is_a("time_preposition") and word.child("pcomp") is not None
        is_loose = word.lower == "without" or word.has_child("terms")
        return is_timing or (is_loose and verb.dep != "advcl")
    if word.dep != "advcl" or not is_verb(word):
        return word.lower == "anywhere"
    if verb.lemma == "be" and not verb.child("attr", "acomp", "prep", "advmod"):
        return False
    if is_infinitive(word):
        return not _completes(word, verb)
    if adjuncts.is_condition(word):
        return not (read_group(verb).modal or verb.is_a("semi_modal"))
    return word.lower == "using" or (word.has_child("as") and bool(word.child(*SUBJECTS)))


def _completes(infinitive: Word, verb: Word) -> bool:
    """Tell "came to rest" and "urged Ann to go" from an infinitive that only gives a purpose."""
    before = infinitive.edges()[0].previous
    if before and before.dep == "dobj" and nouns.is_sort(before, "person_noun"):
        return True
    is_listed = verb.is_a("object_control_verb", "duration_verb") or verb.lemma in {
        "come",
        "go",
        "do",
    }
    return is_listed or bool(lookup.predicate_entries(verb, "to"))


def _runs_on(conjunct: Word) -> bool:
    """Tell whether a conjunct starts something new, where it should go on with a list."""
    first = conjunct.first_conjunct()
    if adjuncts.is_condition(first):
        # With a part of it left out, a condition would claim more.
        return False
    if _opens_question(conjunct) and not _opens_question(first):
        return True
    members = [first, *first.conjuncts()]
    links = [link.index for member in members for link in member.dependents("cc")]
    previous = members[members.index(conjunct) - 1]
    if not any(link > previous.index for link in links):
        # A list is over once it has had its "and", and verbs are seldom listed without one.
        if not is_verb(conjunct):
            return bool(links) and adjuncts.is_set_off(conjunct)
        is_listed = all(each.lower.endswith(("ing", "ed")) for each in (previous, conjunct))
        return bool(conjunct.child(*SUBJECTS)) or not (is_listed or read_group(conjunct).finite)
    link = conjunct.edges()[0].previous
    if link is None or not (
        link.lower == "but" or (link.lower == "and" and adjuncts.is_set_off(link))
    ):
        return False
    is_clause = is_verb(conjunct) and conjunct.child(*SUBJECTS) is not None
    return is_clause and not conjunct.child("mark") and not wh_word(conjunct)


def _opens_question(word: Word) -> bool:
    return is_verb(word) and word.edges()[0].lower in {"whether", "how", "why"}


def _is_extender(conjunct: Word) -> bool:
    """Tell the end of "a van or something" from that of "someone or something"."""
    phrase = lookup.phrase_around(conjunct, "general_extender")
    is_whole = bool(phrase) and all(word in phrase for word in conjunct.edges())
    return is_whole and not conjunct.first_conjunct().is_a("indefinite_pronoun")
