"""Choose the reader for a file, by its name or else by how it starts."""

from collections.abc import Callable, Iterator
from itertools import chain

from presup.documents.captions import is_captions
from presup.documents.decoding import DAMAGE, Bytes, read_chunks, split_lines, whole_bytes
from presup.documents.delimited import TABLE_SUFFIXES, find_separator, read_delimited
from presup.documents.json_records import JSON_SUFFIXES, looks_like_json, read_json_records
from presup.documents.markdown import read_markdown
from presup.documents.passage import Passage
from presup.documents.pdf_prose import read_pdf
from presup.documents.plain_text import read_plain_text
from presup.documents.prose import read_captions, read_rtf, read_word
from presup.documents.source import Source
from presup.documents.treebank import looks_like_conllu, read_treebank
from presup.documents.web_page import looks_like_html, read_web_page
from presup.documents.word import is_word
from presup.documents.workbook import read_workbook
from presup.errors import InputError
from presup.parsing.batches import batches

_MARKDOWN = (".md", ".markdown")
_HTML = (".html", ".htm", ".xhtml")
_CAPTIONS = (".srt", ".vtt")
_WORKBOOKS = (".xlsx", ".xlsm")
# The kinds of file whose text is not the file as it stands.
CONVERTED = (*_HTML, *_CAPTIONS, *_WORKBOOKS, ".conllu", ".rtf", ".docx", ".pdf")
SUFFIXES = (".txt", ".text", *_MARKDOWN, *TABLE_SUFFIXES, *JSON_SUFFIXES, *CONVERTED)
_UNREAD = {
    suffix: advice
    for suffixes, advice in {
        ".doc .odt .pages .wpd .epub .ppt .pptx .odp": "save it as .docx or PDF",
        ".xls .xlsb .ods .numbers": "save it as .xlsx or CSV",
        ".parquet .arrow .feather .avro .sqlite .db .pkl": "export it as CSV or JSON Lines",
        ".zip .tar .tgz .bz2 .xz .zst .7z .rar": "unpack it",
        ".ass .ssa .sbv .ttml .dfxp": "convert it to SRT or WebVTT",
        ".png .jpg .jpeg .tif .tiff .gif .webp .heic": "make a PDF with a text layer from it",
        ".xml .tei .tex .eml .msg .mbox .mht .mhtml .ipynb .yaml .yml .conll .ps": (
            "save its text as .txt"
        ),
    }.items()
    for suffix in suffixes.split()
}
# How much of a file is looked at to tell its layout.
_HEAD_CHARACTERS = 100_000


def read_file(stream: Bytes, source: Source, *, is_named: bool) -> Iterator[Passage]:
    """Yield a file's texts. A column must be in a file that `is_named`, but not all of a folder."""
    refuse_unread(source)
    signature, suffix = stream.peek(8), source.suffix
    if suffix == ".pdf" or signature.startswith(b"%PDF-"):
        passages = read_pdf(whole_bytes(stream, source.name), source)
    elif suffix in {".docx", *_WORKBOOKS} or signature.startswith(b"PK\x03\x04"):
        content = whole_bytes(stream, source.name)
        if suffix != ".docx" and not is_word(content):
            return read_workbook(content, source)
        passages = read_word(content, source)
    else:
        chunks = _until_damaged(read_chunks(stream, source.name, source.options.encoding), source)
        start = _start(chunks)
        if rows := _read_rows(start, chain([start], chunks), source):
            return rows
        passages = _read_prose(start, chain([start], chunks), source)
    options = source.options
    if is_named and (wanted := options.column or options.id_column) is not None:
        raise InputError(
            f"{source.name} is not a table with a column {wanted!r}: leave out "
            f"{'--column' if options.column else '--id-column'} to read it as plain text."
        )
    return passages


def refuse_unread(source: Source) -> None:
    """Raise InputError for a kind of file that would be misread as prose."""
    if advice := _UNREAD.get(source.suffix):
        raise InputError(f"{source.name}: presup does not read {source.suffix} files: {advice}.")


def _read_rows(start: str, chunks: Iterator[str], source: Source) -> Iterator[Passage] | None:
    if not start.strip() and len(start) < _HEAD_CHARACTERS:
        return iter(())
    if source.suffix in JSON_SUFFIXES or looks_like_json(start):
        return read_json_records(start, chunks, source)
    if _markup_reader(start, source) is None and (
        separator := find_separator(start.split("\n"), source)
    ):
        return read_delimited(split_lines(chunks, source.name), separator, source)
    return None


def _read_prose(start: str, chunks: Iterator[str], source: Source) -> Iterator[Passage]:
    if reader := _markup_reader(start, source):
        return reader(chunks, source)
    lines, by_line = split_lines(chunks, source.name), source.options.by_line
    if source.suffix in _MARKDOWN and by_line is None:
        return read_markdown(lines, source.name)
    return read_plain_text(lines, source.name, by_line)


def _markup_reader(
    start: str, source: Source
) -> Callable[[Iterator[str], Source], Iterator[Passage]] | None:
    suffix = source.suffix
    if start.lstrip().startswith("{\\rtf"):
        return read_rtf
    if suffix in _CAPTIONS or is_captions(start):
        return read_captions
    if suffix in _HTML or looks_like_html(start):
        return read_web_page
    if suffix == ".conllu" or looks_like_conllu(start):
        return lambda chunks, source: read_treebank(split_lines(chunks, source.name), source)
    if start.lstrip().startswith("<?xml"):
        raise InputError(f"{source.name}: presup does not read XML: {_UNREAD['.xml']}.")
    return None


def _start(chunks: Iterator[str]) -> str:
    return "".join(next(batches(chunks, len, _HEAD_CHARACTERS), []))


def _until_damaged(chunks: Iterator[str], source: Source) -> Iterator[str]:
    """End at the last whole line before a break, so that all before it is still read."""
    count, size, held = 0, 0, ""
    try:
        for chunk in chunks:
            whole, newline, rest = chunk.rpartition("\n")
            if newline or len(held) > _HEAD_CHARACTERS:
                yield held + whole + newline
                held = ""
            count, size, held = count + chunk.count("\n"), size + len(chunk), held + rest
        yield held
    except InputError as error:
        if size < _HEAD_CHARACTERS:
            raise
        source.report(f"{error} The rest of it was left out.")
    except DAMAGE:
        source.report(f"{source.name} is damaged or cut short after line {count}.")
