"""Runs spaCy over cleaned text, and hands back repaired trees."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from spacy.language import Language
from spacy.tokens import Doc
from spacy.tokens import Span as DocSpan

from presup.english.constituents import Constituents
from presup.english.tree import Sentence, Word
from presup.lexicon.words import Lexicon
from presup.parsing.batches import batches
from presup.parsing.benepar_parser import BeneparParser
from presup.parsing.clean import Block, Cleaner
from presup.parsing.repairs import repair
from presup.parsing.segment import tokenise
from presup.types import Span

MAX_SENTENCE_TOKENS = 250
# The parser's memory grows with the tokens that it is given at once.
BATCH_TOKENS = 4000


@dataclass
class ParsedText:
    """A text's sentences, and the spans of those too long to be analysed."""

    sentences: list[Sentence] = field(default_factory=list)
    too_long: list[Span] = field(default_factory=list)


class Parser:
    """A spaCy pipeline with the cleaning before it and the repairs after it."""

    def __init__(
        self, nlp: Language, lexicon: Lexicon, benepar: BeneparParser | None = None
    ) -> None:
        self._nlp, self._lexicon, self._benepar = nlp, lexicon, benepar
        self._cleaner = Cleaner(lexicon)

    def parse(self, texts: Sequence[str]) -> list[ParsedText]:
        """Parse the texts together, which is faster than one by one."""
        results = [ParsedText() for _ in texts]
        for doc, (number, block) in self._parsed(texts):
            for span in doc.sents:
                if len(span) > MAX_SENTENCE_TOKENS:
                    results[number].too_long.append(block.text.span(span.start_char, span.end_char))
                else:
                    sentence = self._sentence(span, block, texts[number])
                    repair(sentence, self._reparse)
                    results[number].sentences.append(sentence)
        return results

    def _parsed(self, texts: Sequence[str]) -> Iterator[tuple[Doc, tuple[int, Block]]]:
        for batch in batches(self._documents(texts), lambda item: len(item[0]), BATCH_TOKENS):
            yield from self._nlp.pipe(batch, as_tuples=True, batch_size=len(batch))

    def _documents(self, texts: Sequence[str]) -> Iterator[tuple[Doc, tuple[int, Block]]]:
        for number, text in enumerate(texts):
            for block in self._cleaner.blocks(text):
                yield tokenise(block.text.text, self._nlp, self._lexicon), (number, block)

    def _sentence(self, span: DocSpan, block: Block, source: str) -> Sentence:
        spans = [block.text.span(token.idx, token.idx + len(token)) for token in span]
        sentence = self._tree(span, spans, source)
        sentence.tagged = spans[-1][1] - 1 in block.tags
        if self._benepar:
            sentence.constituents = Constituents(sentence, self._benepar.brackets)
        return sentence

    def _tree(self, span: DocSpan, spans: list[Span], source: str) -> Sentence:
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
            for index, token in enumerate(span)
        ]
        root = span.root
        for word, token in zip(sentence.words, span, strict=True):
            if token.i != root.i:
                inside = token.head.i != token.i and span.start <= token.head.i < span.end
                word.head = sentence.words[(token.head if inside else root).i - span.start]
                word.head.children.append(word)
        return sentence

    def _reparse(self, texts: list[str]) -> Sentence:
        """Parse these very tokens as one sentence."""
        starts: list[bool | int | None] = [n == 0 for n in range(len(texts))]
        doc = self._nlp(Doc(self._nlp.vocab, words=texts, sent_starts=starts))
        return self._tree(doc[:], [(0, 0)] * len(texts), "")
