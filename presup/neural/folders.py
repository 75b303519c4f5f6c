"""The folder that holds a trained model: a LoRA adapter, and a manifest that says what it is."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args

from presup.errors import ModelError

Role = Literal["generator", "classifier"]

# A generator of format 1 answers a `ListPrompt`. Classifiers are the same in both.
FOLDER_FORMAT = 2
MANIFEST = "presup.json"
# An unfinished run has the first, or the second if it is of format 1.
RUN, OLD_CHECKPOINT = "run.json", "checkpoint.safetensors"
ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")
SHIPPED = Path(__file__).resolve().parent / "shipped"


@dataclass(frozen=True)
class ModelFolder:
    """A finished model. `temperature` calibrates a classifier's scores.

    `predicates` are the verbs whose preconditions a generator was taught, beyond the lexicon's.
    """

    path: Path
    role: Role
    base: str
    format: int
    temperature: float
    predicates: frozenset[str]


def read_folder(path: Path) -> ModelFolder:
    """Check a folder that `presup train` wrote, without loading its weights."""
    if not path.is_dir():
        raise ModelError(f"There is no model folder {path}.")
    if not (path / MANIFEST).is_file():
        if is_unfinished(path):
            raise ModelError(f"Training in {path} is unfinished: run it again with --resume.")
        raise ModelError(f"{path} is not a folder that `presup train` wrote: it has no {MANIFEST}.")
    try:
        manifest = json.loads((path / MANIFEST).read_bytes())
        if manifest["format"] not in range(1, FOLDER_FORMAT + 1):
            raise ModelError(
                f"{path} has format {manifest['format']}, "
                f"and this presup reads up to {FOLDER_FORMAT}."
            )
        folder = ModelFolder(
            path,
            manifest["role"],
            manifest["base"],
            manifest["format"],
            float(manifest.get("temperature", 1)),
            frozenset(manifest.get("predicates", ())),
        )
    except (ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{path / MANIFEST} is damaged: {error!r}.") from error
    if folder.role not in get_args(Role):
        raise ModelError(f"{path} holds a {folder.role!r}, not a generator or a classifier.")
    for name in ADAPTER_FILES:
        if not (path / name).is_file():
            raise ModelError(f"{path} has no {name}. Weights are read from safetensors only.")
    return folder


def folders_by_role(paths: Iterable[Path]) -> dict[Role, ModelFolder]:
    """Return the user's models, with the shipped generator if they gave none."""
    found: dict[Role, ModelFolder] = {}
    for folder in map(read_folder, paths):
        if other := found.get(folder.role):
            raise ModelError(f"{other.path} and {folder.path} are both {folder.role}s: give one.")
        found[folder.role] = folder
    if "generator" not in found:
        found["generator"] = read_folder(SHIPPED / "generator")
    return found


def is_unfinished(path: Path) -> bool:
    """Tell whether a training run has begun in the folder."""
    return (path / RUN).is_file() or (path / OLD_CHECKPOINT).is_file()


def write_manifest(path: Path, role: Role, details: dict[str, Any]) -> None:
    """Mark the folder as finished, which must be the last thing written to it."""
    write_json(path / MANIFEST, {"format": FOLDER_FORMAT, "role": role, **details})


def write_json(file: Path, content: dict[str, Any]) -> None:
    """Write the file in one move, so that an interruption leaves none that is half written."""
    partial = file.with_name(f".{file.name}.partial")
    partial.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
    partial.replace(file)
