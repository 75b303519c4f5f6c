"""What a third-person pronoun refers to.

Every fitting noun phrase in view draws the pronoun, every earlier pronoun draws it to its own
referents, and so does whatever has no name. A referent is sure if it has most of the pull.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, starmap

from presup.discourse import constraints, salience
from presup.discourse.expletives import is_referential
from presup.discourse.mentions import Mention, mentions_at
from presup.discourse.quotations import holder_of
from presup.english.syntax import nouns
from presup.english.syntax.tree import Word, remembered

__all__ = ["Resolution", "antecedent", "candidates", "is_referential", "resolution"]

SURE = 0.72
# Pulls are raised to this power, since many faint candidates do not make one strong rival.
CONTRAST = 1.5
NEGLIGIBLE = 0.002
PRONOUNS_IN_VIEW = 5
GENDERED = ("he", "she")


@dataclass(frozen=True, slots=True)
class Resolution:
    """What a pronoun may refer to, with its share of the pull."""

    mention: Mention
    share: float


def antecedent(pronoun: Word) -> Word | None:
    """Return the head of the noun phrase that a third-person pronoun surely refers to."""
    found = resolution(pronoun)
    return found.mention.head if found else None


def resolution(pronoun: Word) -> Resolution | None:
    """Return what a third-person pronoun surely refers to, and how surely."""
    found = next((each for each in _resolutions(pronoun)[:1] if each.share >= SURE), None)
    # "These" is a pronoun itself.
    return None if found and found.mention.head.is_a("definite_determiner") else found


def candidates(pronoun: Word) -> list[Word]:
    """Return the heads of the noun phrases that a pronoun could refer to, likeliest first."""
    return list(dict.fromkeys(each.mention.head for each in _resolutions(pronoun)))


def _resolutions(pronoun: Word) -> list[Resolution]:
    if not _row(pronoun):
        return []
    # Earlier pronouns are resolved first, from a stack, since a chain can be as long as its text.
    pending = [pronoun]
    while pending:
        word = pending[-1]
        if _resolve in word.memory:
            pending.pop()
        elif unresolved := [each for each in _earlier(word) if _resolve not in each.memory]:
            pending += unresolved
        else:
            word.memory[_resolve] = _resolve(word)
    return _resolved(pronoun)


def _resolved(pronoun: Word) -> list[Resolution]:
    return pronoun.memory[_resolve]  # type: ignore[no-any-return]


def _row(word: Word) -> str:
    """Return the subject form of a third-person pronoun that refers, or else nothing."""
    row = nouns.pronoun(word) or ""
    return row if row in salience.REACH and is_referential(word) else ""


@remembered
def _pronouns(first: Word) -> list[tuple[Word, str]]:
    """Return the pronouns that refer in the sentence that a word opens, from the last."""
    forms = first.lexicon.tables["pronoun_forms"]
    words = reversed(first.sentence.words)
    return [(word, row) for word in words if word.lower in forms and (row := _row(word))]


@remembered
def _earlier(pronoun: Word) -> dict[Word, str]:
    """Return the nearest pronouns before this one that are its like, or that show a gender."""
    own = _row(pronoun)
    found = (
        (word, row)
        for sentence in salience.in_view(pronoun, own)
        for word, row in _pronouns(sentence.words[0])
        if (row == own or (row in GENDERED and own != "they"))
        and (sentence is not pronoun.sentence or word.index < pronoun.index)
    )
    return dict(islice(found, PRONOUNS_IN_VIEW))


def _resolve(pronoun: Word) -> list[Resolution]:
    row, excluded = _row(pronoun), list(_excluded(pronoun))
    alike = {
        word
        for word, other in _earlier(pronoun).items()
        if other == row and not any(any(map(m.corefers, excluded)) for m in _likeliest(word))
    }
    pulls = {each: pull**CONTRAST for each, pull in salience.pulls(pronoun, row, alike, excluded)}
    total = salience.unnamed_pull(pronoun, row) ** CONTRAST + sum(pulls.values())
    parts = [
        (mention, share * pull / total)
        for source, pull in pulls.items()
        for mention, share in _led_to(source)
    ]
    shares: dict[Mention, float] = {}
    for mention, share in sorted(parts, key=lambda part: -part[1]):
        if share > NEGLIGIBLE:
            same = next(filter(mention.corefers, shares), mention)
            shares[same] = shares.get(same, 0) + share
    return sorted(starmap(Resolution, shares.items()), key=lambda each: -each.share)


def _led_to(source: Mention | Word) -> list[tuple[Mention, float]]:
    """A pronoun passes on its doubts, so that a chain is no surer than its first link."""
    if isinstance(source, Mention):
        return [(source, 1)]
    return [(each.mention, each.share) for each in _resolved(source)]


def _excluded(pronoun: Word) -> Iterator[Mention]:
    """Yield what the pronoun is not: a co-argument, its speaker, or whoever has had another."""
    row, coarguments = _row(pronoun), constraints.coarguments(pronoun)
    # People who are quoted call themselves "I".
    holder = holder_of(pronoun.quotation) if pronoun.quotation else None
    if holder and not holder.quotation and row in GENDERED:
        coarguments.append(holder)
    for word in coarguments:
        yield from mentions_at(word)[:1]
    for word, other in _earlier(pronoun).items():
        if other != row or word in coarguments:
            yield from _likeliest(word)


def _likeliest(pronoun: Word) -> list[Mention]:
    return [each.mention for each in _resolved(pronoun)[:1] if each.share > 1 / 2]
