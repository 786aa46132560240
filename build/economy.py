"""Plays months of Motor City Dragstrip through its real rules, and says whether the aims hold.

Run it from the checkout: .venv/bin/python build/economy.py [MONTHS]
"""

import statistics
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from common import Clock, Home
from mcrace.rules import pits, race, table
from mcrace.rules.arrival import check_in
from mcrace.rules.driver import Driver, Refused
from mcrace.rules.table import ENGINES, RANKS, Job
from mcrace.store.garage import limits_of

DAYS = 30
FIRST_DAY = date(2031, 4, 1)
LIMITS = limits_of(Home(Path(), "mcrace", Clock()))  # the defaults


class Habits(NamedTuple):
    calls: float  # the chance, each day
    races: int
    reaction: float
    jumps: float  # the chance of a red light
    neglect: float  # the chance of not looking at the tires and the tank
    bets: bool
    engine_for: Callable[[Driver], int]


def affordable(margin: float, best: int) -> Callable[[Driver], int]:
    def choose(driver: Driver) -> int:
        within = [at for at in range(best + 1) if ENGINES[at].price * margin <= driver.cash]
        return max([0 if driver.blown else driver.engine_number, *within])

    return choose


DRIVERS = {
    "careful": Habits(1, 15, 0.30, 0.01, 0, False, affordable(4, 4)),
    "reckless": Habits(1, 15, 0.25, 0.15, 0.25, True, affordable(1.1, 4)),
    "casual": Habits(0.4, 8, 0.45, 0.03, 0.03, False, affordable(3, 2)),
}


class Month(NamedTuple):
    cash: int
    reached: list[int | None]  # the day on which each rank was first held
    stuck_days: int  # on which a call gave no race


def service(driver: Driver, habits: Habits, chance: Random) -> Driver:
    engine = habits.engine_for(driver)
    looks = chance.random() >= habits.neglect
    jobs = {
        Job.CAR: driver.wrecked,
        Job.ENGINE: driver.blown or engine != driver.engine_number,
        Job.TIRES: looks and not driver.tread,
        Job.FUEL: looks and driver.fuel < ENGINES[engine].gallons,
    }
    for job in (job for job, due in jobs.items() if due):
        for choice in (engine, 0) if driver.blown else (engine,):
            with suppress(Refused):
                while driver.crew < job.hands:
                    driver = pits.hire(driver, LIMITS)
                hands = pits.hands_for(driver, job, choice)[-1]
                driver = pits.do_job(driver, job, hands, chance, choice)[0]
                break
    return driver


def one_race(driver: Driver, stake: int, reaction: float, chance: Random) -> tuple[Driver, bool]:
    entry = race.Entry(driver, stake, race.computer_rival("", driver, chance))
    result = race.run_race(entry, race.credited(reaction, True), chance)
    return race.settle(race.enter(driver, stake, LIMITS), entry, result), result.won


def play_month(habits: Habits, chance: Random) -> Month:
    driver = Driver("", FIRST_DAY)
    stuck_days = 0
    reached: list[int | None] = [None] * len(RANKS)
    for day in (day for day in range(DAYS) if chance.random() < habits.calls):
        today = FIRST_DAY + timedelta(day)
        driver = check_in(driver, today, LIMITS, chance)[0]
        for _ in range(habits.races):
            driver = service(check_in(driver, today, LIMITS, None)[0], habits, chance)
            driver = check_in(driver, today, LIMITS, None)[0]
            if driver.wrecked or driver.blown or not (driver.ready or habits.neglect):
                continue
            bets = habits.bets and driver.cash and driver.wagers_left(LIMITS)
            stake = race.largest_stake(driver, LIMITS) if bets else 0
            reaction = abs(chance.gauss(habits.reaction, 0.06))
            driver = one_race(
                driver, stake, -1 if chance.random() < habits.jumps else reaction, chance
            )[0]
            rank = RANKS.index(driver.rank)
            reached[rank] = reached[rank] or day + 1
        if not driver.races_today:
            stuck_days += 1
    return Month(driver.cash, reached, stuck_days)


def form(
    rank: int, engine: int, reaction: float, races: int, chance: Random
) -> tuple[float, float]:
    """The share of races won, and the profit on each after fuel, tires and breakages."""
    driver = Driver("", FIRST_DAY, cash=RANKS[rank].cash, engine_number=engine)
    wear = table.TIRES_PRICE / table.TREAD + ENGINES[engine].gallons * table.GALLON_PRICE
    wins = 0
    profit = 0.0
    for _ in range(races):
        after, won = one_race(driver, 0, reaction, chance)
        repairs = 0
        if after.blown:
            repairs += ENGINES[engine].price
        if after.wrecked:
            repairs += table.CAR_PRICE
        if won:
            wins += 1
        profit += after.cash - driver.cash - wear - repairs
    return wins / races, profit / races


def share_by(months: list[Month], rank: int, day: int) -> float:
    return statistics.mean((month.reached[rank] or DAYS + 1) <= day for month in months)


def report(count: int) -> dict[str, bool]:
    """Prints the tables of docs/mcrace.md, and returns the aims."""
    chance = Random(1991)
    months = {
        name: [play_month(habits, chance) for _ in range(count)] for name, habits in DRIVERS.items()
    }
    print("| Driver | NOVICE in a week | ACE in the month | Median cash | Calls with no race |")
    for name, played in months.items():
        cash = statistics.median(month.cash for month in played)
        shares = f"{share_by(played, 1, 7):.0%} | {share_by(played, 3, DAYS):.0%}"
        print(f"| {name} | {shares} | ${cash:,.0f} | {sum(month.stuck_days for month in played)} |")
    forms = [
        [form(rank, engine, 0.3, 40 * count, chance) for engine in range(len(ENGINES))]
        for rank in range(len(RANKS))
    ]
    print(f"\n| Engine | {' | '.join(rank.name for rank in RANKS)} |")
    for engine, row in zip(ENGINES, zip(*forms, strict=True), strict=True):
        print(f"| {engine.name} | {' | '.join(f'{won:.0%}, ${net:,.0f}' for won, net in row)} |")
    starts = {start: form(0, 0, start, 40 * count, chance)[0] for start in (0.15, 0.3, 0.5, 0.8)}
    print("\nA beginner's V-6:", ", ".join(f"{won:.0%} at {at} s" for at, won in starts.items()))
    wins = [[won for won, _ in row] for row in forms] + [[*starts.values()][::-1]]
    best_engines = {row.index(max(row, key=lambda each: each[1])) for row in forms}
    careful = months["careful"]
    everyone = [month for each in months.values() for month in each]
    return {
        "a careful driver is usually a NOVICE within a week": share_by(careful, 1, 7) > 0.7,
        "and can be an ACE within the month, with no wagers": share_by(careful, 3, DAYS) > 0.5,
        "better engines and quicker starts win more": all(row == sorted(row) for row in wins),
        "and neither always": all(0 < won < 0.95 for row in wins for won in row),
        "no engine is best at every rank": len(best_engines) > 2,
        "nobody is stuck": not any(month.stuck_days for month in everyone),
    }


if __name__ == "__main__":
    aims = report(int(sys.argv[1]) if sys.argv[1:] else 300)
    print(*(f"{'holds' if holds else 'FAILS'}: {aim}" for aim, holds in aims.items()), sep="\n")
    sys.exit(0 if all(aims.values()) else 1)
