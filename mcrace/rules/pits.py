"""Pit Row, Parts 'R' Us and the Pit Master."""

from contextlib import suppress
from math import ceil
from random import Random
from typing import NamedTuple

from mcrace.rules import table
from mcrace.rules.driver import Driver, Limits, Refused, Why
from mcrace.rules.table import (
    ENGINES,
    GALLON_PRICE,
    SKELETON_CREW,
    TANK,
    TREAD,
    Engine,
    Job,
    Luxury,
)


class Work(NamedTuple):
    """A job as it went."""

    job: Job
    hands: int
    minutes: int
    cost: int
    trade_in: int | None  # what Parts 'R' Us gave for the old part; None if there wasn't one
    someone_quit: bool


def core_value(driver: Driver) -> int:
    return 0 if driver.blown else round(driver.engine.price * table.CORE_SHARE)


def price(driver: Driver, job: Job, engine_number: int = 0) -> int:
    """For the parts, less any trade-in. Fuel is for a full tank."""
    return {
        Job.FUEL: (TANK - driver.fuel) * GALLON_PRICE,
        Job.TIRES: table.TIRES_PRICE,
        Job.ENGINE: ENGINES[engine_number].price - core_value(driver),
        Job.CAR: table.CAR_PRICE,
    }[job]


def hands_for(driver: Driver, job: Job, engine_number: int = 0) -> range:
    """How many may be put on a job. Raises Refused if it can't be done at all."""
    if driver.wrecked and job is not Job.CAR:
        raise Refused(Why.WRECKED)
    needless = {
        Job.FUEL: driver.fuel == TANK,
        Job.TIRES: driver.tread == TREAD,
        Job.ENGINE: driver.engine_number == engine_number and not driver.blown,
        Job.CAR: not driver.wrecked,
    }
    if needless[job]:
        raise Refused(Why.NEEDLESS)
    if driver.crew < job.hands:
        raise Refused(Why.HANDS)
    # Short of a tankful, the least worth buying is enough to race on, or else one gallon.
    least_fuel = max(1, driver.engine.gallons - driver.fuel) * GALLON_PRICE
    least_cost = least_fuel if job is Job.FUEL else price(driver, job, engine_number)
    spare_cash = driver.paying(least_cost).cash
    return range(job.hands, min(driver.crew, job.hands + spare_cash // table.SPARE_HAND_PRICE) + 1)


def usual_hands(driver: Driver, hands: range) -> int:
    """Spare hands are worth their price only in a crew that has some to lose, or to tune with."""
    return hands[-1] if driver.crew > SKELETON_CREW else hands[0]


def needs_a_hire(driver: Driver, job: Job, limits: Limits, engine_number: int = 0) -> bool:
    """Raises Refused if the job couldn't be done even then, so that nobody is hired for nothing."""
    short = max(0, job.hands - driver.crew)
    staffed = driver._replace(crew=driver.crew + short, cash=driver.cash - short * limits.hire)
    hands_for(staffed, job, engine_number)
    return bool(short)


def job_due(driver: Driver) -> Job | None:
    """The first thing that stands between the car and the start line."""
    faults = {
        Job.CAR: driver.wrecked,
        Job.ENGINE: driver.blown,
        Job.TIRES: not driver.tread,
        Job.FUEL: driver.dry,
    }
    return next((job for job, due in faults.items() if due), None)


def engine_worth_buying(driver: Driver) -> Engine | None:
    """The rank's best, once the driver could replace it if it blew, and keep the rank."""
    best = driver.rank.best_engine
    spare_cash = driver.cash - driver.rank.cash
    affordable = spare_cash >= 2 * ENGINES[best].price
    return ENGINES[best] if affordable and driver.engine_number < best else None


def do_job(
    driver: Driver, job: Job, hands: int, chance: Random, engine_number: int = 0
) -> tuple[Driver, Work]:
    if hands not in hands_for(driver, job, engine_number):
        raise Refused(Why.HANDS)
    spare = hands - job.hands
    after = driver.paying(spare * table.SPARE_HAND_PRICE)
    if job is Job.FUEL:
        gallons = min(TANK - after.fuel, after.cash // GALLON_PRICE)
        after = after.paying(gallons * GALLON_PRICE)._replace(fuel=after.fuel + gallons)
    elif job is Job.ENGINE:
        after = after.paying(price(driver, job, engine_number))
        after = after._replace(engine_number=engine_number, blown=False)
    else:  # A new car comes on new tires. The time that spare hands save goes on tuning.
        after = after.paying(price(driver, job))._replace(wrecked=False, tread=TREAD, tuning=spare)
    quits = after.crew > SKELETON_CREW and chance.random() < table.QUIT_CHANCE / 2**spare
    trade_in = {Job.ENGINE: core_value(driver), Job.CAR: 0}.get(job)
    minutes = ceil(job.minutes * job.hands / hands)
    work = Work(job, hands, minutes, driver.cash - after.cash, trade_in, quits)
    if quits:
        after = after._replace(crew=after.crew - 1)
    return after, work


def quick_jobs(driver: Driver) -> list[Job]:
    """Tires if they are bald, and fuel if it would not outlast them."""
    if driver.wrecked or driver.blown:
        return []
    due = {
        Job.TIRES: not driver.tread,
        Job.FUEL: driver.fuel < driver.engine.gallons * (driver.tread or TREAD),
    }
    return [job for job in due if due[job]]


def can_stop(driver: Driver) -> bool:
    """Whether `quick_stop` would do anything."""
    for job in quick_jobs(driver):
        with suppress(Refused):
            return bool(hands_for(driver, job))
    return False


def quick_stop(driver: Driver, chance: Random) -> tuple[Driver, list[Work]]:
    """Those of `quick_jobs` that the driver can pay for, with the usual hands."""
    if not (jobs := quick_jobs(driver)):
        raise Refused(Why.NEEDLESS)
    done = []
    for job in jobs:
        with suppress(Refused):
            driver, work = do_job(driver, job, usual_hands(driver, hands_for(driver, job)), chance)
            done.append(work)
    if not done:
        raise Refused(Why.CASH)
    return driver, done


def owns(driver: Driver, luxury: Luxury, patron: str) -> bool:
    """`patron` is whose name the grandstand bears."""
    return {
        Luxury.DYNO: driver.has_dyno,
        Luxury.WIND_TUNNEL: driver.has_wind_tunnel,
        Luxury.GRANDSTAND: driver.name == patron,
    }[luxury]


def with_luxury(driver: Driver, luxury: Luxury, patron: str) -> Driver:
    if owns(driver, luxury, patron):
        raise Refused(Why.OWNED)
    return driver.paying(luxury.value)._replace(
        has_dyno=driver.has_dyno or luxury is Luxury.DYNO,
        has_wind_tunnel=driver.has_wind_tunnel or luxury is Luxury.WIND_TUNNEL,
    )


def hire(driver: Driver, limits: Limits) -> Driver:
    if driver.crew >= table.LARGEST_CREW:
        raise Refused(Why.CREW_FULL)
    return driver.paying(limits.hire)._replace(crew=driver.crew + 1)


def let_go(driver: Driver) -> Driver:
    if driver.crew <= SKELETON_CREW:
        raise Refused(Why.SKELETON)
    return driver._replace(crew=driver.crew - 1)


def pit_master(driver: Driver) -> Driver:
    """Bald tires if the driver can pay; then an empty tank, if the driver still can."""
    if driver.wrecked or driver.blown:
        return driver
    if not driver.tread and driver.cash >= price(driver, Job.TIRES):
        driver = driver.paying(price(driver, Job.TIRES))._replace(tread=TREAD, tuning=0)
    if driver.dry and driver.cash >= price(driver, Job.FUEL):
        driver = driver.paying(price(driver, Job.FUEL))._replace(fuel=TANK)
    return driver
