"""Finds what the rules left over in a sentence, and words the prompt about it."""

from dataclasses import dataclass

from presup.candidate import Candidate
from presup.english.syntax import verbs
from presup.english.syntax.tree import Sentence, Word
from presup.neural.tasks import Prompt
from presup.pipeline import SentenceReading
from presup.types import SPEAKER_STATUSES

CONTEXT_SENTENCES = 3


@dataclass(frozen=True)
class Leftover:
    """A trigger on which a rule `abstained`, or the verb of a clause that no rule covered."""

    word: Word
    abstained: bool


def leftovers_of(part: SentenceReading) -> list[Leftover]:
    """Return the sentence's leftovers, in its order."""
    anchors: set[Word] = set()
    restated: set[Word] = set()
    for outcome in part.outcomes:
        if isinstance(outcome.result, Candidate):
            anchors |= {outcome.anchor, outcome.result.anchor}
            restated.update(outcome.result.content.words())
    abstained = {outcome.anchor for outcome in part.outcomes} - anchors
    return [
        Leftover(word, word in abstained)
        for word in part.sentence.words
        if word in abstained or (verbs.is_verb(word) and word not in anchors | restated)
    ]


def prompt_for(part: SentenceReading, leftovers: list[Leftover]) -> Prompt:
    """Give the model the sentence, those just before it, and what the rules found."""
    earlier: list[str] = []
    sentence = part.sentence
    while sentence.previous and len(earlier) < CONTEXT_SENTENCES:
        sentence = sentence.previous
        earlier.insert(0, text_of(sentence))
    results = (each.presupposition for each in part.projected)
    known = (
        each.text for each in results if each.status in SPEAKER_STATUSES and not each.redundant
    )
    return Prompt(
        context=" ".join(earlier),
        sentence=text_of(part.sentence),
        known=tuple(dict.fromkeys(known)),
        leftovers=tuple(each.word.text for each in leftovers),
    )


def text_of(sentence: Sentence) -> str:
    """Return the sentence as it was parsed: cleaned, and asking if its tag was trimmed."""
    text = "".join(word.text + " " * word.spaced for word in sentence.words).strip()
    return f"{text.rstrip('.?')}?" if sentence.tagged else text
