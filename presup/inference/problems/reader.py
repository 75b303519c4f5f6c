"""Reads FraCaS and JSeM XML. No entity is expanded, and no DTD is fetched."""

import re
from collections.abc import Iterator
from importlib.resources import files
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from presup.errors import InputError
from presup.inference.problems.problem import ANSWERS, OTHER_ANSWERS, Problem, Wording

OWN_SET = "english.xml"
_SPELLINGS = {"undefined": "undef", "don't know": "unknown"}
# A comma inside brackets is part of one phenomenon's gloss.
_SEPARATOR = re.compile(r",(?![^()]*\))")


def own_set() -> str:
    """Return the XML of the problem set that ships with presup."""
    return files("presup.inference.problems").joinpath(OWN_SET).read_text("utf-8")


def read_problems(xml: str, name: str) -> list[Problem]:
    """Return the problems of a file's text. Its `name` is for messages."""
    try:
        root = fromstring(xml.lstrip())
    except DefusedXmlException as error:
        raise InputError(f"{name} declares an XML entity: write its text out instead.") from error
    except ParseError as error:
        raise InputError(f"{name} is not well-formed XML: {error}.") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    problems: dict[str, Problem] = {}
    for number, (element, section, subsection) in enumerate(_in_sections(root), start=1):
        identity = _attribute(element, "jsem_id", "id") or f"#{number}"
        if identity in problems:
            raise InputError(f"{name} has two problems with the id {identity}.")
        try:
            problems[identity] = _problem(element, identity, section, subsection)
        except InputError as error:
            raise InputError(f"{name}, problem {identity}: {error}") from error
    if not problems:
        raise InputError(f"{name} has no <problem> element: it must be FraCaS or JSeM XML.")
    return list(problems.values())


def _in_sections(root: Element) -> Iterator[tuple[Element, str | None, str | None]]:
    """Yield each problem with its headings, which FraCaS writes as comments between problems."""
    section = subsection = None
    for element in root.iter():
        heading = element.get("class") if element.tag == "comment" else None
        if heading == "section":
            section, subsection = _text(element), None
        elif heading == "subsection":
            subsection = _text(element)
        elif element.tag == "problem":
            yield element, section, subsection


def _problem(element: Element, name: str, section: str | None, subsection: str | None) -> Problem:
    phenomena = _SEPARATOR.split(_attribute(element, "phenomena") or "")
    notes = (_text(child) for child in element if child.tag in {"note", "why"})
    question, hypothesis = element.find("q"), element.find("h")
    if len(element.findall("h")) > 1:
        raise InputError("it has more than one <h>; make each a problem of its own.")
    return Problem(
        id=name,
        answer=_answer(element),
        language=_attribute(element, "language"),
        section=section,
        subsection=subsection,
        phenomena=list(dict.fromkeys(filter(None, map(str.strip, phenomena)))),
        inference_type=_attribute(element, "inference_type"),
        nonstandard=_attribute(element, "jsem_nonstandard", "fracas_nonstandard") == "true",
        premises=list(map(_wording, _in_order(element.findall("p")))),
        question=None if question is None else _wording(question),
        hypothesis=None if hypothesis is None else _wording(hypothesis),
        answer_text=_text(element.find("a")),
        description=_text(element.find("description")),
        notes=list(filter(None, notes)),
        links=[_link(link) for link in element.findall("link")],
    )


def _answer(element: Element) -> str:
    given = _attribute(element, "answer", "fracas_answer")
    if given is None:
        raise InputError("it has neither an answer nor a fracas_answer attribute.")
    answer = _SPELLINGS.get(given.lower(), given.lower())
    if answer not in (known := (*ANSWERS, *OTHER_ANSWERS)):
        raise InputError(f"the answer '{given}' must be one of {', '.join(known)}.")
    return answer


def _in_order(premises: list[Element]) -> list[Element]:
    if all(re.fullmatch(r"\s*[0-9]{1,9}\s*", premise.get("idx", "")) for premise in premises):
        return sorted(premises, key=lambda premise: int(premise.attrib["idx"]))
    return premises


def _wording(element: Element) -> Wording:
    renderings = {"script", "english", "translit", "morph"}
    is_plain = not any(child.tag in renderings for child in element)
    own = _text(element if is_plain else element.find("script"))
    return Wording(
        own or " ".join((element.text or "").split()),
        list(filter(None, map(_text, element.findall("english")))),
        _text(element.find("translit")),
        _text(element.find("morph")),
    )


def _link(link: Element) -> dict[str, str]:
    text = _text(link)
    return {**link.attrib, "text": text} if text else dict(link.attrib)


def _attribute(element: Element, *names: str) -> str | None:
    return next(filter(None, (" ".join(element.get(name, "").split()) for name in names)), None)


def _text(element: Element | None) -> str | None:
    return None if element is None else " ".join("".join(element.itertext()).split()) or None
