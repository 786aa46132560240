"""Each chance on the game's page, tried with loaded dice and not by counting."""

from datetime import timedelta
from random import Random

import pytest

from mcrace.rules import pits, race
from mcrace.rules.arrival import Topic, check_in
from mcrace.rules.characters import Habit
from mcrace.rules.events import Event
from mcrace.rules.race import Result, Run
from mcrace.rules.table import Job
from tests.mcrace.support import COMPUTER, QUICK, SLOW, entry_for
from tests.mcrace.test_rules import DAY, LIMITS, driver

TOMORROW = DAY + timedelta(1)


class Loaded(Random):
    """Every roll is the same. It notes the odds and the spreads that it is asked for."""

    def __init__(self, roll):
        super().__init__(1)
        self.roll = roll
        self.odds = []
        self.spreads = []

    def random(self):
        return self.roll

    def choices(self, population, weights):
        self.odds.append(dict(zip(population, weights, strict=True)))
        return [None]

    def gauss(self, mean, spread):
        self.spreads.append((pytest.approx(mean), spread))
        return mean


def topics(who, roll, day=DAY):
    return {news.topic for news in check_in(who, day, LIMITS, Loaded(roll))[1]}


def dice_after_a_race(who, rival=COMPUTER):
    dice = Loaded(0.5)
    race.run_race(entry_for(who, 0, rival), 0.3, dice)
    return dice


@pytest.mark.parametrize(
    ("roll", "befalls"),
    [(0.049, {Topic.VANDAL, Topic.DESERTION}), (0.05, {Topic.VANDAL}), (0.059, {Topic.VANDAL}),
     (0.06, set())],
)  # fmt: skip
def test_vandals_come_to_6_visits_in_100_and_a_hand_goes_in_5(roll, befalls):
    assert topics(driver(cash=9999, crew=5), roll) == befalls


def test_the_last_two_hands_never_desert_or_quit():
    assert Topic.DESERTION not in topics(driver(cash=9999), 0)
    assert pits.do_job(driver(cash=9999, tread=0), Job.TIRES, 2, Loaded(0))[0].crew == 2


@pytest.mark.parametrize(("roll", "surprises"), [(0.139, 1), (0.14, 0)])
def test_14_days_in_100_begin_with_a_surprise(roll, surprises):
    assert len(topics(driver(cash=9999), roll, TOMORROW) - {Topic.PAYDAY}) == surprises


def test_no_surprise_overfills_the_trailer_or_takes_more_than_a_driver_has():
    class Picks(Loaded):
        def choice(self, outcomes):
            offered.extend(after for after, _ in outcomes)
            return outcomes[0]

    offered = []
    check_in(driver(cash=8100, crew=8), TOMORROW, LIMITS, Picks(0.1))
    assert max(after.crew for after in offered) == 8
    assert min(after.cash for after in offered) == 0


@pytest.mark.parametrize(("hands", "chance"), [(2, 0.08), (3, 0.04), (4, 0.02)])
def test_each_spare_hand_halves_the_8_in_100_that_someone_quits(hands, chance):
    def crew_after(roll):
        return pits.do_job(driver(cash=9999, tread=0, crew=5), Job.TIRES, hands, Loaded(roll))[
            0
        ].crew

    assert (crew_after(chance - 0.001), crew_after(chance)) == (4, 5)


@pytest.mark.parametrize(("engine", "blows"), list(enumerate([0.015, 0.02, 0.025, 0.03, 0.04])))
def test_the_odds_in_the_drivers_lane(engine, blows):
    _, odds = dice_after_a_race(driver(engine_number=engine)).odds
    wrecks = [odds.pop(event) for event in (Event.WALL, Event.OIL_SLICK, Event.BROKEN_AXLE)]
    assert (odds.pop(Event.BLOWN_ENGINE), wrecks) == (blows, [0.008] * 3)
    assert sum(odds.values()) - odds[None] == pytest.approx(0.07)  # the surprises


@pytest.mark.parametrize(
    ("event", "chance"),
    [(Event.RED_LIGHT, 0.03), (Event.BLOWN_ENGINE, 0.025), (Event.WALL, 0.015),
     (Event.RAN_DRY, 0.015)],
)  # fmt: skip
def test_the_computers_odds_where_its_habit_is_of_something_else(event, chance):
    habit = Habit.WILD if event is Event.RED_LIGHT else Habit.EAGER
    odds, _ = dice_after_a_race(driver(), COMPUTER._replace(habit=habit)).odds
    assert odds[event] == chance


def test_how_much_the_computers_reaction_and_each_run_vary():
    assert dice_after_a_race(driver()).spreads == [(0.42, 0.08), (9.6, 0.28), (9.6, 0.28)]


@pytest.mark.parametrize(
    ("event", "wrecked", "blown"),
    [(Event.WALL, True, False), (Event.OIL_SLICK, True, False), (Event.BROKEN_AXLE, True, False),
     (Event.BLOWN_ENGINE, False, True), (Event.GEESE, False, False)],
)  # fmt: skip
def test_what_each_mishap_breaks(event, wrecked, blown):
    after = race.settle(driver(), entry_for(driver()), Result(QUICK._replace(event=event), SLOW))
    assert (after.wrecked, after.blown) == (wrecked, blown)


def test_a_dead_heat_goes_to_the_caller():
    assert Result(QUICK, QUICK).won


def test_only_a_line_whose_delay_is_unknown_gets_the_allowance():
    assert race.credited(0.3, lag_is_known=True) == 0.3
    assert race.credited(0.3, lag_is_known=False) == pytest.approx(0.29)


@pytest.mark.parametrize(("reaction", "event"), [(0, Event.RED_LIGHT), (2, Event.OVER_REVVED)])
def test_a_fouled_start_does_not_count_towards_a_parked_cars_reaction(reaction, event):
    fouled = Result(Run(reaction, 9.6, event, 0), SLOW)
    assert race.settle(driver(), entry_for(driver()), fouled).reaction_ms == 420
