"""When the holidays fall."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

Dates = Callable[[int], Sequence[date]]  # of one holiday, in a year
_MONDAY = 0
_THURSDAY = 3


def yearly(month: int, day: int) -> Dates:
    return lambda year: [date(year, month, day)]


def no_date(year: int) -> list[date]:
    return []


def easter(year: int) -> list[date]:
    """The Western one, by the anonymous Gregorian rule of 1876."""
    golden = year % 19
    century, within = divmod(year, 100)
    moon_drift = (century - (century + 8) // 25 + 1) // 3
    to_full_moon = (19 * golden + century - century // 4 - moon_drift + 15) % 30
    to_sunday = (32 + 2 * (century % 4) + 2 * (within // 4) - to_full_moon - within % 4) % 7
    weeks_late = (golden + 11 * to_full_moon + 22 * to_sunday) // 451
    return [date(year, 3, 22) + timedelta(to_full_moon + to_sunday - 7 * weeks_late)]


def thanksgiving(year: int) -> list[date]:
    """Canada's, and that of the United States."""
    return [_nth(2, _MONDAY, year, month=10), _nth(4, _THURSDAY, year, month=11)]


def next_date(dates: Dates, today: date) -> date | None:
    """Today counts."""
    coming = (day for year in (today.year, today.year + 1) for day in dates(year) if day >= today)
    return next(coming, None)


def _nth(nth: int, weekday: int, year: int, month: int) -> date:
    first = date(year, month, 1)
    return first + timedelta((weekday - first.weekday()) % 7, weeks=nth - 1)
