"""Finds YAML files and checks each against the schema."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from presup.lexicon.faults import Fault, refuse
from presup.lexicon.schema import Document
from presup.lexicon.validation import validate
from presup.lexicon.yamlfile import Location, YamlFile, read_yaml
from presup.resources import builtin_folders


@dataclass(frozen=True)
class Source:
    """A valid file, with the means to point at a line of it."""

    document: Document
    file: YamlFile
    builtin: bool

    def cite(self, location: Location) -> str:
        """Name a place for a reader: an overlay's line, or just which built-in file it is in."""
        path = self.file.path
        if self.builtin:
            return f"built-in {path.parent.name}/{path.name}"
        return self.file.where(location)


def load_sources(paths: Iterable[Path]) -> list[Source]:
    """Load the files, and the YAML files in the folders, in the order given."""
    faults: list[Fault] = []
    sources = read_sources(paths, faults)
    refuse(faults)
    return sources


def read_sources(paths: Iterable[Path], faults: list[Fault]) -> list[Source]:
    """Load what is sound in the files, each file once, and add the rest to `faults`."""
    files: dict[Path, Path] = {}
    for path in paths:
        found = yaml_files(path)
        if not found:
            faults.append(Fault(path, None, "the folder holds no .yaml file"))
        for each in found:
            files.setdefault(each.resolve(), each)
    sources, folders = [], set(builtin_folders())
    for resolved, path in files.items():
        file = read_yaml(path, faults)
        if file.data and (document := validate(file, faults)):
            sources.append(Source(document, file, not folders.isdisjoint(resolved.parents)))
    return sources


def yaml_files(path: Path) -> list[Path]:
    """Return the path itself, or the YAML files below it by name if it is a folder."""
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in {".yaml", ".yml"}
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
