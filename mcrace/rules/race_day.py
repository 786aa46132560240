"""What each date brings: the weather, the feature race, and the count to the month's end."""

from datetime import date, timedelta
from typing import NamedTuple

from mcrace.rules import table
from mcrace.rules.events import Weather


class Feature(NamedTuple):
    title: str
    purses: int  # what a win pays, in the driver's usual purses
    is_bracket: bool  # The slower car starts first, so that engines count for nothing.


_BY_WEEKDAY = (
    Feature("Monday Muscle", 2, False),
    Feature("Tuesday Brackets", 2, True),
    Feature("Midweek Mayhem", 2, False),
    Feature("Thursday Handicap", 2, True),
    Feature("Friday Night Fire", 2, False),
    Feature("Saturday Shootout", 3, False),
    Feature("Sunday Brackets", 3, True),
)
# The month's last days, from the very last one back.
_FINALS = (
    Feature("Motor City Nationals", 20, False),
    Feature("Nationals Eve", 10, True),
    Feature("Semi-Final Showdown", 8, False),
    Feature("Quarter-Final Clash", 6, True),
    Feature("Finals Week Opener", 4, False),
)
_WEEK = 7


class RaceDay(NamedTuple):
    today: date
    weather: Weather
    feature: Feature
    days_left: int  # in the month, after this one
    cup_days_left: int | None  # in the week's cup, after this one. The month's odd days have none.


def race_day(today: date) -> RaceDay:
    """Six weathers against seven weekdays: no day is like another for six weeks."""
    next_month = (today.replace(day=1) + timedelta(days=31)).replace(day=1)
    days_left = (next_month - today).days - 1
    feature = _FINALS[days_left] if days_left < len(_FINALS) else _BY_WEEKDAY[today.weekday()]
    weather = list(Weather)[today.toordinal() % len(Weather)]
    cup_days_left = -today.day % _WEEK if weeks_over(today) < table.CUP_WEEKS else None
    return RaceDay(today, weather, feature, days_left, cup_days_left)


def weeks_over(today: date) -> int:
    """Of its month."""
    return (today.day - 1) // _WEEK
