"""The month's tournament: its drivers, their challenges, and last month's podium."""

import heapq
from datetime import date
from typing import NamedTuple

from common import player_key
from mcrace.rules import race
from mcrace.rules.arrival import News, Topic
from mcrace.rules.driver import Driver, Refused, Why
from mcrace.rules.month import Duel, Medal, Outcome, Season
from mcrace.rules.race import Entrant

STANDINGS_LENGTH = 15
_PODIUM_LENGTH = 3
_ABANDONED_AFTER = 2 * 3600  # seconds; longer than any caller may sit at the line
_DUELS_KEPT = 2  # days, so that setting the clock back a little grants no rematch


class Place(NamedTuple):
    number: int  # from 1
    among: int
    nearest: Driver | None  # the driver just above, or the leader's closest rival


class Tournament:
    def __init__(
        self, season: Season, podium: list[Medal], drivers: list[Driver], duels: list[Duel]
    ) -> None:
        self.season = season
        self.podium = podium
        self.drivers = drivers
        self.duels = duels

    def number_of(self, name: str, today: date) -> int:
        """A newcomer is added."""
        if (number := self.find(name)) is not None:
            return number
        self.drivers.append(Driver(name, today))
        return len(self.drivers) - 1

    def find(self, name: str) -> int | None:
        key = player_key(name)
        for number, driver in enumerate(self.drivers):
            if player_key(driver.name) == key:
                return number
        return None

    def remove(self, name: str) -> None:
        """With their medal and their challenges. Other challenges follow their drivers' places."""
        self.podium = [each for each in self.podium if player_key(each.name) != player_key(name)]
        if (gone := self.find(name)) is None:
            return
        del self.drivers[gone]
        self.duels = [
            duel._replace(
                challenger=_closed_up(duel.challenger, gone), rival=_closed_up(duel.rival, gone)
            )
            for duel in self.duels
            if gone not in (duel.challenger, duel.rival)
        ]

    def standings(self, length: int = STANDINGS_LENGTH) -> list[Driver]:
        raced = (driver for driver in self.drivers if driver.races)
        return heapq.nlargest(length, raced, lambda driver: (driver.cash, driver.wins))

    def place_of(self, number: int) -> Place | None:
        """None until the driver has raced."""
        if not self.drivers[number].races:
            return None
        order = self.standings(len(self.drivers))
        at = order.index(self.drivers[number])
        nearest = order[at - 1 if at else 1] if len(order) > 1 else None
        return Place(at + 1, len(order), nearest)

    def end_month(self, today: date, now: int) -> None:
        best = [driver for driver in self.standings(_PODIUM_LENGTH) if driver.cash]
        self.podium = [Medal(driver.name, driver.cash, self.season.month) for driver in best]
        self.restart(today, now)

    def restart(self, today: date, now: int) -> None:
        """Those who came last time stay on the roster, so that there is someone to challenge."""
        self.season = Season(max(self.season.number + 1, now), today.replace(day=1))
        self.drivers = [Driver(each.name, today) for each in self.drivers if each.has_visited]
        self.duels = []

    def rivals_of(self, challenger: int, today: date) -> list[Driver]:
        """Richest first."""
        barred = self._barred(challenger, today)
        ready = [each for at, each in enumerate(self.drivers) if each.ready and at not in barred]
        return sorted(ready, key=lambda driver: -driver.cash)

    def challenge(self, challenger: int, name: str, today: date, now: int) -> tuple[Entrant, Duel]:
        """Uses up the rival's tread and fuel."""
        numbers = (at for at, each in enumerate(self.drivers) if each.name == name and each.ready)
        number = next(numbers, challenger)
        if number in self._barred(challenger, today):
            raise Refused(Why.RIVAL)
        rival = self.drivers[number]
        self.drivers[number] = race.worn(rival)
        self.duels.append(Duel(challenger, number, today, now, rival.rank.purse))
        entrant = Entrant(name, rival.engine_number, rival.reaction_ms / 1000, is_person=True)
        return entrant, self.duels[-1]

    def decide(self, duel: Duel, *, challenger_won: bool) -> bool:
        """False if it has been decided already."""
        if duel not in self.duels:
            return False
        outcome = Outcome.CHALLENGER_WON if challenger_won else Outcome.RIVAL_WON
        self.duels[self.duels.index(duel)] = duel._replace(outcome=outcome)
        if not challenger_won:
            rival = self.drivers[duel.rival]
            won = rival._replace(cash=rival.cash + duel.purse, wins=rival.wins + 1)
            self.drivers[duel.rival] = won
        return True

    def running_duel(self, challenger: int, rival_name: str, began: int) -> Duel | None:
        """Looked up afresh, since the sysop may have removed a driver and moved the others up."""
        running = [
            duel
            for duel in self.duels
            if (duel.challenger, duel.began, duel.outcome) == (challenger, began, Outcome.RUNNING)
        ]
        # One player on two nodes may begin two in one second.
        rival = self.find(rival_name)
        return max(running, key=lambda duel: duel.rival == rival, default=None)

    def tidy_duels(self, today: date, now: int) -> None:
        """A challenger whose door was killed at the lights has lost."""
        for duel in list(self.duels):
            if duel.outcome == Outcome.RUNNING and abs(now - duel.began) > _ABANDONED_AFTER:
                self.decide(duel, challenger_won=False)
        self.duels = [
            duel for duel in self.duels if not duel.told or (today - duel.day).days <= _DUELS_KEPT
        ]

    def tell(self, number: int) -> list[News]:
        """Of the races that a driver was absent from. Each is told once."""
        news = []
        for at, duel in enumerate(self.duels):
            if duel.rival == number and duel.outcome != Outcome.RUNNING and not duel.told:
                topic = Topic.DEFENDED if duel.outcome == Outcome.RIVAL_WON else Topic.BEATEN
                news.append(News(topic, duel.purse, self.drivers[duel.challenger].name))
                self.duels[at] = duel._replace(told=True)
        return news

    def _barred(self, challenger: int, today: date) -> set[int]:
        met = (duel for duel in self.duels if duel.challenger == challenger and duel.day >= today)
        return {challenger, *(duel.rival for duel in met)}


def _closed_up(place: int, gone: int) -> int:
    return place - 1 if place > gone else place
