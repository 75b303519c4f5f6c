"""Tests of noun phrases and what modifies them."""

from collections.abc import Callable

from presup.english.syntax import adjuncts, morphology, names, nouns, verbs, wh
from presup.english.syntax.tree import NOMINALS, SUBJECTS, Word
from presup.rules.conditions import reference

NAMED_SORTS = (names.PERSON, names.PLACE, names.ORGANISATION)


def _is_common_noun(word: Word) -> bool:
    """Tell whether the word heads a noun phrase that is spelt and parsed like one."""
    if word.dep in {"compound", "amod", "nmod", "advmod"} or word.child("nsubj", "aux"):
        return False
    if word.pos != "NOUN" and not _is_capitalised_noun(word):
        return False
    readings = morphology.parts_of_speech(word.lower)
    is_activity = word.lower.endswith("ing") and nouns.is_mass(word) and not word.is_a("mass_noun")
    if (readings and readings <= {"ADJ", "ADV"}) or is_activity:
        return False
    letters = word.text.replace("-", "")
    if not letters.isalpha() or len(letters) == 1 or (word.next and word.next.text == "-"):
        return False
    return len(word.dependents("det", "poss")) < 2 or word.has_child("both", "all")


def _is_capitalised_noun(word: Word) -> bool:
    """Tell whether a word tagged as a name is a common noun, as in "the Court" or "the Danes"."""
    if word.pos != "PROPN" or word.child("compound") or names.is_name(word):
        return False
    is_people = (word.tag, word.entity) == ("NNPS", "NORP") and word.lower.endswith("s")
    return is_people or word.is_a(*NAMED_SORTS, "person_title")


def _is_count(number: Word) -> bool:
    """Tell "the three pumps" from "the 1990 lists" and "the 400 plus cases"."""
    if number.tag != "CD" or number.lower == "one" or nouns.is_year(number):
        return False
    following = number.next
    if following and (following.lower in {"plus", "or", "-"} or following.is_a("measure_noun")):
        return False
    # "The 221 Elm Street flats" has an address in it.
    if number.text.isdigit() and following and following.pos == "PROPN":
        return False
    before = [child for child in number.children if child.index < number.index]
    return all(child.lower in {"all", "not"} or child.tag in {"CD", "HYPH"} for child in before)


def _is_predicate(noun: Word) -> bool:
    return noun.first_conjunct().dep in {"attr", "oprd"}


def _is_descriptive(noun: Word) -> bool:
    """Tell whether "it is X that..." says what "it" is like, where a cleft would pick X out."""
    copula = noun.head
    clause = copula.child("cleft") if copula else None
    if copula is None or clause is None or noun.pos != "NOUN":
        return False
    modifiers = noun.dependents("amod") if noun.has_child("the") else []
    if noun.is_a("classifying_noun") or any(word.is_a("singling_modifier") for word in modifiers):
        return True
    if any(word.tag == "JJS" or word.has_child("most") for word in modifiers):
        return True
    if not nouns.is_indefinite(noun) or clause.has_child("who") or verbs.is_negative(copula):
        return False
    is_now = verbs.read_group(copula).tense == "present" and not nouns.is_plural(noun)
    is_matter = nouns.category(noun) in {"substance", "food", "artifact"}
    is_described = verbs.read_group(clause).modal or (is_matter and clause.child("nsubjpass"))
    return noun.is_a("general_noun") or bool(is_now and is_described)


def _is_comparative(word: Word) -> bool:
    if word.lower in {"more", "fewer", "less"}:
        return False
    graded = any(child.tag == "JJR" for child in word.dependents("amod"))
    if word.tag in {"JJR", "RBR"} or word.has_child("more", "less") or graded:
        return True
    return word.has_child("as") and word.pos == "ADJ"


def _is_standard(word: Word) -> bool:
    """Tell whether what follows "than" is a thing of which the noun could be true."""
    if word.tag == "VBG":
        return not verbs.read_group(word).finite
    if word.pos not in {*NOMINALS, "DET"} or (word.pos == "NUM" and not word.child("det")):
        return False
    if nouns.is_time(word) or word.is_a("indefinite_pronoun", "negative_particle"):
        return False
    stands_for_noun = word.lower in {"that", "those"} and word.child("prep")
    return not nouns.is_quantified(word) and not stands_for_noun


def _is_same_noun(standard: Word) -> bool:
    """Tell whether what follows "than" repeats the compared noun, or has "the one" for it."""
    compared = standard.head.head if standard.head else None
    is_repeated = compared is not None and compared.lemma == standard.lemma
    return is_repeated or (standard.lemma == "one" and standard.has_child("the"))


def _is_comment(verb: Word) -> bool:
    """Tell whether "which" may stand for the whole clause before it, rather than for a noun."""
    word, noun = wh.wh_word(verb), verb.head
    if word is None or noun is None or word.lower != "which":
        return False
    is_named = noun.pos != "PROPN" or names.name_words(noun)[0].is_a(*names.GIVEN_NAMES)
    if (nouns.is_sort(noun, names.PERSON) and is_named) or noun.pos == "PRON" or noun.child("case"):
        return True
    if verb.lemma == "do" and word.dep == "dobj" and not nouns.is_event(noun):
        return not noun.is_a("possessable_noun")
    if word.dep not in SUBJECTS or verbs.read_group(verb).agreement == "plural":
        return False
    closes_clause = noun.dep not in SUBJECTS and noun.pos != "PROPN"
    return closes_clause and verb.is_a("commenting_verb")


def _disagrees(verb: Word) -> bool:
    """Tell whether a relative clause has the wrong number for the noun that it is hung on."""
    word, noun, number = wh.wh_word(verb), verb.head, verbs.read_group(verb).agreement
    if word is None or noun is None or word.dep not in SUBJECTS or number is None:
        return False
    return number != nouns.agreement(noun) and not noun.is_a("collective_noun")


def _holds_any(head: Word) -> bool:
    return any(word.lower in head.lexicon.tables["unlicensed"] for word in head.subtree())


def _is_apposition(word: Word) -> bool:
    """Tell a second description of the same thing from an item in a list."""
    head = word.head
    if head is None or word.child("conj", "cc", "appos") or head.child("conj", "cc"):
        return False
    if len(head.dependents("appos")) > 1 or head.dep in {"appos", "conj", "ROOT", "vocative"}:
        return False
    if nouns.is_plural(word) and head.tag == "NNP":
        return False
    agree = any(nouns.is_sort(word, sort) and nouns.is_sort(head, sort) for sort in NAMED_SORTS)
    # Between a subject and its verb, there is nothing else for the description to be about.
    is_between = head.dep in SUBJECTS and head.head is not None and word.index < head.head.index
    # "Orbit, a monthly magazine" tells what a name is, wherever it stands.
    is_gloss = names.is_name(head) and word.has_child("a", "an") and not head.child("prep")
    is_about_it = agree or ((is_between or is_gloss) and not nouns.is_time(word))
    return is_about_it and adjuncts.mark_before(word) == ","


TESTS: dict[str, Callable[[Word], bool]] = {
    "nominal": lambda word: word.pos in NOMINALS,
    "common_noun": _is_common_noun,
    "name": names.is_name,
    "known_person": lambda word: names.PERSON in names.name_sorts(word),
    "impersonal_name": names.is_impersonal,
    "holds_any": _holds_any,
    "pronoun": lambda word: nouns.pronoun(word) is not None,
    "plural": nouns.is_plural,
    "mass": nouns.is_mass,
    "time": nouns.is_time,
    "indefinite": nouns.is_indefinite,
    "specific": nouns.is_specific,
    "quantified": nouns.is_quantified,
    "count": _is_count,
    "predicate": _is_predicate,
    "event": nouns.is_event,
    "nominalisation": lambda word: word.lemma in word.lexicon.tables["nominalisations"],
    "occurred": reference.has_occurred,
    "bygone": reference.is_bygone,
    "unrealised": reference.is_unrealised,
    "descriptive": _is_descriptive,
    "kind": reference.names_kind,
    "attributive": reference.is_attributive,
    "comparative": _is_comparative,
    "standard": _is_standard,
    "same_noun": _is_same_noun,
    "comment": _is_comment,
    "disagreeing": _disagrees,
    "apposition": _is_apposition,
}
