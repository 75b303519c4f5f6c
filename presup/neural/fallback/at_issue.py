"""Tells a draft that gives back what its sentence states, supposes or introduces.

An NLI model finds that much of this follows from the negated sentence too.
"""

from presup.discourse.propositions import HAS, IS
from presup.english.syntax import adjuncts, nouns, verbs
from presup.english.syntax.tree import Sentence, Word
from presup.english.syntax.wh import wh_word
from presup.neural.fallback.leftovers import Leftover
from presup.neural.tasks import PRECONDITION


def is_at_issue(draft: Sentence, said: Sentence, leftovers: list[Leftover]) -> bool:
    """Tell whether the draft's verb, or a thing that it is about, is news in the sentence."""
    verb, is_light = draft.root, draft.root.lemma in {IS, HAS}
    # "Also" takes another case for granted, and not its own clause.
    abstained = (each.word for each in leftovers if each.wanted != PRECONDITION)
    triggers = [word for word in abstained if not word.is_a("additive_particle")]
    uses = [word for word in said.words if word.lemma == verb.lemma and verbs.is_verb(word)]
    if uses and not is_light and not any(_is_background(use, triggers) for use in uses):
        return True
    things = (w for w in draft.words if w.pos == "NOUN" and (is_light or w.dep == "nsubj"))
    for thing in things:
        uses = [word for word in said.words if word.lemma == thing.lemma and word.pos == "NOUN"]
        if uses and thing.dep != "compound" and all(map(_is_new, uses)):
            return True
    return False


def invents_owner(draft: Sentence, said: Sentence, leftovers: list[Leftover]) -> bool:
    """Tell a draft that gives an owner to a thing that has none in the sentence."""
    thing = draft.root.child("dobj") if draft.root.lemma == HAS else None
    uses = [word for word in said.words if thing and word.lemma == thing.lemma]
    owned = (word.child("poss") or nouns.partitive(word) or word.dep == "compound" for word in uses)
    # Who loses a thing had it.
    is_object = any(each.word.child("dobj") in uses for each in leftovers)
    return bool(uses) and not any(owned) and not is_object


def _is_background(verb: Word, triggers: list[Word]) -> bool:
    """Tell a clause that a trigger holds, that describes something known or that says when."""
    first = verb.first_conjunct()
    if wh_word(first) or any(t.head is first or t in first.ancestors() for t in triggers):
        return True
    if first.dep in {"relcl", "acl"}:
        return first.head is not None and nouns.is_specific(first.head)
    is_adjunct = first.dep in {"advcl", "pcomp"} and not verbs.is_infinitive(first)
    return is_adjunct and not _is_supposed(first)


def _is_new(noun: Word) -> bool:
    """A bare noun is not: "swans" and "law school" name kinds, which are taken to exist."""
    is_bare = not any(w.dep in {"det", "nummod"} or w.is_a("amount_word") for w in noun.children)
    whole = noun.head.head if noun.head and noun.head.lower == "of" else None
    is_counted = whole is not None and (whole.pos == "NUM" or whole.is_a("amount_word"))
    return nouns.is_indefinite(noun) and (not is_bare or is_counted or _is_supposed(noun))


def _is_supposed(word: Word) -> bool:
    return any(map(adjuncts.is_condition, filter(verbs.is_verb, (word, *word.ancestors()))))
