"""A noun phrase or predicate, reduced to what is needed to compare it with another."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from presup.english.syntax import morphology, nouns
from presup.english.syntax.tree import Word
from presup.english.wording import anaphora
from presup.english.wording.clause import Token
from presup.lexicon.words import Lexicon

Reference = Literal["definite", "name", "indefinite", "anything", "pronoun", "quantified"]
Bound = Literal["exactly", "at least"]
NEGATION = "not"


@dataclass(frozen=True)
class Term:
    """`head` and `words` are stems. A pronoun's `words` are those of its possible referents.

    `excluded` marks "someone other than X", where the rest describes X.
    """

    head: str
    words: frozenset[str]
    reference: Reference
    count: int | None = None
    bound: Bound = "at least"
    plural: bool = False
    negative: bool = False
    excluded: bool = False


ANYTHING = Term("", frozenset(), "anything")


def stem(text: str, lexicon: Lexicon) -> str:
    """Return one form for all inflections and listed synonyms, whatever the tagger made of them."""
    known = lexicon.derived.setdefault("stems", {})
    if (found := known.get(text)) is None:
        if len(known) >= morphology.CACHE_SIZE:
            known.clear()
        found = known[text] = (_stem(text.lower(), lexicon),)
    return found[0]


def _stem(lower: str, lexicon: Lexicon) -> str:
    if lexicon.has("negator", lower) or lower == "never":
        return NEGATION
    if row := lexicon.lookup("pronoun_forms", lower):
        return row
    listed = lexicon.tables["auxiliaries"].get(lower)
    lemma = listed[0] if listed else lexicon.lookup("modals", lower) or morphology.base_form(lower)
    return lexicon.inverse("same_as").get(lemma, (lemma,))[0]


def stems(tokens: Iterable[Token], lexicon: Lexicon) -> frozenset[str]:
    """Return the stems of the words that carry content."""
    found = [stem(token.text, lexicon) for token in tokens if token.text[0].isalnum()]
    # A closing "before" gives the time, wherever the parser has hung it.
    if found and lexicon.has("earlier_adverb", found[-1]):
        found.pop()
    return frozenset(each for each in found if not lexicon.has("contentless_word", each))


def noun_term(noun: str) -> Term:
    """Return the term for "a" followed by this noun."""
    return Term(noun, frozenset({noun}), "indefinite")


def read_term(tokens: list[Token], head: Word | None, lexicon: Lexicon) -> Term:
    """Reduce a phrase, whose first words may come from a template and not from the text."""
    texts = [token.text.lower() for token in tokens]
    marker = lexicon.wording("alternative").split()
    if texts[1 : 1 + len(marker)] == marker:
        rest = tokens[1 + len(marker) :]
        used = [token.word for token in rest if token.word]
        top = next((word for word in used if word.head not in used), None)
        return replace(read_term(rest, top, lexicon), excluded=True)
    count, bound, tokens = _counted(tokens, head, lexicon)
    if head and count and head.lower in lexicon.tables["vague_numbers"]:
        head = nouns.partitive(head)
    first = tokens[0].text.lower()
    negative = lexicon.has("negative_word", first)
    words = stems(tokens[negative:] if first in {"no", "neither"} else tokens, lexicon)
    if lexicon.has("placeholder", first) and (
        (first != "no" and len(tokens) == 1) or _is_vague(tokens, lexicon)
    ):
        rest_words = frozenset(
            w for w in stems(tokens[1:], lexicon) if not lexicon.has("placeholder", w)
        )
        return Term("", rest_words, "anything", count, bound, negative=negative)
    if head and nouns.pronoun(head) and len(tokens) == 1:
        referents = (stem(word.text, lexicon) for word in anaphora.candidates(head))
        return Term(stem(head.text, lexicon), frozenset(referents), "pronoun")
    own = next((token.text for token in tokens if token.word is head), tokens[-1].text)
    plural = bool(head and nouns.is_plural(head))
    return Term(
        stem(own, lexicon), words, _reference(first, head, lexicon), count, bound, plural, negative
    )


def _is_vague(tokens: list[Token], lexicon: Lexicon) -> bool:
    """Tell "no one" and "someone tall" from "no car" and "one car"."""
    if lexicon.has("indefinite_pronoun", tokens[0].text.lower()):
        return True
    return all(lexicon.has("placeholder", token.text.lower()) for token in tokens)


def _reference(first: str, head: Word | None, lexicon: Lexicon) -> Reference:
    if lexicon.has("proportional_word", first):
        return "quantified"
    if head and head.pos == "PROPN":
        return "name"
    specific = lexicon.has("definite_determiner", first) or bool(head and head.child("poss"))
    return "definite" if specific and first not in {"a", "an"} else "indefinite"


def _counted(
    tokens: list[Token], head: Word | None, lexicon: Lexicon
) -> tuple[int | None, Bound, list[Token]]:
    """Take a leading "exactly two" or "more than one" off the phrase."""
    texts = [token.text.lower() for token in tokens]
    if (
        texts[1:2] == ["of"]
        and len(texts) > 2
        and (least := lexicon.lookup("vague_numbers", texts[0]))
    ):
        return int(least), "at least", tokens[2:]
    for length in (2, 1, 0):
        qualifier = (
            lexicon.lookup("count_qualifiers", " ".join(texts[:length])) if length else "plain"
        )
        if qualifier is None or len(texts) <= length + 1:
            continue
        number = lexicon.lookup("numbers", texts[length]) or texts[length]
        if (
            number.isdecimal()
            and len(number) < 4
            and (head is None or tokens[length].word is not head)
        ):
            bound: Bound = "exactly" if qualifier == "exactly" else "at least"
            return int(number) + (qualifier == "above"), bound, tokens[length + 1 :]
    return None, "at least", tokens
