"""Finds a word's place on a scale, and whether its clause denies that the place is reached."""

from dataclasses import dataclass
from typing import Literal

from presup.english.syntax import nouns, verbs
from presup.english.syntax.numerals import read_number
from presup.english.syntax.tree import NOUNS, SUBJECTS, Word, remembered
from presup.lexicon.words import Lexicon

Sort = Literal["quantifier", "adverb", "connective", "modal", "numeral", "adjective", "verb"]
TABLES: dict[Sort, str] = {"adjective": "adjective_scales", "verb": "verb_scales"}
ARGUMENTS = frozenset({*SUBJECTS, "dobj", "attr", "acomp", "dative", "pobj", "oprd"})


@dataclass(frozen=True)
class Scalar:
    """A term as the scales list it, in the clause that `verb` heads.

    `spelling` holds the words that say the term, and those that deny it if it is `denied`.
    """

    sort: Sort
    term: str
    word: Word
    verb: Word
    spelling: frozenset[Word]
    denied: bool = False
    in_subject: bool = False

    @property
    def stronger(self) -> tuple[str, ...]:
        """The terms just above this one."""
        return stronger(self.sort, self.term, self.word.lexicon)

    @property
    def weaker(self) -> tuple[str, ...]:
        """The terms just below this one. "Not three" suggests no number."""
        if self.sort == "numeral":
            return ()
        found = self.word.lexicon.inverse(TABLES.get(self.sort, "scales")).get(self.term, ())
        # "Not all" suggests some, and says nothing for most.
        return found if self.sort in TABLES else found[:1]


def stronger(sort: Sort, term: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Return the terms just above one."""
    if sort == "numeral":
        return (str(int(term) + 1),)
    return lexicon.tables[TABLES.get(sort, "scales")].get(term, ())


@remembered
def read_scalar(word: Word) -> Scalar | None:
    """Return the word as a term of a scale, if it is used as one."""
    for read in (_quantifier, _numeral, _connective, _modal, _adverb, _adjective, _verb):
        if found := read(word):
            return found
    return None


def _listed(spelt: str, sort: Sort, lexicon: Lexicon) -> str | None:
    table = TABLES.get(sort, "scales")
    term = lexicon.lookup("scalar_variants", spelt) or lexicon.lookup("scalar_denials", spelt)
    term = term or spelt
    return term if term in lexicon.tables[table] or term in lexicon.inverse(table) else None


def _in_clause(sort: Sort, term: str, word: Word, verb: Word, *others: Word) -> Scalar:
    """Place a term that its verb's negation has in its scope."""
    negations = [*verbs.negators(verb), *(w for w in verb.dependents("neg") if w is not word)]
    is_denial = word.lower in word.lexicon.tables["scalar_denials"]
    denied = is_denial != bool(negations)
    return Scalar(sort, term, word, verb, frozenset({word, *others, *negations}), denied)


def _in_argument(sort: Sort, term: str, word: Word, head: Word, *others: Word) -> Scalar | None:
    """Place a term within a subject, which its verb's negation does not reach, or an object."""
    holder = head.head if head.dep == "pobj" else head
    verb = holder.head if holder else None
    if head.dep not in ARGUMENTS or verb is None or not verbs.is_verb(verb):
        return None
    if head.dep not in SUBJECTS:
        return _in_clause(sort, term, word, verb, *others)
    first = head.sentence.at(min(each.index for each in (word, *others)) - 1)
    negations = [first] if first and first.is_a("negator") else []
    denied = bool(negations) or word.lower in word.lexicon.tables["scalar_denials"]
    return Scalar(sort, term, word, verb, frozenset({word, *others, *negations}), denied, True)


def _quantifier(word: Word) -> Scalar | None:
    term = _listed(word.lower, "quantifier", word.lexicon)
    if term is None or not (word.is_a("proportional_word") or term == "some"):
        return None
    head = word.head if word.dep in {"det", "predet", "amod"} else word
    return _in_argument("quantifier", term, word, head) if head else None


def _numeral(word: Word) -> Scalar | None:
    noun = word.head
    if word.dep != "nummod" or noun is None or noun.pos not in NOUNS or noun.child("det", "poss"):
        return None
    spelling = word.subtree()
    number = number_of(spelling)
    is_measure = nouns.is_time(noun) or noun.is_a("measure_noun")
    if number is None or noun.child("advmod", "predet") or (is_measure and noun.dep == "pobj"):
        return None
    return _in_argument("numeral", str(number), word, noun, *spelling)


def number_of(words: list[Word]) -> int | None:
    """Read "two hundred and six". Any other word, such as "about" or "exactly", gives nothing."""
    if not words or any(map(nouns.is_year, words)):
        return None
    found = read_number([word.lower for word in words], 0, words[0].lexicon)
    is_whole = found and found[1] == len(words) and found[0].is_integer()
    return int(found[0]) or None if found and is_whole else None


def _connective(word: Word) -> Scalar | None:
    first = word.head
    if word.dep != "cc" or first is None or verbs.is_verb(first) or len(first.conjuncts()) != 1:
        return None
    term = _listed(word.lower, "connective", word.lexicon)
    pairing = [each for each in word.sentence.words if each.is_a("correlative")]
    found = _in_argument("connective", term, word, first, *pairing) if term else None
    if found is None or term != "and":
        return found
    both = next((each for each in pairing if each.lower == "both"), None)
    if both and both.previous and both.previous.is_a("negator"):
        return _in_clause("connective", "and", word, found.verb, both, both.previous)
    # Without "both", "did not invite Ann and Bo" may mean neither.
    return None if found.denied and not both else found


def _modal(word: Word) -> Scalar | None:
    lexicon, action = word.lexicon, word.child("xcomp")
    if action and verbs.is_infinitive(action) and not word.child("dobj"):
        term = _listed(f"{word.lemma} to", "modal", lexicon)
        return _in_clause("modal", term, word, word) if term else None
    modal = lexicon.lookup("modals", word.lower)
    term = _listed(modal, "modal", lexicon) if modal else None
    if (
        term is None
        or word.dep != "aux"
        or word.head is None
        or verbs.read_group(word.head).perfect
    ):
        return None
    found = _in_clause("modal", term, word, word.head)
    # "Must not" is "cannot", and not "need not".
    return (
        _in_clause("modal", found.weaker[0], word, word.head)
        if found.denied and found.weaker
        else found
    )


def _adverb(word: Word) -> Scalar | None:
    verb = word.head
    if word.pos != "ADV" or word.child("advmod") or verb is None or word.is_a("proportional_word"):
        return None
    verb = verb.head if verb.dep == "acomp" and verb.head else verb
    term = _listed(word.lower, "adverb", word.lexicon) if verbs.is_verb(verb) else None
    if term is None or any(negator.index > word.index for negator in verbs.negators(verb)):
        return None
    return _in_clause("adverb", term, word, verb)


def _adjective(word: Word) -> Scalar | None:
    verb = word.head
    if word.dep != "acomp" or verb is None or word.child("advmod", "conj", "prep", "npadvmod"):
        return None
    term = _listed(word.lower, "adjective", word.lexicon)
    return _in_clause("adjective", term, word, verb) if term and verbs.is_verb(verb) else None


def _verb(word: Word) -> Scalar | None:
    if not verbs.is_verb(word) or word.child("prt"):
        return None
    for preposition in (w for w in word.dependents("prep", "dative") if w is word.next):
        if term := _listed(f"{word.lemma} {preposition.lower}", "verb", word.lexicon):
            return _in_clause("verb", term, word, word, preposition)
    term = _listed(word.lemma, "verb", word.lexicon)
    return _in_clause("verb", term, word, word) if term else None
