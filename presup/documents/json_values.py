"""Stream the values of a JSON file: the items of an array, or one value after another."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from presup.documents.limits import LARGEST_DOCUMENT
from presup.errors import InputError

_NOT_SPACE = re.compile(r"\S")


class Record(NamedTuple):
    """A value, with its line or else its number in an array."""

    value: object
    line: int | None = None
    row: int | None = None

    @property
    def place(self) -> str:
        return f"line {self.line}" if self.line else f"item {self.row}"


def json_values(chunks: Iterable[str], file: str) -> Iterator[Record]:
    """Yield the values, holding only one in memory."""
    text, row = _Window(iter(chunks), file), 0
    while text.peek():
        if not text.accept("["):
            yield Record(line=text.line, value=text.value())
            continue
        is_first = True
        while not text.accept("]"):
            if not is_first and not text.accept(","):
                raise text.invalid("Expecting ',' or ']'")
            is_first, row = False, row + 1
            yield Record(text.value(), row=row)


class _Window:
    """The part of a text that is being decoded."""

    def __init__(self, chunks: Iterator[str], file: str) -> None:
        self._chunks, self._file = chunks, file
        self._text, self._position, self.line = "", 0, 1
        self._decode = json.JSONDecoder().raw_decode

    def peek(self) -> str:
        """Pass over white space, and return the next character if there is one."""
        while not (found := _NOT_SPACE.search(self._text, self._position)):
            self._advance(len(self._text))
            if not self._extend():
                return ""
        self._advance(found.start())
        return found[0]

    def accept(self, mark: str) -> bool:
        is_next = self.peek() == mark
        self._position += is_next
        return is_next

    def value(self) -> object:
        self.peek()
        while True:
            try:
                value, end = self._decode(self._text, self._position)
            except json.JSONDecodeError as error:
                # Only a value that the window's end has cut can be mended by reading on.
                is_cut = len(self._text) - error.pos < 12 or error.msg.startswith("Unterminated")
                lines = self._text.count("\n", self._position, error.pos)
                if not (is_cut and self._extend()):
                    self.line += lines
                    raise self.invalid(error.msg) from error
            except (ValueError, RecursionError) as error:
                raise self.invalid("it is nested too deeply, or a number is too long") from error
            else:
                length = end - self._position
                if len(self._text) - end > 2 or not self._extend():
                    self._advance(self._position + length)
                    return value

    def invalid(self, reason: str) -> InputError:
        return InputError(f"{self._file}, line {self.line} is not valid JSON: {reason}.")

    def _advance(self, position: int) -> None:
        self.line += self._text.count("\n", self._position, position)
        self._position = position

    def _extend(self) -> bool:
        """Double what is left, which keeps the time linear. Return whether there was more."""
        rest = self._text[self._position :]
        if len(rest) > LARGEST_DOCUMENT:
            raise InputError(
                f"{self._file}, line {self.line} starts a JSON value of more than "
                f"{LARGEST_DOCUMENT:,} characters: give an array, or one record a line."
            )
        parts, size = [rest], 0
        for chunk in self._chunks:
            parts.append(chunk)
            if (size := size + len(chunk)) > min(len(rest), LARGEST_DOCUMENT - len(rest)):
                break
        self._text, self._position = "".join(parts), 0
        return size > 0
