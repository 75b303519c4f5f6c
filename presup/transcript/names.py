"""Compare the ways that a transcript writes one person's name."""

import re

from presup.transcript.labels import TITLE

_LEADING_TITLE = re.compile(rf"^{TITLE} ?")


def same_person(one: str, other: str) -> bool:
    """Say whether the names fit: 'DR. LANE' and 'Ida Lane' do, 'Tom Lane' and 'Ida Lane' do not."""
    first, second = _words(one), _words(other)
    if not first or not second or first[-1] != second[-1]:
        return False
    if len(first) == 1 or len(second) == 1:
        return True
    return first[0].startswith(second[0]) or second[0].startswith(first[0])


def _words(name: str) -> list[str]:
    return _LEADING_TITLE.sub("", name).casefold().replace(".", " ").split()
