"""The month's tournament: its roster and standings, and all that is saved with them.

A Tournament is every record of MCRACE.DAT, sorted into lists. The store makes one for each
transaction, the rules change it in place, and the store saves its `records`. A driver's *number* is
their place in `drivers`. Duels, tallies and notices name drivers by it, so they are renumbered
whenever a driver is dropped. Honours outlast the drivers, and go by name.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from common import player_key
from mcrace.rules.arrival import News, Topic
from mcrace.rules.driver import Driver
from mcrace.rules.month import (
    Champion,
    Duel,
    Feat,
    Happening,
    Kind,
    Medal,
    Notice,
    Outcome,
    Season,
    Tally,
    TrackRecord,
)
from mcrace.rules.table import Paint

STANDINGS_LENGTH = 15
_PODIUM_LENGTH = 3
_CHAMPIONS_KEPT = 120


class Place(NamedTuple):
    number: int  # from 1
    among: int
    nearest: Driver | None  # the driver just above, or the leader's closest rival


class Tournament:
    def __init__(self, season: Season, records: Sequence[Any] = ()) -> None:
        each: dict[type, list[Any]] = defaultdict(list)
        for kind, run in groupby(records, type):
            each[kind] += run
        self.season = season
        self.podium: list[Medal] = each[Medal]
        self.drivers: list[Driver] = each[Driver]
        self.duels: list[Duel] = each[Duel]
        self.former_champions: list[Champion] = each[Champion]  # the latest first
        self.tallies: list[Tally] = each[Tally]
        self.notices: list[Notice] = each[Notice]
        self.track_records: list[TrackRecord] = each[TrackRecord]
        self.happenings: list[Happening] = each[Happening]

    def records(self) -> list[Any]:
        return [
            self.season, *self.podium, *self.drivers, *self.duels, *self.former_champions,
            *self.tallies, *self.notices, *self.track_records, *self.happenings,
        ]  # fmt: skip

    @property
    def champions(self) -> list[Champion]:
        """The latest first."""
        return [*(Champion(*medal) for medal in self.podium[:1]), *self.former_champions]

    @property
    def patron(self) -> str:
        """Whose name the grandstand bears, if anyone's."""
        return next((each.name for each in self.track_records if each.feat == Feat.GRANDSTAND), "")

    def number_of(self, name: str, today: date) -> int:
        """A newcomer is added, in the next paint."""
        if (number := self.find(name)) is not None:
            return number
        self.drivers.append(Driver(name, today, paint=len(self.drivers) % len(Paint)))
        return len(self.drivers) - 1

    def find(self, name: str) -> int | None:
        key = player_key(name)
        for number, driver in enumerate(self.drivers):
            if player_key(driver.name) == key:
                return number
        return None

    def rename(self, old: str, new: str) -> None:
        def renamed(name: str) -> str:
            return new if player_key(name) == player_key(old) else name

        named: list[list[Any]] = [*self._honours(), self.drivers, self.happenings]
        for rows in named:
            rows[:] = [row._replace(name=renamed(row.name)) for row in rows]
        self.happenings = [each._replace(other=renamed(each.other)) for each in self.happenings]

    def honoured_names(self) -> list[str]:
        return [row.name for rows in self._honours() for row in rows]

    def remove(self, name: str) -> None:
        """With their honours, their challenges and their words."""
        key = player_key(name)
        for rows in self._honours():
            rows[:] = [row for row in rows if player_key(row.name) != key]
        self.happenings = [
            each for each in self.happenings if key not in map(player_key, (each.name, each.other))
        ]
        self._keep_drivers(lambda driver: player_key(driver.name) != key)

    def standings(self, length: int = STANDINGS_LENGTH) -> list[Driver]:
        raced = [driver for driver in self.drivers if driver.races]
        return sorted(raced, key=attrgetter("cash", "wins"), reverse=True)[:length]

    def place_of(self, number: int) -> Place | None:
        """None until the driver has raced."""
        if not self.drivers[number].races:
            return None
        order = self.standings(len(self.drivers))
        at = order.index(self.drivers[number])
        nearest = order[at - 1 if at else 1] if len(order) > 1 else None
        return Place(at + 1, len(order), nearest)

    def end_month(self, today: date, now: int) -> None:
        month = self.season.month
        best = [driver for driver in self.standings(_PODIUM_LENGTH) if driver.cash]
        self.former_champions = self.champions[:_CHAMPIONS_KEPT]
        self.podium = [Medal(driver.name, driver.cash, month) for driver in best]
        if best:
            second = best[1].name if best[1:] else ""
            crowning = Happening(Kind.CHAMPION, best[0].name, second, best[0].cash, month.month)
            self.happenings.append(crowning)
        self.restart(today, now)

    def restart(self, today: date, now: int) -> None:
        """Those who came last time stay on the roster, so that there is someone to challenge."""
        self.season = Season(max(self.season.number + 1, now), today.replace(day=1))
        self.duels = []
        self._keep_drivers(lambda driver: driver.has_visited)
        self.drivers = [driver.in_new_month(today) for driver in self.drivers]

    def bill(self, number: int, dollars: int) -> None:
        """The Pit Master's charges add up until the driver is told of them."""
        for at, notice in enumerate(self.notices):
            if (notice.reader, notice.topic) == (number, Topic.PIT_BILL):
                self.notices[at] = notice._replace(amount=notice.amount + dollars)
                return
        self.notices.append(Notice(number, Topic.PIT_BILL, dollars, number))

    def news_for(self, number: int) -> list[News]:
        """What happened in a driver's absence, and has not been told."""
        duels = [self._of_duel(duel) for duel in self.duels if _is_untold(duel, number)]
        return duels + [self._of_notice(each) for each in self.notices if each.reader == number]

    def mark_told(self, number: int, shown: Sequence[News]) -> None:
        """Not what has come in since. The words don't count, since they may have been hidden."""
        told = {news._replace(words="") for news in shown}
        self.notices = [
            notice
            for notice in self.notices
            if notice.reader != number or self._of_notice(notice)._replace(words="") not in told
        ]
        for at, duel in enumerate(self.duels):
            if _is_untold(duel, number) and self._of_duel(duel)._replace(words="") in told:
                self.duels[at] = duel._replace(told=True)

    def callers_lines(self) -> list[tuple[str, str]]:
        """Each car's name, taunt and reply that may yet be shown, after its writer's name."""
        lines = [(driver.name, driver.car_name) for driver in self.drivers]
        untold = (duel for duel in self.duels if not duel.told)
        lines += [(self.drivers[duel.challenger].name, duel.taunt) for duel in untold]
        lines += [(self.drivers[notice.sender].name, notice.words) for notice in self.notices]
        return [(name, words) for name, words in lines if words]

    def strike(self, name: str, words: str) -> None:
        """Wherever that driver has written those words."""
        if (writer := self.find(name)) is None:
            return
        if self.drivers[writer].car_name == words:
            self.drivers[writer] = self.drivers[writer]._replace(car_name="")
        self.duels = [
            duel._replace(taunt="") if (duel.challenger, duel.taunt) == (writer, words) else duel
            for duel in self.duels
        ]
        self.notices = [
            each for each in self.notices if (each.sender, each.words) != (writer, words)
        ]

    def _honours(self) -> list[list[Any]]:
        return [self.podium, self.former_champions, self.track_records]

    def _of_duel(self, duel: Duel) -> News:
        topic = Topic.DEFENDED if duel.outcome == Outcome.RIVAL_WON else Topic.BEATEN
        return News(topic, duel.purse, self.drivers[duel.challenger].name, duel.taunt)

    def _of_notice(self, notice: Notice) -> News:
        sender = self.drivers[notice.sender].name
        return News(Topic(notice.topic), notice.amount, sender, notice.words)

    def _keep_drivers(self, stays: Callable[[Driver], bool]) -> None:
        """Whatever names a driver by number follows them, or goes with them."""
        kept = [number for number, driver in enumerate(self.drivers) if stays(driver)]
        moved = {old: new for new, old in enumerate(kept)}
        self.drivers = [self.drivers[number] for number in kept]
        self.duels = _renumbered(self.duels, moved, "challenger", "rival")
        self.tallies = _renumbered(self.tallies, moved, "winner", "loser")
        self.notices = _renumbered(self.notices, moved, "reader", "sender")


def _is_untold(duel: Duel, rival: int) -> bool:
    return duel.rival == rival and duel.outcome != Outcome.RUNNING and not duel.told


def _renumbered(rows: list[Any], moved: dict[int, int], *fields: str) -> list[Any]:
    return [
        row._replace(**{field: moved[getattr(row, field)] for field in fields})
        for row in rows
        if all(getattr(row, field) in moved for field in fields)
    ]
