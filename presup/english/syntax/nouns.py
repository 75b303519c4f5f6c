"""Facts about noun phrases: number, countability, sort and definiteness."""

from typing import Literal

from presup.english.syntax import morphology, names
from presup.english.syntax.tree import NOUNS, Word, remembered
from presup.lexicon import wordnet

Agreement = Literal["first", "singular", "plural"]
PRONOUN_CASES = ("subject", "object", "possessive", "independent", "reflexive")
CONCRETE_SORTS = ("person_noun", "place_noun", "organisation_noun", "artifact_noun", "event_noun")
MASS_CATEGORIES = frozenset({"attribute", "feeling", "state", "substance", "food", "event"})
TIME_ENTITIES = frozenset({"DATE", "TIME"})


def pronoun(word: Word) -> str | None:
    """Return the subject form, in lower case, if the word is a personal pronoun."""
    if word.pos in {"PROPN", "VERB"} or (word.pos == "NOUN" and word.child("det", "poss")):
        return None
    return word.lexicon.lookup("pronoun_forms", word.lower)


def pronoun_form(word: Word, case: str) -> str | None:
    """Return a personal pronoun in another case."""
    row = pronoun(word)
    return word.lexicon.tables["pronouns"][row][PRONOUN_CASES.index(case)] if row else None


def is_plural(noun: Word) -> bool:
    """Tell whether the noun itself, without its conjuncts, is plural."""
    if noun.tag == "NNS" or noun.is_a("plural_noun"):
        return True
    if noun.tag == "NNPS":
        return (bool(noun.child("det")) or noun.entity == "NORP") and not noun.is_a(
            "organisation_head"
        )
    if noun.tag == "CD":
        return noun.lower not in {"one", "1"} and noun.entity not in TIME_ENTITIES
    if noun.pos in NOUNS:
        return any(child.lower in {"these", "those"} for child in noun.dependents("det"))
    return noun.is_a("plural_word")


def category(noun: Word) -> str:
    """Return WordNet's broad class of a common noun, such as "animal", "feeling" or "event"."""
    return wordnet.category(noun.lemma) if noun.pos == "NOUN" else ""


@remembered
def is_mass(noun: Word) -> bool:
    """Tell whether a singular noun goes without "a"."""
    if is_plural(noun):
        return False
    if noun.is_a("mass_noun"):
        return True
    abstract = noun.lower.endswith((*noun.lexicon.words("mass_suffix"),)) and len(noun.lower) > 6
    abstract = abstract or (
        category(noun) in MASS_CATEGORIES and morphology.lacks_plural(noun.lower)
    )
    return abstract and not noun.is_a("count_noun", *CONCRETE_SORTS)


def is_event(noun: Word) -> bool:
    """Tell whether the noun names something that happens, or that someone does."""
    if noun.is_a("event_noun", "deverbal_event_noun", "experience_noun"):
        return True
    return category(noun) == "event" and not noun.is_a("possessable_noun", *CONCRETE_SORTS)


def is_animate(head: Word) -> bool:
    """Tell whether a noun phrase may be of someone who acts, as far as is known."""
    if head.pos != "NOUN" or head.is_a(names.PERSON, names.ORGANISATION, "animal_noun"):
        return True
    return category(head) in {"", "person", "animal", "group"}


@remembered
def agreement(head: Word) -> Agreement:
    """Return the agreement that the phrase asks of its verb."""
    if head.child("conj") and any(word.has_child("and") for word in (head, *head.conjuncts())):
        return "singular" if _gives_two_titles(head) else "plural"
    if row := pronoun(head):
        value = head.lexicon.tables["pronouns"][row][-1]
        return "first" if value == "first" else "plural" if value == "plural" else "singular"
    whole = partitive(head) if head.is_a("share_word") else None
    return "plural" if is_plural(whole or head) else "singular"


def _gives_two_titles(head: Word) -> bool:
    """Tell "my friend and colleague Ivo", who is one person, from "my friend and Ivo"."""
    last = head.conjuncts()[-1]
    if head.child("appos") and last.pos == "NOUN":
        name, titles = head.dependents("appos")[0], [last]
    else:
        name, titles = last.child("appos") or last, [last, *last.dependents("compound", "nmod")]
    if name.pos != "PROPN" or name.index < last.index or last.child("det", "poss"):
        return False
    return _is_title(head) and any(_is_title(word) for word in titles if word is not name)


def _is_title(word: Word) -> bool:
    is_role = word.is_a(names.PERSON) or wordnet.category(word.lower) == "person"
    is_known = word.pos == "NOUN" or word.is_a(names.PERSON)
    return is_role and is_known and not is_plural(word) and not word.is_a("parent_noun")


def is_sort(head: Word, sort: str) -> bool:
    """Tell whether a noun phrase is of a noun class, or has the lemma given in its place.

    Noun classes have an underscore in their names, so that "address" can mean the word.
    """
    if "_" not in sort or sort not in head.lexicon.classes:
        return head.lemma == sort
    if sort == "time_noun" and head.entity in TIME_ENTITIES:
        return True
    if head.pos == "PRON":
        return sort == names.PERSON and head.is_a("person_pronoun")
    if head.pos == "PROPN":
        if head.entity == "NORP" and head.tag == "NNPS":
            return sort == names.PERSON
        if sorts := names.name_sorts(head):
            return sort in sorts
        # Air Canada is no country.
        if sort in names.PLACE_LISTS:
            return False
        # An unknown name that acts or is acted on is likeliest to be a person's.
        if sort == names.PERSON and not names.is_impersonal(head) and not head.is_a("time_noun"):
            return head.entity not in names.PLACE_ENTITIES or head.dep != "pobj"
    return head.is_a(sort)


@remembered
def is_time(head: Word) -> bool:
    """Tell whether a phrase names a time."""
    if head.pos == "PROPN" and head.dep in {"poss", "nsubj"} and not head.is_a("non_name"):
        return False
    return is_sort(head, "time_noun") or is_year(head)


def is_year(word: Word) -> bool:
    """Tell whether a number is written like a year."""
    return len(word.text) == 4 and word.text.isdigit() and word.text[0] in "12"


def may_be_who(head: Word) -> bool:
    """Tell whether "who" could stand for the noun phrase."""
    sorts = (names.PERSON, names.ORGANISATION, "animal_noun")
    if head.pos == "PROPN" and head.dep == "pobj" and is_sort(head, names.PLACE):
        return False
    if head.pos != "NOUN" or any(is_sort(head, sort) for sort in sorts):
        return True
    listed = head.is_a(*CONCRETE_SORTS, "abstract_noun", "mass_noun", "time_noun", "vehicle_noun")
    return not listed and not is_mass(head) and is_animate(head)


def partitive(head: Word) -> Word | None:
    """Return the noun after "of", as in "both of the engines"."""
    preposition = next((child for child in head.children if child.lower == "of"), None)
    return preposition.child("pobj") if preposition else None


def is_quantified(head: Word) -> bool:
    """Tell whether a noun phrase ranges over individuals, as "no guest" does."""
    if head.is_a("quantifier") and head.pos not in {"ADV", "INTJ"}:
        return True
    return any(child.is_a("quantifier") for child in head.dependents("det"))


def is_indefinite(head: Word) -> bool:
    """Tell whether a noun phrase introduces something new, as "a dog" or "dogs" does."""
    if head.is_a("indefinite_pronoun"):
        return True
    if head.pos != "NOUN" or head.child("poss"):
        return False
    determiner = head.child("det")
    return determiner is None or determiner.is_a("indefinite_determiner")


def is_specific(head: Word) -> bool:
    """Tell whether a noun phrase picks out something that the hearer can identify."""
    if is_quantified(head) or is_indefinite(head) or head.tag.startswith("W"):
        return False
    return not any(child.tag.startswith("W") for child in head.dependents("det", "poss"))


def is_negative(head: Word) -> bool:
    """Tell whether a noun phrase denies its clause, as "nobody" or "no guest" does."""
    return any(word.is_a("negative_word") for word in (head, *head.dependents("det")))
