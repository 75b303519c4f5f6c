"""How strongly each phrase in view draws a pronoun, after Lappin and Leass (1994).

The weights follow the usual preferences of English and are fitted on no corpus.
"""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice

from presup.discourse import constraints, mentions
from presup.discourse.expletives import is_about_a_clause
from presup.discourse.mentions import Mention, mentions_at
from presup.english.syntax import nouns, verbs
from presup.english.syntax.tree import NOUNS, Sentence, Word, remembered


@dataclass(frozen=True)
class Reach:
    """How far back a pronoun looks, and what is left of a pull after each sentence.

    `unnamed` is the pull of what no noun phrase names: a deed, a statement or people at large.
    """

    sentences: int
    fading: float
    unnamed: float


# People stay in mind longer than things do.
REACH = {
    "he": Reach(6, 0.45, 0.08),
    "she": Reach(6, 0.45, 0.08),
    "they": Reach(3, 0.3, 0.2),
    "it": Reach(2, 0.25, 0.25),
}
# What multiplies the pull of the unnamed, where a text has more before the pronoun than is in view.
# People who talk leave more to be understood than people who write.
IN_PROSE = 4
IN_TALK = 9
ABOUT_A_CLAUSE = 6
# What multiplies the pull of a phrase.
LOCAL = 3
SAME_SENTENCE = 1.5
SAME_PREDICATE = 3
BOTH_OBJECTS = 1.5
MINDLESS = 0.25
AHEAD = 0.4
QUOTED = 0.4
# What has been a pronoun is likely to be one again (Grosz, Joshi and Weinstein 1995).
CONTINUED = 2
# How much a fitting phrase hides those before it, for each unit of its weight.
INTERFERENCE = 0.12
# Within a sentence, a phrase so many words back has half of its pull.
HALFWAY = 20
# A noun is topical if so many sentences before it have it, and no more so after a few uses.
TOPIC_SENTENCES = 15
MOST_USES = 4
FORGOTTEN = 0.002
# "Yes." and "I see." push nothing out of mind.
LONGEST_INTERJECTION = 3
PHRASE_HEADS = frozenset({*NOUNS, "PRON", "DET", "ADJ"})


def in_view(pronoun: Word, row: str) -> Iterator[Sentence]:
    """Yield the pronoun's sentence, and those before it that it can reach."""
    return islice(_back_from(pronoun.sentence), REACH[row].sentences + 1)


def _back_from(sentence: Sentence | None) -> Iterator[Sentence]:
    while sentence:
        yield sentence
        sentence = sentence.previous


def unnamed_pull(pronoun: Word, row: str) -> float:
    """Return the pull of all that no phrase in view names."""
    *_, furthest = in_view(pronoun, row)
    pull = REACH[row].unnamed
    if furthest.previous:
        pull *= IN_TALK if _is_talk(pronoun.sentence.words[0]) else IN_PROSE
    return pull * (ABOUT_A_CLAUSE if is_about_a_clause(pronoun) else 1)


@remembered
def _is_talk(first: Word) -> bool:
    """Tell whether the sentence that a word opens has "I", "you" or an interjection."""
    return any(word.lower in {"i", "you"} or word.pos == "INTJ" for word in first.sentence.words)


def pulls(
    pronoun: Word, row: str, earlier: Collection[Word], excluded: Collection[Mention]
) -> Iterator[tuple[Mention | Word, float]]:
    """Yield the pull of each fitting phrase, and of each of the earlier pronouns, nearest first."""
    local, left = _local_antecedent(pronoun, row), 1.0
    for sentence in in_view(pronoun, row):
        for word in [each for each in reversed(sentence.words) if each.pos in PHRASE_HEADS]:
            if word in earlier:
                weight = CONTINUED * max(mentions.prominence(word), mentions.PROMINENCE["dobj"])
                yield word, left * weight * _bond(pronoun, word, local)
            for mention in mentions_at(word):
                if row not in mention.fit or not (bond := _bond(pronoun, word, local)):
                    continue
                if constraints.is_part_of(pronoun, word) or any(map(mention.corefers, excluded)):
                    continue
                weight = _weight(pronoun, row, mention, local)
                yield mention, left * weight * bond
                if not _is_ahead(word, pronoun):
                    left /= 1 + weight * INTERFERENCE
        if len(sentence.words) > LONGEST_INTERJECTION or sentence is pronoun.sentence:
            left *= REACH[row].fading
        if left < FORGOTTEN:
            return


def _local_antecedent(pronoun: Word, row: str) -> Word | None:
    """Return what the clause points to, unless it has two: "Tom met Bill at his office"."""
    verb = verbs.clause_head(pronoun)
    for rival in verb.dependents("dobj", "dative") if verb and pronoun.dep == "poss" else ():
        fits = (each for each in mentions_at(rival) if row in each.fit and not each.is_inanimate)
        if rival.index < pronoun.index and any(each.fit[row] >= 1 / 2 for each in fits):
            return None
    local = constraints.local_antecedent(pronoun)
    # A thing that is acted on is no likelier an owner for being a subject.
    acted_on = local and local.dep == "nsubjpass" and pronoun.lower == "their"
    return None if local and acted_on and any(m.is_inanimate for m in mentions_at(local)) else local


def _weight(pronoun: Word, row: str, mention: Mention, local: Word | None) -> float:
    fit = mention.fit[row]
    if mention.head is local and (mention.coordinated or not local.child("conj")):
        return fit * mentions.PROMINENCE["nsubj"]
    mindless = mention.is_inanimate and mentions.has_a_mind(pronoun)
    return fit * mention.prominence * _topicality(mention.head) * (MINDLESS if mindless else 1)


@remembered
def _topicality(head: Word) -> float:
    """Return more than 1 for a noun that the sentences before it have kept using."""
    before = islice(_back_from(head.sentence), 1, TOPIC_SENTENCES + 1)
    uses = sum(head.lower in _nouns(sentence.words[0]) for sentence in before)
    return math.sqrt(1 + min(uses, MOST_USES))


@remembered
def _nouns(first: Word) -> set[str]:
    return {word.lower for word in first.sentence.words if word.pos in NOUNS}


def _bond(pronoun: Word, head: Word, local: Word | None) -> float:
    """Return how the grammar of their clauses strengthens or weakens a phrase's pull."""
    if local and (head is local or head is mentions.apposed_name(local)):
        return LOCAL * SAME_SENTENCE
    if local and pronoun.is_a("reflexive"):
        return 0
    if _is_ahead(head, pronoun):
        return AHEAD if constraints.may_look_ahead(pronoun, head) else 0
    bond = _parallelism(pronoun, head) * (QUOTED if head.quotation and not pronoun.quotation else 1)
    if head.sentence is pronoun.sentence:
        return bond * SAME_SENTENCE * HALFWAY / (HALFWAY + pronoun.index - head.index)
    # "No guest" and "every guest" do not outlive their sentence.
    return 0 if nouns.is_quantified(head) else bond


def _is_ahead(word: Word, pronoun: Word) -> bool:
    return word.sentence is pronoun.sentence and word.index > pronoun.index


def _parallelism(pronoun: Word, head: Word) -> float:
    mine, theirs = pronoun.head, head.head
    if mine is None or theirs is None or pronoun.dep != head.dep or mine.pos == "ADP":
        return 1
    if mine.lemma == theirs.lemma != "be":
        return SAME_PREDICATE
    # A subject has its due in its prominence.
    return BOTH_OBJECTS if pronoun.dep == "dobj" else 1
