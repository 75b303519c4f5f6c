"""The words with which a later sentence can take up a noun phrase: "a red kayak", "the kayak"."""

from presup.discourse import mentions, pronouns
from presup.discourse.mentions import Mention
from presup.discourse.referents import have_one_speaker
from presup.discourse.veridicality import is_available
from presup.english.syntax import names, nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Word
from presup.english.wording import nominals

# A wrong name is worse than "he", so it takes more to write one than to list a reference.
SURE_ENOUGH_TO_WRITE = 0.8
LONGEST = 7
MOST_CONJUNCTS = 2
JOINING_MARKS = frozenset("-&./")


def sure_mention(pronoun: Word) -> Mention | None:
    """Return what a pronoun refers to, if that is sure enough to be written in its place."""
    found = pronouns.resolution(pronoun)
    if found is None or found.share < SURE_ENOUGH_TO_WRITE:
        return None
    # "They" after one person or one firm often takes in others too.
    plural = found.mention.coordinated or nouns.is_plural(found.mention.head)
    return found.mention if plural == (nouns.pronoun(pronoun) == "they") else None


def describe(mention: Mention, pronoun: Word, possessive: str | None = None) -> str | None:
    """Return a name or a short definite phrase, or None if the mention is no one thing.

    `possessive` takes the place of the phrase's owner.
    """
    head, heads = mention.head, _heads(mention)
    parts = [
        _describe(each, pronoun, possessive if each is head else None)
        for each in heads[:MOST_CONJUNCTS]
    ]
    if None in parts or len(heads) > MOST_CONJUNCTS:
        return None
    return f" {head.lexicon.wording('conjunction')} ".join(filter(None, parts))


def genitive(text: str, mention: Mention) -> str:
    """Make a possessor of a description."""
    plural = text.endswith("s") and nouns.is_plural(mention.head)
    return text + mention.head.lexicon.wording("genitive of a plural" if plural else "genitive")


def owner_of(head: Word) -> Mention | None:
    """Return the noun phrase that a noun's possessor is, or surely refers to."""
    owner = head.child("poss")
    if owner is None:
        return None
    return sure_mention(owner) or next(iter(mentions.mentions_at(owner)), None)


def is_generic(head: Word) -> bool:
    """Tell whether a bare noun stands for its kind, as in "cats purr" and "Ann likes tea"."""
    verb = verbs.clause_head(head)
    if head.pos != "NOUN" or verb is None or head.child("det", "poss", "nummod"):
        return False
    group = verbs.read_group(verb)
    timeless = not (group.earlier or group.progressive or verb.child("expl"))
    return timeless and head.head is verb and (head.dep in SUBJECTS or verb.is_a("liking_verb"))


def _heads(mention: Mention) -> list[Word]:
    return [mention.head, *mention.head.conjuncts()] if mention.coordinated else [mention.head]


def _describe(head: Word, pronoun: Word, possessive: str | None) -> str | None:
    if mentions.counter_of(head):
        return None
    if head.pos == "PROPN" or _is_written_as_a_name(head):
        return _name(head)
    if head.pos != "NOUN" or not _is_one_thing(head):
        return None
    noun = _written(_noun_words(head))
    if noun is None or is_generic(head):
        return None if head.child("prep", "relcl", "acl") else noun
    determiner = possessive or _determiner(head, pronoun)
    return f"{determiner} {noun}" if determiner else None


def _is_written_as_a_name(head: Word) -> bool:
    return head.text[0].isupper() and head.index > 0 and not head.child("det", "poss", "amod")


def _name(head: Word) -> str | None:
    is_described = head.child("poss") or (head.child("det") and not head.has_child("the"))
    if is_described or names.is_partial(head):
        return None
    words = [token.word for token in nominals.name(head).tokens if token.word]
    number = words[-1].next
    last = number if number and number.head is head and number.dep == "nummod" else words[-1]
    first = head.child("det") or words[0]
    return _written(head.sentence.words[min(first.index, words[0].index) : last.index + 1])


def _is_one_thing(head: Word) -> bool:
    """Rule out what is quantified, counted off, asked for, denied or only supposed."""
    picked = any(word.is_a("amount_word", "picking_word") for word in head.children)
    if picked or head.is_a("vague_noun", "nonreferring_noun"):
        return False
    if nouns.is_indefinite(head):
        return is_generic(head) or (is_available(head) and not _is_any_one(head))
    return nouns.is_specific(head)


def _is_any_one(head: Word) -> bool:
    """Tell "a cat hides its claws" and "she works with children", which are about no one."""
    verb = verbs.clause_head(head)
    finite = verbs.finite_head(verb) if verb else None
    if finite is None or verbs.read_group(finite).earlier or finite.child("expl"):
        return False
    return head.dep in SUBJECTS or not (head.child("det", "nummod") or finite.lemma == "have")


def _noun_words(head: Word) -> list[Word]:
    """Return the noun with the modifiers before it, and a short phrase with "of"."""
    words = head.sentence.words
    owner = head.child("poss")
    before = [
        word.edges()[0].index
        for word in head.children
        if word.dep in nominals.PREMODIFIERS and (owner.index if owner else -1) < word.index
    ]
    start, end = min([head.index, *before]), head.index
    whole = nouns.partitive(head)
    if whole and whole.head is head.next:
        end = whole.index
    return words[start : end + 1]


def _determiner(head: Word, pronoun: Word) -> str | None:
    owner = head.child("poss")
    if owner is None:
        own = next((w.lower for w in head.dependents("det") if w.is_a("definite_determiner")), None)
        return own or head.lexicon.wording("definite article")
    if head.lexicon.has("participant_pronoun", nouns.pronoun(owner) or ""):
        return owner.lower if _mean_the_same(owner, pronoun) else None
    mention = owner_of(head)
    # An owner's own owner is not followed up, so that this ends.
    if mention is None or any(each.child("poss") for each in _heads(mention)):
        return None
    text = describe(mention, pronoun)
    return genitive(text, mention) if text else None


def _mean_the_same(owner: Word, pronoun: Word) -> bool:
    """Tell whether "my" or "your" would mean at the pronoun what it meant where it was said."""
    one, other = owner.sentence.turn, pronoun.sentence.turn
    return have_one_speaker(owner, pronoun) and one.addressee == other.addressee


def _written(words: list[Word]) -> str | None:
    """Return a short and plain run of words, without a capital that only opened its sentence."""
    broken = any(word.is_punctuation and word.text not in JOINING_MARKS for word in words)
    if broken or not 0 < len(words) <= LONGEST or any(map(nouns.pronoun, words)):
        return None
    first = words[0]
    named = first.pos == "PROPN" or first.entity in {"NORP", "LANGUAGE", *names.PLACE_ENTITIES}
    plain = first.pos == "DET" or (first.index == 0 and not named and first.text[1:].islower())
    texts = [first.lower if plain else first.text, *(word.text for word in words[1:])]
    return "".join(
        text + " " * word.spaced for text, word in zip(texts, words, strict=True)
    ).strip()
