"""The one reading of polarity: whether a clause affirms its event or denies it."""

from collections.abc import Iterator

from presup.english.syntax import nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Sentence, Word
from presup.english.wording.clause import Clause, Phrase


def negative_arguments(verb: Word) -> list[Word]:
    """Return the phrases that deny the clause: "no guest", or the "nobody" of "to nobody"."""
    return [word for child in verb.children for word in _denials(child)]


def _denials(dependent: Word) -> Iterator[Word]:
    if dependent.dep in {*SUBJECTS, "dobj", "attr", "dative"} and nouns.is_negative(dependent):
        yield dependent
    # "With no delay" and "for nothing" deny nothing.
    elif dependent.lower in {"to", "by"}:
        yield from filter(nouns.is_negative, dependent.dependents("pobj"))


def is_negative(verb: Word) -> bool:
    """Tell whether the clause, as the text has it, denies its event."""
    return (verbs.is_negative(verb) + len(negative_arguments(verb))) % 2 == 1


def has_negation(sentence: Sentence) -> bool:
    """Tell whether anything in a sentence or a fragment is denied."""
    return any(word.is_a("negator") or nouns.is_negative(word) for word in sentence.words)


def denies(clause: Clause) -> bool:
    """Tell the same of a clause that a rule may have edited or built."""
    phrases = [*clause.opening, *filter(None, [clause.subject]), *clause.middle, *clause.rest]
    return (clause.group.negated + sum(_is_denial(each, clause) for each in phrases)) % 2 == 1


def _is_denial(phrase: Phrase, clause: Clause) -> bool:
    texts, head = [token.text.lower() for token in phrase.tokens], phrase.head
    if not texts:
        return False
    if phrase.role in {"advmod", "neg"}:
        return clause.lexicon.has("negative_adverb", texts[-1]) or is_no_longer(phrase)
    if head and phrase.role in {"prep", "agent"}:
        return any(map(phrase.holds, _denials(head)))
    return phrase.role != "intj" and clause.lexicon.has("negative_word", texts[0])


def is_no_longer(adverb: Phrase) -> bool:
    """Tell "no longer" from "longer"."""
    return [token.text.lower() for token in adverb.tokens] == ["no", "longer"]
