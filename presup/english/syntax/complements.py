"""Finds the predicate that embeds a clause, and what the lexicon says of the two together."""

from dataclasses import dataclass

from presup.english.syntax import lookup
from presup.english.syntax.tree import Word, remembered
from presup.english.syntax.verbs import is_infinitive, read_group
from presup.english.syntax.wh import wh_word
from presup.lexicon.schema import Entry, Frame

COMPLEMENTS = frozenset({"ccomp", "xcomp", "pcomp", "csubj", "csubjpass", "acl", "quote"})


@dataclass(frozen=True)
class Governor:
    """A verb, adjective or noun, with its entry for the frame that it is used in."""

    word: Word
    entry: Entry


def frame_of(verb: Word) -> Frame:
    """Return the frame of the clause that this verb heads."""
    if verb.dep == "quote":
        return "that"
    if wh_word(verb) or verb.has_child("whether", "if"):
        return "wh"
    if is_infinitive(verb):
        return "to"
    return "that" if read_group(verb).finite or verb.has_child("that") else "gerund"


@remembered
def governor_of(verb: Word) -> Governor | None:
    """Return the listed predicate that takes this clause as its complement."""
    head = verb.head
    if head is None or verb.dep not in COMPLEMENTS:
        return None
    frame = frame_of(verb)
    if verb.dep == "acl" and frame == "gerund":
        return None
    predicates = head.dependents("acomp", "attr", "oprd") if head.is_a("linking_verb") else []
    for word in (*predicates, head):
        entries = lookup.predicate_entries(word, frame)
        fitting = [entry for entry in entries if entry.pos in {None, word.pos}] or entries
        controlled = [e for e in fitting if (e.control == "object") == _has_object(word, verb)]
        if fitting:
            return Governor(word, (controlled or fitting)[0])
    if verb.dep == "quote":
        return Governor(head, Entry(frame="that", operator="report"))
    return None


def _has_object(predicate: Word, clause: Word) -> bool:
    verb = predicate.head if predicate.dep == "prep" and predicate.head else predicate
    raised = clause.child("nsubj") and not read_group(clause).finite
    return bool(verb.child("dobj", "auxpass") or raised)
