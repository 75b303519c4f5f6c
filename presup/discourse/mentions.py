"""The noun phrases that a pronoun can take up: how prominent each is, and which pronouns fit it."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from presup.english.syntax import morphology, names, nouns
from presup.english.syntax.tree import NOUNS, SUBJECTS, Word, remembered

# How well each pronoun fits a sort of thing, from 0 to 1.
Fit = Mapping[str, float]
MAN: Fit = {"he": 1}
WOMAN: Fit = {"she": 1}
NAMED_PERSON: Fit = {"he": 0.8, "she": 0.8, "they": 0.01}
PERSON: Fit = {"he": 0.5, "she": 0.5, "they": 0.15}
ANYONE: Fit = {"he": 0.3, "she": 0.3, "they": 1}
PERHAPS_A_PERSON: Fit = {"he": 0.15, "she": 0.15, "it": 0.7, "they": 0.03}
UNKNOWN_NAME: Fit = {"he": 0.5, "she": 0.5, "it": 0.6, "they": 0.08}
NAMED_AGENT: Fit = {"he": 0.7, "she": 0.7, "it": 0.2, "they": 0.15}
ANIMAL: Fit = {"he": 0.25, "she": 0.25, "it": 1}
GROUP: Fit = {"it": 1, "they": 0.35}
THING: Fit = {"it": 1}
PEOPLE: Fit = {"they": 1.3}
THINGS: Fit = {"they": 1}
JOINED_THINGS: Fit = {"they": 0.3}

# The hierarchy of grammatical roles (Keenan and Comrie 1977), as Lappin and Leass (1994) use it.
PROMINENCE = {
    "nsubj": 8.0,
    "nsubjpass": 8.0,
    "dobj": 4.0,
    "attr": 4.0,
    "ROOT": 3.0,
    "dative": 3.0,
    "poss": 2.0,
    "pobj": 1.5,
}
OTHER_ROLE = 0.5
# What multiplies the prominence of a role.
IN_SUBORDINATE_CLAUSE = 0.7
IN_NOUN_PHRASE = 0.55
ONE_OF_SEVERAL = 0.4
VAGUE = 0.15
BARE = 0.5
IN_BRACKETS = 0.3
MODIFIERS = frozenset({"compound", "nmod", "amod", "det", "nummod", "quantmod", "predet"})
NOT_NAMING = MODIFIERS | {"vocative"}
NOT_REFERRING = NOT_NAMING | {"npadvmod", "advmod", "intj", "oprd", "acomp"}


@dataclass(frozen=True, eq=False, slots=True)
class Mention:
    """A noun phrase. A `coordinated` one takes in the conjuncts of its head."""

    head: Word
    fit: Fit
    prominence: float
    coordinated: bool = False

    @property
    def is_inanimate(self) -> bool:
        """Whether nothing shows it to be a person, an animal or a body of people."""
        return self.fit in (THING, THINGS, JOINED_THINGS)

    def corefers(self, other: "Mention") -> bool:
        """Tell whether one repeats the other, as "the car" does "a red car"."""
        if self.head.pos == other.head.pos == "PROPN":
            alike = not self.fit.keys().isdisjoint(other.fit)
        else:
            alike = self.head.lower == other.head.lower
        if not alike or self.coordinated != other.coordinated:
            return False
        mine, theirs = _spelling(self.head), _spelling(other.head)
        return mine <= theirs or theirs <= mine


@remembered
def mentions_at(head: Word) -> tuple[Mention, ...]:
    """Return the coordination that a word opens, if any, and the noun phrase that it heads."""
    if not _is_phrase(head):
        return ()
    fit, weight = _fit(head), prominence(head)
    if head.pos == "PROPN":
        # A man or woman who has been named is in mind, whatever the role.
        weight = max(weight, PROMINENCE["dobj"]) if fit in (MAN, WOMAN) else weight
    elif _is_vague(head):
        weight *= VAGUE
    elif head.tag == "NN" and head.dep != "nsubj" and not head.child("det", "poss"):
        # A bare word for a person is a post: "elected as president".
        weight *= BARE if "it" in fit else VAGUE
    if head.index in _bracketed(head.sentence.words[0]):
        weight *= IN_BRACKETS
    if head.dep == "conj":
        return (Mention(head, fit, weight * ONE_OF_SEVERAL),)
    if head.child("conj") and not head.has_child("or"):
        whole = Mention(head, JOINED_THINGS if fit is THING else PEOPLE, weight, coordinated=True)
        return whole, Mention(head, fit, weight * ONE_OF_SEVERAL)
    return (Mention(head, fit, weight),)


@remembered
def _bracketed(first: Word) -> set[int]:
    """Return the places within brackets, in the sentence that a word opens."""
    depths = accumulate((w.text in "([") - (w.text in ")]") for w in first.sentence.words)
    return {index for index, depth in enumerate(depths) if depth > 0}


def _is_vague(head: Word) -> bool:
    """Tell "this way", "had no idea" and "the trouble is that", which "it" seldom takes up."""
    verb = head.head
    if head.is_a("vague_noun") or (head.has_child("no") and head.dep not in SUBJECTS):
        return True
    if verb is None or verb.lemma != "be" or not head.is_a("abstract_noun"):
        return False
    return head.dep in SUBJECTS and not verb.child("attr", "acomp", "prep")


def _is_phrase(head: Word) -> bool:
    # A name refers in whatever role the parser has given it.
    if head.dep in (NOT_NAMING if head.pos == "PROPN" else NOT_REFERRING):
        return False
    if not head.text[0].isalpha() or (head.lower == "one" and not head.children):
        return False
    if (whole := nouns.partitive(head)) and counter_of(whole):
        return False
    if head.pos not in NOUNS:
        return head.is_a("indefinite_pronoun", "quantifier", "plural_word")
    if nouns.is_time(head) or apposed_name(head):
        return False
    # An apposition is its noun over again, and what is predicated of a subject is no second thing.
    if head.head and head.dep == "appos" and head.head.pos in NOUNS:
        return apposed_name(head.head) is head
    first = head.first_conjunct()
    return not (first.dep == "attr" and first.head and _is_predicated(first.head))


def _is_predicated(verb: Word) -> bool:
    subject = verb.child("nsubj")
    presents = subject is not None and subject.lower in {"this", "that", "these", "those", "what"}
    return not (verb.child("expl") or presents)


@remembered
def prominence(head: Word) -> float:
    """Return how far a phrase's place in its sentence makes it what the sentence is about."""
    word = head.head if head.head and head.dep == "appos" else counter_of(head) or head
    weight = _of_role(word.first_conjunct())
    if head.child("relcl"):
        # What a clause has been spent on is in mind, whatever its role.
        weight = max(weight, PROMINENCE["dobj"])
    if any(above.dep in {"relcl", "acl", "advcl", "pcomp"} for above in word.ancestors()):
        weight *= IN_SUBORDINATE_CLAUSE
    return weight


def _of_role(head: Word) -> float:
    preposition = head.head if head.dep == "pobj" else None
    host = preposition.head if preposition else None
    if preposition is None or host is None:
        return PROMINENCE.get(head.dep, OTHER_ROLE)
    # "The size of the park" is as much about the park, as is "tell me about the park".
    is_aspect = preposition.lower == "of" and host.dep in SUBJECTS and _is_abstract(host)
    if is_aspect or preposition.lower == "about":
        return PROMINENCE["dobj"]
    return PROMINENCE["pobj"] * (IN_NOUN_PHRASE if host.pos in NOUNS else 1)


def _is_abstract(head: Word) -> bool:
    return head.pos == "NOUN" and not head.is_a(*nouns.CONCRETE_SORTS, "named_noun")


def counter_of(head: Word) -> Word | None:
    """Return "lot" for the guests of "a lot of guests", whom the whole phrase is about."""
    of = head.head
    counter = of.head if of and of.lower == "of" and head.dep == "pobj" else None
    if counter is None or counter.lower == "one" or not nouns.is_plural(head):
        return None
    return counter if counter.pos == "NUM" or counter.is_a("counting_word", "plural_word") else None


@remembered
def _spelling(head: Word) -> frozenset[str]:
    """Return the words that tell a phrase's referent from others."""
    if head.pos == "PROPN":
        words = [word for word in names.name_words(head) if not word.is_a("person_title")]
    else:
        words = head.dependents("amod", "compound", "poss", "nummod")
    return frozenset(word.lower for word in (head, *words))


def apposed_name(head: Word) -> Word | None:
    """Return the name in "my aunt, Ida"."""
    name = head.child("appos")
    if name is None or head.pos != "NOUN" or nouns.is_plural(head):
        return None
    return name if names.is_name(name) else None


def _fit(head: Word) -> Fit:
    if head.pos == "PROPN":
        return _fit_of_name(head)
    if nouns.is_plural(head):
        sentient = head.is_a(names.PERSON, names.ORGANISATION, "animal_noun")
        return PEOPLE if sentient or _may_be_a_person(head) else THINGS
    if head.pos != "NOUN":
        return THING if head.lower.endswith("thing") else ANYONE
    # A bill is no man, though Bill is.
    is_word = (
        head.text.islower()
        and head.is_a(*names.GIVEN_NAMES)
        and morphology.parts_of_speech(head.lower)
    )
    if (gendered := _gender(head)) and not (is_word and not head.is_a(names.PERSON)):
        return gendered
    if head.is_a(names.PERSON):
        return PERSON if nouns.is_specific(head) else ANYONE
    return _fit_of_noun(head)


def _fit_of_noun(head: Word) -> Fit:
    if head.is_a(names.ORGANISATION, "collective_noun"):
        return GROUP
    if head.lower == "one":
        return UNKNOWN_NAME
    if head.is_a("animal_noun"):
        return ANIMAL
    return PERHAPS_A_PERSON if _may_be_a_person(head) else THING


def _may_be_a_person(head: Word) -> bool:
    agentive = head.lemma.endswith((*head.lexicon.words("person_suffix"),))
    return (agentive or has_a_mind(head)) and nouns.may_be_who(head)


def _fit_of_name(head: Word) -> Fit:
    sorts, words = names.name_sorts(head), names.name_words(head)
    if nouns.is_plural(head) and names.PLACE not in sorts:
        return PEOPLE
    if _is_where(head) and not words[0].is_a("person_title", *names.GIVEN_NAMES):
        return THING
    noun = head.head if head.dep == "appos" else None
    if noun and noun.is_a(names.PERSON) and not head.text.isupper():
        return _gender(noun) or _gender(words[0]) or NAMED_PERSON
    if names.PERSON in sorts or (not sorts and head.is_a(names.PERSON)):
        return next(filter(None, map(_gender, words[:-1] or words)), NAMED_PERSON)
    if names.PLACE in sorts:
        return THING
    if sorts or head.is_a(names.ORGANISATION) or names.is_impersonal(head):
        return GROUP
    if head.entity == "PERSON" or has_a_mind(head):
        return NAMED_PERSON if head.entity == "PERSON" else NAMED_AGENT
    return UNKNOWN_NAME if head.dep != "pobj" or not head.entity else PERHAPS_A_PERSON


def _is_where(head: Word) -> bool:
    """Tell "in Vardo" and "the village of Vardo"."""
    preposition = head.head if head.dep == "pobj" else None
    named = preposition and preposition.head and preposition.head.is_a("named_noun")
    return preposition is not None and preposition.lower == ("of" if named else "in")


def _gender(word: Word) -> Fit | None:
    return MAN if word.is_a("masculine_word") else WOMAN if word.is_a("feminine_word") else None


def has_a_mind(head: Word) -> bool:
    """Tell whether the phrase is the subject of a verb such as "say" or "want"."""
    return head.dep == "nsubj" and head.head is not None and head.head.is_a("sentient_verb")
