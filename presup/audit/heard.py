"""An exchange, parsed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from presup.audit.asking import Asking, read_asking
from presup.audit.contestable import read_aloud
from presup.audit.exchanges import Exchange, unread_sentences
from presup.audit.replies import Reply, ReplyReader
from presup.audit.wording import roots, stems_of, words_of
from presup.discourse import veridicality
from presup.discourse.stems import Stems
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Sentence, Word
from presup.lexicon.words import Lexicon
from presup.pipeline import Pipeline
from presup.types import Unread


@dataclass(eq=False)
class Heard:
    """The sentences of a question and its answer. Their stems wait until pronouns can resolve."""

    exchange: Exchange
    question: list[Sentence]
    reply: Reply
    answer: list[Sentence]
    unread_question: list[Unread]
    unread_answer: list[Unread]
    replies: ReplyReader
    lexicon: Lexicon

    @cached_property
    def asking(self) -> Asking:
        return read_asking(self.question, self.replies)

    @cached_property
    def read(self) -> frozenset[Word]:
        """The words that counsel reads from a document."""
        return read_aloud(self.question, self.replies)

    @cached_property
    def statements(self) -> list[Sentence]:
        """The answer, less what only pleads ignorance or refuses the question."""
        return [each for each in self.answer if not self.replies.is_noncommittal(words_of(each))]

    @property
    def is_short(self) -> bool:
        """Whether the answer is one sentence that goes along with an open question."""
        return len(self.answer) == 1 and self.asking.form == "set" and self.accepted != self.said

    @cached_property
    def tells_of_act(self) -> bool:
        """Whether the witness has just owned to doing something."""
        agreed = self.asking.standpoint(self.reply)
        is_agreed = agreed is not None and _is_act(agreed.clause, "you", agreed)
        return is_agreed or any(_is_act(each.root, "i") for each in self.statements)

    @cached_property
    def said(self) -> Stems:
        """The stems of the witness's statements."""
        return stems_of(word for sentence in self.statements for word in sentence.words)

    @cached_property
    def put(self) -> Stems:
        """The stems of the sentence that asks."""
        return stems_of(self.asking.sentence.words) if self.asking.sentence else frozenset()

    @cached_property
    def accepted(self) -> Stems:
        """The stems of the answer, and of the question if the answer goes along with it."""
        reply = self.reply
        if reply.is_noise or reply.cue in {"unsure", "protest"} or reply.disowns or reply.doubted:
            return self.said
        return self.said | self.put

    @cached_property
    def accepted_roots(self) -> Stems:
        return roots(self.accepted, self.lexicon)

    @cached_property
    def read_roots(self) -> Stems:
        in_order = (word for each in self.question for word in each.words if word in self.read)
        return roots(stems_of(in_order), self.lexicon)

    @cached_property
    def asked_roots(self) -> Stems:
        return roots(stems_of(w for each in self.question for w in each.words), self.lexicon)


def _is_act(verb: Word, person: str, standpoint: Standpoint | None = None) -> bool:
    is_own = any(nouns.pronoun(each) == person for each in verb.dependents(*SUBJECTS))
    is_past = verb.pos == "VERB" and verbs.read_group(verb).earlier
    return is_own and is_past and veridicality.outcome(verb, standpoint) > 0


def parse_exchanges(exchanges: Sequence[Exchange], pipeline: Pipeline) -> Iterator[Heard]:
    """Parse the exchanges lazily and in batches."""
    reader = ReplyReader(pipeline.lexicon)
    replies = [reader.read(exchange.answer) for exchange in exchanges]
    texts = (
        text
        for exchange, reply in zip(exchanges, replies, strict=True)
        for text in (exchange.question.text, "" if reply.bare else exchange.answer)
    )
    parses = (parsed for _, parsed in pipeline.parse_many(texts))
    for exchange, reply in zip(exchanges, replies, strict=True):
        asked, said = next(parses), next(parses)
        yield Heard(
            exchange,
            asked.sentences,
            reply,
            said.sentences,
            unread_sentences([exchange.question], asked.unread, exchange.source),
            unread_sentences(exchange.answers, said.unread, exchange.source),
            reader,
            pipeline.lexicon,
        )
