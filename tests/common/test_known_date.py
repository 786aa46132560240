"""The bounds in the manual's "A wrong clock", each from both sides."""

from datetime import timedelta

import pytest

from common import Home
from common.data import backups
from common.data.home import read_known_date
from common.door.dates import accept_date, keep_date, return_notice


class Board:
    """A data folder that was first played in on day 0."""

    def __init__(self, folder, clock):
        (folder / "DOORS.CFG").write_text("time_zone = UTC")
        self.home = Home(folder, "game", clock)
        self._day = 0
        self.call_on(0)

    def call_on(self, *days):
        for day in days:
            self.home.clock.shift(days=day - self._day)
            self._day = day
            keep_date(self.home, [])

    @property
    def notice(self):
        return return_notice(read_known_date(self.home))


@pytest.fixture
def board(data, clock):
    return Board(data, clock)


@pytest.mark.parametrize(("ahead", "after"), [(1, 1), (2, 2), (3, 0), (365, 0)])
def test_once_the_clock_is_set_back_a_stored_day_may_be_two_days_ahead(board, ahead, after):
    accept_date(board.home)
    today = board.home.today()
    assert board.home.believable(today + timedelta(ahead)) == today + timedelta(after)


def test_until_then_any_stored_day_is_believed(board):
    next_year = board.home.today() + timedelta(365)
    assert board.home.believable(next_year) == next_year


@pytest.mark.parametrize(("days", "made"), [(2, []), (3, ["2031-03-14-1"])])
def test_a_step_of_over_two_days_is_a_jump_and_is_backed_up(board, days, made):
    board.call_on(days)
    assert backups.names(board.home) == made


@pytest.mark.parametrize(
    ("wrong_days", "back_to", "is_believed"),
    [
        ([3], 1, True),  # A day is allowed,
        ([3], 2, False),
        ([100], 10, True),  # or a tenth of the jump,
        ([100], 11, False),
        ([100, 102, 104], 14, True),  # beyond the days that the wrong clock has run.
        ([100, 102, 104], 15, False),
        ([100], 0, True),
        ([100], -1, False),
    ],
)
def test_a_clock_has_come_back_if_it_is_about_where_it_would_have_been(
    board, wrong_days, back_to, is_believed
):
    board.call_on(*wrong_days, back_to)
    assert board.home.clock_is_behind is not is_believed


@pytest.mark.parametrize(
    ("jump", "later", "is_believed"), [(5, 5, True), (5, 6, False), (99, 30, True), (99, 31, False)]
)
def test_a_jump_is_remembered_for_as_many_days_as_it_leapt_up_to_30(
    board, jump, later, is_believed
):
    board.call_on(*range(jump, jump + later + 1), later)
    assert board.home.clock_is_behind is not is_believed


def test_a_clock_comes_back_from_one_jump_only_once(board):
    board.call_on(3, 0, 1, 2, 3, 0)
    assert board.home.clock_is_behind


def test_a_quiet_weekend_under_a_wrong_clock_does_not_hide_the_year_that_it_leapt(board):
    board.call_on(365, 368, 3)
    assert board.notice.endswith("doors restore 2031-03-14-1")


def test_the_undoing_is_offered_for_a_week(board):
    board.call_on(365, *range(8))
    assert "doors restore" in board.notice
    board.call_on(8)
    assert board.notice is None
