"""Finds an "a" that introduces something which the text has introduced already."""

from collections.abc import Iterator

from presup.discourse.commitments import is_referring_indefinite
from presup.discourse.veridicality import is_available
from presup.english.syntax import lookup, nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Word
from presup.english.wording import phrases
from presup.pipeline import SentenceReading
from presup.suggest.proposal import Edit, Proposal, cased, citing

# Set by judgement and not fitted.
MENTIONED = 0.65
MODIFIERS = ("amod", "compound", "nmod", "nummod", "prep", "relcl", "acl", "appos", "conj")


def missing_articles(part: SentenceReading) -> Iterator[Proposal]:
    """Yield "the" for each such "a"."""
    for noun in filter(_may_refer_back, part.sentence.words):
        mentions = [
            word
            for sentence in part.earlier
            for word in sentence.words
            if word.lemma == noun.lemma and word.pos == "NOUN" and word.dep != "compound"
        ]
        # With two in view, "the" would not say which.
        introduced = [word for word in mentions if nouns.is_indefinite(word)]
        if len(introduced) != 1 or not _introduces(first := introduced[0]):
            continue
        article = _article(noun)
        if article and _adds_nothing(noun, first) and not _are_alike(noun, first):
            definite = "The" if article.text.istitle() else "the"
            edit = Edit("the", article.span, cased(definite, article))
            words = [t.word for t in phrases.referring(first).tokens if t.word]
            yield citing([edit], "This was mentioned before: {}.", MENTIONED, words)


def _article(noun: Word) -> Word | None:
    return next((word for word in noun.dependents("det") if word.lower in {"a", "an"}), None)


def _introduces(noun: Word) -> bool:
    if not (_article(noun) and is_referring_indefinite(noun)):
        return False
    is_amount = nouns.is_sort(noun, "measure_noun") or noun.is_a("amount_word", "abstract_noun")
    return (
        not is_amount and is_available(noun) and not lookup.phrase_around(noun, "indefinite_idiom")
    )


def _may_refer_back(noun: Word) -> bool:
    verb = verbs.clause_head(noun)
    if verb is None or noun.dep not in {*SUBJECTS, "dobj", "pobj"} or not _introduces(noun):
        return False
    if noun.child("predet") or (noun.dep == "dobj" and verb.is_a("presenting_verb")):
        return False
    if noun.head and noun.head.lower in {"as", "like", "of", "for", "per"}:
        return False
    # In the simple present, "a dog" is as likely to speak of dogs in general.
    group = verbs.read_group(verb)
    is_episode = group.earlier or group.progressive
    return is_episode and not any(word.is_a("linking_word") for word in verb.children)


def _adds_nothing(noun: Word, first: Word) -> bool:
    """A Kent farmer is not a farmer who was seen in Kent, so each modifier keeps its relation."""
    return all(_description(noun, dep) <= _description(first, dep) for dep in MODIFIERS)


def _description(noun: Word, dep: str) -> set[str]:
    return {word.lemma for child in noun.dependents(dep) for word in child.subtree()}


def _are_alike(noun: Word, first: Word) -> bool:
    """Tell "Ann bought a hat. Bo bought a hat.", where there are two."""
    verb, other = verbs.clause_head(noun), verbs.clause_head(first)
    return bool(verb and other and verb.lemma == other.lemma and noun.dep == first.dep)
