"""Tells the sentences that cannot be read with any trust, before time is spent on them."""

from collections.abc import Sequence

from presup.english.syntax import morphology
from presup.english.syntax.tree import Sentence, Word
from presup.types import NOT_ENGLISH

MAX_SENTENCE_TOKENS = 400
MAX_DEPTH = 60
ALSO_KNOWN = ("given_name", "filler", "invariant_tag", "answer_padding", "address")
TOO_LONG = f"the sentence has more than {MAX_SENTENCE_TOKENS} tokens"
TOO_DEEP = f"the sentence is nested more than {MAX_DEPTH} deep"


def why_unreadable(sentence: Sentence) -> str | None:
    """Return the reason, if the sentence is foreign or past the limit on nesting."""
    if _is_foreign(sentence.words):
        return NOT_ENGLISH
    if len(sentence.words) <= MAX_DEPTH:
        return None
    level = [sentence.root]
    for _ in range(MAX_DEPTH):
        level = [child for word in level for child in word.children]
    return TOO_DEEP if level else None


def _is_foreign(words: Sequence[Word]) -> bool:
    """Names and jargon are no evidence: only a sentence without English's own small words is."""
    if any(map(_is_plainly_english, words)):
        return False
    spelt = [word for word in words if any(map(str.isalpha, word.text))]
    if spelt and not any(letter.isascii() for word in spelt for letter in word.text):
        return True
    telling = [word for word in spelt if not _may_be_name(word)]
    unknown = sum(not _is_known(word) for word in telling)
    foreign = sum(word.lexicon.has("foreign_word", word.lower) for word in telling)
    return unknown > 0 and 2 * (unknown + foreign) > len(telling) and bool(foreign or unknown > 2)


def _is_plainly_english(word: Word) -> bool:
    is_inflected = len(word.lower) > 5 and word.lower.endswith(("ed", "ing"))
    is_verb_form = is_inflected and bool(morphology.lemmas(word.lower, "VERB"))
    return is_verb_form or word.lexicon.has("plainly_english_word", word.lower)


def _may_be_name(word: Word) -> bool:
    is_shouted = word.sentence.source[slice(*word.span)].isupper() and not word.text.isupper()
    if is_shouted or not word.text[0].isupper():
        return False
    opens_name = bool(word.next and word.next.text.istitle()) and not word.is_a("foreign_word")
    return word.index > 0 or opens_name


def _is_known(word: Word) -> bool:
    lower = word.lower.rstrip(".")
    is_listed = word.lexicon.has("short_english_word", lower) or word.is_a(*ALSO_KNOWN)
    return is_listed or bool(morphology.parts_of_speech(lower)) or not lower.isalpha()
