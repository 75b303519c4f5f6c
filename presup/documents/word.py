"""Read the paragraphs of a Word file."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from presup.documents.limits import LARGEST_DOCUMENT
from presup.documents.superscripts import raised
from presup.errors import InputError

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# Tracked changes count as accepted. A text box is stored twice, the second time as a fallback.
_UNSEEN = (
    f"{_W}del",
    f"{_W}moveFrom",
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)
_CHARACTERS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_NOTES = ("/footnotes", "/endnotes")
_LABEL = re.compile(r"([QA])\s*(?:%\d)?([.:]?)\s*")


def is_word(content: bytes) -> bool:
    """Whether a file's content is a .docx, whatever its name."""
    try:
        return any(name.startswith("word/") for name in _archive(content).namelist())
    except zipfile.BadZipFile:
        return False


def read_paragraphs(content: bytes, *, notes: bool = False) -> list[str]:
    """Return the paragraphs in order, with empty ones and those of tables and text boxes.

    Headers, footers, comments and the marks of notes are left out. With `notes`, the footnotes and
    endnotes follow the rest. A message does not name the file, which the caller does.
    """
    import docx
    from docx.oxml.parser import parse_xml

    try:
        packed = _archive(content).infolist()
        if (
            sum(each.file_size for each in packed if "media/" not in each.filename)
            > LARGEST_DOCUMENT
        ):
            raise InputError(f"it unpacks to more than {LARGEST_DOCUMENT:,} bytes: split it.")
        document = docx.Document(io.BytesIO(content))
        roots = [document.element.body]
        related = {link.reltype: link for link in document.part.rels.values()}
        if notes:
            parts = (link.target_part for kind, link in related.items() if kind.endswith(_NOTES))
            roots += [parse_xml(part.blob) for part in parts]
        has_lists = any(kind.endswith("/numbering") for kind in related)
        labels = _labels(document) if has_lists else {}
        return [text for root in roots for text in _paragraphs(root, labels)]
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError) as error:
        raise InputError("it is not a readable Word file: save it again as .docx.") from error


def _archive(content: bytes) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(content))


def _paragraphs(root: Any, labels: dict[tuple[str, str] | str, str]) -> Iterator[str]:
    for unseen in list(root.iter(*_UNSEEN)):
        unseen.getparent().remove(unseen)
    for paragraph in root.iter(f"{_W}p"):
        text = ""
        # python-docx's own `text` misses insertions, fields and content controls.
        for run in paragraph.iter(f"{_W}r"):
            if next(run.iterancestors(f"{_W}p")) is paragraph and not _is_hidden(run):
                words = "".join(
                    (each.text or "") if each.tag == f"{_W}t" else _CHARACTERS.get(each.tag, "")
                    for each in run
                )
                is_raised = _value(run, "rPr/vertAlign") == "superscript"
                text += raised(text, words) if is_raised and words else words
        label = labels.get(_list_of(paragraph) or _value(paragraph, "pPr/pStyle"), "")
        yield label + text if text else ""


def _labels(document: Any) -> dict[tuple[str, str] | str, str]:
    """Return the "Q." and "A." that Word puts in as a list's numbers, by list level and style."""
    numbering = document.part.numbering_part.element
    abstract = {each.get(f"{_W}abstractNumId"): each for each in numbering.iter(f"{_W}abstractNum")}
    labels: dict[tuple[str, str] | str, str] = {}
    for instance in numbering.iter(f"{_W}num"):
        for level in abstract.get(_value(instance, "abstractNumId"), ()):
            if found := _LABEL.fullmatch(_value(level, "lvlText")):
                key = instance.get(f"{_W}numId"), level.get(f"{_W}ilvl")
                labels[key] = f"{found[1]}{found[2] or '.'} "
    for style in document.styles.element:
        if (level := _list_of(style)) in labels:
            labels[style.get(f"{_W}styleId")] = labels[level]
    return labels


def _list_of(element: Any) -> tuple[str, str] | None:
    number = _value(element, "pPr/numPr/numId")
    return (number, _value(element, "pPr/numPr/ilvl") or "0") if number else None


def _value(element: Any, path: str) -> str:
    found = element.find("/".join(_W + name for name in path.split("/")))
    return "" if found is None else str(found.get(f"{_W}val", "true"))


def _is_hidden(run: Any) -> bool:
    return _value(run, "rPr/vanish") in {"true", "1", "on"}
