"""The close cases of the day's plays and the month's winnings."""

from datetime import date, timedelta

from common.door.dates import keep_date
from common.testing import home_for
from tick import store
from tick.cli import DOOR
from tick.rules import scores
from tick.rules.month import Month, Tally
from tick.rules.scores import Usage

MARCH, APRIL, MAY = (date(2031, month, 1) for month in (3, 4, 5))


def test_a_limit_that_is_lowered_below_the_plays_made_leaves_none():
    assert scores.plays_left([Usage("Al", MARCH, 5)], "Al", MARCH, 3) == 0


def test_plays_are_remembered_for_two_days():
    usage = [Usage("Al", MARCH - timedelta(days), 1) for days in (2, 3)]
    assert scores.recent(usage, MARCH) == usage[:1]


def test_a_shorter_streak_does_not_replace_the_months_best():
    assert Tally("Al", MARCH, best_run=3).after_win(1000, is_jackpot=False).best_run == 3


def test_a_month_in_which_nobody_wins_leaves_the_last_winner_the_title():
    april = Month(MARCH, (Tally("Al", MARCH, winnings=1000),)).on(APRIL)
    may = april.with_tally(Tally("Bo", APRIL, eaten=1), APRIL).on(MAY)
    assert may.winner[:3] == ("Al", MARCH, 1000)


def test_a_month_that_was_due_to_end_waits_while_the_clock_is_behind(data, clock):
    home = home_for(DOOR, data, clock)
    store.record_win(home, "Al", 1000)
    for _ in range(10):  # Only other games see April.
        clock.shift(days=2)
        keep_date(home, [])
    clock.shift(days=-40)
    assert (home.today().month, store.month(home).first_day) == (4, MARCH)
