"""Takes tags, forms of address, fillers and false starts out of a text before it is parsed.

The parser tends to make a tag the root of its sentence, so these are removed rather than mended.
"""

import re
from collections.abc import Iterable

from presup.lexicon.words import Lexicon
from presup.parsing.mapped import MappedText

FALSE_START = re.compile(r"\b((?:[\w']+ ){1,5})— (?=\1)", re.IGNORECASE)
CUT_WORD = re.compile(r"\b(\w{1,10})(?:- | — )(?=\1)", re.IGNORECASE)


def alternatives(words: Iterable[str]) -> str:
    """Return a regular expression for any of the words, the longest tried first."""
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


class SpeechTrimmer:
    """The patterns, built from the grammar's word classes."""

    def __init__(self, lexicon: Lexicon) -> None:
        def listed(name: str) -> str:
            return f"(?:{alternatives(lexicon.words(name))})"

        def compiled(pattern: str) -> re.Pattern[str]:
            return re.compile(pattern, re.IGNORECASE)

        verbs = alternatives([*lexicon.tables["auxiliaries"], *lexicon.tables["modals"]])
        auxiliary = rf"(?:{verbs})(?:n't)? {listed('tag_subject')}(?: not)?"
        tag = rf"{auxiliary}(?: {listed('confirming_word')}| agree| say)?"
        named = rf"(?:, {listed('abbreviated_title')}\.? [\w'-]+)?"
        self._tag = compiled(
            rf"(?:,|;| —) (?:{tag}(?={named}(?:[?.]|$))"
            rf"|{listed('invariant_tag')}(?={named}(?:\?|$))){named}[?.]?"
        )
        self._or_not = compiled(rf"(?<=\w) {listed('closing_alternative')}(?=\?)")
        self._inner_tag = compiled(rf", {auxiliary}(?: {listed('confirming_word')})?,(?= (\S+))")
        removable = rf"(?:{listed('aside')}|{listed('address')})"
        self._filler = compiled(rf"(?:,? )?(?<![\w'-]){listed('filler')}(?:,|(?= ))")
        # In capitals it may be a name.
        self._laughter = re.compile(rf"(?<=\w),? {listed('laughter')}(?=[.?!]|$)")
        self._opening = compiled(
            rf"(?:^|(?<=[.?!] ))(?:(?:{listed('opener')}|{listed('address')}|you know|i mean), )+"
        )
        self._inner = compiled(rf"(?:, {removable})+,(?= (\S+))")
        self._closing = compiled(rf"(?:, {removable})+(?=[.?!;]|$)")
        self._repeated = compiled(rf"\b({listed('never_doubled')}),? (?=\1 )")
        self._lexicon = lexicon

    def trim(self, block: MappedText) -> tuple[MappedText, frozenset[int]]:
        """Return the trimmed text, and the original offsets of the full stops that end tags."""
        block = block.sub(self._laughter, "").sub(self._filler, "")
        if "— " in block.text or "- " in block.text:
            block = block.sub(FALSE_START, "").sub(CUT_WORD, "")
        block = block.sub(self._or_not, "").sub(self._repeated, "").sub(self._opening, "")
        block = block.sub(self._inner, self._comma_if_needed).sub(self._closing, "")
        tags = frozenset(block.origin[tag.end() - 1] for tag in self._tag.finditer(block.text))
        return block.sub(self._tag, ".").sub(self._inner_tag, self._comma_if_needed), tags

    def _comma_if_needed(self, match: re.Match[str]) -> str:
        """Keep one comma, unless the aside interrupted a clause."""
        before = match.string[max(0, match.start() - 20) : match.start()].rpartition(" ")[2]
        joined = self._lexicon.has("binds_forward", before.lower())
        return "" if joined or self._lexicon.has("binds_backward", match[1].lower()) else ","
