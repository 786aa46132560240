from datetime import date

import pytest

from holidays import rules
from holidays.series import next_holiday


@pytest.mark.parametrize(
    "day", ["1954-04-18", "1981-04-19", "1992-04-19", "2008-03-23", "2038-04-25", "2285-03-22"]
)
def test_easter_in_its_awkward_years(day):
    sunday = date.fromisoformat(day)
    assert rules.easter(sunday.year) == [sunday]


def test_thanksgiving_when_its_month_begins_on_its_weekday():
    assert rules.thanksgiving(2018) == [date(2018, 10, 8), date(2018, 11, 22)]


@pytest.mark.parametrize(
    ("today", "name"),
    [
        ("2026-12-25", "christmas"),
        ("2026-12-26", "valentine"),
        ("2028-02-29", "leprechaun"),
        ("2027-03-28", "easter"),
        ("2027-03-29", "canada"),
        ("2027-07-02", "thanksgiving"),
        ("2027-10-12", "halloween"),
        ("2027-11-01", "remembrance"),
        ("2027-11-12", "thanksgiving"),
    ],
)
def test_the_next_holiday(today, name):
    assert next_holiday(date.fromisoformat(today)).name == name
