"""What has befallen a driver and the car since the last race."""

from datetime import date
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from mcrace.rules import table
from mcrace.rules.driver import Driver, Limits
from mcrace.rules.table import ENGINES, SKELETON_CREW, Job


class Topic(Enum):
    WELCOME = auto()
    PAYDAY = auto()
    UNPAID = auto()
    VANDAL = auto()
    DESERTION = auto()
    SPONSOR = auto()
    DEFENDED = auto()
    BEATEN = auto()


class News(NamedTuple):
    topic: Topic
    amount: int = 0
    who: str = ""


def check_in(
    driver: Driver, today: date, limits: Limits, luck: Random | None
) -> tuple[Driver, list[News]]:
    """Bring a driver up to date. `luck` is given once a visit, at the gate."""
    news = []
    if not driver.has_visited:
        driver = driver._replace(day=today, has_visited=True)
        news.append(News(Topic.WELCOME))
    else:
        if driver.day < today:
            driver, pay_news = _new_day(driver, today, limits)
            news += pay_news
        if luck:
            driver, night_news = _night_in_the_trailer(driver, luck)
            news += night_news
    if is_stranded(driver, limits) and not driver.sponsored_today:
        driver = _sponsored(driver)
        news.append(News(Topic.SPONSOR))
    return driver, news


def is_stranded(driver: Driver, limits: Limits) -> bool:
    """Whether even the cheapest way back to the start line costs more than the driver has."""
    engine = ENGINES[0] if driver.blown else driver.engine
    cost = table.GALLON_PRICE * max(0, engine.gallons - driver.fuel)
    hands = 0
    if driver.wrecked:  # A new car comes on new tires.
        cost += table.CAR_PRICE
        hands = Job.CAR.hands
    elif not driver.tread:
        cost += table.TIRES_PRICE
    if driver.blown:
        cost += engine.price
        hands = max(hands, Job.ENGINE.hands)
    cost += limits.hire * max(0, hands - driver.crew)
    return cost > driver.cash


def _new_day(driver: Driver, today: date, limits: Limits) -> tuple[Driver, list[News]]:
    paid = min(driver.crew, driver.cash // limits.paycheck)
    crew = max(SKELETON_CREW, paid)
    news = [News(Topic.PAYDAY, paid * limits.paycheck)]
    if crew < driver.crew:
        news.append(News(Topic.UNPAID, driver.crew - crew))
    driver = driver.paying(paid * limits.paycheck)._replace(
        day=today, crew=crew, races_today=0, extras_today=0, wagers_today=0, sponsored_today=False
    )
    return driver, news


def _night_in_the_trailer(driver: Driver, luck: Random) -> tuple[Driver, list[News]]:
    news = []
    if driver.tread and luck.random() < table.VANDAL_CHANCE:
        driver = driver._replace(tread=0)
        news.append(News(Topic.VANDAL))
    if driver.crew > SKELETON_CREW and luck.random() < table.DESERTION_CHANCE:
        driver = driver._replace(crew=driver.crew - 1)
        news.append(News(Topic.DESERTION))
    return driver, news


def _sponsored(driver: Driver) -> Driver:
    if driver.blown:
        driver = driver._replace(engine_number=0, blown=False)
    fuel = max(driver.fuel, driver.engine.gallons * table.TREAD)
    return driver._replace(wrecked=False, tread=table.TREAD, fuel=fuel, sponsored_today=True)
