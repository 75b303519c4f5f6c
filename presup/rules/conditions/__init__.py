"""The named tests that a pattern may ask of a word with `is` and `is_not`."""

from collections.abc import Callable

from presup.english.tree import Word
from presup.rules.conditions import clauses, context, noun_phrases, questions

TESTS: dict[str, Callable[[Word], bool]] = {
    **clauses.TESTS,
    **questions.TESTS,
    **noun_phrases.TESTS,
    **context.TESTS,
}
