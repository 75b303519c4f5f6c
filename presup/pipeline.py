"""The one way through: parse, match, build and project."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from presup.candidate import Candidate
from presup.english.tree import Sentence
from presup.lexicon.words import Lexicon
from presup.parsing.batches import batches
from presup.parsing.parser import MAX_SENTENCE_TOKENS, ParsedText, Parser
from presup.projection.discourse import Discourse, Utterance
from presup.projection.entities import entities_of
from presup.projection.projector import Projected, project, with_nested
from presup.rules.builder import Outcome, apply_rules
from presup.rules.registry import Registry
from presup.types import SPEAKER_STATUSES, Analysis, Entity, Presupposition, Skipped

BATCH_CHARACTERS = 40_000
# What a text counts for however short it is, so that a batch of empty ones ends too.
SHORTEST_TEXT = 150


@dataclass(frozen=True)
class SentenceReading:
    """One sentence, with every match on it and what became of those that gave a candidate."""

    utterance: Utterance
    outcomes: list[Outcome]
    projected: list[Projected]
    discourse: Discourse

    @property
    def sentence(self) -> Sentence:
        return self.utterance.sentence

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
    too_long: list[Skipped] = field(default_factory=list)
    consultations: list[Consultation] = field(default_factory=list)

    def analysis(self) -> Analysis:
        """Return the public result, in the order of the text."""
        found = [each.presupposition for part in self.sentences for each in part.projected]
        found += [each for asked in self.consultations for each in asked.kept]
        results = (outcome.result for part in self.sentences for outcome in part.outcomes)
        skipped = [*self.too_long, *(each for each in results if isinstance(each, Skipped))]
        return Analysis(
            presuppositions=sorted(found, key=lambda each: each.span[0]),
            skipped=sorted(skipped, key=lambda each: each.span),
            entities=[entity for part in self.sentences for entity in part.entities()],
            text=self.text,
        )


@dataclass(frozen=True)
class Pipeline:
    """A parser, with the lexicon and rules that are run over its trees."""

    parser: Parser
    lexicon: Lexicon
    registry: Registry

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
        for batch in batches(texts, lambda text: max(len(text), SHORTEST_TEXT), BATCH_CHARACTERS):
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
        reason = f"the sentence has more than {MAX_SENTENCE_TOKENS} tokens"
        too_long = [Skipped(text[slice(*s)], s, None, None, reason) for s in parsed.too_long]
        return Reading(text, parts[len(earlier) :], too_long)

    def _sentence_reading(self, utterance: Utterance, discourse: Discourse) -> SentenceReading:
        outcomes = apply_rules(utterance.sentence, self.registry)
        candidates = [each.result for each in outcomes if isinstance(each.result, Candidate)]
        projected = [project(candidate, utterance, discourse) for candidate in candidates]
        projected = [with_nested(each, projected) for each in projected]
        return SentenceReading(utterance, outcomes, projected, discourse)
