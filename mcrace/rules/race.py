"""One race: what is spent before the lights, what happens after them, and what it pays."""

from collections.abc import Mapping
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from mcrace.rules import events, table
from mcrace.rules.characters import FORMS, Character, Habit
from mcrace.rules.driver import Driver, Limits, Refused, Why
from mcrace.rules.events import CONDITIONS, SURPRISES, Event, Weather
from mcrace.rules.race_day import RaceDay
from mcrace.rules.table import ENGINES, Paint, Rank

_ACCELERATION = 1.5  # Distance grows as this power of time.
_MPH_SECONDS = 1350  # The racers' rule of thumb: speed at the line is this over the time.


class Entrant(NamedTuple):
    name: str
    engine_number: int
    usual_reaction: float
    edge: float  # seconds off the engine's time
    paint: Paint
    habit: Habit | None = None  # A caller has none.
    car_name: str = ""


class Meeting(Enum):
    ORDINARY = auto()
    FEATURE = auto()
    CHALLENGE = auto()


class Entry(NamedTuple):
    """A race that has been paid for. Nothing in it changes afterwards."""

    driver: Driver  # before the turn, the stake and the wear were taken
    stake: int
    rival: Entrant
    day: RaceDay
    purse: int  # with the three extras below
    meeting: Meeting = Meeting.ORDINARY
    head_start: float = 0  # the rival's, in seconds. If it is negative, the driver's.
    boss_bonus: int = 0
    bounty: int = 0
    revenge_bonus: int = 0
    is_revenge: bool = False

    @property
    def winnings(self) -> int:
        return self.purse + 2 * self.stake


class Run(NamedTuple):
    reaction: float
    seconds: float  # what the quarter mile took, or would have
    event: Event | None
    event_at: float  # as a share of the strip
    wait: float = 0  # from the race's first green to this lane's

    @property
    def start_time(self) -> float:
        return self.wait + self.reaction

    @property
    def finished(self) -> bool:
        return self.event is None or self.event in SURPRISES

    @property
    def mph(self) -> float:
        return _MPH_SECONDS / self.seconds

    @property
    def event_time(self) -> float:
        return self.start_time + self.seconds * float(self.event_at ** (1 / _ACCELERATION))

    @property
    def end_time(self) -> float:
        return self.start_time + self.seconds if self.finished else self.event_time

    def position(self, time: float) -> float:
        """As a share of the strip, `time` seconds after the first green."""
        share = (max(0.0, time - self.start_time) / self.seconds) ** _ACCELERATION
        return min(float(share), 1.0 if self.finished else self.event_at)


class Result(NamedTuple):
    own: Run
    rival: Run

    @property
    def margin(self) -> float:
        """Seconds by which the player reached the line first."""
        return self.rival.end_time - self.own.end_time

    @property
    def won(self) -> bool:
        return self.own.finished and (not self.rival.finished or self.margin >= 0)


def check_car(driver: Driver) -> None:
    """Bald tires and an empty tank are allowed. They end badly."""
    if driver.wrecked or driver.blown:
        raise Refused(Why.WRECKED if driver.wrecked else Why.BLOWN)


def check_turn(driver: Driver, limits: Limits) -> None:
    if not driver.turns_left(limits):
        raise Refused(Why.NO_TURNS)


def largest_stake(driver: Driver, limits: Limits) -> int:
    if not driver.wagers_left(limits):
        raise Refused(Why.NO_WAGERS)
    if not driver.cash:
        raise Refused(Why.NOTHING_TO_BET)
    return min(limits.wager, driver.cash)


def extra_turn_price(driver: Driver, limits: Limits) -> int | None:
    """None if none is on offer."""
    on_offer = not driver.turns_left(limits) and driver.extras_today < limits.extra_turns
    return driver.rank.purse // 2 if on_offer else None


def buy_turn(driver: Driver, limits: Limits) -> Driver:
    price = extra_turn_price(driver, limits)
    if price is None:
        raise Refused(Why.TURNS_LEFT if driver.turns_left(limits) else Why.NO_TURNS)
    # The sysop may have lowered the day's limit below the races already run.
    races = min(driver.races_today, limits.races + driver.extras_today)
    return driver.paying(price)._replace(extras_today=driver.extras_today + 1, races_today=races)


def computer_rival(character: Character, rank: Rank, chance: Random) -> Entrant:
    [engine_number] = chance.choices(range(len(ENGINES)), rank.field)
    return in_car(character, engine_number)


def in_car(character: Character, engine_number: int) -> Entrant:
    name, paint, habit = character
    form = FORMS[habit]
    reaction = table.USUAL_REACTION + form.reaction
    return Entrant(name, engine_number, reaction, -form.seconds, paint, habit)


def parked(driver: Driver) -> Entrant:
    """A caller's car, which starts about as they do."""
    reaction = driver.reaction_ms / 1000
    paint = Paint(driver.paint)
    return Entrant(
        driver.name, driver.engine_number, reaction, driver.edge, paint, car_name=driver.car_name
    )


def dial_in(entrant: Entrant, weather: Weather) -> float:
    """The seconds that a car should take over the quarter mile."""
    return _engine_seconds(entrant.engine_number, weather) - entrant.edge


def usual_time(entrant: Entrant, weather: Weather) -> float:
    """From the green to the line."""
    return entrant.usual_reaction + dial_in(entrant, weather)


def par(rank: Rank, weather: Weather) -> float:
    """The usual time of the computer's average car at this rank."""
    total = sum(share * _engine_seconds(at, weather) for at, share in enumerate(rank.field))
    return table.USUAL_REACTION + total / sum(rank.field)


def worn(driver: Driver) -> Driver:
    fuel = max(0, driver.fuel - driver.engine.gallons)
    return driver._replace(tread=max(0, driver.tread - 1), fuel=fuel, races=driver.races + 1)


def enter(driver: Driver, stake: int, limits: Limits) -> Driver:
    """The driver as a loss would leave them, so that hanging up is one."""
    check_car(driver)
    check_turn(driver, limits)
    if stake and not 0 < stake <= largest_stake(driver, limits):
        raise Refused(Why.STAKE)
    if stake:
        driver = driver.paying(stake)._replace(wagers_today=driver.wagers_today + 1)
    wait = max(0, driver.grudge_wait - 1)
    return worn(driver)._replace(races_today=driver.races_today + 1, streak=0, grudge_wait=wait)


def credited(measured: float, lag_is_known: bool) -> float:
    """The reaction that counts. A key before the green stays negative."""
    if measured < 0:
        return measured
    return max(table.BEST_REACTION, measured - (0 if lag_is_known else table.LAG_ALLOWANCE))


def run_race(entry: Entry, reaction: float, chance: Random) -> Result:
    """At most one car fails to finish, so that every race has a winner."""
    driver = entry.driver
    rival = entry.rival
    weather = entry.day.weather
    own_event = _certain_trouble(driver, reaction)
    rival_event = None if own_event else _draw(_rivals_odds(rival), weather, chance)
    if not own_event and (rival_event is None or rival_event in SURPRISES):
        blows = driver.engine.blows * (table.DYNO_BLOWS if driver.has_dyno else 1)
        own_event = _draw({Event.BLOWN_ENGINE: blows} | events.PLAYER_ODDS, weather, chance)
    rivals = max(table.BEST_REACTION, chance.gauss(rival.usual_reaction, table.REACTION_SPREAD))
    own = min(max(0.0, reaction), table.LATEST_REACTION)
    own_run = _run(dial_in(parked(driver), weather), own, own_event, chance)
    rivals_run = _run(dial_in(rival, weather), rivals, rival_event, chance)
    return Result(
        own_run._replace(wait=max(0.0, entry.head_start)),
        rivals_run._replace(wait=max(0.0, -entry.head_start)),
    )


def settle(driver: Driver, entry: Entry, result: Result) -> Driver:
    event = result.own.event
    if event not in (Event.RED_LIGHT, Event.OVER_REVVED):
        average = round(0.8 * driver.reaction_ms + 0.2 * 1000 * result.own.reaction)
        driver = driver._replace(reaction_ms=average)
    if event in events.WRECKS:
        driver = driver._replace(wrecked=True, tread=0)
    if event in events.ENGINE_KILLERS:
        driver = driver._replace(blown=True)
    if not result.won:  # A revenge's purse, which was set aside, is to be had again.
        wait = entry.driver.grudge_wait if entry.revenge_bonus else driver.grudge_wait
        return driver._replace(grudge_wait=wait)
    if entry.boss_bonus:
        boss = 1 << entry.driver.rank_number
        driver = driver._replace(bosses_beaten=driver.bosses_beaten | boss)
    streak = entry.driver.streak + 1
    return driver.earning(entry.winnings)._replace(wins=driver.wins + 1, streak=streak)


def _engine_seconds(engine_number: int, weather: Weather) -> float:
    conditions = CONDITIONS[weather]
    lead = ENGINES[0].seconds - ENGINES[engine_number].seconds
    return ENGINES[0].seconds - lead * conditions.power + conditions.seconds


def _rivals_odds(rival: Entrant) -> Mapping[Event, float]:
    if rival.habit is None:
        return events.ABSENT_DRIVER_ODDS
    return {**events.COMPUTER_ODDS, **FORMS[rival.habit].odds}


def _certain_trouble(driver: Driver, reaction: float) -> Event | None:
    troubles = {
        Event.RED_LIGHT: reaction < 0,
        Event.OVER_REVVED: reaction > table.LATEST_REACTION,
        Event.BLOWOUT: not driver.tread,
        Event.RAN_DRY: driver.dry,
    }
    return next((event for event, happens in troubles.items() if happens), None)


def _draw(odds: Mapping[Event, float], weather: Weather, chance: Random) -> Event | None:
    todays = [share * CONDITIONS[weather].odds.get(event, 1) for event, share in odds.items()]
    return chance.choices([*odds, None], [*todays, 1 - sum(todays)])[0]


def _run(usual_seconds: float, reaction: float, event: Event | None, chance: Random) -> Run:
    seconds = chance.gauss(usual_seconds, table.RUN_SPREAD)
    seconds += SURPRISES.get(event, 0) if event else 0
    at_the_line = {Event.RED_LIGHT: 0.06, Event.OVER_REVVED: 0.0}
    event_at = at_the_line[event] if event in at_the_line else chance.uniform(0.3, 0.75)
    return Run(round(reaction, 3), round(seconds, 3), event, event_at)
