"""A first go at the puzzle of the day is had once, whatever the clock and the nodes do."""

from datetime import date, timedelta

from common.door.dates import accept_date
from common.testing import home_for
from wordsearch import store
from wordsearch.cli import DOOR
from wordsearch.rules.times import Go, worth_keeping


def test_the_goes_of_today_and_the_two_days_before_are_kept():
    today = date(2031, 3, 14)
    goes = [Go("Al", today - timedelta(days)) for days in range(4)]
    assert worth_keeping(goes, today) == goes[:3]


def test_a_second_node_does_not_better_a_time_that_is_saved(data, clock):
    home = home_for(DOOR, data, clock)
    assert [store.finish(home, "Al", home.today(), time) for time in (9000, 5000)] == [0, None]
    assert [go.milliseconds for go in store.goes(home)] == [9000]


def test_a_go_under_a_clock_that_was_ahead_counts_as_todays(data, clock):
    home = home_for(DOOR, data, clock)
    store.begin(home, "Al", home.today() + timedelta(365))
    accept_date(home)
    assert not store.begin(home, "Al", home.today())
