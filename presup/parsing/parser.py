"""Runs spaCy over cleaned text, and hands back repaired trees."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.tokens import Span as DocSpan

from presup.english.constituents import Constituents
from presup.english.syntax.tree import Sentence, Word
from presup.lexicon.words import Lexicon
from presup.parsing.annotator import Annotator, has_transformer
from presup.parsing.batches import batches
from presup.parsing.benepar_parser import BeneparParser
from presup.parsing.clean import Block, Cleaner
from presup.parsing.readable import MAX_SENTENCE_TOKENS, TOO_LONG, why_unreadable
from presup.parsing.repairs import repair
from presup.parsing.segment import tokenise
from presup.types import Skipped, Span

# The parser's memory grows with the text that it is given at once.
BATCH_CHARACTERS = 12_000


@dataclass
class ParsedText:
    """A text's sentences, apart from those that are foreign or past a limit.

    `labels` has the label of each one's speaker, where the text gives one.
    """

    sentences: list[Sentence] = field(default_factory=list)
    unread: list[Skipped] = field(default_factory=list)
    labels: list[str | None] = field(default_factory=list)


class Parser:
    """A spaCy pipeline with the cleaning before it and the repairs after it."""

    def __init__(
        self, nlp: Language, lexicon: Lexicon, benepar: BeneparParser | None = None
    ) -> None:
        self._nlp, self._lexicon, self._benepar = nlp, lexicon, benepar
        self._annotator, self._cleaner = Annotator(nlp), Cleaner(lexicon)

    @property
    def uses_torch(self) -> bool:
        """Whether a transformer or benepar takes part."""
        return self._benepar is not None or has_transformer(self._nlp)

    def parse(self, texts: Sequence[str]) -> list[ParsedText]:
        """Parse the texts together, which is faster than one by one."""
        results = [ParsedText() for _ in texts]
        blocks = (
            (n, block) for n, text in enumerate(texts) for block in self._cleaner.blocks(text)
        )
        for batch in batches(blocks, lambda item: len(item[1].text.text), BATCH_CHARACTERS):
            with self._annotator.workspace():
                docs = [tokenise(block.text.text, self._nlp, self._lexicon) for _, block in batch]
                for (number, block), doc in zip(batch, self._annotator.annotate(docs), strict=True):
                    self._add_sentences(doc, block, texts[number], results[number])
        return results

    def _add_sentences(self, doc: Doc, block: Block, source: str, result: ParsedText) -> None:
        for span in doc.sents:
            is_short = len(span) <= MAX_SENTENCE_TOKENS
            sentence = self._sentence(span, block, source) if is_short else None
            reason = why_unreadable(sentence) if sentence else TOO_LONG
            if reason:
                start, end = block.text.span(span.start_char, span.end_char)
                result.unread.append(Skipped(source[start:end], (start, end), None, None, reason))
            elif sentence:
                repair(sentence, self._reparse)
                sentence.settled = True
                result.sentences.append(sentence)
                result.labels.append(block.speaker)

    def _sentence(self, span: DocSpan, block: Block, source: str) -> Sentence:
        tokens = list(span)
        spans = [block.text.span(token.idx, token.idx + len(token)) for token in tokens]
        sentence = self._tree(span, tokens, spans, source)
        sentence.tagged = spans[-1][1] - 1 in block.tags
        if self._benepar:
            sentence.constituents = Constituents(sentence, self._benepar.brackets)
        return sentence

    def _tree(self, span: DocSpan, tokens: list[Token], spans: list[Span], source: str) -> Sentence:
        sentence = Sentence(self._lexicon, source)
        sentence.words = [
            Word(
                sentence,
                index,
                token.text,
                (token.lemma_ or token.text).lower(),
                token.tag_,
                token.pos_,
                token.dep_,
                token.ent_type_,
                spans[index],
                bool(token.whitespace_),
            )
            for index, token in enumerate(tokens)
        ]
        root = span.root
        for word, token in zip(sentence.words, tokens, strict=True):
            if token.i != root.i:
                head = token.head.i
                inside = head != token.i and span.start <= head < span.end
                word.head = sentence.words[(head if inside else root.i) - span.start]
                word.head.children.append(word)
        return sentence

    def _reparse(self, texts: list[str]) -> Sentence:
        """Parse these very tokens as one sentence."""
        starts: list[bool | int | None] = [n == 0 for n in range(len(texts))]
        [doc] = self._annotator.parse([Doc(self._nlp.vocab, words=texts, sent_starts=starts)])
        return self._tree(doc[:], list(doc), [(0, 0)] * len(texts), "")
