"""Copies phrases out of a parse, without the asides that are no part of them."""

from collections.abc import Callable
from dataclasses import replace

from presup.english import lookup, morphology, nouns
from presup.english.clause import Phrase, Token
from presup.english.tree import NOMINALS, QUOTES, SUBJECTS, Word, remembered
from presup.english.verbs import is_verb, read_group

BREAKS = frozenset({"—", ";", ":", "(", "[", "...", "…"})
ASIDES = frozenset({"intj", "parataxis", "vocative", "aside", "meta"})
ARGUMENTS = frozenset({*SUBJECTS, "dobj", "pobj", "pcomp", "attr", "acomp", "xcomp", "oprd"})


def mark_before(word: Word) -> str:
    """Return the punctuation just before the word's whole phrase, quotation marks aside."""
    before = word.edges()[0].previous
    while before and before.text in QUOTES:
        before = before.previous
    return before.text if before and before.is_punctuation else ""


def is_set_off(word: Word) -> bool:
    """Tell whether a comma, dash or bracket parts the word's phrase from what comes before."""
    mark = mark_before(word)
    return mark == "," or mark in BREAKS


@remembered
def is_supplement(word: Word) -> bool:
    """Tell whether the word heads an aside that its clause is whole without."""
    if word.dep in ASIDES:
        return True
    head = word.head
    if head is None or word.is_punctuation or word.dep in ARGUMENTS:
        return False
    mark = mark_before(word)
    if word.index < head.index:
        return mark in {"(", "["} and word.edges()[0].previous is not head.edges()[0].previous
    if mark in BREAKS:
        return word.dep != "ccomp" or mark != ":"
    if mark != "," or word.dep in {"conj", "cc", "nummod"}:
        return False
    if head.pos in NOMINALS:
        return not (word.dep == "appos" and word.entity and word.entity == head.entity != "PERSON")
    if word.dep == "advcl":
        return not is_condition(word)
    if word.dep == "prep":
        return word.is_a("loose_preposition")
    return word.dep in {"dep", "npadvmod", "appos", "relcl"} or (
        word.dep == "ccomp" and _is_spliced(word, head)
    )


def _is_spliced(clause: Word, head: Word) -> bool:
    """Tell whether a clause after a comma only follows the verb, and is not its complement."""
    if not lookup.predicate_entries(head, "that"):
        return not clause.has_child("that") or bool(head.child("dobj"))
    has_object = bool(head.child("dobj")) and not head.is_a(
        "two_object_verb", "object_control_verb"
    )
    return has_object or (head.child("ccomp") is not clause and not clause.has_child("that"))


@remembered
def is_condition(verb: Word) -> bool:
    """Tell whether an adverbial clause is a supposition."""
    markers = verb.dependents("mark", "advmod")
    if any(marker.is_a("conditional_marker") for marker in markers):
        return not any(marker.lower == "as" and marker.dep == "mark" for marker in markers)
    if verb.dep != "advcl" or not verb.child(*SUBJECTS):
        return False
    return verb.edges()[0].lower in {"had", "were", "should"}


def is_discourse_marker(word: Word) -> bool:
    """Tell whether a dependent only ties its clause to the surroundings."""
    if word.dep in {"prep", "advmod", "npadvmod", "advcl"}:
        phrase = lookup.phrase_around(word, "discourse_phrase")
        if phrase and all(w in phrase or w.is_punctuation for w in word.subtree()):
            return True
    if (
        word.dep != "advmod"
        or not word.lexicon.has("discourse_adverb", word.lower)
        or word.head is None
    ):
        return False
    after_verb = word.index > word.head.index and not is_set_off(word)
    return not (after_verb and word.is_a("postverbal_adverb"))


def copy(head: Word, prune: Callable[[Word], bool] | None = None) -> Phrase:
    """Copy the word's phrase, without supplements and the branches that `prune` selects."""

    def unwanted(word: Word) -> bool:
        return is_supplement(word) or bool(prune and prune(word))

    words = [word for word in head.subtree(unwanted) if not word.is_punctuation]
    # A conjunction whose conjunct was left out would dangle.
    kept = set(words)
    words = [w for w in words if w.dep != "cc" or w is head or _joins_something(w, kept)]
    return Phrase(tuple(Token(word.text, word) for word in words), head, nouns.agreement(head))


def _joins_something(conjunction: Word, kept: set[Word]) -> bool:
    head = conjunction.head
    if head is None or conjunction.index < head.index:
        return True
    later = [word for word in head.first_conjunct().conjuncts() if word.index > conjunction.index]
    return not later or any(word in kept for word in later)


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
    """Give "a" to a bare count noun in a question, as in "why does cat purr"."""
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
