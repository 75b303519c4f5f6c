"""Tests of adverbs, and of phrases that are set against others."""

from collections.abc import Callable

from presup.english.syntax import adjuncts, lookup, mood, nouns, parallels, verbs, wh
from presup.english.syntax.tree import SUBJECTS, Word

LONGEST_SIMPLE_SENTENCE = 12


def _is_manner(word: Word) -> bool:
    """Tell whether an adverb after its verb says how. Any in "-ly" does, unless it is listed."""
    if word.is_a("manner_adverb"):
        return True
    if word.lower == "well":
        return not word.has_child("as") and not (word.head and word.head.is_a("faring_verb"))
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


def _is_stated(word: Word) -> bool:
    """Tell whether the word's clause is plainly stated, with no operator over it."""
    verb = verbs.finite_head(word)
    if verb is None or mood.is_question(verb.sentence) or adjuncts.is_disjunct(verb):
        return False
    above = list(filter(verbs.is_verb, verb.first_conjunct().ancestors()))
    is_reported = any(each.is_a("belief_verb", "report_verb") for each in above)
    if is_reported or any(map(_is_unasserted, (verb, *above))):
        return False
    return not any(map(adjuncts.is_condition, verb.dependents("advcl")))


def _is_long_statement(word: Word) -> bool:
    """Tell whether the word's clause is plainly stated, and is more than a simple sentence.

    There the clause is news, and no one word of it can be taken for the whole point.
    """
    if not _is_stated(word):
        return False
    words = [each for each in word.sentence.words if not each.is_punctuation]
    finite = [each for each in words if verbs.is_verb(each) and verbs.read_group(each).finite]
    return len(finite) > 1 or len(words) > LONGEST_SIMPLE_SENTENCE


def _is_amount(word: Word) -> bool:
    """Tell whether a phrase, or the object of a preposition, gives a place on a scale."""
    head = (word.child("pobj") if word.dep == "prep" else None) or word
    if head.pos == "NUM" or head.child("nummod") or nouns.is_time(head):
        return True
    return any(each.is_a("measure_noun", "small_amount") for each in (head, *head.children))


def _follows_contrast(word: Word) -> bool:
    return any(each.is_a("contrast_word") for each in word.sentence.words[: word.index])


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
    "stated": _is_stated,
    "long_statement": _is_long_statement,
    "after_contrast": _follows_contrast,
    "amount": _is_amount,
    "animate": nouns.is_animate,
    "passed_over": _is_passed_over,
    "like_subject": parallels.is_like_subject,
    "excepts_from_all": lambda word: _excepts_from(word, "universal_word"),
    "excepts_from_any": _excepts_from_any,
}
