"""Finds every fault in YAML files, and runs the examples of their rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from presup.english.syntax.morphology import inflected_from
from presup.errors import InputError
from presup.inference.embed import embed
from presup.lexicon.faults import Fault
from presup.lexicon.listings import listings
from presup.lexicon.loader import Source, read_sources, yaml_files
from presup.lexicon.schema import Example
from presup.lexicon.tables import table_faults
from presup.lexicon.words import Lexicon
from presup.pipeline import Pipeline
from presup.resources import builtin_folders
from presup.rules.registry import Registry, Trigger
from presup.types import Implicature, Presupposition

# The ends of `embed`'s refusals of what cannot be put under "if", which are no fault of an example.
NOT_STATEMENTS = ("question", "command")


@dataclass(frozen=True)
class Inspection:
    """The faults of some files, and their sound rules. None is sound while a table is broken."""

    files: list[Path]
    faults: list[Fault]
    lexicon: Lexicon
    registry: Registry
    sound_rules: list[Trigger]


def inspect(paths: Sequence[Path], *, with_builtin: bool = False) -> Inspection:
    """Check files as overlays, without a parser. With no path, check the built-in ones."""
    faults: list[Fault] = []
    everything = [*builtin_folders(), *paths]
    sources = read_sources(everything, faults)
    lexicon = Lexicon(source.document for source in sources)
    registry = Registry(sources, lexicon, faults)
    faults += _inflected_verbs(sources)
    chosen = everything if with_builtin or not paths else paths
    files = {file.resolve(): file for path in chosen for file in yaml_files(path)}
    faulty = {fault.rule for fault in faults}
    sound = [
        trigger
        for trigger in (registry.triggers | registry.scalar).values()
        if trigger.source.file.path.resolve() in files and trigger.rule.id not in faulty
    ]
    return Inspection(
        files=list(files.values()),
        faults=sorted(dict.fromkeys(faults), key=lambda fault: (fault.path, fault.line or 0)),
        lexicon=lexicon,
        registry=registry,
        sound_rules=[] if any(table_faults(sources, lexicon)) else sound,
    )


def _inflected_verbs(sources: Sequence[Source]) -> Iterator[Fault]:
    """Catch "intuited" for "intuit", which would match that one form alone."""
    for source in (each for each in sources if not each.builtin):
        for name in (each for each in source.document.classes if each.endswith("_verb")):
            for listing in listings(name, [source]):
                if base := inflected_from(listing.key.partition(" ")[0]):
                    problem = f"class {name}: list '{listing.key}' by its base form, '{base}'"
                    yield source.file.fault(listing.location, problem)


def example_faults(pipeline: Pipeline, trigger: Trigger) -> Iterator[Fault]:
    """Run each example of a rule, and yield a fault for each way in which it fails."""
    for position, example in enumerate(trigger.rule.examples):
        for problem in example_problems(pipeline, trigger.rule.id, example):
            yield trigger.fault(("examples", position), problem)


def example_problems(pipeline: Pipeline, rule_id: str, example: Example) -> list[str]:
    """Run an example as it stands and, if it fires and `embeds`, under the four embeddings."""
    if problem := _mismatch(pipeline, rule_id, example, example.text):
        return [problem]
    if not example.gives or not example.embeds or rule_id in pipeline.registry.scalar:
        return []
    try:
        forms = embed(pipeline, example.text)
    except InputError as refusal:
        is_excused = str(refusal).endswith(NOT_STATEMENTS)
        return [] if is_excused else [f"\"{example.text}\": {refusal}; add 'embeds: false'"]
    problems = {name: _mismatch(pipeline, rule_id, example, form) for name, form in forms.items()}
    return [f"under the {name} embedding, {each}" for name, each in problems.items() if each]


def _mismatch(pipeline: Pipeline, rule_id: str, example: Example, text: str) -> str | None:
    analysis = pipeline.read(text, [example.context] if example.context else []).analysis()
    results: list[Presupposition | Implicature] = [
        *analysis.presuppositions,
        *analysis.implicatures,
    ]
    found = [each.text for each in results if each.rule == rule_id]
    if found == list(example.gives):
        return None
    reasons = "".join(f" ({each.reason})" for each in analysis.skipped if each.rule == rule_id)
    return f'"{text}" should give {_listed(example.gives)} but gives {_listed(found)}{reasons}'


def _listed(sentences: Sequence[str]) -> str:
    return " and ".join(f'"{sentence}"' for sentence in sentences) or "nothing"
