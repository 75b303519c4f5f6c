"""Turn files, compressed or not, into text."""

import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from presup.errors import InputError

STDIN = "-"
DAMAGE = (EOFError, gzip.BadGzipFile, zlib.error)
_ENCODINGS = ("utf-8", "windows-1252", "iso-8859-1")
_GZIP_MARK = b"\x1f\x8b"
_BLOCK_BYTES = 8192
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x80-\x9f]")
_BINARY_SAMPLE = 8192


@contextmanager
def opened(file: Path) -> Iterator[io.BufferedReader]:
    """Open a file or standard input, and word any failure to read it."""
    try:
        if str(file) == STDIN:
            yield cast("io.BufferedReader", sys.stdin.buffer)
        else:
            with file.open("rb") as stream:
                yield stream
    except DAMAGE as error:
        raise InputError(f"{file} is damaged or cut short.") from error
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error


def read_lines(raw: io.BufferedReader) -> Iterator[str]:
    """Yield the lines without their ends, holding only a few in memory."""
    from bs4.dammit import EncodingDetector

    stream = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP_MARK) else raw
    _, marked = EncodingDetector.strip_byte_order_mark(stream.peek(4)[:4])
    # In UTF-16 and UTF-32, a line does not end at the byte that ends one elsewhere.
    lines = _wide_lines(stream, marked) if marked and marked != "utf-8" else _narrow_lines(stream)
    return (line.removesuffix("\n") for line in lines)


def _wide_lines(stream: io.BufferedReader | gzip.GzipFile, encoding: str) -> Iterator[str]:
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    text.read(1)
    yield from text
    text.detach()


def _narrow_lines(stream: BinaryIO | gzip.GzipFile) -> Iterator[str]:
    while block := b"".join(stream.readlines(_BLOCK_BYTES)):
        yield from io.StringIO(_decoded(block), newline=None)


def read_text(file: Path) -> str:
    """Return the text of a file or of standard input, with every line end a newline."""
    return decode(read_bytes(file), file)


def read_bytes(file: Path) -> bytes:
    """Return the content of a file or of standard input, uncompressed."""
    with opened(file) as stream:
        content = stream.read()
        return gzip.decompress(content) if content.startswith(_GZIP_MARK) else content


def decode(content: bytes, file: Path) -> str:
    """Return a file's content as text, with every line end a newline."""
    text = _decoded(content)
    refuse_binary(text, file)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decoded(content: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    # This follows a byte order mark, or else takes the first encoding that fits. Statistical
    # detectors misread short UTF-8 files.
    return UnicodeDammit(content, user_encodings=_ENCODINGS).unicode_markup or ""


def refuse_binary(start: str, file: Path) -> None:
    """Raise InputError if a file that starts so is not text."""
    sample = start[:_BINARY_SAMPLE]
    # A stray NUL does not make a file binary; a PDF can start with pages of plain letters.
    if len(_CONTROL.findall(sample)) > 3 + len(sample) / 25 or sample.startswith("%PDF-"):
        raise InputError(f"{file} is not a text file: save or export it as UTF-8 text or CSV.")
