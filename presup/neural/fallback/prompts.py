"""Words what the generator is asked about a sentence's leftovers."""

from collections.abc import Iterable

from presup.english.syntax.tree import Sentence, Word
from presup.neural.fallback.leftovers import Leftover
from presup.neural.tasks import ListPrompt, Prompt
from presup.pipeline import SentenceReading
from presup.types import SPEAKER_STATUSES

CONTEXT_SENTENCES = 3


def prompt_for(leftover: Leftover) -> Prompt:
    """Point at one trigger, in its sentence and after those just before it."""
    sentence, (start, end) = leftover.word.sentence, leftover.span
    marked = [w for w in sentence.words if start <= w.span[0] and w.span[1] <= end] or [
        leftover.word
    ]
    before = _joined(sentence.words[: marked[0].index])
    trigger = _joined(sentence.words[marked[0].index : marked[-1].index + 1]).rstrip()
    after = text_of(sentence)[len(before) + len(trigger) :]
    return Prompt(context_of(sentence), before, trigger, after, leftover.wanted)


def list_prompt_for(part: SentenceReading, leftovers: list[Leftover]) -> ListPrompt:
    """Ask about all the leftovers at once, and tell what the rules found."""
    results = (each.presupposition for each in part.projected)
    known = (
        each.text for each in results if each.status in SPEAKER_STATUSES and not each.redundant
    )
    return ListPrompt(
        context=context_of(part.sentence),
        sentence=text_of(part.sentence),
        known=tuple(dict.fromkeys(known)),
        leftovers=tuple(each.word.text for each in leftovers),
    )


def context_of(sentence: Sentence) -> str:
    """Return the few sentences before this one."""
    earlier: list[str] = []
    while sentence.previous and len(earlier) < CONTEXT_SENTENCES:
        sentence = sentence.previous
        earlier.insert(0, text_of(sentence))
    return " ".join(earlier)


def text_of(sentence: Sentence) -> str:
    """Return the sentence as it was parsed: cleaned, and asking if its tag was trimmed."""
    text = _joined(sentence.words).rstrip()
    return f"{text.rstrip('.?')}?" if sentence.tagged else text


def _joined(words: Iterable[Word]) -> str:
    return "".join(word.text + " " * word.spaced for word in words)
