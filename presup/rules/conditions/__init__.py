"""The named tests that a pattern may ask of a word with `is` and `is_not`."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from presup.english.syntax.scalars import Sort, read_scalar
from presup.english.syntax.tree import Word
from presup.rules.conditions import clauses, context, modifiers, noun_phrases, occasions, questions


def _is_scalar(sort: Sort, word: Word) -> bool:
    scalar = read_scalar(word)
    return scalar is not None and scalar.sort == sort


TESTS: dict[str, Callable[[Word], bool]] = {
    **clauses.TESTS,
    **occasions.TESTS,
    **questions.TESTS,
    **noun_phrases.TESTS,
    **context.TESTS,
    **modifiers.TESTS,
    **{f"scalar_{sort}": partial(_is_scalar, sort) for sort in get_args(Sort)},
}
