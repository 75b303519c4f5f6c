"""The shape of the YAML files."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from presup.types import Family, Kind

FORMAT_VERSION = "1"

Frame = Literal["that", "to", "gerund", "wh"]
Projection = Literal["hard", "soft"]
Strength = Annotated[float, Field(ge=0, le=1)]


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _grouped(value: object) -> object:
    return {"words": value} if isinstance(value, list) else value


Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Strict(BaseModel):
    """An immutable record that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Entry(Strict):
    """What a word class says of a word."""

    frame: Frame | None = None
    pos: Literal["VERB", "ADJ", "NOUN"] | None = None
    signature: Annotated[str, Field(pattern=r"^[-+o]/[-+o]$")] = "o/o"
    operator: Literal["attitude", "report", "modal"] | None = None
    control: Literal["subject", "object"] = "subject"
    projection: Projection | None = None
    strength: Strength | None = None
    neg_raising: bool = False
    state: str | None = None
    subject: Names = ()
    not_subject: Names = ()
    object: Names = ()
    not_object: Names = ()
    source: Names = ()
    not_source: Names = ()


class Group(Entry):
    """Words that share attributes. An inner group adds to the outer one's."""

    words: tuple[str | Group, ...]


class Pattern(Strict):
    """Conditions on one word of the parse. All must hold; a list in one offers alternatives."""

    capture: str | None = Field(None, alias="as")
    word: Names = ()
    lemma: Names = ()
    word_class: Names = Field((), alias="class")
    sort: Names = ()
    tag: Names = ()
    pos: Names = ()
    dep: Names = ()
    side: Literal["before", "after"] | None = None
    tests: Names = Field((), alias="is")
    failed_tests: Names = Field((), alias="is_not")
    outside: Names = ()
    parent: Pattern | None = None
    previous: Pattern | None = None
    next: Pattern | None = None
    children: tuple[Pattern, ...] = ()
    without: tuple[Pattern, ...] = ()
    unless: tuple[Pattern, ...] = ()
    optional: bool = False


class Example(Strict):
    """A text and all that the rule gives for it, and for its four embeddings if it `embeds`."""

    text: str
    context: str | None = None
    gives: Names
    embeds: bool = True


class Rule(Strict):
    """A construction: a tree pattern, a template and examples."""

    id: str
    match: Pattern
    trigger: Names = ()
    whole_clause: str | None = None
    presupposes: str | None = None
    slots: dict[str, Names] = {}
    edits: Names = ()
    kind: Kind | None = None
    projection: Projection = "hard"
    strength: Strength = 0.85
    overrides: Names = ()
    redundant: bool = False
    examples: tuple[Example, ...]


class Document(Strict):
    """One YAML file. It may hold rules of one family, word classes and tables."""

    format: Literal["1"]
    family: Family | None = None
    kind: Kind = "lexical"
    rules: tuple[Rule, ...] = ()
    classes: dict[str, Annotated[Group, BeforeValidator(_grouped)]] = {}
    tables: dict[str, dict[str, Names]] = {}


def known_keys() -> set[str]:
    """Return every key that some part of a file may have."""
    models: tuple[type[Strict], ...] = (Document, Rule, Example, Pattern, Group)
    return {field.alias or name for model in models for name, field in model.model_fields.items()}
