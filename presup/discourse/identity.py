"""The one comparison of two terms: whether they are one thing, or one is a case of the other."""

from dataclasses import dataclass, replace

from presup.discourse import pronouns, values
from presup.discourse.links import kinds, links, synonyms
from presup.discourse.stems import Stems
from presup.discourse.terms import Term, term_of
from presup.discourse.values import Quantity
from presup.english.syntax import names
from presup.english.syntax.tree import Word
from presup.lexicon.words import Lexicon

# How many sentences apart two like pronouns, neither resolved, still mean the same.
THING_REACH, PERSON_REACH = 3, 12
# How many of an open pronoun's likeliest referents it may be taken for.
GUESSES = 3
PEOPLE = frozenset({"he", "she"})


@dataclass(frozen=True)
class Identity:
    """How terms are matched.

    A hearer takes an open pronoun for whatever makes the speaker's words hang together. But to
    find a conflict, the match must be `sure`.
    """

    lexicon: Lexicon
    sure: bool = False

    def covers(self, narrow: Term, broad: Term, around: Stems = frozenset()) -> bool:
        """Tell whether what is true of the narrow term is thereby true of the broad one.

        The broad one's modifiers may be among the words `around` the narrow one.
        """
        if broad.excluded:
            named = replace(broad, excluded=False)
            if narrow.excluded:
                return self.covers(replace(narrow, excluded=False), named)
            return narrow.reference != "anything" and not Identity(self.lexicon).covers(
                narrow, named
            )
        if not _fits_value(narrow, broad):
            return False
        if broad.reference in {"anything", "value"}:
            return self.has_words(narrow.known | around, broad.words)
        if narrow.excluded or narrow.reference in {"anything", "value"}:
            return False
        if "pronoun" in (narrow.reference, broad.reference):
            return self._covers_with_pronoun(narrow, broad, around)
        if "quantified" in (narrow.reference, broad.reference):
            return narrow.words == broad.words
        if narrow.is_specific and broad.is_specific:
            if {narrow.pronoun, broad.pronoun} == {"i", "we"}:
                return False
            if narrow.mention and narrow.referent == broad.referent and _is_plain(broad):
                return True
        if narrow.reference == broad.reference == "name":
            return self._are_one_name(narrow, broad)
        return self._describes(narrow, broad, around)

    def has_words(self, said: Stems, wanted: Stems) -> bool:
        """Tell whether each wanted stem, or one that means it, is among those said."""
        missing = wanted - said
        if not self.sure:
            missing = frozenset(x for x in missing if x not in self.lexicon.tables["pronouns"])
        return all(not said.isdisjoint(synonyms(word, self.lexicon)) for word in missing)

    def _describes(self, narrow: Term, broad: Term, around: Stems) -> bool:
        lexicon, known = self.lexicon, narrow.known
        heads = {narrow.head}
        if isinstance(narrow.referent, Word) and narrow.reference == "definite":
            heads.add(term_of(narrow.referent).head)
        # The parser may take another word of the same phrase for its head.
        if broad.head not in heads and narrow.words != broad.words:
            general = {
                x
                for head in heads
                for x in (*kinds(head, lexicon), *links("same_as", head, lexicon, "a"))
            }
            if broad.head not in general or (narrow.reference == "name" and len(known) == 1):
                return False
        if not self.has_words(known | around, broad.words - {broad.head}):
            return False
        if any(lexicon.has("unrealising_word", word) for word in narrow.words - broad.words):
            return False
        if not (self.sure and broad.reference == "definite"):
            return True
        if narrow.reference == "indefinite" and not narrow.plural:
            return narrow.mention is broad.referent or narrow.words > {narrow.head}
        # After "the Basic plan", "the plan" is not the Team plan.
        return broad.known <= known or known <= broad.known

    def _covers_with_pronoun(self, narrow: Term, broad: Term, around: Stems) -> bool:
        if narrow.pronoun == broad.pronoun and narrow.mention and broad.mention:
            return self._are_one_pronoun(narrow.mention, broad.mention, narrow.pronoun in PEOPLE)
        if self.sure:
            return _echoes(narrow, broad) or _echoes(broad, narrow)
        if narrow.reference == "pronoun":
            return any(self.covers(guess, broad, around) for guess in _guesses(narrow))
        return any(self.covers(narrow, guess) for guess in _guesses(broad))

    def _are_one_pronoun(self, one: Word, other: Word, is_person: bool) -> bool:
        first, second = sorted((one, other), key=_place)
        distance = second.sentence.position - first.sentence.position
        if distance > (PERSON_REACH if is_person else THING_REACH):
            return False
        # Whatever has been named in between may be what the second one means.
        rivals = pronouns.candidates(second) if self.sure else []
        return not any(_place(rival) > _place(first) for rival in rivals[:1])

    def _are_one_name(self, narrow: Term, broad: Term) -> bool:
        titles = [term.words - self._proper(term) for term in (narrow, broad)]
        genders = {
            gender
            for gender in ("masculine_word", "feminine_word")
            if any(self.lexicon.has(gender, word.rstrip(".")) for part in titles for word in part)
        }
        shorter, longer = sorted((narrow, broad), key=lambda term: len(self._proper(term)))
        if len(genders) > 1 or not self._proper(shorter) <= self._proper(longer):
            return False
        if self._proper(shorter) == self._proper(longer):
            return True
        # Ann Roe is Ann and is Roe, but West Virginia is not Virginia, nor Ann's Bo Ann.
        named = longer.referent
        if not isinstance(named, Word):
            return True
        if not shorter.words & {term_of(word).head for word in names.name_words(named)}:
            return False
        is_person = names.PERSON in names.name_sorts(named) or named.entity == "PERSON"
        return is_person or (longer is narrow and not self.sure and broad.head == narrow.head)

    def _proper(self, name: Term) -> Stems:
        classes = ("person_title", "abbreviated_title", "name_suffix")
        own = (
            w for w in name.words if not any(self.lexicon.has(c, w.rstrip(".")) for c in classes)
        )
        return frozenset(own) or name.words


def _is_plain(term: Term) -> bool:
    """Tell whether a term only picks its referent out, and joins nothing else to it."""
    return term.mention is None or term.pronoun is not None or not term.mention.child("conj")


def _place(word: Word) -> tuple[int, int]:
    return word.sentence.position, word.index


def _echoes(pronoun: Term, phrase: Term) -> bool:
    """Tell "I never opened it" after "you opened the valve", where all else is said again too."""
    word, named = pronoun.mention, phrase.mention
    if pronoun.reference != "pronoun" or word is None or named is None:
        return False
    is_reply = named.sentence is word.sentence.previous
    return is_reply and named in pronouns.candidates(word)[:GUESSES]


def _guesses(pronoun: Term) -> list[Term]:
    likeliest = pronouns.candidates(pronoun.mention)[:GUESSES] if pronoun.mention else []
    return [replace(term_of(head), negative=False) for head in likeliest]


def _fits_value(narrow: Term, broad: Term) -> bool:
    wanted, given = broad.value, narrow.value
    if wanted is None:
        return True
    if not isinstance(wanted, Quantity) or wanted.dimension or broad.reference == "value":
        return given is not None and values.implies(given, wanted)
    least = 1 + narrow.plural
    count = given if isinstance(given, Quantity) else Quantity(least, least)
    return values.implies(count if wanted.low == 0 else count.or_more(), wanted.or_more())


def may_corefer(one: Word | None, other: Word | None) -> bool:
    """Tell whether two noun phrases of the text can be taken for the same thing."""
    if one is None or other is None:
        return False
    match, first, second = Identity(one.lexicon), term_of(one), term_of(other)
    return one is other or match.covers(first, second) or match.covers(second, first)
