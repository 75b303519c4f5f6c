"""Whether a text, or a supposition within it, is committed to a clause.

Polarity composes through the predicates above the clause by their signatures (Nairn, Condoravdi
and Karttunen 2006): "didn't forget to fail to pay" comes out as not paying.
"""

from dataclasses import dataclass

from presup.discourse import polarity
from presup.english.syntax import adjuncts, complements, mood, nouns, verbs
from presup.english.syntax.adjuncts import is_disjunct
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import SUBJECTS, Word
from presup.english.syntax.wh import wh_word

SIGNS = {"+": 1, "-": -1, "o": 0}


@dataclass(frozen=True)
class Standpoint:
    """A clause that is taken as true (1) or false (-1), from which the others are judged.

    `alone` means the clause without those that are coordinated with it.
    """

    clause: Word
    sign: int
    alone: bool = False


def holds(verb: Word, standpoint: Standpoint | None = None) -> int:
    """Return 1 if the clause is true as worded, -1 if it is false, and 0 if that is left open."""
    if standpoint and verb is standpoint.clause:
        sign = standpoint.sign
        has_conjuncts = not standpoint.alone and any(map(verbs.is_verb, verb.conjuncts()))
        return 0 if has_conjuncts and is_disjunct(verb) == (sign > 0) else sign
    if is_disjunct(verb) and not (standpoint and standpoint.sign < 0):
        return 0
    if any(map(adjuncts.is_condition, verb.dependents("advcl"))):
        return 0
    head = verb.head
    if verb.dep == "conj" and head and verbs.is_verb(head):
        return _conjunct_holds(verb, head, standpoint)
    if head is None or verb.dep == "parataxis":
        return 0 if standpoint else _is_asserted(verb)
    return _subordinate_holds(verb, head, standpoint)


def _conjunct_holds(verb: Word, head: Word, standpoint: Standpoint | None) -> int:
    if standpoint and standpoint.alone and verb in standpoint.clause.conjuncts():
        return 0
    if standpoint and verb.first_conjunct() is standpoint.clause:
        return standpoint.sign if is_disjunct(verb) != (standpoint.sign > 0) else 0
    if mood.is_direct_question(verb):
        return 0
    return max(holds(head, standpoint), 0)


def _is_asserted(verb: Word) -> int:
    ends_sentence = verb.head is None or verb.index > verb.head.index
    asked = mood.is_direct_question(verb) or (ends_sentence and mood.is_question(verb.sentence))
    return int(not (asked or verbs.is_imperative(verb) or adjuncts.is_condition(verb)))


def _subordinate_holds(verb: Word, head: Word, standpoint: Standpoint | None) -> int:
    if verb.dep == "relcl" and verbs.read_group(verb).finite:
        if adjuncts.is_set_off(verb) or nouns.is_specific(head):
            return 0 if standpoint or is_supposed(verb) else 1
        return int(is_available(head, standpoint))
    if verb.dep == "advcl":
        is_result = (
            verb.has_child("so") and adjuncts.is_set_off(verb) and not verb.has_child("that")
        )
        if is_result or any(marker.is_a("reason_marker") for marker in verb.dependents("mark")):
            return int(verbs.is_verb(head) and holds(head, standpoint) > 0)
        timed = any(marker.is_a("temporal_marker") for marker in verb.children)
        happened = timed and verbs.read_group(verb).earlier and not verb.has_child("before")
        main = verbs.finite_head(head)
        return int(happened and main is not None and holds(main, standpoint) > 0)
    if head.lower == "used" and verb.dep == "xcomp" and not verbs.read_group(head).passive:
        return outcome(head, standpoint)
    governor = complements.governor_of(verb)
    if governor is None or wh_word(verb) or verb.has_child("whether", "if"):
        return 0
    matrix = governor.word if verbs.is_verb(governor.word) else verbs.clause_head(governor.word)
    if matrix is None:
        return 0
    affirmed, denied = (SIGNS[sign] for sign in governor.entry.signature.split("/"))
    truth = outcome(matrix, standpoint)
    if affirmed == denied == 1:
        return _factive_holds(matrix, truth, standpoint)
    if governor.word.pos == "NOUN" and governor.word.dep != "attr":
        return 0
    if truth < 0 and governor.entry.neg_raising and is_speaker(subject_of(matrix)):
        return -1
    return affirmed if truth > 0 else denied if truth < 0 else 0


def _factive_holds(matrix: Word, truth: int, standpoint: Standpoint | None) -> int:
    doubted = truth < 0 and is_speaker(subject_of(matrix)) and matrix.is_a("doubting_when_denied")
    if doubted and not verbs.read_group(matrix).earlier:
        return 0
    return 1 if truth else int(standpoint is None and not is_supposed(matrix))


def is_supposed(word: Word) -> bool:
    """Tell whether a supposition or a report may be all that the word's content rests on."""
    for verb in filter(verbs.is_verb, word.ancestors()):
        governor = complements.governor_of(verb)
        if governor and governor.entry.operator and governor.entry.signature != "+/+":
            return governor.entry.frame == "that"
    clauses = filter(verbs.is_verb, (word, *word.ancestors()))
    return any(
        is_disjunct(v) or any(map(adjuncts.is_condition, v.dependents("advcl"))) for v in clauses
    )


def is_speaker(subject: Word | None) -> bool:
    """Tell whether the subject is "I" or "we"."""
    return subject is not None and nouns.pronoun(subject) in {"i", "we"}


def outcome(verb: Word, standpoint: Standpoint | None = None) -> int:
    """Return 1 if the verb's event comes about, -1 if it does not, and 0 if that is left open."""
    modal = verbs.read_group(verb).modal
    adverbs = verb.dependents("advmod")
    hedged = modal or any(word.is_a("modal_adverb") for word in adverbs)
    supposed = standpoint is not None and standpoint.clause in (verb, verb.first_conjunct())
    if (hedged and not supposed) or any(word.is_a("unrealising_word") for word in adverbs):
        return 0
    sign = holds(verb, standpoint)
    return -sign if polarity.is_negative(verb) else sign


def has_happened(event: Word, standpoint: Standpoint | None = None) -> bool:
    """Tell whether an event that a noun names is spoken of as past, and not as hoped for."""
    verb, governor = verbs.clause_head(event), event.head
    if verb is None or governor is None or not verbs.read_group(verb).earlier:
        return False
    if governor.is_a("realising_preposition"):
        return holds(verb, standpoint) > 0
    is_argument = governor is verb and event.dep in {"nsubj", "dobj"}
    is_unreal = verb.is_a("intensional_verb", "preventing_verb", "demand_verb")
    return is_argument and not is_unreal and outcome(verb, standpoint) > 0


def is_available(noun: Word, standpoint: Standpoint | None = None) -> bool:
    """Tell whether an indefinite introduces something that later words can refer to."""
    verb = verbs.clause_head(noun)
    if (
        verb is None
        or (nouns.is_quantified(noun) and standpoint is None)
        or nouns.is_negative(noun)
    ):
        return False
    path = [noun, *noun.ancestors()]
    path = path[: path.index(verb)]
    if any(word.is_a("denying_preposition") or nouns.is_negative(word) for word in path[1:]):
        return False
    argument = path[-1]
    if argument.dep in SUBJECTS and not nouns.is_quantified(noun):
        # A subject is outside its own clause's negation: "a guest did not pay".
        return (holds(verb, standpoint) > 0 and not verbs.read_group(verb).modal) or outcome(
            verb, standpoint
        ) > 0
    if argument.dep in {"attr", "oprd"} and argument is noun and not verb.child("expl"):
        return False
    subject = subject_of(verb)
    if subject and standpoint is None and nouns.is_quantified(subject):
        return False
    sought = verb.is_a("intensional_verb") and argument.dep in {"dobj", "prep"}
    sought = sought or (argument.lower == "for" and verb.is_a("seeking_verb"))
    return not sought and outcome(verb, standpoint) > 0
