"""The one way through: parse, match, build and project."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from presup.candidate import Candidate
from presup.discourse.entities import entities_of
from presup.discourse.references import references_of
from presup.discourse.store import Discourse, Utterance
from presup.english.syntax.tree import Sentence, Word
from presup.lexicon.words import Lexicon
from presup.parsing.batches import batches
from presup.parsing.parser import ParsedText, Parser
from presup.projection.implicatures import implicature
from presup.projection.projector import Projected, project, with_nested
from presup.rules.builder import Outcome, apply_rules, overriders, suggestions
from presup.rules.registry import Registry
from presup.types import SPEAKER_STATUSES, Analysis, Entity, Implicature, Presupposition, Skipped

BATCH_CHARACTERS = 24_000
# What a text counts for however short it is, so that a batch of empty ones ends too.
SHORTEST_TEXT = 100


@dataclass(frozen=True)
class SentenceReading:
    """One sentence, with every match on it and what became of those that gave a candidate."""

    utterance: Utterance
    outcomes: list[Outcome]
    projected: list[Projected]
    discourse: Discourse
    registry: Registry

    @property
    def sentence(self) -> Sentence:
        return self.utterance.sentence

    @property
    def nearby(self) -> list[Sentence]:
        """This sentence, and the one to either side of it."""
        position = self.utterance.position
        around = self.discourse.utterances[max(0, position - 1) : position + 2]
        return [each.sentence for each in around]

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
    """All that is known of one text. The applications work from this."""

    text: str
    sentences: list[SentenceReading]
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

    def read(self, text: str, context: Sequence[str] = ()) -> Reading:
        """Read one text after the earlier utterances."""
        return next(self.read_many([text], context))

    def read_many(self, texts: Iterable[str], context: Sequence[str] = ()) -> Iterator[Reading]:
        """Read each text by itself after the same earlier utterances: lazily and in batches."""
        earlier = [s for parsed in self.parser.parse(context) for s in parsed.sentences]
        for text, parsed in self.parse_many(texts):
            yield self._reading(text, parsed, earlier)

    def parse_many(self, texts: Iterable[str]) -> Iterator[tuple[str, ParsedText]]:
        """Yield each text with its parse: lazily and in batches."""
        for batch in batches_of_texts(texts):
            yield from zip(batch, self.parser.parse(batch), strict=True)

    def read_sentences(self, sentences: Sequence[Sentence]) -> list[SentenceReading]:
        """Read parsed sentences as one text."""
        for before, sentence in pairwise(sentences):
            sentence.previous = before
        discourse = Discourse(self.lexicon)
        # All are added first, since a later sentence can take back an earlier one's presupposition.
        utterances = [discourse.add(sentence) for sentence in sentences]
        return [self._sentence_reading(utterance, discourse) for utterance in utterances]

    def _reading(self, text: str, parsed: ParsedText, earlier: list[Sentence]) -> Reading:
        parts = self.read_sentences([*earlier, *parsed.sentences])
        return Reading(text, parts[len(earlier) :], parsed.unread)

    def _sentence_reading(self, utterance: Utterance, discourse: Discourse) -> SentenceReading:
        outcomes = apply_rules(utterance.sentence, self.registry)
        candidates = [each.result for each in outcomes if isinstance(each.result, Candidate)]
        projected = [project(candidate, utterance, discourse) for candidate in candidates]
        projected = [with_nested(each, projected) for each in projected]
        return SentenceReading(utterance, outcomes, projected, discourse, self.registry)


def batches_of_texts(texts: Iterable[str]) -> Iterator[list[str]]:
    """Group texts into about a second's work, in the same way for one process as for many."""
    return batches(texts, lambda text: max(len(text), SHORTEST_TEXT), BATCH_CHARACTERS)
