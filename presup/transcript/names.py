"""Compare the ways that a transcript writes one person's name."""

import re
from collections.abc import Iterable

from presup.transcript.labels import TITLE

_LEADING_TITLE = re.compile(rf"^(?:{TITLE} ?)+")
_HONOURS = re.compile(r"(?:,? (?:MP|MSP|KC|QC|[OCM]BE|(?i:jr|sr)\.?))+$")


def same_person(one: str, other: str) -> bool:
    """Say whether the names fit: 'DR. LANE' and 'Ida Lane' do, 'Tom Lane' and 'Ida Lane' do not."""
    first, second = _words(one), _words(other)
    if not first or not second or first[-1] != second[-1]:
        return False
    if len(first) == 1 or len(second) == 1:
        return True
    return (
        first[0].startswith(second[0])
        or second[0].startswith(first[0])
        or first[0] in second
        or second[0] in first
    )


def full_names(labels: Iterable[str]) -> dict[str, str]:
    """Map each label to one name a speaker: 'Mr Fox' to 'Mr Tom Fox', if no other Fox speaks."""
    spellings: dict[str, str] = {}
    names = {
        label: spellings.setdefault(label.casefold().replace(".", ""), label) for label in labels
    }
    families: dict[str, list[str]] = {}
    for name in spellings.values():
        families.setdefault("".join(_words(name)[-1:]), []).append(name)
    longer = {}
    for family in families.values():
        if len(family) == 2:
            short, full = sorted(family, key=lambda name: len(_words(name)))
            titles = {
                match[0].lower().strip(". ") for match in map(_LEADING_TITLE.match, family) if match
            }
            if len(_words(short)) == 1 < len(_words(full)) and len(titles) < 2:
                longer[short] = full
    return {label: longer.get(name, name) for label, name in names.items()}


def _words(name: str) -> list[str]:
    bare = _HONOURS.sub("", _LEADING_TITLE.sub("", name))
    return bare.casefold().replace(".", " ").split()
