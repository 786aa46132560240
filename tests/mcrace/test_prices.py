"""What things cost and what races pay, as the game's page gives them."""

from datetime import date, timedelta
from random import Random

import pytest

from common.testing import home_for
from mcrace.cli import DOOR
from mcrace.rules import challenges, pits, race
from mcrace.rules.arrival import check_in
from mcrace.rules.driver import Why
from mcrace.rules.events import Weather
from mcrace.rules.race_day import race_day
from mcrace.rules.table import Job
from mcrace.settings import DAILY_EXTRA_TURNS
from tests.mcrace.test_rules import DAY, LIMITS, driver, refused


@pytest.mark.parametrize(
    ("number", "price", "gallons", "seconds"),
    [(0, 4_000, 2, 9.6), (1, 14_000, 4, 9.3), (2, 35_000, 7, 9.0), (3, 80_000, 11, 8.7),
     (4, 160_000, 16, 8.4)],
)  # fmt: skip
def test_each_engines_price_thirst_and_time(number, price, gallons, seconds):
    before = driver(cash=price, crew=3, blown=True)
    fitted, _ = pits.do_job(before, Job.ENGINE, 3, Random(1), number)
    assert (fitted.cash, race.worn(fitted).fuel) == (0, 48 - gallons)
    assert race.dial_in(race.parked(fitted), Weather.FAIR) == pytest.approx(seconds)


def test_a_crew_has_from_two_hands_to_eight():
    full = pits.hire(driver(cash=9999, crew=7), LIMITS)
    with refused(Why.CREW_FULL):
        pits.hire(full, LIMITS)
    skeleton = pits.let_go(driver(crew=3))
    with refused(Why.SKELETON):
        pits.let_go(skeleton)


@pytest.mark.parametrize("job", [Job.FUEL, Job.TIRES, Job.ENGINE])
def test_nothing_is_sold_for_a_wreck_but_a_new_car(job):
    with refused(Why.WRECKED):
        pits.hands_for(driver(cash=10**6, crew=3, wrecked=True, blown=True, tread=0, fuel=0), job)


def test_a_new_day_brings_back_the_wagers_and_ends_yesterdays_extra_turns():
    spent = driver(cash=9999, races_today=17, extras_today=2, wagers_today=5)
    rested, _ = check_in(spent, DAY + timedelta(1), LIMITS, None)
    assert (rested.turns_left(LIMITS), rested.wagers_left(LIMITS)) == (15, 5)


def test_15_extra_turns_are_for_sale_unless_the_sysop_says_otherwise(data, clock):
    assert home_for(DOOR, data, clock).settings[DAILY_EXTRA_TURNS] == 15


def test_a_feature_pays_two_or_three_purses_until_the_last_five_days():
    purses = [race_day(date(2031, 3, day)).feature.purses for day in range(1, 32)]
    assert set(purses[:-5]) == {2, 3}
    assert purses[-5:] == [4, 6, 8, 10, 20]


@pytest.mark.parametrize(("day", "bounty"), [(3, 5_000), (15, 25_000), (30, 50_000)])
def test_a_bounty_is_at_most_a_purse_for_each_three_days_gone(day, bounty):
    assert challenges.bounty_on(driver(cash=10**6), driver(), date(2031, 3, day)) == bounty
