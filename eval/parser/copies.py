"""Copies of parsed text as people type it: without capitals or marks, or all in capitals."""

import random
from collections.abc import Callable, Iterable, Iterator

from spacy.tokens import Doc

from presup.lexicon.words import Lexicon
from presup.parsing.casing import restore_case
from presup.parsing.mapped import MappedText

CASES: tuple[Callable[[str], str], ...] = (str.capitalize,) * 4 + (str.upper, str.title)
LEFT_OUT = frozenset(',"')


def retyped(docs: Iterable[Doc], share: float, lexicon: Lexicon) -> Iterator[Doc]:
    """Yield copies of a share of the documents, with the same parse, as the cleaner leaves them."""
    chance = random.Random(0)
    for doc in docs:
        if chance.random() >= share:
            continue
        typed = chance.choice(CASES)(doc.text).replace("'S ", "'s ").replace("'T ", "'t ")
        typed = typed.upper() if typed[:3].isupper() else typed
        text = restore_case(MappedText(typed, range(len(typed))), lexicon).text
        if len(text) == len(doc.text):
            yield _respelt(doc, text, without_marks=chance.random() < 0.5)


def _respelt(doc: Doc, text: str, *, without_marks: bool) -> Doc:
    def is_needed(n: int) -> bool:
        token = doc[n]
        is_leaf = token.head != token and not token.n_lefts + token.n_rights
        return not (without_marks and token.text in LEFT_OUT and is_leaf and not token.ent_type)

    kept = [doc[n] for n in range(len(doc)) if is_needed(n)]
    places = {token.i: n for n, token in enumerate(kept)}
    copy = Doc(
        doc.vocab,
        words=[text[token.idx : token.idx + len(token)] for token in kept],
        spaces=[bool(token.whitespace_) or token.i + 1 not in places for token in kept],
        tags=[token.tag_ for token in kept],
        heads=[places[token.head.i] for token in kept],
        deps=[token.dep_ for token in kept],
        ents=[f"{token.ent_iob_}-{token.ent_type_}".rstrip("-") for token in kept],
    )
    for new, token in zip(copy, kept, strict=True):
        new.norm_ = token.norm_
    return copy
