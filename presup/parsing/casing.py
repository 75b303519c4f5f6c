"""Restores the case of text typed all in capitals or all in lower case."""

import re

from presup.english.syntax import morphology
from presup.lexicon.words import Lexicon
from presup.parsing.mapped import MappedText

WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
SENTENCE = re.compile(r"\S.*?(?:(?<=\w{4})\.|[?!]|$)(?= |$)")
NAME_LISTS = ("given_name", "country_name", "city_name", "region_name")


def restore_case(block: MappedText, lexicon: Lexicon) -> MappedText:
    """Re-case each sentence that is all in capitals, or that has none after its first letter."""

    def recased(match: re.Match[str]) -> str:
        sentence = match[0]
        shouted = sentence.isupper() and len(WORD.findall(sentence)) > 1
        if not shouted and not sentence[1:].islower():
            return sentence
        result = _recased(sentence, lexicon, shouted=shouted)
        return result if len(result) == len(sentence) else sentence

    return MappedText(SENTENCE.sub(recased, block.text), block.origin)


def _recased(sentence: str, lexicon: Lexicon, *, shouted: bool) -> str:
    words = [word.lower().partition("'")[0] for word in WORD.findall(sentence)]
    capitals = _capitals(words, lexicon, shouted=shouted)
    positions = iter(range(len(words)))
    result = WORD.sub(
        lambda match: match[0].capitalize() if next(positions) in capitals else match[0].lower(),
        sentence,
    )
    return sentence[0] + result[1:] if sentence[0].isupper() else result


def _capitals(words: list[str], lexicon: Lexicon, *, shouted: bool) -> set[int]:
    capitals: set[int] = set()
    names = [lexicon.phrases(each) for each in NAME_LISTS]
    for position, word in enumerate(words):
        for place, name in (each for index in names for each in index.get(word, ())):
            end = position + len(name)
            is_here = place == 0 and tuple(words[position:end]) == name
            if is_here and not lexicon.has("also_common_word", " ".join(name)):
                capitals.update(range(position, end))
        before = words[position - 1] if position else ""
        follows_name = position - 1 in capitals and lexicon.has("given_name", before)
        if word == "i" or lexicon.has("capitalised_word", word):
            capitals.add(position)
        elif lexicon.has("abbreviated_title", word):
            capitals.update((position, position + 1))
        elif (shouted or follows_name) and is_unknown(word, lexicon):
            capitals.add(position)
    return capitals


def is_unknown(word: str, lexicon: Lexicon) -> bool:
    """Tell whether neither the dictionary nor the lexicon has a lower-case word."""
    if len(word) < 3 or morphology.parts_of_speech(word):
        return False
    contracted = word.removesuffix("n")
    auxiliary = any(contracted in lexicon.tables[name] for name in ("auxiliaries", "modals"))
    listed = any(word in members for name, members in lexicon.classes.items() if name != "non_name")
    return not (auxiliary or listed)
