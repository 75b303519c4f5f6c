"""Read a PDF's text layer as pages of positioned words.

PDFium does the work. It reads text inside form XObjects, gives every character a position, is an
order of magnitude faster than pdfminer, and has BSD and Apache licences.
"""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from ctypes import c_double
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from presup.errors import InputError

if TYPE_CHECKING:
    from pypdfium2 import PdfPage, PdfTextPage

ADD_TEXT_LAYER = "add a text layer with OCR, as in `ocrmypdf --force-ocr in.pdf out.pdf`"
# A PDF's signature may follow a little junk.
_HEADER_BYTES = 1024
# PDFium's stand-ins for a hyphen at the end of a line.
_HYPHENS = {0x02: "-", 0xFFFE: "-"}
_UNMAPPED = re.compile(r"[\x00-\x1f\ue000-\uf8ff\ufffd]")
_MARGIN_SHARE = 0.12
_PICTURE_SHARE = 0.1
_OUTLINED_LETTERS = 200


class Word(NamedTuple):
    """A word, in points from the top left corner of the page as it is read."""

    text: str
    left: float
    right: float
    baseline: float
    height: float


Line = list[Word]


@dataclass(frozen=True, slots=True)
class Page:
    """A sheet, numbered from 1. A scan shows text that cannot be read, but may have a stamp."""

    number: int
    width: float
    height: float
    lines: list[Line]
    is_scan: bool


def is_pdf(start: bytes) -> bool:
    """Say whether a file that starts so is a PDF."""
    return b"%PDF-" in start[:_HEADER_BYTES]


def pdf_pages(source: bytes | Path) -> Iterator[Page]:
    """Yield the pages one by one; raise `InputError` for a damaged or encrypted file."""
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(source)) as document:
            for number, sheet in enumerate(document, 1):
                with closing(sheet):
                    yield _page(sheet, number)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise InputError(
                "The PDF is encrypted: open it with its password and save a copy without one."
            ) from error
        raise InputError(
            "The PDF is damaged, or is not a PDF: get a new copy, or save it as text."
        ) from error


def lines_of(words: Iterable[Word]) -> list[Line]:
    """Group words by their baselines, top to bottom and left to right."""
    lines: list[Line] = []
    for word in sorted(words, key=lambda word: word.baseline):
        first = lines[-1][0] if lines else None
        if first and word.baseline - first.baseline < 0.45 * max(word.height, first.height):
            lines[-1].append(word)
        else:
            lines.append([word])
    return [sorted(line, key=lambda word: word.left) for line in lines]


def _page(sheet: PdfPage, number: int) -> Page:
    with closing(sheet.get_textpage()) as layer:
        runs = list(_runs(layer))
        # Watermarks and stamps up the side are set at another angle than the text.
        angles: Counter[int] = Counter()
        for run in runs:
            angles[run.angle] += len(run.text)
    angle = max(angles, key=angles.__getitem__, default=0)
    turn = complex(math.cos(math.radians(angle)), -math.sin(math.radians(angle)))
    left, top, right, bottom = _upright(sheet.get_bbox(), turn)
    words = []
    for run in runs:
        if run.angle == angle:
            start, upper, end, lower = _upright(run.box, turn)
            baseline = -(run.origin * turn).imag
            words.append(Word(run.text, start - left, end - left, baseline - top, lower - upper))
    lines, width, height = lines_of(words), right - left, bottom - top
    text = "".join(word.text for word in words)
    if len(_UNMAPPED.findall(text)) > len(text) / 4:
        return Page(number, width, height, [], is_scan=True)
    body = sum(_MARGIN_SHARE < line[0].baseline / height < 1 - _MARGIN_SHARE for line in lines)
    return Page(number, width, height, lines, body <= 1 and _has_picture(sheet, width * height))


_Box = tuple[float, float, float, float]


class _Run(NamedTuple):
    """A word in the PDF's own coordinates, which rise towards the top."""

    text: str
    box: _Box
    origin: complex
    angle: int


def _runs(layer: PdfTextPage) -> Iterator[_Run]:
    from pypdfium2 import raw

    letters: list[str] = []
    first = 0
    count = layer.count_chars()
    for index in range(count + 1):
        code = raw.FPDFText_GetUnicode(layer.raw, index) if index < count else ord(" ")
        letter = _HYPHENS.get(code) or chr(min(code, 0x10FFFF))
        if not letter.isspace():
            first = first if letters else index
            letters.append(letter)
        if letters and (letter.isspace() or code in _HYPHENS):
            yield _run(layer, "".join(letters), first)
            letters = []


def _run(layer: PdfTextPage, text: str, first: int) -> _Run:
    from pypdfium2 import raw

    x, y, matrix = c_double(), c_double(), raw.FS_MATRIX()
    raw.FPDFText_GetCharOrigin(layer.raw, first, x, y)
    raw.FPDFText_GetMatrix(layer.raw, first, matrix)
    one = layer.get_charbox(first, loose=True)
    other = layer.get_charbox(first + len(text) - 1, loose=True)
    box = (*map(min, one[:2], other[:2]), *map(max, one[2:], other[2:]))
    # In steps, since an OCR layer follows the slant of each line.
    angle = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360
    # Characters beyond the basic plane come as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _Run(text, box, complex(x.value, y.value), angle)


def _upright(box: _Box, turn: complex) -> _Box:
    """Return the left, top, right and bottom of a box, turned so that the text is level."""
    one, other = complex(*box[:2]) * turn, complex(*box[2:]) * turn
    left, right = sorted((one.real, other.real))
    top, bottom = sorted((-one.imag, -other.imag))
    return left, top, right, bottom


def _has_picture(sheet: PdfPage, area: float) -> bool:
    """Say whether images, or letters drawn as outlines, take up room on the page."""
    from pypdfium2 import raw

    covered, strokes = 0.0, 0
    for each in sheet.get_objects():
        # The bounds of what a form holds are in the form's own space.
        if each.level == 0:
            left, bottom, right, top = each.get_bounds()
        if each.type == raw.FPDF_PAGEOBJ_IMAGE:
            covered += (right - left) * (top - bottom)
        elif each.type == raw.FPDF_PAGEOBJ_PATH:
            strokes += raw.FPDFPath_CountSegments(each.raw) > 8
    return covered > _PICTURE_SHARE * area or strokes > _OUTLINED_LETTERS
