"""Tests of adverbs, and of phrases that are set against others."""

from collections.abc import Callable

from presup.english.syntax import adjuncts, lookup, mood, parallels, verbs, wh
from presup.english.syntax.tree import SUBJECTS, Word


def _is_manner(word: Word) -> bool:
    """Tell whether an adverb after its verb says how. Any in "-ly" does, unless it is listed."""
    if word.is_a("manner_adverb"):
        return True
    others = ("non_manner_adverb", "time_adverb", "frequency_adverb", "discourse_adverb")
    return word.lower.endswith("ly") and not word.is_a(*others, "modal_adverb", "negative_adverb")


def _takes_manner(verb: Word) -> bool:
    """Tell "she behaved" and "she treated him", which need an adverb, from "she spent it"."""
    if verb.child("dobj", "auxpass"):
        return verb.is_a("regarding_verb")
    return verb.is_a("manner_taking_verb", "linking_verb")


def _is_unasserted(verb: Word) -> bool:
    """Tell whether the clause is denied, asked, supposed or only said to be possible."""
    asked = mood.is_main(verb) and mood.is_question(verb.sentence)
    possible = verb.lexicon.has("epistemic_modal", verbs.read_group(verb).modal or "")
    return asked or possible or verbs.is_negative(verb) or adjuncts.is_condition(verb)


def _is_passed_over(other: Word) -> bool:
    """Tell whether what follows "instead of" is known not to have come about."""
    verb = verbs.clause_head(other)
    if verb is None or not verbs.read_group(verb).tense or not mood.is_main(verb):
        return False
    if other.index < verb.index:
        return True
    return not verbs.is_negative(verb) and (bool(wh.wh_word(verb)) or not _is_unasserted(verb))


def _excepts_from(marker: Word, *class_names: str) -> bool:
    host, verb = parallels.counterpart(marker), verbs.clause_head(marker)
    if host is None or verb is None or verb.child("expl"):
        return False
    # "Have you any sisters besides Ann?" does not say that you have Ann.
    if verb.lemma in {"be", "have"} and host.dep not in SUBJECTS:
        return False
    return parallels.is_among(host, *class_names)


def _excepts_from_any(marker: Word) -> bool:
    # "Something besides a knife" takes in the knife, and "something other than a knife" does not.
    adds = marker.lower == "besides" and _excepts_from(marker, "indefinite_pronoun")
    return adds or _excepts_from(marker, "open_word")


TESTS: dict[str, Callable[[Word], bool]] = {
    "manner": _is_manner,
    "manner_taking": _takes_manner,
    "takes_clause": lambda word: bool(lookup.predicate_entries(word, "that")),
    "unasserted": _is_unasserted,
    "passed_over": _is_passed_over,
    "like_subject": parallels.is_like_subject,
    "excepts_from_all": lambda word: _excepts_from(word, "universal_word"),
    "excepts_from_any": _excepts_from_any,
}
