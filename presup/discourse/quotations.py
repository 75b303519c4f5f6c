"""Finds quoted speech, across sentences and paragraphs, and who is quoted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from presup.english.syntax import verbs
from presup.english.syntax.arguments import agent_of
from presup.english.syntax.tree import SUBJECTS, Quotation, Sentence, Word

PARAGRAPH_BREAK = re.compile(r"\n\s*\n|[\f\u2029]")
DOUBLE, SINGLE = '"', "'"
REPORTING = ("report_verb", "quoting_verb", "inquiry_verb", "belief_verb", "demand_verb")


@dataclass
class _Passage:
    """The words between two quotation marks, and the unquoted words of their paragraph."""

    mark: Word
    before: list[Word]
    words: list[Word] = field(default_factory=list)
    after: list[Word] = field(default_factory=list)
    opens_paragraph: bool = False
    is_closed: bool = False


def mark_quotations(sentences: Sequence[Sentence]) -> None:
    """Give each quoted word of one speaker's turn its quotation."""
    words = [word for sentence in sentences for word in sentence.words]
    if any(word.text in {DOUBLE, SINGLE} for word in words):
        _mark(_paragraphs(words))


def _paragraphs(words: list[Word]) -> list[list[Word]]:
    paragraphs = [words[:1]]
    for before, word in pairwise(words):
        between = "" if word.index else word.sentence.source[before.span[1] : word.span[0]]
        opens_line = "\n" in between and word.text == before.text == DOUBLE
        if opens_line or PARAGRAPH_BREAK.search(between):
            paragraphs.append([])
        paragraphs[-1].append(word)
    return paragraphs


def _mark(paragraphs: list[list[Word]]) -> None:
    running: Quotation | None = None
    for number, paragraph in enumerate(paragraphs):
        previous = paragraphs[number - 1] if number else []
        following = paragraphs[number + 1] if number + 1 < len(paragraphs) else []
        continued, running, own = running, None, None
        for passage in filter(_is_speech, _passages(paragraph)):
            verb = _reporting_verb(passage)
            if passage.opens_paragraph and not verb:
                own = continued or _opening(previous)
            elif own is None or (verb and verb is not own.verb):
                own = Quotation(verb)
            goes_on = bool(following) and following[0].text == passage.mark.text
            is_whole_text = len(paragraphs) == 1 and passage.opens_paragraph and not passage.after
            # A mark that nothing closes or introduces is likelier to be a slip.
            if is_whole_text or not (passage.is_closed or goes_on or verb or continued):
                continue
            running = None if passage.is_closed else own
            for word in passage.words:
                word.quotation = own


def _opening(previous: list[Word]) -> Quotation:
    """Return the quotation that opens a paragraph, which the one before may have introduced."""
    if not previous or previous[-1].text != ":":
        return Quotation(reported=False)
    return Quotation(next(filter(_reports, reversed(previous[-1].sentence.words)), None))


def _passages(paragraph: list[Word]) -> list[_Passage]:
    found: list[_Passage] = []
    outside: list[Word] = []
    for before, word in pairwise([None, *paragraph]):
        assert word
        inside = found[-1] if found and not found[-1].is_closed else None
        if inside and word.text == inside.mark.text and _closes(word, before):
            inside.is_closed, outside = True, inside.after
        elif inside:
            inside.words.append(word)
        elif _opens(word, before):
            found.append(_Passage(word, outside, opens_paragraph=before is None))
        else:
            outside.append(word)
    return found


def _opens(mark: Word, before: Word | None) -> bool:
    if mark.text == SINGLE:
        return not mark.spaced and (before is None or (before.spaced and before.is_punctuation))
    is_apart = before is None or before.spaced or before.is_punctuation
    return mark.text == DOUBLE and (is_apart or not mark.index)


def _closes(mark: Word, before: Word | None) -> bool:
    # Where paragraphs have been run together, each still opens with its own mark.
    if mark.text == DOUBLE and before and before.spaced and mark.next and not mark.spaced:
        return mark.next.is_punctuation and mark.next.text != SINGLE and mark.next.text != "..."
    # An apostrophe follows a letter, and a closing mark follows or comes before a stop.
    beside = (each for each in (before, mark.next) if each)
    return mark.text == DOUBLE or any(each.is_punctuation for each in beside)


def _is_speech(passage: _Passage) -> bool:
    """Tell a quoted clause from a quoted phrase, which is part of the narrator's own."""
    inside = set(passage.words)
    return any(
        word.head is None or word.dep == "quote" or word.child(*SUBJECTS, "expl") in inside
        for word in passage.words
        if verbs.is_verb(word) and inside.issuperset(word.dependents(*SUBJECTS))
    )


def _reporting_verb(passage: _Passage) -> Word | None:
    return next(filter(_reports, _beside(passage)), None)


def _beside(passage: _Passage) -> Iterator[Word]:
    """Yield the words that lead up to the passage in their sentence, then those that end it."""
    before, after = passage.before, passage.after
    if before and before[-1].text not in {".", "?", "!"}:
        yield from (word for word in reversed(before) if word.sentence is before[-1].sentence)
    if after and passage.words[-1].text != ".":
        yield from (word for word in after if word.sentence is after[0].sentence)


def _reports(word: Word) -> bool:
    return word.pos == "VERB" and (word.is_a(*REPORTING) or word.child("quote") is not None)


def holder_of(quotation: Quotation) -> Word | None:
    """Return the head of the phrase for whoever is quoted, if the text says."""
    return agent_of(quotation.verb) if quotation.verb else None
