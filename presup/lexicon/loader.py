"""Finds YAML files and checks each against the schema."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from presup.errors import LexiconError
from presup.lexicon.schema import FORMAT_VERSION, Document, known_keys
from presup.lexicon.yamlfile import Location, YamlFile, read_yaml


@dataclass(frozen=True)
class Source:
    """A valid file, with the means to point at a line of it."""

    document: Document
    file: YamlFile


def load_sources(paths: Iterable[Path]) -> list[Source]:
    """Load the files, and the YAML files in the folders, in the order given."""
    files = (read_yaml(file) for path in paths for file in _yaml_files(path))
    return [Source(_validate(file), file) for file in files if file.data]


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Word the message for a name that does not exist, with the nearest one that does."""
    nearest = difflib.get_close_matches(name, sorted(set(known) - {name}), n=1)
    return f"unknown {what} '{name}'" + (f"; did you mean '{nearest[0]}'?" if nearest else "")


def _yaml_files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in {".yaml", ".yml"} and not file.name.startswith(".")
    )
    if not files:
        raise LexiconError(f"{path}: the folder holds no .yaml file")
    yield from files


def _validate(file: YamlFile) -> Document:
    if not isinstance(file.data, dict) or file.data.get("format") != FORMAT_VERSION:
        raise LexiconError(
            f"{file.where(('format',))}: this version of presup reads files that have "
            f"the line 'format: {FORMAT_VERSION}'"
        )
    try:
        return Document.model_validate(file.data)
    except ValidationError as error:
        # A misspelt key also causes a missing one, and the deepest fault is the real one.
        fault = max(error.errors(), key=lambda e: (e["type"] == "extra_forbidden", len(e["loc"])))
        location, key = fault["loc"], str(fault["loc"][-1])
        if fault["type"] == "extra_forbidden":
            problem = unknown("key", key, known_keys())
        else:
            problem = f"{key}: {fault['msg']}"
        message = f"{file.where(location)}: {_rule_label(file.data, location)}{problem}"
        raise LexiconError(message) from error


def _rule_label(data: dict[str, object], location: Location) -> str:
    rules = data.get("rules")
    if location[0] == "rules" and isinstance(rules, list) and isinstance(location[1], int):
        rule = rules[location[1]]
        if isinstance(rule, dict) and "id" in rule:
            return f"rule {rule['id']}: "
    return ""
