"""Finds the gap that a question word or a relative clause leaves."""

from dataclasses import dataclass
from typing import Literal

from presup.english.syntax import lookup
from presup.english.syntax.tree import AUXILIARIES, NOMINALS, SUBJECTS, Word
from presup.english.syntax.verbs import (
    is_infinitive,
    is_inverted,
    is_verb,
    needs_object,
    read_group,
    takes_no_object,
)
from presup.english.syntax.wh import OPEN_CLAUSES, wh_phrase, wh_word
from presup.english.wording import fillers
from presup.english.wording.clause import Abstention, Phrase


@dataclass(frozen=True)
class Gap:
    """Where a displaced phrase belongs: as `host`'s subject or object, after those, or last."""

    displaced: tuple[Word, ...]
    filler: Phrase
    host: Word
    place: Literal["subject", "object", "place", "end"]


def is_traceable(verb: Word) -> bool:
    """Tell whether the clause has a place for whatever is displaced from it."""
    try:
        find_gap(verb)
    except Abstention:
        return False
    return True


def enclosing_gap(verb: Word) -> Gap | None:
    """Return the gap of the verb's own clause, or of one above that reaches into it."""
    for head in (verb, *verb.ancestors()):
        if is_verb(head) and (head.dep in OPEN_CLAUSES or wh_word(head)):
            return find_gap(head)
        is_link = head.dep in {"xcomp", "ccomp", "pcomp", "prep", "acomp", *AUXILIARIES}
        if not is_link and not (head.dep == "conj" and not head.child(*SUBJECTS)):
            break
    return None


def find_gap(verb: Word) -> Gap | None:
    """Return the gap of a question, relative clause or cleft that this verb heads."""
    wh = wh_word(verb)
    if wh is None:
        return _bare_relative_gap(verb)
    displaced = tuple(wh_phrase(wh, verb))
    top = next(word for word in displaced if word.head not in displaced)
    if verb.dep == "advcl" and wh.lower == "when":
        return Gap(displaced, Phrase(()), verb, "end")
    filler = fillers.filler(wh, top, displaced, verb)
    if top.dep in SUBJECTS and top.head is verb and len(verb.dependents(*SUBJECTS, "expl")) == 1:
        return Gap(displaced, filler, verb, "subject")
    adverbial = _is_adverbial(wh, top, verb)
    stranded = _stranded_preposition(verb)
    if stranded and (not adverbial or wh.lower == "where"):
        if top.lower == "much" and stranded.lower == "worth":
            filler = Phrase.of(verb.lexicon.wording("thing"))
        return Gap(displaced, filler, stranded, "object")
    if top.lower == "long" and verb.is_a("duration_verb"):
        return Gap(displaced, Phrase.of(verb.lexicon.wording("duration")), verb, "object")
    if top.lower == "far" and verb.lemma == "be" and verb.has_child("from"):
        return Gap(displaced, filler, verb, "object")
    if wh.lower == "where" and top is wh and not _leads_on(verb):
        reported = verb.child("ccomp") if verb.is_a("belief_verb", "report_verb") else None
        bare = reported is not None and is_verb(reported) and not reported.child("mark")
        return Gap(displaced, filler, reported if reported and bare else verb, "place")
    if top.lower == "to" and not _leads_on(verb) and not verb.child("xcomp", "ccomp"):
        return Gap(displaced, filler, verb, "place")
    if adverbial:
        return Gap(displaced, filler, verb, "end")
    if (top.lower, top.dep) == ("much", "advmod") and _is_full(verb):
        return Gap(displaced, Phrase(()), verb, "end")
    return _argument_gap(verb, top.head or verb, displaced, filler)


def _leads_on(verb: Word) -> bool:
    """Tell whether no place can follow the verb at once, as in "came to rest" or "is in use"."""
    following = verb.next
    if following is None or not verb.dominates(following):
        return False
    if (
        following.tag == "TO"
        or following.lower == "to"
        or any(w.children for w in verb.children if w.lower == "from")
    ):
        return True
    return verb.lemma == "be" and following.dep == "prep"


def _bare_relative_gap(verb: Word) -> Gap | None:
    if verb.dep not in OPEN_CLAUSES or is_infinitive(verb):
        return None
    stranded, is_whole = _stranded_preposition(verb), fillers.has_adverbial_antecedent(verb)
    if stranded and not (is_whole and stranded.is_a("path_adverb")):
        return Gap((), fillers.antecedent(verb), stranded, "object")
    if is_whole:
        return Gap((), Phrase(()), verb, "end")
    return _argument_gap(verb, verb, (), fillers.antecedent(verb))


def _is_adverbial(wh: Word, top: Word, verb: Word) -> bool:
    if top.dep == "prep" or top.pos == "ADP":
        return True
    if wh.lower == "that":
        return fillers.has_adverbial_antecedent(verb)
    if wh.is_a("adverbial_question_word"):
        is_amount = top.pos in NOMINALS or top.lower in {"many", "much"}
        return top is wh or not is_amount or top.lower == "times"
    return top.pos == "NOUN" and fillers.asks_when(top, verb)


def _stranded_preposition(verb: Word) -> Word | None:
    for word in verb.subtree(lambda word: word.dep in {"advcl", "relcl", "conj"}):
        is_preposition = word.dep in {"prep", "agent", "dative"} and word.pos in {"ADP", "PART"}
        is_worth = (word.lower, word.dep) == ("worth", "acomp")
        if is_worth and not word.child("npadvmod", "xcomp", "dobj"):
            return word
        if is_preposition and word.index > verb.index:
            objects = word.dependents("pobj", "pcomp", "conj", "amod")
            objects = [w for w in objects if not lookup.phrase_around(w, "general_extender")]
            objects += [
                w
                for w in word.dependents("prep")
                if w.lower in {"of", "to"} or word.lower == "from"
            ]
            # In "what we are looking at here", the adverb is not the object.
            later = [each for each in objects if each.index > word.index]
            if all(word.lower == "at" and each.pos == "ADV" for each in later):
                return word
    return None


def _argument_gap(verb: Word, host: Word, displaced: tuple[Word, ...], filler: Phrase) -> Gap:
    """Follow infinitives and reported clauses down to the verb that lacks an argument."""
    host = host if is_verb(host) else verb
    if _has_on_offer(verb) or _has_dummy_subject(verb):
        return Gap(displaced, filler, verb, "object")
    asks_who = any(word.lower in {"who", "whom"} for word in displaced)
    while not (asks_who and _lacks_hearer(host)) and (lower := _lower_clause(host)):
        host = lower
    reported = host.dep == "ccomp" and host is not verb
    if reported and all(word in displaced for word in host.dependents(*SUBJECTS, "expl")):
        return Gap(displaced, filler, host, "subject")
    if _is_full(host):
        raise Abstention("the clause has no gap for its question word")
    return Gap(displaced, filler, host, "object")


def _has_on_offer(verb: Word) -> bool:
    """Tell "what he has to say" from "what he has to say to get in", which he must."""
    action = verb.child("xcomp") if verb.lemma == "have" else None
    if (
        action is None
        or not action.is_a("offering_verb")
        or action.child("advcl", "xcomp", "ccomp")
    ):
        return False
    return not _has_object(verb) and not _has_object(action)


def _has_dummy_subject(verb: Word) -> bool:
    """In "what it means to lose", the infinitive is the subject, and has no gap."""
    subject, action = verb.child("nsubj"), verb.child("xcomp")
    is_dummy = bool(subject and subject.lower == "it" and action and is_infinitive(action))
    return is_dummy and verb.is_a("dummy_subject_verb") and not _has_object(verb)


def _lacks_hearer(verb: Word) -> bool:
    """One cannot "tell that he left" without telling someone."""
    is_addressed = verb.is_a("object_control_verb", "of_verb") and not read_group(verb).passive
    said = verb.child("ccomp")
    is_whole = bool(said and is_verb(said) and read_group(said).finite and said.child(*SUBJECTS))
    return is_addressed and is_whole and not _has_object(verb) and not verb.child("dative")


def _is_full(verb: Word) -> bool:
    """Tell whether the verb has no room for another object."""
    is_full = _has_object(verb) or read_group(verb).passive or takes_no_object(verb)
    return bool(is_full) and not verb.is_a("two_object_verb", "labelling_verb")


def _has_object(verb: Word) -> bool:
    return any(word.index > verb.index for word in verb.dependents("dobj", "attr", "acomp"))


def _lacks_object(verb: Word) -> bool:
    return (verb.is_a("incomplete_verb") or needs_object(verb)) and not verb.children


def _is_island(verb: Word) -> bool:
    """Nothing is asked for from inside "when you called" or "whether he left"."""
    if is_inverted(verb):
        return True
    openers = (w for w in verb.dependents("mark", "advmod") if w.index > (verb.head or verb).index)
    return any(
        word.lower != "that" and (word.dep == "mark" or word.tag == "WRB") for word in openers
    )


def _lower_clause(host: Word) -> Word | None:
    adjective = host.child("acomp")
    lower = host.child("xcomp", "ccomp") or (adjective.child("xcomp") if adjective else None)
    if lower is None and host.next and host.next in host.dependents("prep"):
        # "What did he insist on doing?"
        gerund = host.next.child("pcomp")
        return gerund if gerund and gerund.tag == "VBG" and _lacks_object(gerund) else None
    if lower is None or not is_verb(lower) or lower.index < host.index:
        return None
    finite = read_group(lower).finite
    if finite and (not lookup.predicate_entries(host, "that") or _is_island(lower)):
        return None
    if finite and not lower.child(*SUBJECTS):
        return lower
    if _has_object(lower) and not lower.is_a("two_object_verb"):
        return None
    if lower.dep == "ccomp" or lower.head is not host or lower.edges()[1].lower == "be":
        return lower
    if host.is_a("object_control_verb") and not host.child("dobj") and not read_group(host).passive:
        return None
    listed = lookup.predicate_entries(host, "to" if is_infinitive(lower) else "gerund")
    return lower if listed or host.is_a("semi_modal") or host.lemma == "go" else None
