"""Checks a file against the schema, and keeps what is sound so that later checks can run too."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from presup.lexicon.faults import Fault, nearest, suggestion
from presup.lexicon.schema import (
    FORMAT_VERSION,
    Document,
    Example,
    Group,
    Pattern,
    Removal,
    Rule,
    Strict,
)
from presup.lexicon.yamlfile import Keys, Location, YamlFile

Error = Mapping[str, Any]

PARTS: dict[type[Strict], str] = {
    Document: "the file",
    Rule: "a rule",
    Pattern: "a pattern",
    Example: "an example",
    Group: "a class",
    Removal: "'remove'",
}
MAPPING = "must be lines of the form 'key: value'"
NUMBER = "must be a number from 0 to 1, such as 0.8"
PROBLEMS = {
    "string_type": "must be text; put it in quotes",
    "string_too_short": "must not be empty",
    "string_pattern_mismatch": "must be two of +, - and o around a slash, such as +/+",
    "tuple_type": "must be a list, with a dash before each item",
    "dict_type": MAPPING,
    "model_type": MAPPING,
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
    "float_parsing": NUMBER,
    "float_type": NUMBER,
    "greater_than_equal": NUMBER,
    "less_than_equal": NUMBER,
}


def validate(file: YamlFile, faults: list[Fault]) -> Document | None:
    """Return the sound part of a file, adding to `faults`. The rest is cut out of its data."""
    data = file.data
    if not isinstance(data, Keys):
        problem = f"the file {MAPPING}, the first of them 'format: {FORMAT_VERSION}'"
        faults.append(file.fault((), problem))
        return None
    if "format" not in data:
        faults.append(file.fault((), f"add the line 'format: {FORMAT_VERSION}' at the top"))
        data["format"], data.lines["format"] = FORMAT_VERSION, 1
    elif data["format"] != FORMAT_VERSION:
        problem = f"this version of presup reads only files with 'format: {FORMAT_VERSION}'"
        faults.append(file.fault(("format",), problem))
        return None
    # A heading is left empty when all under it is commented out.
    for heading in [key for key in Document.yaml_keys() if data.get(key) == ""]:
        del data[heading]
    return _salvage(file, faults)


def _salvage(file: YamlFile, faults: list[Fault]) -> Document:
    has_cut_values = False
    while True:
        try:
            return Document.model_validate(file.data)
        except ValidationError as failure:
            errors = list(filter(_is_real, failure.errors()))
        # A misspelt key also causes a missing one, so keys are mended first.
        if strays := [error["loc"] for error in errors if error["type"] == "extra_forbidden"]:
            faults += [_mend_key(file, location) for location in strays]
            continue
        # What fails after a cut only follows from it.
        if not has_cut_values:
            faults += [file.fault(error["loc"], _problem(file, error)) for error in errors]
        _cut(file, [error["loc"] for error in errors])
        has_cut_values = True


def _is_real(error: Error) -> bool:
    """Pass over the complaint that a faulty group of words is not a single word either."""
    location = error["loc"]
    return (location[0], location[-1], error["type"]) != ("classes", "str", "string_type")


def _model_at(location: Location) -> type[Strict]:
    match location:
        case ("rules", _, "match", _, *_):
            return Pattern
        case ("rules", _, "examples", _, *_):
            return Example
        case ("rules", _, *_):
            return Rule
        case ("classes", _, *_):
            return Group
        case ("remove", _, *_):
            return Removal
    return Document


def _mend_key(file: YamlFile, location: Location) -> Fault:
    """Report an unknown key, and put the nearest valid one in its place."""
    model, key = _model_at(location), str(location[-1])
    homes = [name for part, name in PARTS.items() if key in part.yaml_keys()]
    meant = nearest(key, model.yaml_keys())
    holder, _ = file.trail(location)[-1]
    if homes:
        advice = f"it belongs to {' or '.join(homes)}, so check the indentation"
        advice += f", or did you mean '{meant}'?" if meant else ""
    elif meant:
        advice = f"did you mean '{meant}'?"
    elif holder[key] == "":
        advice = "put text that holds a comma in quotes, and lists in [brackets]"
    else:
        advice = f"{PARTS[model]} may have {', '.join(model.yaml_keys())}"
    fault = file.fault(location, f"unknown key '{key}'; {advice}")
    value = holder.pop(key)
    if meant and meant not in holder:
        holder[meant], holder.lines[meant] = value, holder.lines[key]
    return fault


def _problem(file: YamlFile, error: Error) -> str:
    if error["type"] == "missing":
        return f"{PARTS[_model_at(error['loc'])]} needs the key '{error['loc'][-1]}'"
    steps = [step for _, step in file.trail(error["loc"])]
    key = next(step for step in reversed(steps) if isinstance(step, str))
    subject = f"'{key}'" if steps[-1] == key else f"each item of '{key}'"
    if error["type"] == "literal_error":
        choices = error["ctx"]["expected"]
        hint = suggestion(str(error["input"]), choices.split("'")[1::2])
        given = f", not '{error['input']}'" if isinstance(error["input"], str) else ""
        return f"{subject} must be {choices}{given}{hint}"
    return f"{subject} {PROBLEMS.get(error['type'], error['msg'])}"


def _cut(file: YamlFile, locations: Sequence[Location]) -> None:
    ends = (file.trail(location)[-1] for location in locations)
    distinct = {(id(holder), step): holder for holder, step in ends}
    # Errors come in the order of each list, and going backwards keeps its positions valid.
    for (_, step), holder in reversed(distinct.items()):
        del holder[step], holder.lines[step]
