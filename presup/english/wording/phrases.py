"""Copies phrases out of a parse, without the asides that are no part of them."""

from collections.abc import Callable
from dataclasses import replace

from presup.english.syntax import morphology, nouns
from presup.english.syntax.adjuncts import is_supplement
from presup.english.syntax.tree import NOUNS, Word
from presup.english.syntax.verbs import auxiliaries, is_inverted, is_verb, read_group
from presup.english.wording.clause import Phrase, Token
from presup.english.wording.strays import is_nested_stray
from presup.lexicon.words import Lexicon


def copy(head: Word, prune: Callable[[Word], bool] | None = None) -> Phrase:
    """Copy the word's phrase, without supplements, strays and the branches that `prune` selects."""

    def unwanted(word: Word) -> bool:
        return is_supplement(word) or is_nested_stray(word) or bool(prune and prune(word))

    words = [word for word in head.subtree(unwanted) if not word.is_punctuation]
    # A conjunction whose conjunct was left out would dangle.
    kept = set(words)
    dangling = [
        w for w in words if w.dep == "cc" and w is not head and not _joins_something(w, kept)
    ]
    if dangling:
        words = [word for word in words if not any(each.dominates(word) for each in dangling)]
    return Phrase(tuple(Token(word.text, word) for word in words), head, _agreement(head))


def _agreement(head: Word) -> nouns.Agreement:
    """A subject's own auxiliary knows best that "a number of inns" or "the Pikes" is plural."""
    verb = head.head if head.dep in {"nsubj", "nsubjpass"} and head.pos in NOUNS else None
    is_shown = verb and is_verb(verb) and auxiliaries(verb) and not is_inverted(verb)
    if verb and is_shown and read_group(verb).agreement == "plural":
        return "plural"
    return nouns.agreement(head)


def _joins_something(conjunction: Word, kept: set[Word]) -> bool:
    head = conjunction.head
    if head is None or conjunction.index < head.index:
        return conjunction.previous in kept or conjunction.lower not in {"and", "but"}
    later = [word for word in head.first_conjunct().conjuncts() if word.index > conjunction.index]
    return not later or any(word in kept for word in later)


def hearer(lexicon: Lexicon) -> Phrase:
    """Return "you" as a subject that the text leaves unsaid."""
    return replace(Phrase.of(lexicon.wording("hearer")), agreement="plural")


def referring(head: Word, apart_from: Word | None = None) -> Phrase:
    """Copy a noun phrase to stand by itself: without focus words, or the clause `apart_from`."""

    def unwanted(word: Word) -> bool:
        if word.head is not head:
            return False
        if word.dep == "cc" and word.index < head.index:
            return True
        if word.dep in {"advmod", "neg", "preconj"} and word.is_a("focus_particle", "negator"):
            return True
        return bool(apart_from and word.dominates(apart_from))

    return copy(head, unwanted)


def in_case(phrase: Phrase, case: str) -> Phrase:
    """Put a pronoun or a possessor in subject or object form."""
    head = phrase.head
    if head is None or is_verb(head):
        return phrase
    phrase = phrase.without(head.dependents("case"))
    for word in (head, *head.conjuncts()):
        independent = (
            word.dep != "poss" and word.tag != "PRP$" and word.is_a("independent_possessive")
        )
        form = None if independent else nouns.pronoun_form(word, case)
        if form and not (case == "object" and word.is_a("reflexive")):
            phrase = phrase.substituted([word], [Token(form, word)])
    return phrase


def with_article(phrase: Phrase) -> Phrase:
    """Mend a bare count noun in a question, as in "why does cat purr" and "why cat purr"."""
    head = phrase.head
    if head is None or head.tag != "NN" or head.child("det", "poss", "nummod", "conj"):
        return phrase
    # As an object an animal may be food, and before a verb "man" may be mankind.
    sorts = ("person_noun",) if head.dep == "dobj" else ("animal_noun", "body_part_noun")
    countable = head.is_a("artifact_noun", "vehicle_noun", *sorts) and not nouns.is_mass(head)
    invariant = morphology.plural(head.lower) == head.lower or head.is_a("substance_noun")
    typed = head.sentence.words[0].is_a("question_word") or head.sentence.has_question_mark
    if not countable or invariant or not typed or nouns.is_plural(head):
        return phrase
    verb = head.head if head.dep == "nsubj" else None
    if verb and verb.tag == "VBP" and verb.pos == "VERB" and not auxiliaries(verb):
        plural = Token(morphology.plural(head.text), head)
        return replace(phrase.substituted([head], [plural]), agreement="plural")
    return phrase.prefixed(head.lexicon.wording("article"))


def genitive(phrase: Phrase, owner: Word) -> Phrase:
    """Make a possessor of a noun phrase."""
    if form := nouns.pronoun_form(owner, "possessive"):
        return replace(phrase, tokens=(Token(form, owner),))
    last = phrase.tokens[-1]
    plural = last.text.endswith("s") and bool(last.word and last.word.tag in {"NNS", "NNPS"})
    ending = owner.lexicon.wording("genitive of a plural" if plural else "genitive")
    return replace(phrase, tokens=(*phrase.tokens, Token(ending)))


def holds_clause(phrase: Phrase) -> bool:
    """Tell whether the phrase has a finite clause inside it."""
    words = (token.word for token in phrase.tokens if token.word)
    return any(is_verb(word) and read_group(word).finite for word in words)
