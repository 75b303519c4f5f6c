"""Proper names: where one begins and ends, and what sort of thing it names."""

from presup.english import morphology
from presup.english.tree import Word

PERSON, PLACE, ORGANISATION = "person_noun", "place_noun", "organisation_noun"
PLACE_LISTS = ("country_name", "city_name", "region_name")
PLACE_ENTITIES = frozenset({"GPE", "LOC", "FAC"})
NAMELESS_ENTITIES = frozenset(
    {"DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "CARDINAL", "ORDINAL", "LANGUAGE"}
)


def is_name(word: Word) -> bool:
    """Tell whether the word heads a proper name."""
    if word.pos != "PROPN" or not word.text[0].isupper() or len(word.text) == 1:
        return False
    if word.dep in {"compound", "amod", "nmod"} or word.entity in NAMELESS_ENTITIES:
        return False
    if word.head and word.head.dep == "prep" and _within_name(word.head):
        return False
    if word.dep == "conj" and word.head and word in name_words(word.first_conjunct()):
        return False
    if len(name_words(word)) > 1:
        return not word.is_a("time_noun")
    if word.is_a("given_name", *PLACE_LISTS):
        return True
    if word.is_a("non_name", "person_title", "address", "organisation_head", "place_head"):
        return False
    # A capital proves nothing for an ordinary word, unless the recogniser agrees mid-sentence.
    ordinary = bool(morphology.parts_of_speech(word.lower))
    return not ordinary or (bool(word.entity) and word.index > 0)


def name_words(head: Word) -> list[Word]:
    """Return the unbroken run of words that spell the name."""
    words = head.sentence.words
    start = end = head.index
    while start and head.dominates(words[start - 1]) and _spells_name(words[start - 1]):
        start -= 1
    while words[start].text == "-" or words[start].text == "&":
        start += 1
    if head.entity not in {"", "PERSON", "GPE"}:
        reach = end
        while reach + 1 < len(words) and words[reach + 1].entity == head.entity:
            reach += 1
            if words[reach].text in {",", "'s", "("} or not head.dominates(words[reach]):
                break
            if words[reach].text[0].isupper():
                end = reach
        if any(word.lower in {"and", "or"} for word in words[head.index : end]):
            end = end if words[end].is_a("organisation_head") or head.child("prep") else head.index
    return words[start : end + 1]


def name_sorts(head: Word) -> frozenset[str]:
    """Return the noun classes that a name belongs to: none where the evidence is weak."""
    words = name_words(head)
    lexicon, spelt = head.lexicon, " ".join(word.lower for word in words)
    titled = len(words) > 1 and any(word.is_a("person_title") for word in words[:-1])
    listed = [name for name in PLACE_LISTS if lexicon.has(name, spelt)]
    given = words[0].is_a("given_name")
    if listed and not (given and not _is_located(head)):
        return frozenset({PLACE, *(listed if len(listed) == 1 else ())})
    if len(words) > 1 and (head.is_a("organisation_head") or words[-1].is_a("organisation_head")):
        return frozenset({ORGANISATION})
    if titled:
        return frozenset({PERSON})
    if len(words) > 1 and (head.is_a("place_head") or words[0].is_a("place_head")):
        return frozenset({PERSON if given and head.entity == "PERSON" else PLACE})
    if given and (len(words) == 1 or head.entity in {"", "PERSON"} or not _is_ordinary(head)):
        return frozenset({PERSON})
    if head.is_a("organisation_head"):
        return frozenset({ORGANISATION})
    return _recognised_sorts(head, words)


def _recognised_sorts(head: Word, words: list[Word]) -> frozenset[str]:
    """Trust the recogniser only where the name's shape or place agrees with it."""
    if head.entity == "PERSON" and not head.child("det") and not _is_located(head, "in"):
        return frozenset() if len(words) > 1 and _is_ordinary(head) else frozenset({PERSON})
    if head.entity in PLACE_ENTITIES and (_is_located(head) or len(words) > 1):
        return frozenset({PLACE})
    if head.entity == "ORG" and len(words) > 1 and head.tag == "NNPS":
        return frozenset({ORGANISATION})
    return frozenset()


def _is_ordinary(word: Word) -> bool:
    return word.is_a("artifact_noun", "abstract_noun", "event_noun", "place_noun")


def _is_located(head: Word, *prepositions: str) -> bool:
    preposition = head.first_conjunct().head
    if preposition is None or head.first_conjunct().dep != "pobj":
        return False
    if prepositions or head.is_a("given_name"):
        return preposition.lower in (prepositions or ("in",))
    return preposition.is_a("place_preposition")


def _spells_name(word: Word) -> bool:
    if word.text in {"-", "&"}:
        return True
    return word.text[0].isupper() and (word.pos == "PROPN" or word.index > 0) and word.dep != "poss"


def _within_name(preposition: Word) -> bool:
    governor = preposition.head
    return bool(governor and governor.pos == "PROPN" and preposition in name_words(governor))
