"""Cuts a text into blocks, and gives each the plain typography that the parser was trained on."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from presup.lexicon.words import Lexicon
from presup.parsing.batches import within_limit
from presup.parsing.casing import restore_case
from presup.parsing.labels import Label, LabelFinder
from presup.parsing.layout import NOTE_MARK, rejoined, without_line_numbers
from presup.parsing.mapped import MappedText
from presup.parsing.speech import SpeechTrimmer, alternatives

# The parser's memory grows with the length of what it is given at once.
MAX_BLOCK_CHARACTERS = 20_000
LINE_END = r"(?:\r\n|\r(?!\n)|[\n\x85\u2028])"
BOUNDARY = re.compile(
    rf"{LINE_END}[ \t\xa0]*(?={LINE_END})|[\f\u2029]|(?:^|(?<=[\n\r]))[ \t\xa0]*[-*•](?=\s)"
)

PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′´`ʼ", "'") | dict.fromkeys("“”„‟″«»", '"') | dict.fromkeys("‐‑", "-")
)
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufe0f]+")
SPACE = re.compile("(?! [!-~])[\\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
# Most text has none of these, and need not be searched for each kind of markup.
UNUSUAL = re.compile(r"[^ -~]|[<>\[\]#`&*_~]|[.?!]\d")
COMPOSABLE = re.compile("[^\\W\\d][\u0300-\u036f]+|[\ufb00-\ufb06]")
# The tokenizer's time is quadratic in the length of a run without spaces.
OVERLONG = re.compile(r"(?<!\S)\S{200,}")
DASH = re.compile(r" ?(?:-{2,}|[—―]+) ?| [-–] ")
EDGES = re.compile(r"^[ ,—]+|[ ,—]+$")
MISSING_SPACE = re.compile(r"(?<=[a-z]{3})[.?!](?=[A-Z][a-z]* )")
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
MARKUP = re.compile(r"</?(?:[abipu]|br|em|strong|span|div|li|h\d)(?: [^<>]{0,200})?/?>")
ENTITY = re.compile(r"&(?:[a-z]{2,6}|#\d{2,5});")
SPLIT_GENITIVE = re.compile(r"(?<=\w)' s\b")
LOWER_CASE_I = re.compile(r"(?<![^\s(])i(?= |'[a-z])")
EMPHASIS = re.compile(
    r"(?<![\w*])(?:\*{1,3}|_{1,3}|~~)(?=[^\W_])|(?:(?<=[^\W_])|(?<=[.?!]))(?:\*{1,3}|_{1,3}|~~)(?![\w*])"
)
# Markdown's images, comments and quotation markers, and all of a link but its words.
MARKDOWN = re.compile(
    r"!\[[^\]]{0,300}\]\([^)]{0,500}\)|<!--.{0,2000}?-->|^(?: {0,3}>)+|^#{1,6}(?= )"
    r"|\[(?=[^\[\]]{1,300}\][(\[])|\](?:\([^()\s]{1,500}(?: \"[^\"]{0,200}\")?\)|\[[\w -]{0,40}\])",
    re.MULTILINE | re.DOTALL,
)
CODE_SPAN = re.compile(r"(?<![\w`])`(?=[^`\s][^`\n']{0,200}`)|(?<=[^`\s])`(?![\w`])")


@dataclass(frozen=True)
class Block:
    """A stretch that no sentence crosses. `tags` are the offsets where tag questions ended."""

    text: MappedText
    tags: frozenset[int]
    speaker: str | None


class Cleaner:
    """Prepares text for the parser without losing track of the caller's offsets."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._trimmer = SpeechTrimmer(lexicon)
        contractions = alternatives(lexicon.tables["typed_contractions"])
        self._contraction = re.compile(rf"\b(?:{contractions})\b", re.IGNORECASE)
        self._labels = LabelFinder(lexicon)

    def blocks(self, text: str) -> Iterator[Block]:
        """Yield the cleaned paragraphs and speakers' turns that hold any word."""
        text = without_line_numbers(text)
        for start, end, speaker in self._stretches(text):
            block = _plain(rejoined(MappedText(text[start:end], range(start, end)), self._lexicon))
            block = block.sub(self._contraction, self._with_apostrophe)
            block, tags = self._trimmer.trim(restore_case(block, self._lexicon))
            block = block.sub(EDGES, "").sub(LOWER_CASE_I, "I")
            if any(map(str.isalpha, block.text)):
                yield Block(self._closed(block), tags, speaker)

    def _with_apostrophe(self, typed: re.Match[str]) -> str:
        word = typed[0]
        spelt = self._lexicon.lookup("typed_contractions", word.lower()) or word
        if word.isupper():
            # "IM" and "IVE" are as likely to be initials.
            return spelt.upper() if len(word) > 3 else word
        return word[0] + spelt[1:]

    def _stretches(self, text: str) -> Iterator[tuple[int, int, str | None]]:
        breaks = [Label(*each.span(), "") for each in BOUNDARY.finditer(text)]
        start, speaker = 0, None
        for cut in sorted([*breaks, *self._labels.find(text), Label(len(text), len(text), "")]):
            for span in within_limit(text, start, max(start, cut.start), MAX_BLOCK_CHARACTERS):
                yield *span, speaker
            start, speaker = max(start, cut.end), cut.speaker or speaker

    def _closed(self, block: MappedText) -> MappedText:
        """Give a typed query the capital and closing mark that the parser expects."""
        text = block.text
        first, _, _ = text.partition(" ")
        if first.islower() and len(text[0].upper()) == 1:
            block = MappedText(text[0].upper() + text[1:], block.origin)
        if not text[-1].isalnum():
            return block
        opener = first.lower().partition("'")[0]
        tables = self._lexicon.tables
        asks = self._lexicon.has("question_word", opener) or any(
            form in tables[name]
            for name in ("auxiliaries", "modals")
            for form in (opener, opener.removesuffix("n"))
        )
        return block.edited([(len(text), len(text), "?" if asks else ".")])


def _plain(block: MappedText) -> MappedText:
    if UNUSUAL.search(block.text):
        block = _without_markup(block)
    block = block.sub(OVERLONG, "…").sub(DASH, " — ").sub(SPACE, " ").sub(SPLIT_GENITIVE, "'s")
    return block.sub(MISSING_SPACE, lambda match: match[0] + " ").sub(EDGES, "")


def _without_markup(block: MappedText) -> MappedText:
    block = block.sub(NOTE_MARK, "").sub(COLOUR_CODE, "").sub(MARKUP, " ")
    block = block.sub(MARKDOWN, "").sub(CODE_SPAN, "")
    block = block.sub(ENTITY, lambda match: html.unescape(match[0]))
    block = MappedText(block.text.translate(PLAIN), block.origin)
    block = block.sub(INVISIBLE, "").sub(SPACE, " ").sub(EMPHASIS, "")
    return block.sub(COMPOSABLE, lambda match: unicodedata.normalize("NFKC", match[0]))
