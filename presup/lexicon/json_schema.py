"""The JSON Schema of the YAML files, for editors."""

from typing import Any

from presup.lexicon.schema import FORMAT_VERSION, Document

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def json_schema() -> dict[str, Any]:
    """Return the schema that the validator's own definitions give."""
    schema = _as_editors_read(Document.model_json_schema())
    headings = schema["properties"]
    # A heading is empty when all under it is commented out.
    for name in ("rules", "classes", "tables", "remove", "disable"):
        headings[name] = {"anyOf": [headings[name], {"type": "null"}]}
    headings["format"] = {"enum": [int(FORMAT_VERSION), FORMAT_VERSION]}
    return {"$schema": DIALECT, **schema, "title": "presup lexicon"}


def _as_editors_read(schema: Any) -> Any:
    """Allow for an editor's reading of `2` as a number and of `no` as false."""
    if isinstance(schema, list):
        return [_as_editors_read(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if schema == {"type": "string"}:
        return {"type": ["string", "number", "boolean"]}
    return {key: _as_editors_read(part) for key, part in schema.items()}
