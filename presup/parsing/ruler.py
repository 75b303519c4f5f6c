"""spaCy's attribute ruler, which tries each pattern at each token, with its matches remembered."""

from collections import defaultdict
from typing import Any

from spacy.matcher import Matcher
from spacy.tokens import Doc

Key = tuple[int, int, int, bool]
_LABELS = {"TAG", "DEP", "LOWER", "IS_SPACE"}


class RememberingRuler:
    """Gives what the ruler gives. Most of its patterns test one token's tag, relation and word."""

    def __init__(self, ruler: Any) -> None:
        self._ruler, self._strings = ruler, ruler.vocab.strings
        self._rest = Matcher(ruler.vocab)
        self._simple: set[int] = set()
        self._words: set[int] = set()
        self._known: dict[Key, list[tuple[int, int]]] = {}
        for number, rule in enumerate(ruler.patterns):
            if all(map(_is_simple, rule["patterns"])):
                self._simple.add(number)
                named = (word for [token] in rule["patterns"] for word in _words(token))
                self._words.update(self._strings[word] for word in named)
            else:
                self._rest.add(str(number), rule["patterns"])

    def __call__(self, doc: Doc) -> Doc:
        keys = [
            (token.tag, token.dep, token.lower * (token.lower in self._words), token.is_space)
            for token in doc
        ]
        if all(key in self._known for key in keys):
            known = map(self._known.__getitem__, keys)
            matches = [(i, name, n, n + 1) for n, rules in enumerate(known) for i, name in rules]
            others: Any = self._rest(doc, allow_missing=True) if len(self._rest) else []
            matches += [(int(self._strings[name]), name, start, end) for name, start, end in others]
        else:
            matches = self._learnt(doc, keys)
        self._ruler.set_annotations(doc, sorted(matches))
        return doc

    def _learnt(self, doc: Doc, keys: list[Key]) -> list[tuple[int, int, int, int]]:
        matches: list[tuple[int, int, int, int]] = self._ruler.match(doc)
        at_token = defaultdict(list)
        for number, name, start, _ in matches:
            if number in self._simple:
                at_token[start].append((number, name))
        self._known.update((key, at_token[n]) for n, key in enumerate(keys))
        return matches


def _is_simple(pattern: list[dict[str, Any]]) -> bool:
    word = pattern[0].get("LOWER", "")
    is_listed = isinstance(word, str) or set(word) <= {"IN", "NOT_IN"}
    return len(pattern) == 1 and set(pattern[0]) <= _LABELS and is_listed


def _words(token: dict[str, Any]) -> list[str]:
    word = token.get("LOWER", {})
    return [word] if isinstance(word, str) else [each for words in word.values() for each in words]
