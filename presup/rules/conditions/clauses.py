"""Tests of a clause's form, time and place in its sentence."""

from collections.abc import Callable

from presup.english.syntax import adjuncts, arguments, complements, mood, nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Word
from presup.lexicon import wordnet


def _group(word: Word) -> verbs.VerbGroup:
    """Return the features of the finite clause that the word heads or is in."""
    head = verbs.finite_head(word)
    return verbs.read_group(head) if head else verbs.VerbGroup("")


def _has_modal(word: Word, class_name: str) -> bool:
    return word.lexicon.has(class_name, _group(word).modal or "")


def is_past(word: Word) -> bool:
    """Tell whether the word's clause is about an earlier time."""
    group = _group(word)
    return group.earlier and (not group.modal or _has_modal(word, "epistemic_perfect_modal"))


def _is_gerund(word: Word) -> bool:
    if not verbs.is_verb(word) or verbs.read_group(word).finite or verbs.is_infinitive(word):
        return False
    return next(iter(verbs.auxiliaries(word)), word).lower.endswith("ing")


def is_prospective(word: Word) -> bool:
    """Tell whether the word's clause is only wanted, planned, ordered or predicted."""
    for head in filter(verbs.is_verb, (word, *word.ancestors())):
        group = verbs.read_group(head)
        if group.finite:
            return bool(group.modal) and not (_has_modal(head, "epistemic_modal") or is_past(head))
        if verbs.is_imperative(head):
            return True
        if verbs.is_infinitive(head):
            governor = complements.governor_of(head)
            if governor and not governor.entry.signature.startswith("+"):
                return True
            if head.head and head.head.is_a("semi_modal"):
                return True
    return False


def is_generic(verb: Word) -> bool:
    """Tell whether the clause says what anyone does, rather than what someone did."""
    subject = arguments.subject_of(verb)
    if subject is None or is_past(verb) or _group(verb).progressive:
        return False
    return subject.lower in {"you", "one"} or nouns.is_indefinite(subject)


def is_state(verb: Word) -> bool:
    """Tell whether the clause describes how things stand, rather than an event."""
    group = verbs.read_group(verb)
    stative = verb.lemma == "be" or verb.is_a("stative_verb")
    return stative or group.progressive or bool(group.passive)


def _is_stative_passive(verb: Word) -> bool:
    """Tell "the door is closed" from "the door was closed by Ann"."""
    group = verbs.read_group(verb)
    if group.passive != "be" or verb.child("agent") or group.progressive or group.perfect:
        return False
    return group.tense == "present" or verb.is_a("adjectival_participle")


def _is_last_in_clause(word: Word) -> bool:
    following = word.next
    if following is None or following.is_punctuation or following.pos in {"CCONJ", "SCONJ"}:
        return True
    return following.pos == "ADP" and word.head is not None and word.head.index < word.index


def _is_first_in_clause(word: Word) -> bool:
    verb = word.head
    if verb is None or word.index > verb.index:
        return False
    subject = verb.child(*SUBJECTS, "expl")
    return word.index < subject.index if subject else bool(word.next and word.next.text == ",")


def _is_in_finite_clause(word: Word) -> bool:
    verb = verbs.clause_head(word)
    return verb is not None and verbs.read_group(verb).finite


def _has_intransitive_governor(preposition: Word) -> bool:
    verb = verbs.clause_head(preposition)
    return bool(verb and not verb.child("dobj", "auxpass"))


def _is_asserted(verb: Word) -> bool:
    """Tell whether a closing adverbial clause is news, rather than background to what is said."""
    host = verb.head
    if host is None or verb.index < host.index:
        return False
    if adjuncts.is_set_off(verb):
        return True
    above = [word for word in verb.ancestors() if verbs.is_verb(word)]
    is_open = any(verbs.is_negative(word) or adjuncts.is_condition(word) for word in above)
    return not (is_open or _has_modal(host, "epistemic_modal") or mood.is_question(verb.sentence))


def _is_phrasal(verb: Word) -> bool:
    """Tell whether the preposition after the verb makes another verb of it: "fall for"."""
    particle = verb.child("prt")
    last = particle or verb
    preposition = last.next
    if preposition is None or preposition.dep != "prep":
        return False
    parts = [verb.lemma, *([particle.lower] if particle else []), preposition.lower]
    is_place = preposition.is_a("setting_preposition") or preposition.lower in {"at", "from"}
    return not is_place and bool(wordnet.row("phrasal_verbs", " ".join(parts)))


def _is_figurative(verb: Word) -> bool:
    """Tell "drowned in debt" and "died of shame" from "drowned in a lake" and "died of cancer"."""
    for preposition in verb.dependents("prep"):
        noun = preposition.child("pobj")
        if noun is None or preposition.lower not in {"in", "into", "of", "with", "from", "under"}:
            continue
        if nouns.category(noun) == "feeling" or noun.is_a("figurative_cause"):
            return True
        is_bare = noun.pos == "NOUN" and not nouns.is_time(noun) and not noun.has_child("the")
        is_matter = noun.is_a("substance_noun", "place_noun", "event_noun", "vehicle_noun")
        is_matter = is_matter or nouns.category(noun) in {"object", "substance", "artifact"}
        if verb.is_a("immersion_verb") and is_bare and not is_matter:
            return True
    return False


TESTS: dict[str, Callable[[Word], bool]] = {
    "verb": verbs.is_verb,
    "finite": lambda word: verbs.is_verb(word) and verbs.read_group(word).finite,
    "infinitive": verbs.is_infinitive,
    "gerund": _is_gerund,
    "past": is_past,
    "past_tense": lambda word: _group(word).tense == "past",
    "perfect": lambda word: _group(word).perfect,
    "progressive": lambda word: verbs.read_group(word).progressive,
    "passive": lambda word: bool(verbs.read_group(word).passive),
    "stative_passive": _is_stative_passive,
    "modal": lambda word: bool(_group(word).modal),
    "future": lambda word: _has_modal(word, "future_modal"),
    "unreal": lambda word: _has_modal(word, "unreal_modal"),
    "likely": lambda word: _has_modal(word, "epistemic_modal"),
    "prospective": is_prospective,
    "generic": is_generic,
    "state": is_state,
    "negated": verbs.is_negative,
    "inverted": verbs.is_inverted,
    "imperative": verbs.is_imperative,
    "main": mood.is_main,
    "condition": adjuncts.is_condition,
    "asserted": _is_asserted,
    "phrasal": _is_phrasal,
    "figurative": _is_figurative,
    "set_off": adjuncts.is_set_off,
    "clause_initial": _is_first_in_clause,
    "clause_final": _is_last_in_clause,
    "in_finite_clause": _is_in_finite_clause,
    "intransitive_governor": _has_intransitive_governor,
    "hyphenated_repetition": lambda word: word.lemma.startswith("re-"),
}
