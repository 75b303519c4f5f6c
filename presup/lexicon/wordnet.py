"""The links between words that are generated from WordNet. They are read when first needed."""

from functools import cache

from presup.resources import wordnet_file

PARTS_OF_SPEECH = "nva"
BY_PART_OF_SPEECH = frozenset({"same_as"})


@cache
def _rows() -> dict[str, str]:
    lines = wordnet_file().read_text(encoding="utf-8").splitlines()
    return dict(line.rsplit("\t", 1) for line in lines if line[0] != "#")


def row(table: str, word: str, pos: str | None = None) -> tuple[str, ...]:
    """Return a word's links, as one part of speech or as any."""
    if table in BY_PART_OF_SPEECH:
        return tuple(x for each in pos or PARTS_OF_SPEECH for x in row(f"{table}.{each}", word))
    found = _rows().get(f"{table}\t{word.replace(' ', '_')}")
    return tuple(each.replace("_", " ") for each in found.split()) if found else ()


def category(noun: str) -> str:
    """Return the broad class of a noun's first sense, or "" if it has none."""
    return _rows().get(f"categories\t{noun}", "")
