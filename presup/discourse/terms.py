"""A noun phrase or predicate, reduced to what is needed to compare it with another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from presup.discourse.referents import MODIFIERS, Referent, referent_of
from presup.discourse.stems import Stems, stem, stems
from presup.discourse.value_reader import find_values
from presup.discourse.values import Date, Value
from presup.english.syntax import nouns
from presup.english.syntax.tree import Word, remembered
from presup.english.wording.clause import Token
from presup.lexicon.words import Lexicon

Reference = Literal["definite", "name", "indefinite", "anything", "pronoun", "quantified", "value"]
# Marks the stem of a party who has no name, so that no word can be taken for it.
PARTY = "@"


@dataclass(frozen=True)
class Term:
    """`head` and `words` are stems, with each pronoun that is resolved replaced by its referent's.

    The reference "pronoun" is for one that is not resolved, and `pronoun` says how any was spoken.
    `excluded` marks "someone other than X", where the rest describes X.
    """

    head: str
    words: Stems
    reference: Reference
    value: Value | None = None
    plural: bool = False
    negative: bool = False
    excluded: bool = False
    pronoun: str | None = None
    mention: Word | None = field(default=None, compare=False, repr=False)

    @property
    def referent(self) -> Referent | None:
        return referent_of(self.mention) if self.mention else None

    @property
    def known(self) -> Stems:
        """Its words, and those of the earlier phrase that a description picks up."""
        referent = self.referent if self.reference == "definite" else None
        if isinstance(referent, Word) and referent is not self.mention:
            return self.words | _core(referent).words
        return self.words

    @property
    def is_specific(self) -> bool:
        return self.reference in {"definite", "name", "pronoun"}

    @property
    def is_mass(self) -> bool:
        """Whether it is a bare singular, such as "coffee", which speaks of all of its kind."""
        return self.mention is not None and self.mention.child("det", "nummod") is None


ANYTHING = Term("", frozenset(), "anything")


def noun_term(noun: str) -> Term:
    """Return the term for "a" followed by this noun."""
    return Term(noun, frozenset({noun}), "indefinite")


def term_of(head: Word) -> Term:
    """Return the term for a noun with the words before it, or for a pronoun's referent."""
    return _pronoun_term(head) if nouns.pronoun(head) else _core(head)


def content_of(tokens: Iterable[Token], lexicon: Lexicon) -> Stems:
    """Return the stems that carry content, with its referent's in the place of a pronoun."""
    plain: list[str] = []
    referred: set[str] = set()
    for token in tokens:
        if token.word and nouns.pronoun(token.word):
            referred |= _pronoun_term(token.word).words
        else:
            plain.append(token.text)
    return stems(plain, lexicon) | referred


def party_term(name: str, lexicon: Lexicon) -> Term:
    """Return the term for a speaker or a hearer."""
    is_role = name in lexicon.tables["addressees"] or " of " in name
    words = [PARTY + name] if is_role else [stem(x.rstrip("."), lexicon) for x in name.split()]
    return Term(words[-1] if words else PARTY, frozenset(words), "name")


@remembered
def _pronoun_term(pronoun: Word) -> Term:
    row, referent = nouns.pronoun(pronoun) or "", referent_of(pronoun)
    if isinstance(referent, str):
        term = party_term(referent, pronoun.lexicon)
    elif nouns.pronoun(referent):
        row = nouns.pronoun(referent) or row
        term = Term(row, frozenset({row}), "pronoun")
    else:
        term = _core(referent)
        term = replace(term, reference="name" if term.reference == "name" else "definite")
    plural = term.plural or row in {"we", "they"}
    return replace(term, plural=plural, negative=False, pronoun=row, mention=pronoun)


@remembered
def _core(head: Word) -> Term:
    def is_apart(word: Word) -> bool:
        is_kept = word.dep in {*MODIFIERS, "det", "poss", "conj"} or word.lower == "of"
        return word.is_punctuation or (word.head is head and not is_kept)

    words = head.subtree(is_apart)
    tokens = [Token(w.text, None if _may_lead_back(w) else w) for w in words]
    return read_term(tokens, head, head.lexicon)


def _may_lead_back(word: Word) -> bool:
    """Tell a pronoun that stands for a phrase of the text, which may be the one that holds it."""
    return nouns.pronoun(word) is not None and isinstance(referent_of(word), Word)


def read_term(tokens: Sequence[Token], head: Word | None, lexicon: Lexicon) -> Term:
    """Reduce a phrase, whose first words may come from a template and not from the text."""
    marker = lexicon.wording("alternative").split()
    if [token.text.lower() for token in tokens[1 : 1 + len(marker)]] == marker:
        rest = tokens[1 + len(marker) :]
        if rest:
            return replace(read_term(rest, top_word(rest), lexicon), excluded=True)
    if head and len(tokens) == 1 and tokens[0].word is head and nouns.pronoun(head):
        return _pronoun_term(head)
    value, tokens = _take_value(tokens, lexicon)
    words = content_of(tokens, lexicon)
    if value and not words:
        return Term("", words, "value", value)
    if value and not any(token.word is head for token in tokens):
        head = top_word([token for token in tokens if token.text != "of"])
    first = tokens[0].text.lower()
    negative = lexicon.has("negative_word", first)
    if _is_vague(tokens, lexicon):
        described = [x for x in tokens if not lexicon.has("placeholder", x.text.lower())]
        return Term("", content_of(described, lexicon), "anything", value, negative=negative)
    own = next((token.text for token in tokens if head and token.word is head), tokens[-1].text)
    return Term(
        stem(own, lexicon),
        words - {first} if negative else words,
        _reference(first, head, lexicon),
        value,
        plural=bool(head and nouns.is_plural(head)),
        negative=negative,
        mention=head,
    )


def top_word(tokens: Sequence[Token]) -> Word | None:
    """Return the first word of the text, among the tokens, that depends on none of the others."""
    words = dict.fromkeys(token.word for token in tokens if token.word)
    return next((word for word in words if word.head not in words), None)


def _take_value(tokens: Sequence[Token], lexicon: Lexicon) -> tuple[Value | None, Sequence[Token]]:
    """Take out the amount or date that the phrase is, or that comes before its noun."""
    for value, start, end in find_values(tokens, lexicon)[:1]:
        before = [token.word for token in tokens[:start] if token.word]
        if not any(word.pos in {"VERB", "ADP", "AUX"} and word.dep != "amod" for word in before):
            is_named = isinstance(value, Date) and any(w.pos == "PROPN" for w in before[-1:])
            return (None, tokens) if is_named else (value, [*tokens[:start], *tokens[end:]])
    return None, tokens


def _is_vague(tokens: Sequence[Token], lexicon: Lexicon) -> bool:
    """Tell "no one" and "someone tall" from "no car" and "one car"."""
    texts = [token.text.lower() for token in tokens]
    if lexicon.has("indefinite_pronoun", texts[0]):
        return True
    return texts != ["no"] and all(lexicon.has("placeholder", text) for text in texts)


def _reference(first: str, head: Word | None, lexicon: Lexicon) -> Reference:
    if lexicon.has("proportional_word", first):
        return "quantified"
    if head and head.pos == "PROPN":
        return "name"
    specific = lexicon.has("definite_determiner", first) or bool(head and head.child("poss"))
    return "definite" if specific and first not in {"a", "an"} else "indefinite"
