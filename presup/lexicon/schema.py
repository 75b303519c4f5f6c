"""The shape of the YAML files. The validator and the JSON Schema are both made from it."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
)

from presup.types import Family, Kind

FORMAT_VERSION = "1"
RESTRICTIONS = ("subject", "not_subject", "object", "not_object", "source", "not_source")

Frame = Literal["that", "to", "gerund", "wh"]
Projection = Literal["hard", "soft"]
Strength = Annotated[float, Field(ge=0, le=1)]


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _grouped(value: object) -> object:
    return value if isinstance(value, dict) else {"words": value}


def _lowered(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(str.lower, words))


def _filled(texts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(None, texts))


def _braced(value: object) -> object:
    """Restore "{content}", which YAML reads as a mapping when it has no quotes."""
    if isinstance(value, dict) and list(value.values()) == [""]:
        return "{" + "".join(value) + "}"
    return value


class OneOrMore(BeforeValidator):
    """Lets a single item stand for a list of one."""

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> Any:
        listed = handler(core)
        return {"anyOf": [listed["items"], listed]}


class OrBareWords(BeforeValidator):
    """Lets words stand for a group without attributes."""

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> Any:
        group, word = handler(core), {"type": "string"}
        return {"anyOf": [group, word, {"type": "array", "items": {"anyOf": [word, group]}}]}


Names = Annotated[tuple[str, ...], OneOrMore(_listed)]
Words = Annotated[Names, AfterValidator(_lowered)]
Template = Annotated[str, BeforeValidator(_braced)]


class Strict(BaseModel):
    """An immutable record that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @classmethod
    def yaml_keys(cls) -> list[str]:
        """Return the keys as a file spells them."""
        return [field.alias or name for name, field in cls.model_fields.items()]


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
    state: Template | None = None
    subject: Names = ()
    not_subject: Names = ()
    object: Names = ()
    not_object: Names = ()
    source: Names = ()
    not_source: Names = ()


class Group(Entry):
    """Words that share attributes. An inner group adds to the outer one's."""

    words: Annotated[tuple[str | Group, ...], OneOrMore(_listed)]


class Pattern(Strict):
    """Conditions on one word of the parse. All must hold; a list in one offers alternatives."""

    capture: str | None = Field(None, alias="as")
    word: Words = ()
    lemma: Words = ()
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
    children: Annotated[tuple[Pattern, ...], OneOrMore(_listed)] = ()
    without: Annotated[tuple[Pattern, ...], OneOrMore(_listed)] = ()
    unless: Annotated[tuple[Pattern, ...], OneOrMore(_listed)] = ()
    tree: str | None = None
    optional: bool = False


class Example(Strict):
    """A text and all that the rule gives for it, and for its four embeddings if it `embeds`."""

    text: str
    context: str | None = None
    gives: Annotated[Names, AfterValidator(_filled)]
    embeds: bool = True


class Rule(Strict):
    """A construction: a tree pattern, a template and examples."""

    id: Annotated[str, Field(min_length=1)]
    match: Pattern
    trigger: Names = ()
    whole_clause: str | None = None
    presupposes: Template | None = None
    implicates: Template | None = None
    slots: dict[str, Names] = {}
    edits: Names = ()
    family: Family | None = None
    kind: Kind | None = None
    projection: Projection = "hard"
    strength: Strength = 0.85
    overrides: Names = ()
    redundant: bool = False
    examples: tuple[Example, ...] = ()

    @property
    def template(self) -> str | None:
        """The rule's own template, if its words do not each have one."""
        return self.presupposes or self.implicates


class Removal(Strict):
    """The words to take out of each class, and the keys to take out of each table."""

    classes: dict[str, Names] = {}
    tables: dict[str, Names] = {}


class Document(Strict):
    """One YAML file: rules, word classes and tables, and what it takes from earlier files."""

    format: Literal["1"]
    family: Family | None = None
    kind: Kind | None = None
    rules: tuple[Rule, ...] = ()
    classes: dict[str, Annotated[Group, OrBareWords(_grouped)]] = {}
    tables: dict[str, dict[str, Names]] = {}
    remove: Removal = Removal()
    disable: Names = ()
