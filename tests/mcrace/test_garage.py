"""What the settings, the calendar and a wrong clock mean for one driver."""

from datetime import date

from common.door.dates import accept_date, keep_date
from common.testing import home_for
from mcrace.cli import DOOR
from mcrace.rules import race
from mcrace.rules.arrival import Topic
from mcrace.store.garage import Garage
from tests.mcrace.support import WIN, driver_named, seat
from tests.mcrace.test_odds import Loaded


def test_no_turn_is_for_sale_where_the_sysop_has_turned_that_off(data, clock):
    (data / "MCRACE.CFG").write_text("purchase_extra_turns = OFF")
    garage = seat(data, clock, cash=9999, races_today=15)
    assert race.extra_turn_price(garage.check_in()[0], garage.limits) is None


def test_vandals_come_only_as_a_visit_begins(data, clock):
    seat(data, clock, "Al", cash=9999)
    unlucky = Garage(home_for(DOOR, data, clock), "Al", Loaded(0))
    assert unlucky.check_in()[1] == []
    assert [news.topic for news in unlucky.check_in(at_the_gate=True)[1]] == [Topic.VANDAL]


def test_a_run_after_the_28th_is_in_no_cup(data, clock):
    clock.shift(days=16)
    garage = seat(data, clock)
    assert garage.finish(garage.enter_race(["Rival"]), WIN).driver.cup_runs == 0


def test_a_cup_that_was_due_is_not_paid_while_the_clock_is_behind(data, clock):
    (data / "DOORS.CFG").write_text("time_zone = UTC")
    garage = seat(data, clock)
    garage.finish(garage.enter_race(["Rival"]), WIN)
    clock.shift(days=1)  # Only another game sees the 15th.
    keep_date(home_for(DOOR, data, clock), [])
    clock.shift(days=-40)
    assert not driver_named(data, clock).has_cup
    clock.shift(days=40)
    assert driver_named(data, clock).has_cup


def test_a_driver_who_was_dated_by_a_clock_that_was_ahead_is_redated(data, clock):
    (data / "DOORS.CFG").write_text("time_zone = UTC")
    seat(data, clock, day=date(2032, 3, 14))
    accept_date(home_for(DOOR, data, clock))
    assert driver_named(data, clock).day == date(2031, 3, 14)
