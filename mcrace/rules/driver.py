"""A driver and the car."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from mcrace.rules import table
from mcrace.rules.table import ENGINES, RANKS, SKELETON_CREW, Engine, Paint, Rank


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
    FEATURED = "You have had your feature race. There is another tomorrow."
    NEW_DAY = "Midnight has struck, and there is a new feature race. Have a look."
    OWNED = "That is yours already."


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
    streak: int = 0  # of wins at the wheel
    tuning: int = 0  # the spare hands that fitted these tires
    has_dyno: bool = False
    has_wind_tunnel: bool = False
    featured_today: bool = False
    hunted_today: bool = False  # has raced for the bounty
    bosses_beaten: int = 0  # a bit for each rank
    best_rank: int = 0  # the highest that the paper has reported
    is_reported_leader: bool = False
    grudge_wait: int = 0  # races to run before the next grudge purse that is rationed
    cup_runs: int = 0  # this week
    cup_rank: int = 0  # the rank at the first of them
    cup_ms: int = 0  # the best of their packages
    has_cup: bool = False  # this month
    # These outlast the month.
    paint: int = Paint.RED
    car_name: str = ""
    heckles: bytes = bytes(32)  # how many have been dealt from each of the crowd's moods

    def in_new_month(self, today: date) -> "Driver":
        return Driver(
            self.name, today, paint=self.paint, car_name=self.car_name, heckles=self.heckles
        )

    @property
    def engine(self) -> Engine:
        return ENGINES[self.engine_number]

    @property
    def rank(self) -> Rank:
        return [rank for rank in RANKS if self.cash >= rank.cash][-1]

    @property
    def rank_number(self) -> int:
        return RANKS.index(self.rank)

    @property
    def edge(self) -> float:
        """The seconds that the crew and the wind tunnel take off a run."""
        tunnel = table.WIND_TUNNEL_SECONDS if self.has_wind_tunnel else 0
        return self.tuning * table.TUNING + tunnel

    @property
    def has_beaten_boss(self) -> bool:
        """That of the present rank."""
        return bool(self.bosses_beaten & (1 << self.rank_number))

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

    def earning(self, dollars: int) -> "Driver":
        return self._replace(cash=self.cash + dollars)

    def paying(self, dollars: int) -> "Driver":
        if dollars > self.cash:
            raise Refused(Why.CASH)
        return self._replace(cash=self.cash - dollars)
