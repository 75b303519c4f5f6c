"""Words a premise and a hypothesis for a model."""

import re
from collections.abc import Sequence

from presup.english.syntax.tree import Sentence
from presup.neural.tasks import Pair

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def pair_of(premise: str, sentences: Sequence[Sentence], hypothesis: str) -> Pair:
    """Part the premise before its last sentence, which a model must see whole."""
    start = sentences[-1].words[0].span[0] if len(sentences) > 1 else 0
    start = max(premise.rfind(space, 0, start) for space in " \n\t") + 1
    parts = (premise[:start], premise[start:], hypothesis)
    # The tokenizers refuse what cannot be encoded.
    return Pair(*(" ".join(_LONE_SURROGATE.sub(" ", part).split()) for part in parts))
