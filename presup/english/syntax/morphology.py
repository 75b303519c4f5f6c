"""Word forms, from lemminflect with the corrections in the grammar's tables."""

from functools import lru_cache

from presup.english.syntax.dictionary import dictionary
from presup.lexicon.words import Lexicon

VERB_TAGS = ("VB", "VBZ", "VBD", "VBN", "VBG")
CACHE_SIZE = 50_000


@lru_cache(maxsize=CACHE_SIZE)
def _readings(word: str) -> dict[str, tuple[str, ...]]:
    return dict(dictionary().getAllLemmas(word))


@lru_cache(maxsize=CACHE_SIZE)
def _inflections(lemma: str, tag: str) -> tuple[str, ...]:
    forms = dictionary().getInflection(lemma, tag) if lemma.isalpha() else ()
    return tuple(forms) or (lemma,)


def parts_of_speech(word: str) -> frozenset[str]:
    """Return what a lower-case word can be, according to the dictionary."""
    return frozenset(_readings(word))


def lemmas(word: str, pos: str) -> tuple[str, ...]:
    """Return the dictionary's lemmas of a lower-case word as this part of speech."""
    return _readings(word).get(pos, ())


def _split_prefix(word: str, lexicon: Lexicon) -> tuple[str, str]:
    """Part "re-signed", or a "misspoke" that the dictionary lacks, from its prefix."""
    prefix, hyphen, stem = word.rpartition("-")
    if not hyphen and not lemmas(word, "VERB"):
        for each in lexicon.words("verb_prefix"):
            if word.startswith(each) and lemmas(word[len(each) :], "VERB"):
                return each, word[len(each) :]
    return prefix + hyphen, stem


def verb_forms(lemma: str, tag: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Return the spellings of a verb for a Penn tag, the preferred one first."""
    if tag in {"VB", "VBP"}:
        return (lemma,)
    prefix, stem = _split_prefix(lemma, lexicon)
    listed = lexicon.tables["verb_forms"].get(stem)
    forms = listed[VERB_TAGS.index(tag)].split("/") if listed else []
    known = sorted(_inflections(stem, tag), key=lambda form: "-" in form)
    return tuple(prefix + form.replace("-", "").replace(" ", "") for form in (*forms, *known))


def verb_lemma(word: str, tag: str, lexicon: Lexicon) -> str | None:
    """Return the verb of which the word is this form, if the dictionary has one."""
    prefix, stem = _split_prefix(word, lexicon)
    for lemma in lemmas(stem, "VERB"):
        if stem in verb_forms(lemma, tag, lexicon):
            return prefix + lemma
    return None


def _possible_lemmas(word: str) -> list[str]:
    """Return what is left of a word when a regular ending of a verb is taken off."""
    stems = [word.removesuffix(end) for end in ("s", "es", "ed", "ing") if word.endswith(end)]
    respelt = [form for stem in stems for form in (stem + "e", stem[:-1], stem[:-1] + "y")]
    return [lemma for lemma in (*stems, *respelt) if len(lemma) > 2]


def coined_lemma(word: str, tag: str, lexicon: Lexicon) -> str | None:
    """Return the listed word or noun of which a verb that the dictionary lacks is this form."""
    possible = _possible_lemmas(word)
    listed = [each for each in possible if any(each in words for words in lexicon.classes.values())]
    named = [each for each in possible if each in lemmas(each, "NOUN")]
    return next(
        (each for each in (*listed, *named) if word in verb_forms(each, tag, lexicon)), None
    )


def inflected_from(word: str) -> str | None:
    """Return the base form of a word that is plainly an inflected verb and nothing else."""
    known = lemmas(word, "VERB")
    if word in known or not (known or word.endswith(("ed", "ing"))) or word.endswith("eed"):
        return None
    guessed = next(iter(known or dictionary().getLemma(word, "VERB")), word)
    return guessed if guessed != word else None


def plural(noun: str) -> str:
    """Return the plural of a singular noun."""
    prefix, hyphen, stem = noun.rpartition("-")
    return prefix + hyphen + _inflections(stem, "NNS")[0]


def lacks_plural(noun: str) -> bool:
    """Tell whether the dictionary's usual plural of the noun is the noun itself."""
    return _inflections(noun, "NNS")[0] == noun


def singular(noun: str) -> str:
    """Return the singular of a plural noun."""
    return next(iter(dictionary().getLemma(noun, "NOUN")), noun)


def takes_an(word: str, lexicon: Lexicon) -> bool:
    """Tell whether a word begins with a vowel sound."""
    lower = word.lower()
    first = word.split("-")[0].replace(".", "")
    spelt_out = first.isupper() and (len(first) <= 3 or not set(first[1:3]) & set("AEIOU"))
    if spelt_out and first[0].isalpha():
        return lexicon.has("vowel_sound_letter", lower[0])
    if lower.startswith((*lexicon.words("vowel_sound_start"),)) or lower in {"11", "18"}:
        return True
    if lower.startswith((*lexicon.words("consonant_sound_start"),)):
        return lower.startswith((*lexicon.words("vowel_sound_exception"),))
    return lower[:1] in "aeiouéè"


@lru_cache(maxsize=CACHE_SIZE)
def base_form(word: str) -> str:
    """Return a lemma of a lower-case word without knowing its part of speech."""
    readings = _readings(word)
    for pos in ("VERB", "NOUN"):
        if pos in readings:
            return min(
                readings[pos],
                key=lambda lemma: (lemma == word and word.endswith(("ed", "ing", "s")), len(lemma)),
            )
    if not readings and word.endswith(("ed", "ing")):
        # "Texting" is a form of "text", which the dictionary has only as a noun.
        for noun in (each for each in _possible_lemmas(word) if each in lemmas(each, "NOUN")):
            if word in (*_inflections(noun, "VBG"), *_inflections(noun, "VBD")):
                return noun
    unlisted_plural = not readings and word.endswith("s") and len(word) > 3
    return word[:-1] if unlisted_plural else word
