"""The shapes that the code relies on in tables, and the check that files keep to them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from presup.lexicon import wordnet
from presup.lexicon.faults import Fault, unknown
from presup.lexicon.listings import RETIRED
from presup.lexicon.loader import Source
from presup.lexicon.words import Lexicon
from presup.types import Status


@dataclass(frozen=True)
class Shape:
    """A pattern for each value of a row, and the same in words. `fixed` tables keep their keys."""

    values: tuple[str, ...]
    description: str
    fixed: bool = False

    def fits(self, row: Sequence[str]) -> bool:
        return len(row) == len(self.values) and all(map(re.fullmatch, self.values, row))


TEXT = r"\S.*"
AGREEMENT = "first|singular|plural"
ONE_TEXT = Shape((TEXT,), "one word or phrase")
TEXT_OR_NOTHING = Shape((".*",), 'one word or phrase, or ""')
FIVE_FORMS = Shape((TEXT,) * 5, "five forms: base, -s, past, participle and -ing")
WEIGHT = Shape((r"[-+]?(\d\d?(\.\d*)?|\.\d+)",), "a number between -100 and 100, such as -0.25")
LABEL = Shape((r"[^\s()]+",), "one label, such as NP")
COUNT = Shape(("[0-9]{1,15}",), "a whole number in digits")

SHAPES = {
    "addressees": ONE_TEXT,
    "answer_weights": WEIGHT,
    "assumption_weights": WEIGHT,
    "auxiliaries": Shape(
        (TEXT, "present|past|-", f"{AGREEMENT}|-"),
        "a lemma; present, past or -; and first, singular, plural or -",
    ),
    "be_forms": replace(ONE_TEXT, fixed=True),
    "belief_weights": WEIGHT,
    "count_qualifiers": Shape(
        ("exactly|plain|above|below|at most|about",),
        "exactly, plain, above, below, at most or about",
    ),
    "day_halves": COUNT,
    "degree_fillers": TEXT_OR_NOTHING,
    "denied_subjects": ONE_TEXT,
    "factual_modals": ONE_TEXT,
    "finding_thresholds": replace(WEIGHT, fixed=True),
    "gap_fillers": TEXT_OR_NOTHING,
    "modals": ONE_TEXT,
    "money_multiples": COUNT,
    "months": COUNT,
    "multiples": COUNT,
    "name_kinds": ONE_TEXT,
    "named_hours": COUNT,
    "numbers": COUNT,
    "other_party": ONE_TEXT,
    "phrase_label": replace(LABEL, fixed=True),
    "phrase_of_part_of_speech": LABEL,
    "phrase_of_relation": LABEL,
    "posture_forms": FIVE_FORMS,
    "pronoun_forms": ONE_TEXT,
    "pronouns": Shape(
        (*(TEXT,) * 5, AGREEMENT),
        "subject, object, possessive, independent and reflexive forms, "
        "then first, singular or plural",
    ),
    "question_weights": WEIGHT,
    "rate_adverbs": ONE_TEXT,
    "role_markers": ONE_TEXT,
    "scalar_denials": ONE_TEXT,
    "scalar_variants": ONE_TEXT,
    "some_weights": WEIGHT,
    "speaker_roles": ONE_TEXT,
    "spoken_in_full": ONE_TEXT,
    "strength_by_status": Shape((r"0|0?\.\d+|1(\.0*)?",), "a number from 0 to 1"),
    "strength_weights": WEIGHT,
    "typed_contractions": ONE_TEXT,
    "under_negation": TEXT_OR_NOTHING,
    "units": Shape((TEXT, r"\d+(\.\d+)?"), "what it measures, and its size in digits"),
    "unlicensed": TEXT_OR_NOTHING,
    "vague_numbers": COUNT,
    "verb_forms": FIVE_FORMS,
    "weekdays": COUNT,
    "wh_phrase_label": LABEL,
    "wording": replace(ONE_TEXT, fixed=True),
}


def table_faults(sources: Sequence[Source], lexicon: Lexicon) -> Iterator[Fault]:
    """Yield each row, added or removed, that would break the code that reads its table."""
    known: dict[str, set[str]] = {}
    for source in sources:
        yield from _removal_faults(source, known, lexicon)
        for name, table in source.document.tables.items():
            if not source.builtin and name not in known:
                yield source.file.fault(("tables", name), unknown("table", name, known))
                continue
            keys = known.setdefault(name, set())
            for key, row in table.items():
                problem = _row_problem(name, key, row, lexicon)
                if not source.builtin:
                    problem = _key_problem(name, key, keys) or problem
                if problem:
                    yield source.file.fault(("tables", name, key), f"table {name}: {problem}")
            keys.update(table)


def _is_fixed(name: str) -> bool:
    return name in SHAPES and SHAPES[name].fixed


def _key_problem(name: str, key: str, keys: set[str]) -> str | None:
    if _is_fixed(name) and key not in keys:
        return unknown("key", key, keys)
    if name == "strength_by_status" and key not in get_args(Status):
        return unknown("status", key, get_args(Status))
    if not key.strip() or (key != key.lower() and SHAPES.get(name) is not LABEL):
        return f"the key '{key}' must be text in lower case"
    return None


def _row_problem(name: str, key: str, row: Sequence[str], lexicon: Lexicon) -> str | None:
    if name in SHAPES and not SHAPES[name].fits(row):
        return f"'{key}' must have {SHAPES[name].description}"
    is_in_force = lexicon.tables[name].get(key) == row
    if name == "pronoun_forms" and is_in_force and row[0] not in lexicon.tables["pronouns"]:
        return f"'{key}' points to '{row[0]}', which has no row in the table pronouns"
    return None


def _removal_faults(
    source: Source, known: dict[str, set[str]], lexicon: Lexicon
) -> Iterator[Fault]:
    for name, keys in source.document.remove.tables.items():
        location = ("remove", "tables", name)
        if name not in known:
            yield source.file.fault(location, f"cannot remove: {unknown('table', name, known)}")
            continue
        if name in SHAPES and not lexicon.tables[name]:
            yield source.file.fault(location, f"the table {name} must keep at least one row")
        for position, key in enumerate(keys):
            if key not in known[name] and not (wordnet.row(name, key) or lexicon.has(RETIRED, key)):
                problem = unknown("key", key, known[name])
            elif _is_fixed(name):
                problem = f"'{key}' is needed; give it another value instead"
            else:
                continue
            yield source.file.fault((*location, position), f"cannot remove from {name}: {problem}")
