"""Turn a transcript's file into text that keeps its layout."""

import os
from itertools import pairwise
from pathlib import Path
from statistics import median

from presup.documents import pdf, word
from presup.documents.decoding import STDIN, decode, read_bytes
from presup.documents.prose import read_rtf
from presup.documents.source import ReadOptions, Source
from presup.documents.web_page import looks_like_html, read_web_page
from presup.errors import InputError, InputTypeError
from presup.transcript.condensed import split_sheet
from presup.transcript.rows import SCAN_MARK

# How much further apart than usual two lines stand when a paragraph ends between them.
_PARAGRAPH_GAP = 1.4


def file_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """Return the text of a PDF, Word, RTF, HTML or text file, told apart by its content."""
    file = Path(path)
    content = read_bytes(file)
    try:
        if pdf.is_pdf(content):
            return pdf_text(content)
        if word.is_word(content):
            return "\n".join(word.read_paragraphs(content))
    except InputError as error:
        raise InputError(f"{name_of(file)}: {error}") from error
    text = decode(content, file, encoding)
    is_rtf = text.lstrip().startswith("{\\rtf")
    if not is_rtf and not looks_like_html(text):
        return text
    # What these readers would report is lost footnotes, which are not testimony.
    source = Source(name_of(file), ReadOptions(), report=lambda _: None, note=lambda _: None)
    return "\n".join(each.text for each in (read_rtf if is_rtf else read_web_page)([text], source))


def name_of(file: Path) -> str:
    """Return what to call a file in a message."""
    return "standard input" if str(file) == STDIN else file.name


def pdf_text(data: bytes) -> str:
    """Return the text line by line, with a form feed between pages and a mark for each scan."""
    if not isinstance(data, bytes | bytearray):
        raise InputTypeError(f"A PDF must be given as bytes, not {type(data).__name__}.")
    pages: list[str] = []
    has_text = False
    for sheet in pdf.pdf_pages(bytes(data)):
        if sheet.is_scan:
            pages.append(SCAN_MARK.format(sheet.number))
        else:
            pages += map(_page_text, split_sheet(sheet.lines))
            has_text |= bool(sheet.lines)
    if not has_text:
        raise InputError(
            f"The PDF has no text layer, so it is probably a scan: {pdf.ADD_TEXT_LAYER}, "
            "or ask the reporter for the text file."
        )
    return "\n\f".join(pages) + "\n"


def _page_text(lines: list[pdf.Line]) -> str:
    gaps = [below[0].baseline - above[0].baseline for above, below in pairwise(lines)]
    widest = _PARAGRAPH_GAP * median(gaps or [0])
    return "\n".join(
        "\n" * (gap > widest) + _spaced(line) for gap, line in zip([0, *gaps], lines, strict=False)
    )


def _spaced(line: pdf.Line) -> str:
    """Keep wide gaps, which set labels, times and page numbers apart from the words."""
    letter = sum(each.right - each.left for each in line) / sum(len(each.text) for each in line)
    return line[0].text + "".join(
        " " * max(1, min(8, round((after.left - before.right) / (letter or 1)))) + after.text
        for before, after in pairwise(line)
    )
