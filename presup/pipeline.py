"""The one way through: parse, match, build, project and score."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from presup.candidate import Candidate
from presup.discourse.entities import entities_of
from presup.discourse.references import references_of
from presup.discourse.speakers import DEFAULT_SPEAKER, Message, Spoken, place_sentences
from presup.discourse.store import NEARBY_SENTENCES, Store, Utterance
from presup.english.syntax.tree import Sentence, Word
from presup.lexicon.words import Lexicon
from presup.parsing.batches import batches
from presup.parsing.parser import ParsedText, Parser
from presup.projection.implicatures import implicature
from presup.projection.projector import Projected, accommodate, project, with_nested
from presup.rules.builder import Outcome, apply_rules, overriders, suggestions
from presup.rules.registry import Registry
from presup.scoring.doubts import doubted, skipping
from presup.scoring.scorer import EVEN_ODDS, scored
from presup.types import SPEAKER_STATUSES, Analysis, Entity, Implicature, Presupposition, Skipped

BATCH_CHARACTERS = 24_000
# What a text counts for however short it is, so that a batch of empty ones ends too.
SHORTEST_TEXT = 100
# Callers often give many texts the same context, one call at a time.
CONTEXTS_KEPT = 4


@dataclass(frozen=True)
class SentenceReading:
    """One sentence, with every match on it and what became of those that gave a candidate.

    Those that are `doubted` are not among the `projected`, and their outcomes are skipped.
    """

    utterance: Utterance
    outcomes: list[Outcome]
    projected: list[Projected]
    store: Store
    registry: Registry
    doubted: list[Projected] = field(default_factory=list)

    @property
    def sentence(self) -> Sentence:
        return self.utterance.sentence

    @property
    def nearby(self) -> list[Sentence]:
        """This sentence, and the one to either side of it."""
        position = self.sentence.position
        return [each.sentence for each in self.store.between(position - 1, position + 2)]

    @property
    def earlier(self) -> list[Sentence]:
        """The few sentences before this one."""
        position = self.sentence.position
        return [x.sentence for x in self.store.between(position - NEARBY_SENTENCES, position)]

    def implicatures(self) -> dict[Word, Implicature]:
        """Return what the sentence's scalar terms suggest, by term."""
        survivors = [
            (outcome, found)
            for outcome in suggestions(self.sentence, self.registry)
            if isinstance(outcome.result, Candidate)
            and (found := implicature(outcome.result, self.nearby))
        ]
        overridden = overriders([outcome for outcome, _ in survivors])
        return {o.anchor: each for o, each in survivors if (each.rule, o.anchor) not in overridden}

    def entities(self) -> Iterator[Entity]:
        """Yield the referents that the sentence makes available."""
        nouns = {
            each.candidate.anchor
            for each in self.projected
            if each.candidate.kind == "existential"
            and each.candidate.anchor.pos in {"NOUN", "PROPN"}
            and each.candidate.family != "iterative"
            and each.presupposition.status in SPEAKER_STATUSES - {"contradicted"}
        }
        return entities_of(self.sentence, nouns)


@dataclass(frozen=True)
class Consultation:
    """What came of asking the neural fallback about one sentence. A rejection has its reason."""

    kept: list[Presupposition] = field(default_factory=list)
    rejected: list[tuple[str, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Reading:
    """All that is known of one text."""

    text: str
    sentences: list[SentenceReading]
    store: Store
    unread: list[Skipped] = field(default_factory=list)
    consultations: list[Consultation] = field(default_factory=list)

    def analysis(self, *, brief: bool = False) -> Analysis:
        """Return the public result. A `brief` one has no entities or implicatures."""
        parts = [] if brief else self.sentences
        found = [each.presupposition for part in self.sentences for each in part.projected]
        found += [each for asked in self.consultations for each in asked.kept]
        results = (outcome.result for part in self.sentences for outcome in part.outcomes)
        skipped = [*self.unread, *(each for each in results if isinstance(each, Skipped))]
        return Analysis(
            presuppositions=sorted(found, key=lambda each: each.span[0]),
            skipped=sorted(skipped, key=lambda each: each.span),
            entities=[entity for part in parts for entity in part.entities()],
            implicatures=[found for part in parts for found in part.implicatures().values()],
            references=[found for part in parts for found in references_of(part.sentence)],
            text=self.text,
        )


@dataclass(frozen=True)
class Pipeline:
    """A parser, with the lexicon and rules that are run over its trees."""

    parser: Parser
    lexicon: Lexicon
    registry: Registry

    def without_redundant_rules(self) -> "Pipeline":
        """Return a quicker pipeline, for where results that only sharpen others are not used."""
        return replace(self, registry=self.registry.without_redundant_rules())

    def read(
        self, text: str, context: Sequence[str | Message] = (), speaker: str = DEFAULT_SPEAKER
    ) -> Reading:
        """Read one text after the earlier messages."""
        return next(self.read_many([text], context, speaker))

    def read_many(
        self,
        texts: Iterable[str],
        context: Sequence[str | Message] = (),
        speaker: str = DEFAULT_SPEAKER,
    ) -> Iterator[Reading]:
        """Read each text by itself after the same earlier messages: lazily and in batches."""
        messages = (Message(speaker, each) if isinstance(each, str) else each for each in context)
        earlier = self._recent_contexts(tuple(messages), speaker) if context else None
        for text, parsed in self.parse_many(texts):
            store = Store(self.lexicon, earlier)
            place_sentences(_spoken(parsed, speaker, None), store.last)
            yield Reading(text, self.read_sentences(parsed.sentences, store), store, parsed.unread)

    @cached_property
    def _recent_contexts(self) -> Callable[[tuple[Message, ...], str], Store]:
        return lru_cache(CONTEXTS_KEPT)(self._read_context)

    def _read_context(self, messages: tuple[Message, ...], next_speaker: str) -> Store:
        parses = enumerate(self.parser.parse([each.text for each in messages]))
        spoken = [x for n, parsed in parses for x in _spoken(parsed, messages[n].speaker, n)]
        place_sentences(spoken, None, next_speaker)
        store = Store(self.lexicon)
        self.read_sentences([each.sentence for each in spoken], store)
        store.finish()
        return store

    def parse_many(self, texts: Iterable[str]) -> Iterator[tuple[str, ParsedText]]:
        """Yield each text with its parse: lazily and in batches."""
        for batch in batches_of_texts(texts):
            yield from zip(batch, self.parser.parse(batch), strict=True)

    def read_sentences(self, sentences: Sequence[Sentence], store: Store) -> list[SentenceReading]:
        """Read sentences that have been given their places, and add them to the store."""
        # All are added first, since a later sentence can take back an earlier one's presupposition.
        utterances = [store.add(Utterance(sentence)) for sentence in sentences]
        return [self._sentence_reading(utterance, store) for utterance in utterances]

    def _sentence_reading(self, utterance: Utterance, store: Store) -> SentenceReading:
        outcomes = apply_rules(utterance.sentence, self.registry)
        results = []
        for outcome in outcomes:
            if isinstance(outcome.result, Candidate):
                found = project(outcome.result, utterance, store)
                results.append(scored(found, builtin=outcome.trigger.source.builtin))
                if results[-1].presupposition.confidence >= EVEN_ODDS:
                    accommodate(found, utterance)
        unsure = doubted(results)
        kept = [with_nested(each, results) for each in results if each not in unsure]
        outcomes = skipping(unsure, outcomes)
        return SentenceReading(utterance, outcomes, kept, store, self.registry, unsure)


def _spoken(parsed: ParsedText, speaker: str, source: int | None) -> list[Spoken]:
    labelled = zip(parsed.sentences, parsed.labels, strict=True)
    return [Spoken(sentence, label or speaker, source) for sentence, label in labelled]


def batches_of_texts(texts: Iterable[str]) -> Iterator[list[str]]:
    """Group texts into about a second's work, in the same way for one process as for many."""
    return batches(texts, lambda text: max(len(text), SHORTEST_TEXT), BATCH_CHARACTERS)
