"""Tests of the occasion that a clause tells of: one still to come, or none in particular."""

from collections.abc import Callable, Iterator

from presup.english.syntax import complements, mood, verbs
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
    governor = complements.governor_of(verb)
    return governor is None or not governor.entry.signature.startswith("+")


def is_pending(word: Word) -> bool:
    """Tell whether what the word's clause tells of is yet to come at the time of speaking."""
    envisaged = False
    for verb in _up_to_finite(word):
        group = verbs.read_group(verb)
        if verbs.is_imperative(verb):
            return True
        if group.earlier or verb.lexicon.has("epistemic_modal", group.modal or ""):
            return False
        if group.modal:
            # Outside a request, "would" and "could" may well be about the past.
            is_past = group.modal in {"would", "could"} and not mood.is_direct_question(verb)
            return envisaged or not is_past
        if group.finite and (host := _timed_by(verb)):
            return is_pending(host)
        envisaged = envisaged or _is_only_envisaged(verb)
    return envisaged and verbs.finite_head(word) is not None


def _is_habitual(word: Word) -> bool:
    """Tell whether the word's clause says what happens again and again."""
    for verb in _up_to_finite(word):
        if any(
            child.is_a("frequency_adverb") or child.lower == "whenever" for child in verb.children
        ):
            return True
        group = verbs.read_group(verb)
        if not group.finite or group.earlier:
            continue
        if host := _timed_by(verb):
            return not is_pending(host)
        if any(clause.has_child("when") for clause in verb.dependents("advcl")):
            return not (group.modal or group.progressive or is_pending(word))
    return False


TESTS: dict[str, Callable[[Word], bool]] = {"pending": is_pending, "habitual": _is_habitual}
