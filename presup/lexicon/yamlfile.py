"""Reads one YAML file into plain values, keeping the line of each."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from presup.errors import LexiconError

Location = tuple[str | int, ...]
MAX_DEPTH = 40


@dataclass(frozen=True)
class YamlFile:
    """A file's values. Every scalar is a string, so `no`, `on` and `yes` stay words."""

    path: Path
    data: object
    root: yaml.Node | None

    def where(self, location: Location) -> str:
        """Return `file:line` for the deepest part of `location` that the file holds."""
        node, line = self.root, 0
        for step in location:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == step:
                        node, line = value, key.start_mark.line
                        break
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                node = node.value[step]
                line = node.start_mark.line
        return f"{self.path}:{line + 1}"


def read_yaml(path: Path) -> YamlFile:
    """Read a file. Nothing in it is ever run, since no tag is constructed."""
    try:
        root = yaml.compose(path.read_bytes(), Loader=yaml.CBaseLoader)
    except OSError as error:
        raise LexiconError(f"{path}: cannot be read: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise LexiconError(f"{path}:{line}: not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise LexiconError(f"{path}: not text in UTF-8 or UTF-16; save it as UTF-8") from error
    return YamlFile(path, _plain(root, path, set(), 0) if root else None, root)


def _plain(node: yaml.Node, path: Path, seen: set[int], depth: int) -> object:
    if isinstance(node, yaml.ScalarNode):
        return node.value
    where = f"{path}:{node.start_mark.line + 1}"
    if id(node) in seen:
        raise LexiconError(f"{where}: a list or mapping is reused by an alias; write it out")
    if depth > MAX_DEPTH:
        raise LexiconError(f"{where}: nested more than {MAX_DEPTH} levels deep")
    seen.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, path, seen, depth + 1) for item in node.value]
    mapping: dict[str, object] = {}
    for key, value in node.value:
        where = f"{path}:{key.start_mark.line + 1}"
        if not isinstance(key, yaml.ScalarNode):
            raise LexiconError(f"{where}: a key must be plain text; put a template in quotes")
        if key.value in mapping:
            raise LexiconError(f"{where}: the key '{key.value}' is given twice")
        mapping[key.value] = _plain(value, path, seen, depth + 1)
    return mapping
