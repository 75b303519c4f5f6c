"""Says of a thing that it is one of the "other" things that it is listed with."""

from dataclasses import replace

from presup.english.syntax import nouns
from presup.english.syntax.tree import Word
from presup.english.syntax.verbs import VerbGroup
from presup.english.wording import nominals, phrases
from presup.english.wording.clause import Abstention, Clause


def instance(other: Word) -> Clause:
    """Return "Bo is an expert" for "Bo and other experts"."""
    noun = other.head
    member = noun.head if noun else None
    if noun is None or member is None:
        raise Abstention("it is not known what the phrase is set against")
    subject = phrases.copy(member, lambda word: word.dep in {"cc", "conj", "preconj"})
    kind = nominals.drop(nominals.noun(noun), other)
    number: nouns.Agreement = "plural" if nouns.is_plural(member) else "singular"
    if number == "singular":
        kind = nominals.indefinite(nominals.matching(kind, other))
    subject = replace(subject, agreement=number)
    return Clause(other.lexicon, VerbGroup("be", tense="present"), subject=subject, rest=(kind,))
