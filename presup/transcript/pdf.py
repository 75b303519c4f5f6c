"""Take the text layer out of a PDF."""

from __future__ import annotations

import logging
from io import BytesIO
from typing import TYPE_CHECKING

from presup.errors import InputError, InputTypeError

if TYPE_CHECKING:
    from pypdf import PageObject

# A scan that was filed with a court still has a line or two of text: the filing stamp.
_STAMP_LINES = 2


def pdf_text(data: bytes) -> str:
    """Return the text line by line, with a form feed between pages."""
    if not isinstance(data, bytes | bytearray):
        raise InputTypeError(f"A PDF must be given as bytes, not {type(data).__name__}.")
    from pypdf import PdfReader
    from pypdf.errors import FileNotDecryptedError

    # Without a handler, the library's notes on repairs would reach the terminal.
    if not (logger := logging.getLogger("pypdf")).handlers:
        logger.addHandler(logging.NullHandler())
    try:
        sheets = PdfReader(BytesIO(data)).pages
        pages = [_page_text(page) for page in sheets]
        is_scan = not any(page.strip() for page in pages) or all(
            _line_count(text) <= _STAMP_LINES and len(page.images) > 0
            for text, page in zip(pages, sheets, strict=True)
        )
    except FileNotDecryptedError as error:
        raise InputError(
            "The PDF is encrypted: open it with its password and save a copy without one."
        ) from error
    except Exception as error:  # Broken files raise errors of nearly every built-in type.
        raise InputError(
            "The PDF is damaged, or is not a PDF: get a new copy, or save it as text."
        ) from error
    if is_scan:
        raise InputError(
            "The PDF has no text layer, so it is probably a scan: run OCR on it, "
            "or ask the reporter for the text file."
        )
    return "\n\f".join(pages) + "\n"


def _page_text(page: PageObject) -> str:
    if "/Contents" not in page:
        return ""
    # Layout mode puts a line number beside its words even when it was drawn apart from them.
    text = page.extract_text(extraction_mode="layout")
    if _line_count(text) <= _STAMP_LINES:
        # It can miss a page that is rotated or wrapped in a form.
        return max(text, page.extract_text(), key=_line_count)
    return text


def _line_count(text: str) -> int:
    return sum(bool(line.strip()) for line in text.splitlines())
