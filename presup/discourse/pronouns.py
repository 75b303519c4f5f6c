"""What a third-person pronoun refers to."""

from presup.english.syntax import nouns
from presup.english.syntax.tree import Word, remembered
from presup.english.wording import anaphora


def is_referential(pronoun: Word) -> bool:
    """Tell whether a pronoun stands for something, as the "it" of "it is clear that" does not."""
    verb = pronoun.head
    if pronoun.lower != "it" or verb is None or not pronoun.dep.startswith("nsubj"):
        return True
    return not (verb.lemma == "be" and verb.child("ccomp", "xcomp", "cleft"))


def candidates(pronoun: Word) -> list[Word]:
    """Return the heads of the noun phrases that a pronoun could refer to, likeliest first."""
    return anaphora.candidates(pronoun) if is_referential(pronoun) else []


@remembered
def antecedent(pronoun: Word) -> Word | None:
    """Return the head of the noun phrase that a third-person pronoun surely refers to."""
    found = candidates(pronoun) if nouns.pronoun(pronoun) else []
    return found[0] if len({word.lower for word in found}) == 1 else None
