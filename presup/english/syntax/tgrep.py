"""Compiles tgrep patterns. NLTK is slow to import, so that waits for the first pattern."""

import functools
import warnings
from collections.abc import Callable

Predicate = Callable[[object], object]


@functools.cache
def compile_pattern(pattern: str) -> Predicate:
    """Return the test of a node that the pattern stands for, or raise ValueError."""
    from nltk import tgrep
    from pyparsing import ParseBaseException

    try:
        with warnings.catch_warnings():
            # NLTK calls pyparsing by names that it has deprecated.
            warnings.simplefilter("ignore", DeprecationWarning)
            _check_names(tgrep.tgrep_tokenize(pattern))
            predicate: Predicate = tgrep.tgrep_compile(pattern)
    except ParseBaseException as error:
        raise ValueError(f"the tree pattern cannot be read from column {error.column}") from None
    except tgrep.TgrepException as error:
        raise ValueError(" ".join(str(error).split())) from None
    except RecursionError:
        raise ValueError("the tree pattern is too long") from None
    return predicate


def _check_names(tokens: list[str]) -> None:
    """Refuse what NLTK would compile, only to fail on some later sentence."""
    for token in tokens:
        if token.startswith("="):
            raise ValueError("a tree pattern cannot name its nodes with '='")
        if token.startswith("@"):
            raise ValueError("a tree pattern cannot use macros: write them out")
