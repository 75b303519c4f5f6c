"""Finds the amounts and dates in a run of words."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from presup.discourse.values import Date, Quantity, Value
from presup.english.syntax import morphology
from presup.english.syntax.numerals import read_number
from presup.english.syntax.tree import Word
from presup.english.wording.clause import Token
from presup.lexicon.words import Lexicon

YEAR = re.compile(r"(1\d{3}|20\d\d|21\d\d)(s?)")
DAY = re.compile(r"(3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?")
ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th)")
CLOCK = re.compile(r"(2[0-3]|[01]?\d)[:.]([0-5]\d)")
ISO_DATE = re.compile(r"(\d{4}) ?- ?(0[1-9]|1[0-2]) ?- ?([0-3]\d)\b")
HALF_DAY = 12 * 60
# How far "about 90" may be from 90.
ABOUT = 0.1


class Spelling(NamedTuple):
    """A value, and the stretch of tokens that says it."""

    value: Value
    start: int
    end: int


def find_values(tokens: Sequence[Token], lexicon: Lexicon) -> list[Spelling]:
    """Return the values that the tokens spell, in order."""
    texts = [token.text.lower() for token in tokens]
    cues = _cues(lexicon)
    if not any(text[0].isdigit() or text in cues for text in texts):
        return []
    reader, position = _Reader(tokens, texts, lexicon), 0
    found = []
    while position < len(texts):
        spelling = reader.date(position) or reader.quantity(position)
        found += [spelling] if spelling else []
        position = spelling.end if spelling else position + 1
    return found


def _cues(lexicon: Lexicon) -> dict[str, tuple[str, ...]]:
    if "value cues" not in lexicon.derived:
        tables = ("numbers", "multiples", "vague_numbers", "months", "weekdays", "named_hours")
        durations = (unit for unit, row in lexicon.tables["units"].items() if row[0] == "duration")
        words = [*(word for table in tables for word in lexicon.tables[table]), *durations]
        lexicon.derived["value cues"] = dict.fromkeys(words, ())
    return lexicon.derived["value cues"]


@dataclass(frozen=True)
class _Reader:
    tokens: Sequence[Token]
    texts: list[str]
    lexicon: Lexicon

    def at(self, position: int) -> str:
        return self.texts[position] if 0 <= position < len(self.texts) else ""

    def listed(self, table: str, position: int) -> int | None:
        found = self.lexicon.lookup(table, self.at(position).rstrip("."))
        return None if found is None else int(found)

    def date(self, start: int) -> Spelling | None:
        date, end = Date(), start
        while part := self._date_part(date, end):
            date, end = part
        return Spelling(date, start, end) if end > start else None

    def _date_part(self, date: Date, start: int) -> tuple[Date, int] | None:
        text = self.at(start)
        if not text:
            return None
        digits = [each for each in self.texts[start : start + 5] if each != "-"]
        if text.isdigit() and (iso := ISO_DATE.match("-".join(digits[:3]))):
            year, month, day = map(int, iso.groups())
            end = self.texts.index(iso[3], start + 2) + 1
            return replace(date, years=(year, year), month=month, day=day), end
        if date.years is None and (years := self._years(start)):
            return replace(date, years=years[0]), years[1]
        if date.weekday is None and (weekday := self.listed("weekdays", start)):
            return replace(date, weekday=weekday), start + 1
        if date.month is None and (month_number := self._month(start)):
            return replace(date, month=month_number), start + 1
        if date.day is None and (day_number := DAY.fullmatch(text)):
            after = start + 1 + (self.at(start + 1) == "of")
            if self._month(after) or self._month(start - 1):
                return replace(date, day=int(day_number[1])), after if self._month(
                    after
                ) else start + 1
        return self._clock(date, start) if date.minute is None else None

    def _month(self, position: int) -> int | None:
        month = self.listed("months", position)
        word = self.tokens[position].word if month else None
        is_other = word and (word.pos in {"AUX", "VERB"} or word.entity == "PERSON")
        # "May" and "June" can be people, who do things and own them.
        return None if is_other or (word and word.dep in {"nsubj", "poss"}) else month

    def _years(self, start: int) -> tuple[tuple[int, int], int] | None:
        ordinal = ORDINAL.fullmatch(self.at(start))
        if ordinal and self.lexicon.has("century_word", self.at(start + 1)):
            return (int(ordinal[1]) * 100 - 100, int(ordinal[1]) * 100), start + 2
        year = YEAR.fullmatch(self.at(start))
        if year is None or self._unit(start - 1, symbol=True) or self._unit(start + 1):
            return None
        word = self.tokens[start].word
        if word and word.dep == "nummod" and word.head and word.head.tag == "NNS":
            return None
        first = int(year[1])
        length = 0 if not year[2] else 99 if first % 100 == 0 else 9
        return (first, first + length), start + 1

    def _clock(self, date: Date, start: int) -> tuple[Date, int] | None:
        if (named := self.listed("named_hours", start)) is not None:
            return replace(date, minute=0, afternoon=named >= 12), start + 1
        clock = CLOCK.fullmatch(self.at(start))
        number = (
            (float(clock[1]), start + 1) if clock else read_number(self.texts, start, self.lexicon)
        )
        if number is None or not number[0].is_integer() or number[0] > (23 if clock else 12):
            return None
        hour, end = int(number[0]), number[1]
        half = self.listed("day_halves", end)
        marked = half is not None or self.lexicon.has("hour_word", self.at(end))
        word = self.tokens[end - 1].word
        is_bare = bool(word and word.dep == "pobj" and word.head and word.head.lower == "at")
        if not (marked or is_bare or ":" in self.at(start)):
            return None
        minute = (hour * 60 + int(clock[2] if clock else 0)) % HALF_DAY
        afternoon = half >= 12 if half is not None else True if hour > 12 else None
        return replace(date, minute=minute, afternoon=afternoon), end + marked

    def quantity(self, start: int) -> Spelling | None:
        least = self.listed("vague_numbers", start)
        if least and self.at(start + 1) == "of":
            return Spelling(Quantity(least, math.inf), start, start + 2)
        for length in (2, 1, 0):
            words = " ".join(self.texts[start : start + length])
            qualifier = self.lexicon.lookup("count_qualifiers", words) if length else ""
            found = None if qualifier is None else self._range(start + length)
            if found and qualifier is not None:
                amount, end = self._with_rate(_qualified(found[0], qualifier), found[1])
                return Spelling(amount, start, end)
        return None

    def _range(self, start: int) -> tuple[Quantity, int] | None:
        opened = self.lexicon.has("range_opener", self.at(start))
        first = self._amount(start + opened)
        if first is None:
            return None
        low, joint = first
        is_joined = (
            self.at(joint) == "and" if opened else self.lexicon.has("range_marker", self.at(joint))
        )
        # "From 5 to 10" may tell of a change, in which each number has its own role.
        second = self._amount(joint + 1) if is_joined and self.at(start - 1) != "from" else None
        if second is None or low.dimension not in {"", second[0].dimension}:
            return None if opened else first
        high, end = second
        return replace(high, low=low.low * (1 if low.dimension else high.scale)), end

    def _amount(self, start: int) -> tuple[Quantity, int] | None:
        if self.lexicon.has("half_word", self.at(start)) and (whole := self._amount(start + 1)):
            half = whole[0].low / 2
            return replace(whole[0], low=half, high=half), whole[1]
        symbol = self._unit(start, symbol=True)
        number = read_number(self.texts, start + bool(symbol), self.lexicon)
        if number is None:
            unit = self._unit(start + 1) if self.at(start) in {"a", "an"} else None
            is_time = unit and unit[0] == "duration"
            return (
                (Quantity(unit[1], unit[1], unit[0], scale=unit[1]), unit[2])
                if unit and is_time
                else None
            )
        amount, end = number
        if symbol and (multiple := self.listed("money_multiples", end)):
            amount, end = amount * multiple, end + 1
        word = self.tokens[end - 1].word
        if not symbol and word and _is_label(word):
            return None
        unit = (*symbol[:2], end) if symbol else self._unit(end + self._is_link(end))
        dimension, scale, end = unit or ("", 1, end)
        return Quantity(amount * scale, amount * scale, dimension, scale=scale), end

    def _is_link(self, position: int) -> bool:
        """Tell what stands between a number and its unit: "a 5-day wait", "5 business days"."""
        return self.at(position) == "-" or self.lexicon.has("unit_modifier", self.at(position))

    def _unit(self, start: int, *, symbol: bool = False) -> tuple[str, float, int] | None:
        text, units = self.at(start).rstrip("."), self.lexicon.tables["units"]
        if not text or (symbol and (text[-1].isalpha() or text in "%°")):
            return None
        pair = f"{text} {self.at(start + 1)}"
        for spelt in (pair, text, text.removesuffix("s"), morphology.base_form(text)):
            if row := units.get(spelt):
                return row[0], float(row[1]), start + 1 + (spelt == pair)
        return None

    def _with_rate(self, amount: Quantity, end: int) -> tuple[Quantity, int]:
        if per := self.lexicon.lookup("rate_adverbs", self.at(end)):
            return replace(amount, per=per), end + 1
        if self.lexicon.has("rate_marker", self.at(end)) and self._unit(end + 1):
            return replace(amount, per=self.at(end + 1)), end + 2
        return amount, end


def _is_label(number: Word) -> bool:
    """Tell the numbers of "room 12" and "the red one", which count nothing."""
    head = number.head
    follows_noun = (
        number.dep in {"nummod", "appos"} and head is not None and head.index < number.index
    )
    is_pronoun = number.lower == "one" and number.dep != "nummod" and not number.child("prep")
    return (
        follows_noun
        or is_pronoun
        or bool(head and head.pos == "PROPN" and number.dep == "compound")
    )


def _qualified(amount: Quantity, qualifier: str) -> Quantity:
    step = 1e-6 * amount.scale if amount.dimension else 1
    match qualifier:
        case "exactly":
            return replace(amount, exact=True)
        case "plain":
            return replace(amount, high=math.inf)
        case "above":
            return replace(amount, low=amount.low + step, high=math.inf)
        case "below":
            return replace(amount, low=0, high=amount.high - step, exact=True)
        case "at most":
            return replace(amount, low=0, exact=True)
        case "about":
            return replace(amount, low=amount.low * (1 - ABOUT), high=amount.high * (1 + ABOUT))
    return amount
