"""Who or what a mention points to: a party to the conversation, or the phrase that named it."""

from collections.abc import Iterator

from presup.discourse import pronouns
from presup.discourse.links import kinds
from presup.discourse.quotations import holder_of
from presup.discourse.speakers import party
from presup.discourse.stems import stem
from presup.english.syntax import names, nouns
from presup.english.syntax.tree import NOUNS, Quotation, Word, remembered

# A party's name, or the head of a noun phrase. A pronoun that is not resolved is its own.
Referent = str | Word
# How many sentences back a description looks for what it describes.
SENTENCES_CONSULTED = 3
MODIFIERS = ("amod", "compound", "nmod", "nummod")


@remembered
def referent_of(mention: Word) -> Referent:
    """Return what a pronoun or a definite description stands for, or else the mention itself."""
    row = nouns.pronoun(mention)
    if row is None:
        return _described(mention) or mention
    if not mention.lexicon.has("participant_pronoun", row):
        return pronouns.antecedent(mention) or mention
    if mention.quotation:
        return _quoted_party(mention.quotation, is_hearer=row == "you")
    turn = mention.sentence.turn
    return turn.addressee if row == "you" else party(turn.speaker, mention.lexicon)


def _quoted_party(quotation: Quotation, *, is_hearer: bool) -> Referent:
    verb = quotation.verb
    named = verb and verb.child("dobj", "dative") if is_hearer else holder_of(quotation)
    # The "I" of a letter is not the letter.
    if named and named.quotation is not quotation and nouns.is_sort(named, names.PERSON):
        return referent_of(named)
    return f"{'hearer' if is_hearer else 'speaker'} of {id(quotation)}"


def speaker_of(word: Word) -> str | None:
    """Return who utters a word, as the text or the caller names them, if that is known."""
    if word.quotation is None:
        return word.sentence.turn.speaker
    holder = holder_of(word.quotation)
    return name_of(holder) if holder else None


def name_of(head: Word) -> str:
    """Return the text's own words for a person, by name if a pronoun is resolved."""
    referent = referent_of(head) if nouns.pronoun(head) else head
    named = referent if isinstance(referent, Word) else head
    before = [word for word in named.subtree() if word.index <= named.index]
    return named.sentence.quote([word for word in before if not word.is_punctuation] or [named])[0]


def have_one_speaker(one: Word, other: Word) -> bool:
    """Tell whether the same speaker utters two words."""
    return _voice(one) == _voice(other)


def _voice(word: Word) -> Referent:
    if word.quotation:
        return _quoted_party(word.quotation, is_hearer=False)
    return party(word.sentence.turn.speaker, word.lexicon)


def _described(noun: Word) -> Word | None:
    """Return the one nearby phrase that "the plan" picks up, such as "the Basic plan"."""
    determiner = noun.child("det") if noun.pos == "NOUN" else None
    if determiner is None or not determiner.is_a("definite_determiner"):
        return None
    if noun.child("relcl", "acl") or nouns.partitive(noun):
        return None
    wanted, earlier = _modifiers(noun), list(_earlier_heads(noun))
    fitting = [word for word in earlier if word.lemma == noun.lemma] or [
        word for word in earlier if _is_of_kind(word, noun)
    ]
    fitting = [
        word
        for word in fitting
        if nouns.is_plural(word) == nouns.is_plural(noun) and wanted <= _modifiers(word)
    ]
    if not fitting:
        return None
    fullest = max(reversed(fitting), key=lambda word: len(_modifiers(word)))
    is_one = all(w.lemma == fullest.lemma and _modifiers(w) <= _modifiers(fullest) for w in fitting)
    return fullest if is_one and sum(map(nouns.is_indefinite, fitting)) < 2 else None


def _earlier_heads(noun: Word) -> Iterator[Word]:
    sentence, words = noun.sentence, noun.sentence.words[: noun.index]
    for _ in range(SENTENCES_CONSULTED + 1):
        for word in reversed(words):
            if word.pos in NOUNS and word.dep not in MODIFIERS and not nouns.is_quantified(word):
                yield word
        if sentence.previous is None:
            return
        sentence = sentence.previous
        words = sentence.words


def _is_of_kind(earlier: Word, noun: Word) -> bool:
    lexicon = noun.lexicon
    # Within one sentence, two nouns are nearly always two things.
    if earlier.sentence is noun.sentence:
        return False
    if earlier.pos == "PROPN":
        return earlier.entity == lexicon.lookup("name_kinds", noun.lemma)
    is_introduced = earlier.has_child("a", "an")
    return is_introduced and stem(noun.text, lexicon) in kinds(stem(earlier.text, lexicon), lexicon)


def _modifiers(noun: Word) -> set[str]:
    own = noun.dependents(*MODIFIERS, "poss")
    return {word.lemma for modifier in own for word in modifier.subtree()}
