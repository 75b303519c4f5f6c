"""Runs spaCy over cleaned text, and hands back repaired trees."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy
from spacy.attrs import DEP, ENT_TYPE, HEAD, IDX, LEMMA, ORTH, POS, SPACY, TAG
from spacy.language import Language
from spacy.tokens import Doc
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
from presup.types import Skipped

# The parser's memory grows with the text that it is given at once.
BATCH_CHARACTERS = 12_000
_LABELS = [ORTH, LEMMA, TAG, POS, DEP, ENT_TYPE]
_NUMBERS = [IDX, SPACY, HEAD]
# A token's values for the two lists above. Its head is given as a distance.
_Token = tuple[list[str], list[int]]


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
        tokens = self._tokens(doc)
        for span in doc.sents:
            is_short = len(span) <= MAX_SENTENCE_TOKENS
            sentence = self._sentence(tokens, span, block, source) if is_short else None
            reason = why_unreadable(sentence) if sentence else TOO_LONG
            if reason:
                start, end = block.text.span(span.start_char, span.end_char)
                result.unread.append(Skipped(source[start:end], (start, end), None, None, reason))
            elif sentence:
                repair(sentence, self._reparse)
                sentence.settled = True
                result.sentences.append(sentence)
                result.labels.append(block.speaker)

    def _sentence(self, tokens: list[_Token], span: DocSpan, block: Block, source: str) -> Sentence:
        sentence = self._tree(tokens[span.start : span.end], block.text.origin, source)
        sentence.tagged = sentence.words[-1].span[1] - 1 in block.tags
        if self._benepar:
            sentence.constituents = Constituents(sentence, self._benepar.brackets)
        return sentence

    def _tokens(self, doc: Doc) -> list[_Token]:
        """Read the tokens all at once, which is several times as fast as one by one."""
        values = doc.to_array(_LABELS)
        hashes, places = numpy.unique(values, return_inverse=True)
        labels = numpy.array(
            list(map(doc.vocab.strings.__getitem__, hashes.tolist())), dtype=object
        )
        numbers = doc.to_array(_NUMBERS).astype("int64").tolist()
        return list(zip(labels[places.reshape(values.shape)].tolist(), numbers, strict=True))

    def _tree(self, tokens: list[_Token], origin: Sequence[int], source: str) -> Sentence:
        sentence = Sentence(self._lexicon, source)
        words = sentence.words
        for (text, lemma, tag, pos, dep, entity), (start, spaced, _) in tokens:
            span = origin[start], origin[start + len(text) - 1] + 1
            lemma = (lemma or text).lower()  # noqa: PLW2901
            words.append(
                Word(sentence, len(words), text, lemma, tag, pos, dep, entity, span, spaced > 0)
            )
        heads = [n + numbers[-1] for n, (_, numbers) in enumerate(tokens)]
        tops = [n for n, head in enumerate(heads) if head == n or not 0 <= head < len(words)]
        for word, head in zip(words, heads, strict=True):
            if word.index != tops[0]:
                word.head = words[tops[0] if word.index in tops else head]
                word.head.children.append(word)
        return sentence

    def _reparse(self, texts: list[str]) -> Sentence:
        """Parse these very tokens as one sentence."""
        starts: list[bool | int | None] = [n == 0 for n in range(len(texts))]
        [doc] = self._annotator.parse([Doc(self._nlp.vocab, words=texts, sent_starts=starts)])
        return self._tree(self._tokens(doc), range(len(doc.text)), "")
