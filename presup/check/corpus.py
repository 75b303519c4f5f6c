"""Passages that have been read once, to be asked many times."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from presup.check.layout import Piece, pieces_of
from presup.check.report import PassageId
from presup.discourse.links import listed
from presup.discourse.speakers import Spoken, place_sentences
from presup.discourse.stems import content
from presup.discourse.store import Store, Utterance
from presup.discourse.terms import content_of
from presup.english.syntax import mood
from presup.english.syntax.tree import Sentence
from presup.english.wording.clause import Token
from presup.parsing.parser import ParsedText
from presup.pipeline import Pipeline
from presup.types import Span

# A passage addresses the user, as the system that found it does. Its questions are the user's.
AUTHOR, READER = "assistant", "user"


class Reader(Protocol):
    """An engine, which unlike its pipeline can be sent to another process."""

    pipeline: Pipeline


class Source(NamedTuple):
    """A passage, and the caller's name for it."""

    id: PassageId
    text: str


@dataclass(eq=False, kw_only=True)
class Excerpt(Utterance):
    """A sentence or an entry of a passage."""

    source: Source = field(repr=False)
    piece: Piece

    @property
    def span(self) -> Span:
        """Its place in the passage. Words that were put together stand for their whole line."""
        start, end = self.piece.span
        if self.source.text[start:end] != self.piece.text:
            return start, end
        first, last = self.sentence.quote(self.sentence.words)[1]
        return start + first, start + last


class Corpus:
    """Prepared passages. They are unordered, none expires, and threads may share them.

    `unread` has each sentence that is foreign or past a limit, with its passage and the reason.
    """

    def __init__(self, reader: Reader, sources: Sequence[Source]) -> None:
        pipeline = reader.pipeline
        self.store = Store(pipeline.lexicon)
        self.unread: list[tuple[PassageId, str]] = []
        self._reader, self._sources = reader, sources
        layouts = [pieces_of(source.text, pipeline.lexicon) for source in sources]
        parses = pipeline.parse_many(piece.text for pieces in layouts for piece in pieces)
        for source, pieces in zip(sources, layouts, strict=True):
            self._add(source, [(piece, next(parses)[1]) for piece in pieces])
        self.store.finish()

    def __len__(self) -> int:
        return len(self._sources)

    def __repr__(self) -> str:
        return f"<Corpus of {len(self)} passages>"

    def __reduce__(self) -> tuple[type["Corpus"], tuple[object, ...]]:
        """Another process reads the passages for itself."""
        return Corpus, (self._reader, self._sources)

    def _add(self, source: Source, parses: list[tuple[Piece, ParsedText]]) -> None:
        sentences = [(piece, each) for piece, parsed in parses for each in parsed.sentences]
        self.unread += [(source.id, x.reason) for _, parsed in parses for x in parsed.unread]
        place_sentences([Spoken(each, _speaker(each)) for _, each in sentences], None)
        start, lexicon = len(self.store), self.store.lexicon
        for _, sentence in sentences:
            sentence.position += start
        for piece, sentence in sentences:
            heading = content(piece.heading, lexicon)
            # An entry is no clause, whatever the parser has made of it.
            excerpt = Excerpt(sentence, list if piece.labels else None, source=source, piece=piece)
            meant = content_of([Token(word.text, word) for word in sentence.words], lexicon)
            labelled = {x for word in meant for x in listed("label_verbs", word, lexicon)}
            excerpt.stems |= heading | meant | labelled
            self.store.add(excerpt)


def _speaker(sentence: Sentence) -> str:
    return READER if mood.is_question(sentence) else AUTHOR
