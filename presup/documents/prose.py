"""Cut captions, Word files and RTF into passages."""

import re
from collections.abc import Iterable, Iterator

from presup.documents.captions import Cue, read_cues
from presup.documents.decoding import whole_text
from presup.documents.passage import Passage, Place, assemble, ends_sentence
from presup.documents.source import Source
from presup.documents.superscripts import raised
from presup.documents.word import read_paragraphs
from presup.errors import InputError

_SHORTEST_FULL_LINE = 40
_SOUND = re.compile(r"\[[^\[\]]*\]|^\([^()]*\)$|[♪♫]")
_RTF_SUPERSCRIPT = re.compile(
    r"\\super\b ?(?:\\[a-z]+-?\d* ?|\n)*+([^\\{}]+)(?=\}|\\nosupersub|\\super0|\\plain)"
)
_RTF_CONTROL = re.compile(r"\\[a-z]+-?\d* ?|[{}\n]")
_RTF_BREAK = re.compile(r"(?<!\\)\\(line|cell)\b ?")


def read_captions(chunks: Iterable[str], source: Source) -> Iterator[Passage]:
    """Yield each speaker's turn, since a sentence may run on from one caption to the next."""
    text = whole_text(chunks, source.name)
    with source.naming_errors():
        cues = read_cues(text)
    for said in _turns(cues):
        spoken = ((cue, _SOUND.sub("", cue.text).strip()) for cue in said)
        pieces = ((f"{words} ", Place(cue.line, time=cue.start)) for cue, words in spoken if words)
        yield from assemble(pieces, source.name, speaker=said[0].speaker)


def _turns(cues: Iterable[Cue]) -> list[list[Cue]]:
    """Group the cues by turn. A sentence that another speaker broke into stays whole."""
    turns: list[list[Cue]] = []
    current: list[Cue] = []
    for cue in cues:
        if cue.starts_turn or not turns:
            broken = (
                turn
                for turn in turns[-2:]
                if cue.speaker
                and turn[-1].speaker == cue.speaker
                and _runs_on(turn[-1].text, cue.text)
            )
            if not (current := next(broken, [])):
                turns.append(current)
        current.append(cue)
    return turns


def _runs_on(text: str, following: str) -> bool:
    return not ends_sentence(text) and following.lstrip()[:1].islower()


def read_word(content: bytes, source: Source) -> Iterator[Passage]:
    """Yield each paragraph, and then the notes."""
    with source.naming_errors():
        return _numbered(read_paragraphs(content, notes=True), source)


def read_rtf(chunks: Iterable[str], source: Source) -> Iterator[Passage]:
    """Yield each paragraph and cell."""
    from striprtf.striprtf import rtf_to_text

    rtf = whole_text(chunks, source.name)
    if "\\footnote" in rtf:
        source.report(
            f"{source.name}: its footnotes were left out. To read them, save it as .docx."
        )

    def lowered(match: re.Match[str]) -> str:
        before = _RTF_CONTROL.sub("", rtf[max(0, match.start() - 300) : match.start()])
        return raised(before, match[1])

    # The library would give a mark as a word, and cannot tell a line's end from a paragraph's.
    marked = _RTF_SUPERSCRIPT.sub(lowered, rtf)
    marked = _RTF_BREAK.sub(lambda match: "\\par " if match[1] == "cell" else "\\tab ", marked)
    try:
        text = rtf_to_text(marked)  # type: ignore[no-untyped-call]
    except (ValueError, LookupError) as error:
        raise InputError(f"{source.name} is not readable RTF: save it as .docx.") from error
    return _numbered(text.split("\n"), source)


def _numbered(paragraphs: Iterable[str], source: Source) -> Iterator[Passage]:
    pieces: list[tuple[str, Place]] = []
    for number, text in enumerate(filter(str.strip, paragraphs), start=1):
        last = pieces[-1][0] if pieces else ""
        # Pasted text has a paragraph mark at the end of each line.
        if len(last) < _SHORTEST_FULL_LINE or not _runs_on(last, text):
            yield from assemble(pieces, source.name)
            pieces = []
        pieces.append((f"{text}\n", Place(row=number)))
    yield from assemble(pieces, source.name)
