"""Proper names: where one begins and ends, and what sort of thing it names."""

import re

from presup.english.syntax import morphology
from presup.english.syntax.tree import Word, remembered
from presup.lexicon import wordnet

PERSON, PLACE, ORGANISATION = "person_noun", "place_noun", "organisation_noun"
PLACE_LISTS = ("country_name", "city_name", "region_name")
PLACE_HEADS = ("place_head", "closing_place_head")
GIVEN_NAMES = ("given_name", "wordlike_given_name")
PLACE_ENTITIES = frozenset({"GPE", "LOC", "FAC"})
NAMELESS_ENTITIES = frozenset(
    {"DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "CARDINAL", "ORDINAL", "LANGUAGE"}
)
PERSONAL_ROLES = frozenset({"nsubj", "nsubjpass", "poss", "dobj", "dative", "attr", "vocative"})
ACTING_ROLES = frozenset({"nsubj", "poss", "dative", "vocative"})
LONGEST_ACRONYM = 4
INITIALS = re.compile(r"(?:[A-Z]\.)+")
ORDINAL = re.compile(r"\d+[a-z]{2}")
SPELT_LIKE_A_NAME = re.compile(r"(?!I')[^\W_](?:[^\W_]|[-.'&](?=[^\W_]))+\.?")


@remembered
def is_name(word: Word) -> bool:
    """Tell whether the word heads a proper name."""
    if word.pos != "PROPN" or not word.text[0].isupper():
        return False
    if word.dep in {"compound", "amod", "nmod"} or word.entity in NAMELESS_ENTITIES:
        return False
    if not SPELT_LIKE_A_NAME.fullmatch(word.text) or word.lower.rstrip(".") == "i":
        return False
    if any(head.pos == "PROPN" and word in name_words(head) for head in word.ancestors()):
        return False
    determiner, words = word.child("det"), name_words(word)
    if (determiner and determiner.lower != "the") or (
        word.is_a("time_noun") and word.is_a("non_name")
    ):
        return False
    if name_sorts(word) & set(PLACE_LISTS) or word.is_a(*GIVEN_NAMES):
        return True
    is_people = word.entity == "NORP" and (word.tag == "NNPS" or word.dep not in PERSONAL_ROLES)
    if word.is_a("person_title", "address") or is_people:
        return False
    if len(words) == 1 and word.is_a("non_name", "organisation_head", *PLACE_HEADS):
        return False
    # Capitals prove nothing of ordinary words, which headings have too.
    ordinary = all(morphology.parts_of_speech(each.lower) for each in words)
    if ordinary and _is_part_of_name(word, words):
        return False
    if not ordinary or word.dep == "poss":
        return True
    if len(words) == 1 and (word.child("det", "poss") or _governing_preposition(word) == "of"):
        return word.tag == "NNPS" and bool(word.entity)
    before = words[0].previous
    opens = before is None or (len(words) == 1 and before.is_punctuation and before.text != ",")
    in_sentence = not opens or (word.head is not None and len(words) > 1)
    alone = len(words) == 1 and not determiner and word.dep in {"nsubj", "dobj"}
    return in_sentence and bool(name_sorts(word) or word.entity or alone)


def _is_part_of_name(head: Word, words: list[Word]) -> bool:
    """Tell the "Dance Hall" of "Orr's Dance Hall", or the "Audit Team" of "Risk and Audit Team"."""
    if len(words) == 1 and morphology.parts_of_speech(head.lower) == {"ADJ"}:
        return True
    link = words[0].previous
    first = link.previous if link else None
    if link is None or first is None or not first.text[0].isupper() or len(words) == 1:
        return False
    return link.tag == "POS" or (link.lower == "and" and first.dep in {"nmod", "compound", "amod"})


@remembered
def name_words(head: Word) -> list[Word]:
    """Return the unbroken run of words that spell the name."""
    words = head.sentence.words
    start = head.index
    while start and _spells_name(words[start - 1], head):
        start -= 1
    while words[start].text in {"-", "&"}:
        start += 1
    return words[start : _last_word(head).index + 1]


def _spells_name(word: Word, head: Word) -> bool:
    joined = not word.spaced and bool(word.next and word.next.text == "-")
    if joined or (word.text == "-" and not word.spaced):
        return True
    if not head.dominates(word) or word.dep in {"poss", "det", "case", "preconj"}:
        return False
    # In "Minister of Defence Ann Roe", the name starts after the post.
    post = word.head.head if word.dep == "pobj" and word.head else None
    if post and post.head is head and post.dep in {"nmod", "compound"} and head.entity == "PERSON":
        return False
    is_link = word.text == "&" or (word.pos == "PROPN" and word.is_a("name_particle"))
    if ORDINAL.fullmatch(word.text):
        return head.is_a(*PLACE_HEADS) and not head.child("det")
    return is_link or (word.text[0].isupper() and (word.pos == "PROPN" or word.index > 0))


def _last_word(head: Word) -> Word:
    """Follow "of" and "and" in "the Bank of Commerce and Trade"."""
    last, word = head, head.next
    if word and word.head is head and word.dep == "nummod" and word.entity == head.entity:
        return word
    if not head.entity or head.entity in {"PERSON", "GPE"}:
        return head
    while word and word.entity == head.entity and head.dominates(word):
        if word.text in {",", "'s", "("} or (word.lower in {"and", "or"} and last is head):
            break
        last = word if word.text[0].isupper() else last
        word = word.next
    return last


@remembered
def name_sorts(head: Word) -> frozenset[str]:
    """Return the noun classes that a name belongs to: none where the evidence is weak."""
    words = name_words(head)
    spelt, several = " ".join(word.lower for word in words), len(words) > 1
    listed = [name for name in PLACE_LISTS if head.lexicon.has(name, spelt)]
    given = words[0].is_a(*GIVEN_NAMES)
    if listed and (not given or _governing_preposition(head) == "in"):
        return frozenset({PLACE, *(listed if len(listed) == 1 else ())})
    if _is_titled(words):
        return frozenset({PERSON})
    if (described := _described_sorts(head, words)) is not None:
        return described
    # "The High Court" sits, and "Elm Court" is a street.
    if several and head.is_a("street_head") and not head.child("det", "prep"):
        return frozenset()
    if several and (head.is_a("organisation_head") or words[-1].is_a("organisation_head")):
        return frozenset({ORGANISATION})
    is_titled = any(word.is_a("person_title") for word in words[:-1])
    if is_titled and not head.is_a("place_head", ORGANISATION):
        return frozenset({PERSON})
    if several and (head.is_a(*PLACE_HEADS) or words[0].is_a("place_head")):
        return frozenset({PERSON if given and head.entity == "PERSON" else PLACE})
    if given and not head.child("det") and not (several and _names_a_thing(head)):
        # Towns and firms have people's names too.
        is_place = head.entity in PLACE_ENTITIES and head.first_conjunct().dep == "pobj"
        is_place = is_place or _governing_preposition(head) == "in"
        return frozenset() if is_place else frozenset({PERSON})
    return _recognised_sorts(head, words)


def _described_sorts(head: Word, words: list[Word]) -> frozenset[str] | None:
    """Heed what the text calls it: "the critic Ida Moll", "Storm Emma", "Vesta is an asteroid"."""
    if len(words) > 1 and words[0].is_a("personified_noun"):
        return frozenset()
    for noun in _descriptions(head, words[0]):
        if noun.is_a("personified_noun", "animal_noun", "vehicle_noun"):
            return frozenset()
        is_role = noun.is_a(PERSON) or wordnet.category(noun.lemma) == "person"
        if is_role and noun.next is words[0] and head.entity not in {"ORG", "GPE"}:
            return frozenset({PERSON})
    return frozenset() if len(words) == 1 and head.is_a("celestial_name") else None


def _descriptions(head: Word, first: Word) -> list[Word]:
    """Return the singular common nouns that are said to be the same thing as the name."""
    found = head.dependents("appos")
    if first.previous and (first.previous.head is head or first.previous is head.head):
        found.append(first.previous)
    if head.dep == "nsubj" and head.head and head.head.lemma == "be" and not head.head.child("neg"):
        found += head.head.dependents("attr")
    return [word for word in found if word.tag == "NN" and word.dep != "poss"]


def _is_titled(words: list[Word]) -> bool:
    """Tell "Dr. Lane" and "Ms. Ida Park" from "Dr. King Street"."""
    title, *name = (word for word in words if word.text != ".")
    is_abbreviated = title.lexicon.has("abbreviated_title", title.lower.rstrip("."))
    is_personal = is_abbreviated and title.lexicon.has("person_title", title.lower.rstrip("."))
    return is_personal and bool(name) and all(word.is_a(*GIVEN_NAMES) for word in name[:-1])


def _recognised_sorts(head: Word, words: list[Word]) -> frozenset[str]:
    """Trust the recogniser only where the name's shape or place agrees with it."""
    preposition = _governing_preposition(head)
    if any(letter.isdigit() for word in words for letter in word.text):
        return frozenset()
    if (
        any(clause.has_child("where") for clause in head.dependents("relcl"))
        and head.entity != "ORG"
    ):
        return frozenset({PLACE})
    if head.entity == "PERSON" and not head.child("det") and preposition not in {"in", "at"}:
        ordinary = all(morphology.parts_of_speech(word.lower) for word in words)
        # Products and places have one odd word for a name too, but they seldom act.
        first = head.first_conjunct()
        is_described = first.dep == "nsubj" and first.head is not None and first.head.lemma == "be"
        doubtful = len(words) == 1 and (first.dep not in ACTING_ROLES or is_described)
        is_thing = head.text.isupper() or head.is_a(ORGANISATION, "named_noun")
        is_thing = is_thing or bool(wordnet.row("place_levels", head.lower) and len(words) == 1)
        return frozenset() if ordinary or doubtful or is_thing else frozenset({PERSON})
    if _is_called_he_or_she(head):
        return frozenset({PERSON})
    is_people = wordnet.category(head.lower.removesuffix("s")) in {"person", "group"}
    if head.entity in PLACE_ENTITIES and _is_located(head) and not is_people:
        return frozenset({PLACE})
    return frozenset()


def _is_located(head: Word) -> bool:
    """Tell "flew to Tarn" and "in Tarn" from "talked to Tarn" and "smiled at Tarn"."""
    preposition, link = _governing_preposition(head), head.first_conjunct().head
    governor = link.head if link else None
    if preposition in {"to", "at"} and governor and governor.pos == "VERB":
        return governor.is_a("motion_verb", "locative_verb")
    return head.lexicon.has("place_preposition", preposition) or preposition == "of"


def _is_called_he_or_she(head: Word) -> bool:
    """Tell whether "he" or "she" follows a subject, with no one else for it to be."""
    if head.dep not in {"nsubj", "nsubjpass"} or is_impersonal(head):
        return False
    words, own = head.sentence.words, head.subtree()
    pronoun = next((w for w in words if w.lower in {"he", "she", "his", "her"}), None)
    if pronoun is None or pronoun.index < head.index:
        return False
    others = (word for word in words[: pronoun.index] if word not in own)
    return not any(word.pos == "PROPN" or word.is_a(PERSON) for word in others)


def is_partial(head: Word) -> bool:
    """Tell whether the words to either side show that the name is a piece of a longer one."""
    words = name_words(head)
    before, after = words[0].previous, words[-1].next
    if INITIALS.fullmatch(head.text) and len(words) == 1 and not name_sorts(head):
        return not head.child("det")
    if after and after.tag == "POS":
        # "Orr's Dance Hall" is one name.
        return bool(after.next and after.next.pos == "PROPN" and _is_ordinary(after.next))
    joined = before.previous if before and before.lower in {"and", "–"} else None
    return bool(joined and joined.text[0].isupper() and joined.dep in {"amod", "nmod", "compound"})


def _is_ordinary(word: Word) -> bool:
    """Tell whether a word of a name is a common one too, and no title or given name."""
    is_personal = word.is_a("person_title", "given_name")
    return bool(morphology.parts_of_speech(word.lower)) and not is_personal


def is_impersonal(head: Word) -> bool:
    """Tell whether a name of no known sort is at least not a person's."""
    words = name_words(head)
    # "The Shah" and "the fearless Ida Moll" have an article too.
    if wordnet.category(head.lower) == "person" and head.tag == "NNP" and head.child("det"):
        return False
    if head.entity == "PERSON" and words[0].is_a("given_name"):
        return False
    # Scripts and headings write people in capitals too.
    is_acronym = head.text.isupper() and len(words) == 1 and len(head.text) <= LONGEST_ACRONYM
    if head.child("det") or is_acronym or any(map(str.isdigit, head.text)):
        return True
    if _described_sorts(head, words) == frozenset():
        return True
    described = any(morphology.parts_of_speech(word.lower) == {"ADJ"} for word in words)
    return len(words) > 1 and (described or _names_a_thing(head))


def _names_a_thing(word: Word) -> bool:
    ordinary = word.is_a("artifact_noun", "abstract_noun", "event_noun", "place_noun")
    return ordinary and word.entity != "PERSON"


def _governing_preposition(head: Word) -> str:
    first = head.first_conjunct()
    return first.head.lower if first.dep == "pobj" and first.head else ""
