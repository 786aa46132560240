"""One driver's transactions. Each looks again under the lock: another node may have been there."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from random import Random
from typing import NamedTuple

from common import Home
from mcrace import settings
from mcrace.rules import pits, race
from mcrace.rules.arrival import News, check_in
from mcrace.rules.driver import Driver, Limits
from mcrace.rules.month import Duel
from mcrace.rules.pits import Work
from mcrace.rules.race import Entry, Result
from mcrace.rules.table import Job
from mcrace.rules.tournament import Place, Tournament
from mcrace.store.names import next_name
from mcrace.store.season import seconds_now, tournament_in


class Ticket(NamedTuple):
    entry: Entry
    season: int
    duel: Duel | None


def limits_of(home: Home) -> Limits:
    chosen = home.settings
    return Limits(
        races=chosen[settings.DAILY_RACES],
        wagers=chosen[settings.DAILY_WAGERS],
        wager=chosen[settings.LARGEST_WAGER],
        paycheck=chosen[settings.PAYCHECK],
        hire=chosen[settings.HIRING_COST],
        extra_turns=chosen[settings.DAILY_EXTRA_TURNS] if chosen[settings.EXTRA_TURNS] else 0,
    )


class Garage:
    """A method that the rules refuse raises Refused, and saves nothing."""

    def __init__(self, home: Home, name: str, chance: Random) -> None:
        self._home = home
        self._name = name
        self._chance = chance
        self.limits = limits_of(home)

    def check_in(self, *, at_the_gate: bool = False) -> tuple[Driver, list[News]]:
        luck = self._chance if at_the_gate else None
        with self._open() as (tournament, own):
            driver, news = check_in(tournament.drivers[own], self._home.today(), self.limits, luck)
            tournament.drivers[own] = driver
            return driver, tournament.tell(own) + news

    def change(self, rule: Callable[[Driver], Driver]) -> Driver:
        with self._open() as (tournament, own):
            tournament.drivers[own] = rule(tournament.drivers[own])
            return tournament.drivers[own]

    def do_job(self, job: Job, hands: int, engine_number: int = 0) -> Work:
        with self._open() as (tournament, own):
            driver = tournament.drivers[own]
            tournament.drivers[own], work = pits.do_job(
                driver, job, hands, self._chance, engine_number
            )
            return work

    def place(self) -> Place | None:
        with self._open() as (tournament, own):
            return tournament.place_of(own)

    def rivals(self) -> list[Driver]:
        with self._open() as (tournament, own):
            return tournament.rivals_of(own, self._home.today())

    def enter_race(self, names: Sequence[str], stake: int = 0) -> Ticket:
        with self._open() as (tournament, own):
            driver = tournament.drivers[own]
            tournament.drivers[own] = race.enter(driver, stake, self.limits)
            rival = race.computer_rival(next_name(names, self._home), driver, self._chance)
            return Ticket(Entry(driver, stake, rival), tournament.season.number, None)

    def enter_challenge(self, rival_name: str) -> Ticket:
        with self._open() as (tournament, own):
            home = self._home
            driver = tournament.drivers[own]
            tournament.drivers[own] = race.enter(driver, 0, self.limits)
            rival, duel = tournament.challenge(own, rival_name, home.today(), seconds_now(home))
            return Ticket(Entry(driver, 0, rival), tournament.season.number, duel)

    def finish(self, ticket: Ticket, result: Result | None) -> tuple[Driver, bool]:
        """No result is a forfeit. Also says whether it counted, as it doesn't after a reset."""
        home = self._home
        # A forfeit changes nothing for this driver, and so need not outlast a hang-up.
        with home.owed_to(self._name) if result else nullcontext(self._name) as name:
            if name is None:
                return ticket.entry.driver, False
            with tournament_in(home) as tournament:
                own = tournament.number_of(name, home.today())
                counts = ticket.season == tournament.season.number
                if counts and ticket.duel:
                    counts = _decide(tournament, own, ticket, result)
                if counts and result:
                    driver = tournament.drivers[own]
                    tournament.drivers[own] = race.settle(driver, ticket.entry, result)
                return tournament.drivers[own], counts

    @contextmanager
    def _open(self) -> Iterator[tuple[Tournament, int]]:
        with tournament_in(self._home) as tournament:
            yield tournament, tournament.number_of(self._name, self._home.today())


def _decide(tournament: Tournament, own: int, ticket: Ticket, result: Result | None) -> bool:
    """False if it was given up for lost. It still counts if the rival has been removed."""
    assert ticket.duel
    rival_name = ticket.entry.rival.name
    if duel := tournament.running_duel(own, rival_name, ticket.duel.began):
        return tournament.decide(duel, challenger_won=bool(result and result.won))
    return tournament.find(rival_name) is None
