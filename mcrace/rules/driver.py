"""A driver and the car, and what befalls them between races."""

from datetime import date
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

from mcrace.rules import table
from mcrace.rules.table import ENGINES, RANKS, SKELETON_CREW, Engine, Job, Rank


class Limits(NamedTuple):
    """The sysop's settings, as the rules need them."""

    races: int
    wagers: int
    wager: int
    paycheck: int
    hire: int
    extra_turns: int  # 0 if they are not for sale


class Why(StrEnum):
    CASH = "You can't afford that."
    WRECKED = "Your dragster is a wreck. Pit Row sells new ones."
    BLOWN = "Your engine is blown. Pit Row can fit another."
    NO_TURNS = "That's all your races for today. The strip opens again at midnight."
    TURNS_LEFT = "You still have races left today."
    NO_WAGERS = "The bookie has taken all the bets he will from you today."
    NOTHING_TO_BET = "The bookie gives no credit. Win some cash first."
    STAKE = "The bookie won't take that much."
    RIVAL = "That driver can't race you just now."
    NO_RIVALS = "No other caller has a car that is ready to race you today."
    HANDS = "That job needs more hands than you have. Hire some."
    NEEDLESS = "The crew looks it over, and finds nothing to do."
    CREW_FULL = "There is no room in the trailer for another hand."
    SKELETON = "Your last two hands are family. They stay."


class Refused(Exception):
    """The rules say no, and nothing has changed."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


class Driver(NamedTuple):
    """The defaults are how a month starts."""

    name: str
    day: date  # of the last visit, which the counts for "today" belong to
    has_visited: bool = False  # this month
    cash: int = 0
    engine_number: int = 0
    blown: bool = False
    wrecked: bool = False
    tread: int = table.TREAD
    fuel: int = table.TANK
    crew: int = SKELETON_CREW
    races_today: int = 0
    extras_today: int = 0
    wagers_today: int = 0
    sponsored_today: bool = False
    races: int = 0
    wins: int = 0
    reaction_ms: int = round(table.USUAL_REACTION * 1000)  # a running average

    @property
    def engine(self) -> Engine:
        return ENGINES[self.engine_number]

    @property
    def rank(self) -> Rank:
        return [rank for rank in RANKS if self.cash >= rank.cash][-1]

    @property
    def dry(self) -> bool:
        return self.fuel < self.engine.gallons

    @property
    def ready(self) -> bool:
        return bool(self.tread) and not (self.wrecked or self.blown or self.dry)

    def turns_left(self, limits: Limits) -> int:
        return max(0, limits.races + self.extras_today - self.races_today)

    def wagers_left(self, limits: Limits) -> int:
        return max(0, limits.wagers - self.wagers_today)

    def paying(self, dollars: int) -> "Driver":
        if dollars > self.cash:
            raise Refused(Why.CASH)
        return self._replace(cash=self.cash - dollars)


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
