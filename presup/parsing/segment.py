"""Tokenises a block, and tells the parser where sentences may begin."""

import re
from typing import Any

import numpy
from spacy.attrs import SENT_START
from spacy.language import Language
from spacy.tokens import Doc

from presup.lexicon.words import Lexicon

CLOSERS = frozenset("\"')]")
PAUSES = frozenset({";", ":", "—", "...", "…"})
# Past this many tokens without punctuation, the parser may cut wherever it likes.
UNPUNCTUATED_STRETCH = 100
HYPHENATED = re.compile(r"(?<![^\W_])(\w+)-(?=\w)")
COMPOUND = re.compile(r"(?<![\w-])\w+-(\w+-\w+)")
DOTTED = re.compile(r"(?<![\w.'])([A-Za-z]+)\.(?= (\S+)|[,;:?)]|$)")
SMALL_WORDS = ("plainly_english_word", "function_word", "short_english_word")
AS_SPACY_HOLDS = {True: 1, False: -1, None: 0}


def tokenise(text: str, nlp: Language, lexicon: Lexicon) -> Doc:
    """Make the document that the pipeline will parse."""
    doc = nlp.make_doc(text)
    if "-" in text:
        _join_prefixes(doc, text, lexicon)
        _join_suffixes(doc, text, lexicon)
    _place_full_stops(doc, text, lexicon)
    starts: Any = numpy.array([AS_SPACY_HOLDS[each] for each in _sentence_starts(doc, lexicon)])
    return doc.from_array([SENT_START], starts.astype("uint64"))


def _join_prefixes(doc: Doc, text: str, lexicon: Lexicon) -> None:
    """Keep "re-examined" whole: in pieces, "re" is read as a verb."""
    for prefix in HYPHENATED.finditer(text):
        if lexicon.has("hyphenated_prefix", prefix[1].lower()):
            parts = doc.char_span(prefix.start(), prefix.end() + 1, alignment_mode="expand")
            if parts is not None and len(parts) == 3:
                with doc.retokenize() as retokenizer:
                    retokenizer.merge(parts, attrs={"NORM": parts[2].norm_})


def _join_suffixes(doc: Doc, text: str, lexicon: Lexicon) -> None:
    """Keep "mother-in-law" whole, and let the parser read it as "mother"."""
    for compound in COMPOUND.finditer(text):
        if lexicon.has("hyphenated_suffix", compound[1].lower()):
            parts = doc.char_span(*compound.span())
            if parts is not None:
                first = parts[0]
                tag = "NNS" if first.norm_.endswith("s") else "NN"
                with doc.retokenize() as retokenizer:
                    retokenizer.merge(parts, attrs={"NORM": first.norm_, "TAG": tag})


def _place_full_stops(doc: Doc, text: str, lexicon: Lexicon) -> None:
    """Give an abbreviation its full stop, and take from "Plan B." the one that ends a sentence."""
    for dotted in DOTTED.finditer(text):
        word, following = dotted[1], dotted[2] or ""
        is_last = dotted.end() == len(text)
        if len(word) == 1 and word.isupper():
            parts = doc.char_span(*dotted.span())
            if parts is None or len(parts) > 1 or not parts.start:
                continue
            letter = parts[0]
            is_label = (
                lexicon.has("lettered_noun", letter.nbor(-1).lower_) and following[:1].isupper()
            )
            if is_last or is_label or _opens_sentence(following, lexicon):
                with doc.retokenize() as retokenizer:
                    retokenizer.split(letter, [word, "."], [(letter, 0), (letter, 1)])
        elif not is_last and _is_abbreviation(word, following, lexicon):
            parts = doc.char_span(*dotted.span())
            if parts is not None and len(parts) == 2:
                with doc.retokenize() as retokenizer:
                    retokenizer.merge(parts)


def _is_abbreviation(word: str, following: str, lexicon: Lexicon) -> bool:
    """Tell whether the word is one, and the sentence may go on after it."""
    lower = word.lower()
    if lexicon.has("abbreviated_title", lower):
        return True
    if lexicon.has("abbreviation", lower) or lexicon.has("name_suffix", lower):
        return not _opens_sentence(following, lexicon)
    if following[:1].isdigit():
        return lexicon.has("abbreviation_before_number", lower)
    is_before_name = following[:1].isupper() and not _opens_sentence(following, lexicon)
    return is_before_name and word.istitle() and lexicon.has("abbreviation_before_name", lower)


def _opens_sentence(word: str, lexicon: Lexicon) -> bool:
    """Tell whether the word has a capital for no other reason than that."""
    word = word.strip('",?').partition("'")[0]
    if not word.istitle() or word == "I" or word.lower() in lexicon.tables["modals"]:
        return False
    return any(lexicon.has(name, word.lower()) for name in SMALL_WORDS)


def _sentence_starts(doc: Doc, lexicon: Lexicon) -> list[bool | None]:
    """Forbid a cut in mid-sentence, which would leave a clause without its operator."""
    words, spaced = [token.text for token in doc], doc.to_array("SPACY").tolist()
    starts: list[bool | None] = [True] if words else []
    stretch = 0
    for position in range(1, len(words)):
        last = position - 1
        while last and words[last] in CLOSERS and not spaced[last - 1]:
            last -= 1
        verdict: bool | None = False
        if spaced[position - 1] and not words[last][-1].isalnum():
            is_quoted = last < position - 1
            verdict = _starts_sentence(words[last], words[position], lexicon, is_quoted=is_quoted)
        stretch = stretch + 1 if verdict is False else 0
        starts.append(verdict if stretch < UNPUNCTUATED_STRETCH else None)
    return starts


def _starts_sentence(mark: str, word: str, lexicon: Lexicon, *, is_quoted: bool) -> bool | None:
    """Return None where the parser should decide."""
    if mark in PAUSES:
        return None
    if not mark.strip(".?!"):
        return None if is_quoted and word.islower() else True
    if not mark.endswith(".") or not word[0].isupper():
        return False
    lower = mark[:-1].lower()
    if lexicon.has("abbreviated_title", lower):
        return False
    if _opens_sentence(word, lexicon):
        return True
    is_initial = len(lower) == 1 and mark != "I."
    is_in_name = is_initial or word.endswith(".") or lexicon.has("abbreviation_before_name", lower)
    return False if is_in_name else None
