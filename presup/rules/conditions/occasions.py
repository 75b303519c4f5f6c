"""Tests of the occasion that a clause tells of: one still to come, or none in particular."""

from collections.abc import Callable, Iterator

from presup.english.syntax import adjuncts, arguments, complements, mood, verbs
from presup.english.syntax.tree import Word


def _up_to_finite(word: Word) -> Iterator[Word]:
    """Yield the word's verb and those above it, as far as the first with a tense or a modal."""
    for verb in filter(verbs.is_verb, (word, *word.ancestors())):
        yield verb
        if verbs.read_group(verb).finite:
            return


def _timed_by(verb: Word) -> Word | None:
    """Return the verb whose time this clause gives, as "when he calls" does."""
    first = verb.first_conjunct()
    markers = (word for word in first.dependents("mark", "advmod") if word.index < first.index)
    is_temporal = any(word.is_a("temporal_marker") and word.lower != "since" for word in markers)
    return first.head if is_temporal and first.dep == "advcl" else None


def _is_only_envisaged(verb: Word) -> bool:
    """Tell "wants to leave" and "leaving would help" from "manages to leave"."""
    if not verbs.is_infinitive(verb):
        return verb.dep == "csubj"
    # A purpose may have been achieved already: "I am here to see Ann".
    if verb.dep == "advcl":
        return False
    governor = complements.governor_of(verb)
    return governor is None or not governor.entry.signature.startswith("+")


def is_pending(word: Word) -> bool:
    """Tell whether what the word's clause tells of is yet to come at the time of speaking."""
    envisaged = False
    for verb in _up_to_finite(word):
        group = verbs.read_group(verb)
        if verbs.is_imperative(verb):
            return True
        if group.tense == "present" and (host := _timed_by(verb)):
            return is_pending(host)
        if group.earlier or verb.lexicon.has("epistemic_modal", group.modal or ""):
            return False
        if group.modal:
            # Outside a request, "would" and "could" may well be about the past.
            is_past = group.modal in {"would", "could"} and not mood.is_direct_question(verb)
            return envisaged or not is_past
        envisaged = envisaged or _is_only_envisaged(verb)
    return envisaged and verbs.finite_head(word) is not None


def _is_habitual(word: Word) -> bool:
    """Tell whether the word's clause says what happens again and again."""
    chain = list(_up_to_finite(word))
    if any(_says_how_often(child) for verb in chain for child in verb.children):
        return True
    verb = verbs.finite_head(word)
    if verb is None:
        return False
    group = verbs.read_group(verb)
    if group.modal == "would":
        return _recalls_routine(verb)
    if group.tense != "present" and group.modal != "can":
        return False
    if host := _timed_by(verb):
        return not is_pending(host)
    if group.perfect or group.progressive or is_pending(word):
        return False
    asks_when = mood.is_direct_question(verb) and any(
        v.has_child("when") for v in (verb, *verb.dependents("xcomp"))
    )
    is_step = verb.has_child("then") and verb.has_child("we", "you")
    timed = (clause.has_child("when", "once") for clause in verb.dependents("advcl"))
    return asks_when or is_step or any(timed)


def _says_how_often(word: Word) -> bool:
    each_time = word.lower == "time" and word.has_child("every", "each")
    return each_time or word.lower == "whenever" or word.is_a("frequency_adverb")


def _recalls_routine(verb: Word) -> bool:
    """Tell "we would lock the gate", of what was the practice, from a wish or a supposition."""
    subject, group = arguments.subject_of(verb), verbs.read_group(verb)
    if subject is None or subject.lower not in {"we", "they", "you"} or not mood.is_main(verb):
        return False
    is_open = group.negated or group.perfect or mood.is_question(verb.sentence)
    return not is_open and not any(map(adjuncts.is_condition, verb.dependents("advcl")))


TESTS: dict[str, Callable[[Word], bool]] = {"pending": is_pending, "habitual": _is_habitual}
