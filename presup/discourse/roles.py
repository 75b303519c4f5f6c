"""Cuts the words that depend on a verb or a noun into roles."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from presup.discourse.propositions import UNANALYSED, Role
from presup.discourse.terms import Term, content_of, read_term, top_word
from presup.discourse.value_reader import find_values
from presup.english.syntax import verbs
from presup.english.syntax.tree import Word
from presup.english.wording.clause import Phrase, Token
from presup.lexicon.words import Lexicon

PREPOSITIONS = frozenset({"prep", "agent", "dative"})
CLAUSES = frozenset({"ccomp", "xcomp", "advcl", "csubj", "cleft", "quote", "pcomp"})


def read_roles(phrases: Sequence[Phrase], lexicon: Lexicon) -> list[tuple[Role, Phrase]]:
    """Return each role, with the phrase that it starts in. No cut goes through a value."""
    tokens = [token for phrase in phrases for token in phrase.tokens]
    owners = [phrase for phrase in phrases for _ in phrase.tokens]
    cuts = {len(tokens)}
    position = 0
    for phrase in phrases:
        cuts.update(position + n for n in (0, *_inner_cuts(phrase, lexicon)))
        position += len(phrase.tokens)
    for _, start, end in find_values(tokens, lexicon):
        cuts -= {*range(start + 1, end)}
    found = []
    for start, end in pairwise(sorted(cuts)):
        if role := _role(tokens[start:end], owners[start], lexicon):
            found.append((role, owners[start]))
    return found


def _inner_cuts(phrase: Phrase, lexicon: Lexicon) -> Iterator[int]:
    if phrase.role in CLAUSES:
        return
    for position, (before, token) in enumerate(pairwise(phrase.tokens), start=1):
        if token.word and verbs.is_verb(token.word):
            return
        if token.text != "of" and _is_marker(token, lexicon) and not _is_marker(before, lexicon):
            yield position


def _is_marker(token: Token, lexicon: Lexicon) -> bool:
    if token.word:
        # A short answer may be nothing but the phrase: "At ten."
        is_whole = token.word.head is None
        return token.word.pos == "ADP" and (token.word.dep in PREPOSITIONS or is_whole)
    return any(
        lexicon.has(name, token.text) for name in ("time_or_place_preposition", "place_preposition")
    )


def _role(tokens: Sequence[Token], phrase: Phrase, lexicon: Lexicon) -> Role | None:
    spelt = find_values(tokens, lexicon)
    # The "over" of "over 90" is part of the value.
    limit = spelt[0].start if spelt else len(tokens) - 1
    length = next((n for n in range(limit) if not _is_marker(tokens[n], lexicon)), limit)
    marker = " ".join(token.text.lower() for token in tokens[:length])
    rest = tokens[length:]
    head = _head(rest, phrase, lexicon)
    is_adverb = head is not None and head.pos in {"ADV", "ADP", "PART"} and not spelt
    if is_adverb or (head and verbs.is_verb(head) and head.dep in CLAUSES) or phrase.role == "conj":
        words = content_of(tokens, lexicon)
        return Role(UNANALYSED, Term("", words, "indefinite")) if words else None
    marker = lexicon.lookup("role_markers", marker) or marker
    is_receiver = phrase.role == "dative" and not marker
    return Role("to" if is_receiver else marker, read_term(rest, head, lexicon))


def _head(tokens: Sequence[Token], phrase: Phrase, lexicon: Lexicon) -> Word | None:
    if any(token.word is phrase.head for token in tokens if token.word):
        return phrase.head
    head = top_word(tokens)
    # In a template's "a member of {group}", the head is no word of the text.
    before = [
        token.text for token in tokens[: next((n for n, t in enumerate(tokens) if t.word), 0)]
    ]
    return (
        None
        if len(before) > 1 and before[-1] == "of" and content_of(tokens[1:2], lexicon)
        else head
    )
