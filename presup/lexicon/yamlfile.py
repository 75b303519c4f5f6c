"""Reads one YAML file into plain values, keeping the line of each.

Values are built from the parser's events. So no tag is ever constructed, and deep nesting is
refused before it can overflow the stack of PyYAML's own composer.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from textwrap import dedent
from typing import Any

import yaml
from yaml.reader import Reader

from presup.lexicon.faults import Fault

Location = tuple[str | int, ...]
MAX_DEPTH = 40
NO_BREAK_SPACE = re.compile(rb"(:|^ *)\xc2\xa0", re.MULTILINE)
COMMENT_BESIDE = re.compile(r"^[^\"']*?\s#(.*)")
# What a line that the parser stops at may show, and how to mend it.
SLIPS = {
    re.compile(rb"^ *\t"): "the line is indented with a tab; use spaces",
    re.compile(rb"^```"): "delete the lines of backticks around the YAML",
    re.compile(rb"\b(presupposes|implicates|state): *\{"): "put the template in double quotes",
    re.compile(rb"\b(text|gives|context): *[^\"\[ ].*(: |\?)"): "put the text in double quotes",
}


class Items(list[Any]):
    """A YAML list, with the line of each item."""

    def __init__(self) -> None:
        self.lines: list[int] = []


class Keys(dict[str, Any]):
    """A YAML mapping, with the line of each key."""

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}


@dataclass(frozen=True)
class YamlFile:
    """A file's values. Every scalar is a string, so `no`, `on` and `yes` stay words."""

    path: Path
    data: object

    def trail(self, location: Location) -> list[tuple[Any, str | int]]:
        """Return the steps of `location` that the file holds, each with its list or mapping."""
        value: Any = self.data
        steps = []
        for step in location:
            listed = isinstance(value, Items) and isinstance(step, int) and step < len(value)
            if listed or (isinstance(value, Keys) and step in value):
                steps.append((value, step))
                value = value[step]
        return steps

    def line(self, location: Location) -> int:
        """Return the line of the deepest part of `location` that the file holds."""
        return next((int(holder.lines[step]) for holder, step in self.trail(location)[::-1]), 1)

    def where(self, location: Location) -> str:
        """Return `file:line` for a location."""
        return f"{self.path}:{self.line(location)}"

    def comment(self, location: Location) -> str:
        """Return the comment at the end of a location's line, or else the one just above it."""
        *above, own = self._lines[: self.line(location)]
        if beside := COMMENT_BESIDE.search(own):
            return beside[1].strip()
        indent = own[: len(own) - len(own.lstrip())]
        comments = list(takewhile(lambda line: line.startswith(f"{indent}#"), reversed(above)))
        return " ".join(line.strip().lstrip("# ") for line in reversed(comments))

    def excerpt(self, location: Location) -> list[str]:
        """Return the lines of a location: its own, and those that are indented below it."""
        own, *below = self._lines[self.line(location) - 1 :]
        deeper = " " * (len(own) - len(own.lstrip()) + 1)
        lines = [own, *takewhile(lambda line: line.startswith(deeper) or not line.strip(), below)]
        return dedent("\n".join(lines)).rstrip().split("\n")

    @cached_property
    def _lines(self) -> list[str]:
        # PyYAML's reader decodes the file as its parser did.
        text: str = Reader(self.path.read_bytes()).buffer
        return text.strip("\ufeff\0").splitlines()

    def fault(self, location: Location, problem: str) -> Fault:
        """Place a problem, with the id of the rule that it is in."""
        values = [holder[step] for holder, step in self.trail(location[:2])]
        in_rule = len(values) == 2 and location[0] == "rules" and isinstance(values[1], Keys)
        rule = values[1].get("id") if in_rule else None
        line = self.line(location)
        return Fault(self.path, line, problem, rule if isinstance(rule, str) else None)


def read_yaml(path: Path, faults: list[Fault]) -> YamlFile:
    """Read a file, adding to `faults`. One that is empty or cannot be parsed has no data."""
    try:
        content = path.read_bytes()
        return YamlFile(path, _Reader(content, path, faults).document())
    except OSError as error:
        faults.append(Fault(path, None, f"cannot be read: {error.strerror}"))
    except _RefusedError as error:
        faults.append(Fault(path, *error.args))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        faults.append(Fault(path, line, f"not valid YAML: {_syntax_problem(error, line, content)}"))
    except yaml.YAMLError:
        faults.append(Fault(path, None, "not plain text in UTF-8 or UTF-16; save it as UTF-8"))
    return YamlFile(path, None)


def _syntax_problem(error: yaml.MarkedYAMLError, line: int, content: bytes) -> str:
    # Without its zero bytes, UTF-16 shows the same slips as UTF-8.
    text = b"".join(content.replace(b"\0", b"").splitlines()[line - 1 : line])
    for slip, advice in SLIPS.items():
        if slip.search(text):
            return advice
    if NO_BREAK_SPACE.search(content):
        return f"{error.problem}; the file has no-break spaces, which YAML does not take as spaces"
    start = error.context_mark.line + 1 if error.context_mark else line
    return f"{error.problem}" + (f", {error.context} from line {start}" if start != line else "")


class _RefusedError(Exception):
    """Valid YAML that presup does not read. Its arguments are the line and the reason."""


class _Reader:
    def __init__(self, content: bytes, path: Path, faults: list[Fault]) -> None:
        self._next: Any = yaml.CBaseLoader(content).get_event
        self._path, self._faults = path, faults
        self._anchored: dict[str, str] = {}

    def document(self) -> object:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        data = self._value(self._next(), 0)
        self._next()
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            # A closing "---" with nothing after it is harmless.
            if isinstance(event, yaml.NodeEvent) and self._value(event, 0):
                raise _RefusedError(_line(event), "a second document follows '---'; join the two")
        return data

    def _value(self, event: Any, depth: int) -> object:
        if type(event) is yaml.AliasEvent:
            if event.anchor not in self._anchored:
                problem = "an alias (*) can repeat only an earlier piece of text; write it out"
                raise _RefusedError(_line(event), problem)
            return self._anchored[event.anchor]
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise _RefusedError(_line(event), "tags (!) are not read; put such text in quotes")
        if type(event) is yaml.ScalarEvent:
            if event.anchor:
                self._anchored[event.anchor] = event.value
            return event.value
        if depth > MAX_DEPTH:
            raise _RefusedError(_line(event), f"nested more than {MAX_DEPTH} levels deep")
        return self._items(depth) if type(event) is yaml.SequenceStartEvent else self._keys(depth)

    def _items(self, depth: int) -> Items:
        items = Items()
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.lines.append(event.start_mark.line + 1)
            items.append(self._value(event, depth + 1))
        return items

    def _keys(self, depth: int) -> Keys:
        keys = Keys()
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key, line = self._value(event, depth + 1), _line(event)
            if not isinstance(key, str):
                raise _RefusedError(line, "a key must be plain text; put a template in quotes")
            value = self._value(self._next(), depth + 1)
            if key in keys:
                problem = f"the key '{key}' is given twice; the first is on line {keys.lines[key]}"
                self._faults.append(Fault(self._path, line, problem))
            else:
                keys[key], keys.lines[key] = value, line
        return keys


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
