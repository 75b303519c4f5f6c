"""lemminflect, with each line of its tables decoded only when its word is asked for.

Decoding them all takes a quarter of a second and 50 MB, and a text needs few of them.
"""

import gzip
from bisect import bisect_left
from functools import cache, cached_property
from pathlib import Path
from typing import Any

Forms = dict[str, tuple[str, ...]]


class _Table:
    """Stands in for one of lemminflect's dicts, of which it calls only `get`."""

    def __init__(self, path: str, decode: Any, overrides: dict[str, Forms]) -> None:
        self._path, self._decode, self._overrides = Path(path), decode, overrides

    @cached_property
    def _lines(self) -> list[str]:
        return sorted(gzip.decompress(self._path.read_bytes()).decode().splitlines())

    def get(self, word: str, _default: Forms) -> Forms:
        if word in self._overrides:
            return self._overrides[word]
        return {key: forms for line in self._of(word) for key, forms in self._decode(line).items()}

    def _of(self, word: str) -> list[str]:
        # "-" is the character after ",".
        start, end = (bisect_left(self._lines, word + mark) for mark in ",-")
        return self._lines[start:end]


@cache
def dictionary() -> Any:
    """Return the lemminflect module. Importing it imports spaCy."""
    import lemminflect
    from lemminflect import config
    from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
    from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec
    from lemminflect.core.LexicalUtils import categoryToUPos

    def lemmas(line: str) -> Forms:
        _, category, forms = LemmaLUCodec.fromString(line)
        return {categoryToUPos(category): forms}

    lemminflect.Lemmatizer().lemma_dict = _Table(config.lemma_lu_fn, lemmas, {})
    lemminflect.Inflections().infl_dict = _Table(
        config.inflection_lu_fn,
        lambda line: InflectionLUCodec.fromString(line)[2],
        InflectionLUCodec.updateForAuxMod({}),
    )
    return lemminflect
