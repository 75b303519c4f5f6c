"""Lists the triggers of one text: those that gave a result, and the gaps."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from presup.candidate import Candidate
from presup.english.syntax.tree import AUXILIARIES
from presup.pipeline import Consultation, Reading, SentenceReading
from presup.rules.registry import Registry
from presup.types import Embedding, Family, Presupposition, Result, Skipped, Span, Status
from presup.workbench.coverage.trigger_words import headword, known_as, words_of

NO_PATTERN = "no pattern matched"
CONTEXT_CHARACTERS = 60


@dataclass(frozen=True)
class Place(Result):
    """Where a trigger stands in the corpus."""

    file: str | None
    line: int | None
    row: int | None
    span: Span


Locate = Callable[[Span], Place]


@dataclass(frozen=True)
class Quote(Result):
    """A trigger with the words to its left and right."""

    place: Place
    left: str
    trigger: str
    right: str


@dataclass(frozen=True)
class Hit(Result):
    """A trigger and one result of it. `word` is what it is counted under."""

    quote: Quote
    word: str
    family: Family
    rule: str
    status: Status
    embeddings: tuple[Embedding, ...]
    strength: float
    text: str
    confidence: float
    salience: float


@dataclass(frozen=True)
class Miss(Result):
    """A trigger that gave nothing. It has a family and a rule only if a pattern matched."""

    quote: Quote
    word: str | None
    family: Family | None
    rule: str | None
    reason: str


@dataclass(frozen=True)
class Occurrences:
    """What one text holds. `redundant` has the rule of each result that only repeats another."""

    words: int
    hits: list[Hit]
    gaps: list[Miss]
    redundant: list[str]
    consultations: list[Consultation]


def occurrences_in(reading: Reading, registry: Registry, locate: Locate) -> Occurrences:
    """Return a text's results, of every status, and its gaps, each in the order of the text."""

    def quote(span: Span) -> Quote:
        return _quote(reading.text, span, locate(span))

    hits: dict[tuple[Span, str], Hit] = {}
    gaps = [
        Miss(quote(_opening(each.span)), None, None, None, each.reason) for each in reading.unread
    ]
    redundant = []
    for part in reading.sentences:
        gaps += _abstentions(part, quote)
        gaps += _unmatched(part, registry, quote)
        outcomes = {id(outcome.result): outcome for outcome in part.outcomes}
        for projected in part.projected:
            found = projected.presupposition
            if found.redundant or (found.span, found.text) in hits:
                redundant.append(found.rule)
                continue
            word = headword(outcomes[id(projected.candidate)])
            hits[found.span, found.text] = _hit(found, quote(found.span), word)
    for found in (each for asked in reading.consultations for each in asked.kept):
        hits[found.span, found.text] = _hit(found, quote(found.span), found.trigger.lower())
    return Occurrences(
        words=sum(any(map(str.isalnum, chunk)) for chunk in reading.text.split()),
        hits=sorted(hits.values(), key=position),
        gaps=sorted(gaps, key=position),
        redundant=redundant,
        consultations=reading.consultations,
    )


def _hit(found: Presupposition, quote: Quote, word: str) -> Hit:
    return Hit(
        quote=quote,
        word=word,
        family=found.family,
        rule=found.rule,
        status=found.status,
        embeddings=found.embeddings,
        strength=found.strength,
        text=found.text,
        confidence=found.confidence,
        salience=found.salience,
    )


def position(occurrence: Hit | Miss) -> Span:
    """Return what puts the occurrences of one text in its order."""
    return occurrence.quote.place.span


def _abstentions(part: SentenceReading, quote: Callable[[Span], Quote]) -> Iterator[Miss]:
    """Yield one gap for each trigger that rules matched and none of them could word."""
    fruitful = [outcome for outcome in part.outcomes if isinstance(outcome.result, Candidate)]
    spans = {outcome.result.span for outcome in fruitful}
    anchors = {(outcome.anchor, outcome.trigger.family) for outcome in fruitful}
    for outcome in part.outcomes:
        skipped, anchor = outcome.result, (outcome.anchor, outcome.trigger.family)
        if not isinstance(skipped, Skipped) or outcome.trigger.rule.redundant:
            continue
        if skipped.span not in spans and anchor not in anchors:
            spans.add(skipped.span)
            anchors.add(anchor)
            word = headword(outcome)
            yield Miss(quote(skipped.span), word, skipped.family, skipped.rule, skipped.reason)


def _unmatched(
    part: SentenceReading, registry: Registry, quote: Callable[[Span], Quote]
) -> Iterator[Miss]:
    """Yield a gap for each known trigger word that no rule matched."""
    matched = {word for outcome in part.outcomes for word in words_of(outcome)}
    # A match that another rule overrides leaves no outcome, but its word is no gap.
    overridden = {
        (rule_id, word)
        for outcome in part.outcomes
        if isinstance(outcome.result, Candidate)
        for rule_id in outcome.trigger.rule.overrides
        for word in (outcome.anchor, *outcome.match.captures.values())
    }
    for word in part.sentence.words:
        # Rules are anchored on the main verbs "be" and "have", never on the auxiliaries.
        if word in matched or word.dep in AUXILIARIES:
            continue
        keys = {
            trigger.rule.id: key
            for trigger in registry.anchored_on(word)
            if (key := known_as(trigger.rule.match, word))
        }
        if keys and not any((rule_id, word) in overridden for rule_id in keys):
            yield Miss(quote(word.span), max(keys.values(), key=len), None, None, NO_PATTERN)


def _opening(span: Span) -> Span:
    return span[0], min(span[1], span[0] + CONTEXT_CHARACTERS)


def _quote(text: str, span: Span, place: Place) -> Quote:
    start, end = span
    first, last = max(start - CONTEXT_CHARACTERS, 0), end + CONTEXT_CHARACTERS
    left, right = text[first:start], text[end:last]
    # The window's edge may fall inside a word.
    if first and not text[first - 1].isspace():
        left = left.partition(" ")[2]
    if text[last : last + 1].strip():
        right = right.rpartition(" ")[0]
    return Quote(place, _spaced(left).lstrip(), _spaced(text[start:end]), _spaced(right).rstrip())


def _spaced(text: str) -> str:
    return re.sub(r"\s+", " ", text)
