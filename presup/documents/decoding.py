"""Turn files, compressed or not, into text."""

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from presup.documents.limits import LARGEST_BINARY, LARGEST_DOCUMENT, LONGEST_LINE
from presup.errors import InputError, UsageError

STDIN = "-"
DAMAGE = (EOFError, gzip.BadGzipFile, zlib.error)
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")
_BLOCK_BYTES, _CONTEXT_BYTES = 8192, 20
_BEYOND_ASCII = re.compile(rb"[\x80-\xff][^\r\n]{0,2000}.?", re.DOTALL)
# Nearly any bytes are valid Windows-1252. These are UTF-8, a Mac's quotes or another script.
_NOT_WINDOWS_1252 = re.compile(
    rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\x84]|\xf0\x9f|(?:[\xc4-\xef][\x80-\xbf]{1,2}){2}"
    rb"|[a-z][\xd2-\xd5]|[\xc0-\xff]{4}"
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x80-\x9f]")
_ADVICE = "save it as UTF-8 text, or name its encoding with --encoding"

Bytes = io.BufferedReader | gzip.GzipFile


@contextmanager
def opened(file: Path) -> Iterator[io.BufferedReader]:
    """Open a file or standard input, and word any failure to read it."""
    try:
        if str(file) == STDIN:
            given: Any = sys.stdin.buffer
            yield given if hasattr(given, "peek") else io.BufferedReader(given)
        else:
            with file.open("rb") as stream:
                yield stream
    except DAMAGE as error:
        raise InputError(f"{file} is damaged or cut short.") from error
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error


def unpacked(raw: io.BufferedReader) -> Bytes:
    """Return a stream of what a gzipped file holds, and any other as it is."""
    return gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw


def read_chunks(stream: Bytes | io.BytesIO, name: str, encoding: str | None) -> Iterator[str]:
    """Yield the text a piece at a time, with every line end a newline.

    ASCII is the same in every encoding that has no byte order mark, so chardet is asked once, at
    the first line that goes beyond it. The whole file must then be in that encoding.
    """
    decoder, newlines = _decoder(encoding or "ascii"), io.IncrementalNewlineDecoder(None, True)
    line, chosen_at, is_first, block = 1, 0, True, b"."
    while block:
        block = stream.read1(_BLOCK_BYTES)
        if not encoding and not block.isascii():
            block += stream.readline(_BLOCK_BYTES)
            encoding, position = _detect(block, name, line)
            decoder, chosen_at = _decoder(encoding), line + _line_ends(block[:position])
        try:
            if chosen_at and encoding == "cp1252" and (odd := _NOT_WINDOWS_1252.search(block)):
                raise UnicodeDecodeError(encoding, block, odd.start(), odd.end(), "unlikely")
            text = newlines.decode(decoder.decode(block, not block), not block)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                codec = encoding if error.encoding == "charmap" else error.encoding
                sound = newlines.decode(
                    error.object[: error.start].decode(codec or "ascii", "replace"), True
                )
                line += sound.count("\n")
                yield "" if is_first else sound
            like = f", as line {chosen_at} is" if 0 < chosen_at < line else ""
            advice = "mend that line" if like else _ADVICE
            raise InputError(
                f"{name}, line {line} is not in {encoding}{like}: {advice}."
            ) from error
        if is_first and text:
            text, is_first = text.removeprefix("\ufeff"), False
            if len(_CONTROL.findall(text)) > 3 + len(text) / 25:
                raise InputError(f"{name} is not a text file: {_ADVICE}.")
        line += text.count("\n")
        yield text


def _detect(block: bytes, name: str, line: int) -> tuple[str, int]:
    """Return the encoding, and where in the block the evidence for it starts."""
    import chardet

    evidence = next(_BEYOND_ASCII.finditer(block))
    # In fours, or UTF-32 would be cut inside a character.
    sample = block[max(0, evidence.start() - _CONTEXT_BYTES) : evidence.end() + -evidence.end() % 4]
    found = chardet.detect(
        sample, include_encodings=_ENCODINGS, no_match_encoding=None, compat_names=False
    )
    if found["encoding"] is None:
        line += _line_ends(block[: evidence.start()])
        raise InputError(
            f"{name} is not a text file in a usual encoding, at line {line}: {_ADVICE}."
        )
    return found["encoding"], evidence.start()


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise UsageError(f"There is no encoding {encoding!r}: try utf-8 or cp1252.") from error
    return codecs.getincrementaldecoder(encoding)()


def _line_ends(content: bytes) -> int:
    return content.count(b"\n") + content.count(b"\r") - content.count(b"\r\n")


def split_lines(chunks: Iterable[str], name: str) -> Iterator[str]:
    """Yield the lines without their ends, holding only a few in memory."""
    parts: list[str] = []
    size, number = 0, 1
    for chunk in chunks:
        first, *rest = chunk.split("\n")
        parts.append(first)
        if (size := size + len(first)) > LONGEST_LINE:
            raise InputError(f"{name}, line {number} has more than {LONGEST_LINE:,} characters.")
        if rest:
            yield "".join(parts)
            yield from rest[:-1]
            parts, size, number = [rest[-1]], len(rest[-1]), number + len(rest)
    if size:
        yield "".join(parts)


def whole_text(chunks: Iterable[str], name: str) -> str:
    """Join the pieces of a text that cannot be streamed."""
    parts, size = [], 0
    for chunk in chunks:
        parts.append(chunk)
        if (size := size + len(chunk)) > LARGEST_DOCUMENT:
            raise InputError(f"{name} has more than {LARGEST_DOCUMENT:,} characters: split it.")
    return "".join(parts)


def whole_bytes(stream: Bytes, name: str) -> bytes:
    """Return all of a stream. A small gzipped file could otherwise fill the memory."""
    limit = LARGEST_DOCUMENT if isinstance(stream, gzip.GzipFile) else LARGEST_BINARY
    content = io.BytesIO()
    while block := stream.read(1 << 20):
        content.write(block)
        if content.tell() > limit:
            raise InputError(f"{name} holds more than {limit:,} bytes: split it.")
    return content.getvalue()


def read_text(file: Path, encoding: str | None = None) -> str:
    """Return the text of a file or of standard input, with every line end a newline."""
    with opened(file) as raw:
        return whole_text(read_chunks(unpacked(raw), str(file), encoding), str(file))


def read_bytes(file: Path) -> bytes:
    """Return the content of a file or of standard input, uncompressed."""
    with opened(file) as raw:
        return whole_bytes(unpacked(raw), str(file))


def decode(content: bytes, file: Path, encoding: str | None = None) -> str:
    """Return a file's content as text, with every line end a newline."""
    return whole_text(read_chunks(io.BytesIO(content), str(file), encoding), str(file))
