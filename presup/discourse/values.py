"""Numbers with their units, sums, dates and places, in one form however they are said."""

import math
from collections.abc import Iterator
from dataclasses import astuple, dataclass, replace

from presup.discourse.links import links
from presup.lexicon.words import Lexicon

# How far an amount may be from the same in another unit: 30 days are a month.
CONVERSION = 0.025
PLACE_LISTS = {"city_name": "city", "region_name": "region", "country_name": "country"}


@dataclass(frozen=True)
class Quantity:
    """The range of an amount of some `dimension`, which is empty for a count.

    `scale` is the size of the unit that was used. An `exact` count rules out a higher one.
    """

    low: float
    high: float
    dimension: str = ""
    per: str = ""
    scale: float = 1
    exact: bool = False

    def or_more(self) -> "Quantity":
        """Read a count by its logic, on which whoever has three has two."""
        return self if self.exact or self.dimension else replace(self, high=math.inf)


@dataclass(frozen=True)
class Date:
    """The parts of a date or time that are given. `minute` counts from twelve o'clock."""

    years: tuple[int, int] | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    minute: int | None = None
    afternoon: bool | None = None


Value = Quantity | Date


def implies(narrow: Value, broad: Value) -> bool:
    """Tell whether the narrow value is the broad one, or lies within it."""
    if isinstance(narrow, Quantity) and isinstance(broad, Quantity):
        low, high = _widened(broad, narrow)
        same_kind = narrow.dimension == broad.dimension and broad.per in {"", narrow.per}
        return same_kind and low <= narrow.low and narrow.high <= high
    if isinstance(narrow, Date) and isinstance(broad, Date):
        if broad.years and not (
            narrow.years and broad.years[0] <= narrow.years[0] <= narrow.years[1] <= broad.years[1]
        ):
            return False
        return all(wanted in {None, given} for given, wanted in _parts(narrow, broad))
    return False


def differ(one: Value, other: Value) -> bool:
    """Tell whether two values are of one kind and cannot be the same."""
    if isinstance(one, Quantity) and isinstance(other, Quantity):
        low, high = _widened(one, other)
        same_kind = one.dimension == other.dimension and (
            one.per == other.per or not (one.per and other.per)
        )
        return same_kind and (other.high < low or high < other.low)
    if isinstance(one, Date) and isinstance(other, Date):
        if one.years and other.years:
            (start, end), (other_start, other_end) = one.years, other.years
            if end < other_start or other_end < start:
                return True
        return any(None not in pair and pair[0] != pair[1] for pair in _parts(one, other))
    return False


def _widened(amount: Quantity, other: Quantity) -> tuple[float, float]:
    slack = 1e-9 if amount.scale == other.scale else CONVERSION
    return amount.low * (1 - slack), amount.high * (1 + slack)


def _parts(one: Date, other: Date) -> Iterator[tuple[object, object]]:
    return zip(astuple(one)[1:], astuple(other)[1:], strict=True)


def lies_within(place: str, region: str, lexicon: Lexicon) -> bool:
    """Tell whether a place, named in lower case, is another or is part of it."""
    return region in links("places", place, lexicon)


def lie_apart(one: str, other: str, lexicon: Lexicon) -> bool:
    """Tell whether two places are known to have no ground in common."""
    if one == other or lies_within(one, other, lexicon) or lies_within(other, one, lexicon):
        return False
    # A city is apart from a country only if it is known to be in another.
    return any(
        _levels(second, lexicon) & _levels(around, lexicon)
        for first, second in ((one, other), (other, one))
        for around in (first, *links("places", first, lexicon))
    )


def _levels(place: str, lexicon: Lexicon) -> set[str]:
    known = {level for name, level in PLACE_LISTS.items() if lexicon.has(name, place)}
    return known or set(links("place_levels", place, lexicon))
