"""Tests of whether a definite or possessed noun stands for something that there is, or was."""

import re

from presup.discourse.links import kinds
from presup.english.syntax import complements, lookup, nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Sentence, Word, remembered
from presup.rules.conditions.clauses import is_past, is_prospective

YEARS = re.compile(r"(1\d|20)\d\d(?!\d)")
SENTENCES_DATED = 5
PASSING = frozenset({"attribute", "event", "feeling", "phenomenon", "state"})


def _is_governed_by(noun: Word, class_name: str) -> bool:
    first = noun.first_conjunct()
    governor = first.head if first.dep in {"dobj", "pobj", "nsubjpass"} else None
    return governor is not None and any(lookup.entries(governor, class_name))


@remembered
def is_unrealised(noun: Word) -> bool:
    """Tell whether an event is only wanted, awaited or alleged: "demand his resignation"."""
    if any(word.is_a("intensional_modifier") for word in noun.dependents("amod")):
        return True
    return _is_governed_by(noun, "intensional_word")


@remembered
def has_occurred(noun: Word) -> bool:
    """Tell whether the sentence shows that the event which the noun names is over."""
    if is_unrealised(noun):
        return False
    if any(word.lower in {"last", "ago", "yesterday"} for word in _time_words(noun)):
        return True
    if is_prospective(noun):
        return False
    return is_past(noun) or _is_governed_by(noun, "retrospective_word")


@remembered
def is_bygone(noun: Word) -> bool:
    """Tell whether a thing of the past may well be no more: it perished, passes, or is dated."""
    verb = verbs.finite_head(noun)
    if verb is None or verbs.read_group(verb).tense != "past":
        return False
    first = noun.first_conjunct()
    if first.dep in SUBJECTS and verb.is_a("perishing_verb") and not verbs.is_negative(verb):
        return True
    # Those who are talking are still there, and so is most of what they have.
    owners = filter(None, map(nouns.pronoun, noun.dependents("poss")))
    is_ours = any(noun.lexicon.has("participant_pronoun", owner) for owner in owners)
    passes = nouns.category(noun) in PASSING and not noun.is_a(*nouns.CONCRETE_SORTS)
    return not is_ours and (passes or _is_dated(noun.sentence))


def _is_dated(sentence: Sentence) -> bool:
    """Tell whether the sentence names a year, or goes on with a story that has just named one."""
    for _ in range(SENTENCES_DATED):
        if _names_year(sentence.words[0]):
            return True
        if sentence.previous is None or not is_past(sentence.previous.root):
            break
        sentence = sentence.previous
    return False


@remembered
def _names_year(first: Word) -> bool:
    numbers = (word for word in first.sentence.words if YEARS.match(word.text))
    # "1500 men" and "$2000" are amounts.
    return any(
        word.next is None or word.next.tag != "NNS" for word in numbers if not word.has_child("$")
    )


def _time_words(noun: Word) -> list[Word]:
    return [word for each in noun.dependents("npadvmod", "advmod") for word in each.subtree()]


@remembered
def names_kind(noun: Word) -> bool:
    """Tell "the otter is a playful animal" from "the otter is hungry"."""
    if noun.tag != "NN" or not noun.has_child("the"):
        return False
    if any(word.is_a("kind_modifier") for word in noun.dependents("amod")):
        return True
    verb = noun.head
    if verb is None or noun.child("relcl", "acl", "prep"):
        return False
    if noun.dep in {"dobj", "nsubjpass"}:
        return verb.is_a("kind_predicate") or _is_habit_of_species(noun, verb)
    if noun.dep != "nsubj":
        return False
    predicate = verb.child("attr", "acomp") or verb
    if predicate.is_a("kind_predicate") and predicate.lemma != "invent":
        return True
    if predicate.dep == "attr" and _is_species(noun):
        is_broader = predicate.lemma in kinds(noun.lemma, noun.lexicon)[1:]
        return is_broader or predicate.is_a("taxon_noun")
    return predicate.dep != "acomp" and _is_habit_of_species(noun, verb)


def _is_species(noun: Word) -> bool:
    return noun.is_a("animal_noun") or nouns.category(noun) in {"animal", "plant"}


def _is_habit_of_species(noun: Word, verb: Word) -> bool:
    group = verbs.read_group(verb)
    is_timeless = group.tense == "present" and not (group.perfect or group.progressive)
    is_wild = noun.is_a("animal_noun", "organ_noun") or nouns.category(noun) == "animal"
    is_wild = is_wild or (verb.is_a("origin_verb") and nouns.category(noun) in {"plant", "food"})
    is_subject = noun.dep != "dobj" and not noun.is_a("familiar_animal")
    return is_subject and is_wild and (is_timeless or group.modal == "can")


@remembered
def is_attributive(noun: Word) -> bool:
    """Tell whether the phrase only describes: "she took it to be the sound of a thief"."""
    first = noun.first_conjunct()
    owner = nouns.partitive(noun)
    is_of_any = bool(owner and owner.has_child("a", "an"))
    if first.dep not in {"attr", "oprd"} or first.head is None:
        return is_of_any and not is_past(noun)
    if is_of_any or (owner and nouns.is_indefinite(owner) and not noun.child("amod")):
        return True
    subject = first.head.child("nsubj")
    governor = complements.governor_of(first.head)
    is_supposed = bool(governor and not governor.entry.signature.startswith("+"))
    is_vague = bool(subject and subject.lower in {"it", "that", "this"})
    return is_supposed and is_vague and owner is not None and not noun.is_a("person_noun")
