"""Write records in the format that a file's name asks for."""

import json

from presup.documents.printable import UNPRINTABLE, one_line


def json_line(value: object) -> str:
    """Return JSON on one line, readable but with nothing in it that controls a terminal."""
    line = json.dumps(value, ensure_ascii=False)
    return UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", line)


def inert_cell(value: object) -> object:
    """Return a value that a spreadsheet will show and never run."""
    if not isinstance(value, str):
        return value
    text = one_line(value)
    # A spreadsheet would run a cell that starts like a formula.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
