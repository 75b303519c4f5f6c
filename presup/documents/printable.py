"""Keep users' text from controlling whatever shows it."""

import re

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
# Controls, line separators, direction overrides and lone surrogates.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    """Return the text with nothing in it that moves the cursor or cannot be encoded."""
    return UNPRINTABLE.sub(" ", _ESCAPE_SEQUENCE.sub("", text))
