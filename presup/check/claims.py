"""A premise, and the words by which evidence for it is looked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from presup.discourse import pronouns
from presup.discourse.commitments import commitments_under
from presup.discourse.links import is_phrasal_verb
from presup.discourse.propositions import Proposition
from presup.discourse.referents import referent_of
from presup.discourse.stems import Stems, stems
from presup.discourse.terms import content_of
from presup.discourse.value_reader import find_values
from presup.discourse.values import Value
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import morphology, nouns
from presup.english.syntax.tree import Sentence, Word
from presup.english.wording.clause import Token
from presup.lexicon.words import Lexicon
from presup.types import Span

CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X", "PRON"})


class Cue(NamedTuple):
    """A stem that evidence for a claim should have, and the word that asks for it."""

    stem: str
    word: Word
    is_name: bool


@dataclass(frozen=True)
class Claim:
    """A premise. One that is `optional` matters only if it is contradicted.

    `asked` is the wh-question whose own premise it is, if there is one.
    """

    text: str
    span: Span
    words: Sequence[Word]
    proposition: Proposition | None
    verb: Word | None = None
    optional: bool = False
    is_existential: bool = False
    asked: Sentence | None = None

    @property
    def lexicon(self) -> Lexicon:
        return self.words[0].lexicon

    @cached_property
    def setting(self) -> Stems:
        """The stems of its whole sentence, which says which case is meant."""
        return content_of([Token(x.text, x) for x in self.words[0].sentence.words], self.lexicon)

    @property
    def negated(self) -> bool:
        return self.proposition.negated if self.proposition else False

    @cached_property
    def values(self) -> list[Value]:
        return [value for value, _ in self._valued]

    @cached_property
    def _valued(self) -> list[tuple[Value, Sequence[Word]]]:
        words = sorted(self.words, key=lambda word: word.index)
        spelt = find_values([Token(word.text, word) for word in words], words[0].lexicon)
        return [(value, words[start:end]) for value, start, end in spelt]

    @cached_property
    def cues(self) -> list[Cue]:
        """Its telling stems, apart from those of its values and of what is asked for."""
        valued = {word for _, words in self._valued for word in words}
        words = [word for word in self.words if word not in valued and _is_telling(word)]
        return list({cue.stem: cue for word in words for cue in _cues(word)}.values())

    @cached_property
    def stems(self) -> Stems:
        return frozenset(cue.stem for cue in self.cues)

    @property
    def size(self) -> int:
        """How many things it says. A name is one, however many words it has."""
        parts = {
            x.word.head if x.is_name and x.word.dep == "compound" else x.word for x in self.cues
        }
        return len(parts) + len(self.values)

    def consequences(self) -> Iterator["Claim"]:
        """Yield what it settles: to stop selling is not to sell, and to pay a fee there is one."""
        theme = self.verb.child("dobj") if self.verb and not self.negated else None
        if theme and theme in self.words and nouns.is_indefinite(theme) and theme.pos == "NOUN":
            words = [theme, *theme.dependents("compound", "amod")]
            thing = replace(self, words=words, proposition=None, verb=None, is_existential=True)
            yield from [thing] if thing.cues else []
        inner = self.verb.child("xcomp") if self.verb else None
        if self.verb and inner and self.verb.is_a("cessation_verb", "implicative_verb"):
            words = [word for word in self.words if word is not self.verb]
            for each in commitments_under(Standpoint(self.verb, 1)):
                if each.source is inner:
                    yield replace(self, words=words, proposition=each.proposition, verb=inner)


def _is_telling(word: Word) -> bool:
    is_state = word.dep in {"prt", "acomp"} or (word.dep, word.pos) == ("advmod", "ADP")
    is_state = is_state and not (word.head and _phrasal(word.head))
    if not (word.pos in CONTENT or is_state) or word.tag.startswith("W"):
        return False
    if word.pos != "PROPN" and word.is_a("framing_word", "discourse_adverb", "placeholder"):
        return bool(word.pos == "VERB" and _phrasal(word))
    empty = ("having_verb", "time_adverb", "negative_adverb", "earlier_adverb")
    if word.pos in {"VERB", "ADV"} and word.is_a(*empty):
        return False
    # The passage gives the answer, and need not say what sort of thing that is.
    is_asked_for = word.pos != "VERB" and any(x.is_a("question_word") for x in word.children)
    return not is_asked_for and not (
        word.head and word.pos == "ADV" and word.previous is word.head and _phrasal(word.head)
    )


def _phrasal(verb: Word) -> str | None:
    """Return "go up" for the verb of "went up"."""
    particle = verb.next if verb.pos == "VERB" else None
    if particle is None or particle.head is not verb or particle.dep not in {"prt", "advmod"}:
        return None
    phrase = f"{verb.lemma} {particle.lower}"
    return phrase if is_phrasal_verb(phrase, verb.lexicon) else None


def _cues(word: Word) -> Iterator[Cue]:
    named = _meant(word) if nouns.pronoun(word) else word
    if named is None:
        return
    # A pronoun asks for the words of its referent.
    modifiers = named.dependents("compound", "amod", "nummod") if named is not word else []
    for each in (*modifiers, named):
        for spelt in [phrase] if (phrase := _phrasal(each)) else stems([each.text], word.lexicon):
            is_unknown = each.pos != "VERB" and not morphology.parts_of_speech(spelt)
            is_capital = each.text[0].isupper() and (each.index > 0 or each.pos == "PROPN")
            yield Cue(spelt, word, is_unknown or is_capital)


def _meant(pronoun: Word) -> Word | None:
    """Return a pronoun's referent. In a follow-up, the likeliest is better than none."""
    referent = referent_of(pronoun)
    if referent is pronoun:
        return next(iter(pronouns.candidates(pronoun)), None)
    return referent if isinstance(referent, Word) else None
