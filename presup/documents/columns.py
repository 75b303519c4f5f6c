"""Decide which column of a table holds the text."""

import re
from collections.abc import Sequence

from presup.errors import InputError

TEXT_NAMES = frozenset(
    "text texts question questions query queries sentence sentences utterance prompt".split()
)
_MOST_CHOICES = 50
_WORD = re.compile(r"(?<!\S)[\"'“‘(]?[^\W\d_]")
_ID_NAME = re.compile(r"(.*[ _.-]|q|u|uu|gu|doc|row|item|pair|question|query)?id", re.IGNORECASE)


def normal_name(name: str) -> str:
    """Return a column's name without the case and spacing that vary from export to export."""
    return " ".join(name.casefold().split())


def is_prose(cell: str) -> bool:
    """Whether a cell looks like a sentence, and not like a name, a label or a number."""
    shortest = 2 if cell.rstrip().endswith((".", "?", "!")) else 3
    return len(_WORD.findall(cell)) >= shortest


def choose_column(
    file: str, names: Sequence[str], rows: Sequence[Sequence[str]], wanted: str | None
) -> int:
    """Return the index of the wanted column, or else of the only one that could hold the text."""
    if wanted is not None:
        return _find_wanted(file, names, wanted, "--column")
    candidates = [
        index
        for index, name in enumerate(names)
        if normal_name(name) in TEXT_NAMES or _holds_prose(_cells(rows, index))
    ] or [index for index in range(len(names)) if any(map(_WORD.search, _cells(rows, index)))]
    if not candidates:
        raise InputError(f"No column of {file} holds words.")
    if len(candidates) > 1:
        raise InputError(
            f"Cannot tell which column of {file} holds the text: "
            f"give --column with one of {_list_choices(names, candidates)}."
        )
    return candidates[0]


def choose_id(file: str, names: Sequence[str], wanted: str | None) -> int | None:
    """Return the index of the wanted id column, or else of "id" or the first such as "row_id"."""
    if wanted is not None:
        return _find_wanted(file, names, wanted, "--id-column")
    ids = [index for index, name in enumerate(names) if _ID_NAME.fullmatch(name.strip())]
    return min(ids, key=lambda index: normal_name(names[index]) != "id", default=None)


def _find_wanted(file: str, names: Sequence[str], wanted: str, option: str) -> int:
    matches = [
        index for index, name in enumerate(names) if normal_name(name) == normal_name(wanted)
    ]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise InputError(
            f"{file} has several columns called {wanted!r}: "
            f"give {option} with one of {', '.join(str(index + 1) for index in matches)}."
        )
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    raise InputError(
        f"{file} has no column {wanted!r}: "
        f"give {option} with one of {_list_choices(names, range(len(names)))}."
    )


def _cells(rows: Sequence[Sequence[str]], index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index].strip()]


def _holds_prose(cells: Sequence[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_prose, cells)) >= len(cells)


def _list_choices(names: Sequence[str], indices: Sequence[int]) -> str:
    return ", ".join(
        repr(names[index].strip()[:60]) if names[index].strip() else str(index + 1)
        for index in indices[:_MOST_CHOICES]
    ) + (" and more" if len(indices) > _MOST_CHOICES else "")
