"""Quotes testimony with its place, so that a reader can overrule a finding at a glance."""

from collections.abc import Sequence

from presup.audit.heard import Heard
from presup.audit.wording import words_of
from presup.english.syntax.tree import Sentence
from presup.types import Proof

# With fewer words than this, a sentence says little by itself.
SHORTEST_ALONE = 7


def answer_to(heard: Heard, asked: Sentence) -> Proof:
    """Quote the start of an answer, with the words of counsel's that it answers."""
    is_short = bool(heard.answer) and len(heard.answer[0].words) < SHORTEST_ALONE
    opening = _quoted(heard.answer[: 1 + is_short]) or heard.exchange.answer
    return _proof(heard, opening, _quoted(heard.question[heard.question.index(asked) :]))


def own_words(heard: Heard, sentence: Sentence) -> Proof:
    """Quote a sentence of an answer, and the question too if it leans on that."""
    asked = heard.asking.sentence
    leans = sentence is heard.answer[0] or len(sentence.words) < SHORTEST_ALONE
    return _proof(heard, words_of(sentence), words_of(asked) if asked and leans else None)


def _quoted(sentences: Sequence[Sentence]) -> str:
    words = [word for sentence in sentences for word in sentence.words]
    return sentences[0].quote(words)[0] if words else ""


def _proof(heard: Heard, text: str, question: str | None) -> Proof:
    exchange = heard.exchange
    turn = next((each for each in exchange.answers if text in each.text), None)
    cite, end = turn.locate(text) if turn else (exchange.answers[0].cite, exchange.answers[-1].end)
    witness = exchange.question.witness
    return Proof("nearest", text, cite, end, question, exchange.number, witness, exchange.source)
