"""A race's place in the tournament: entering it, and all that follows from its result.

A race is saved twice. Entering it leaves the driver as a loss would, and gives a Ticket with its
terms. `finish` takes the ticket back after the lights, and pays for a win. So a caller who hangs up
in between has simply lost, and no lock is held while they race.
"""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from mcrace.rules import challenges, crowd, cup, honours, pits, race, table
from mcrace.rules.characters import BOSSES, character_named
from mcrace.rules.driver import Driver, Limits, Refused, Why
from mcrace.rules.month import Duel, Feat, Happening, Kind, TrackRecord
from mcrace.rules.race import Entry, Meeting, Result
from mcrace.rules.race_day import RaceDay, race_day
from mcrace.rules.table import Luxury
from mcrace.rules.tournament import Tournament


class Ticket(NamedTuple):
    entry: Entry
    season: int
    duel: Duel | None = None


class Finish(NamedTuple):
    driver: Driver  # as the race has left them
    counted: bool  # It doesn't after a reset.
    rivals_purse: int = 0  # what a caller's parked car has earned
    feats: Sequence[Feat] = ()  # the track records that were set
    cup_ms: int | None = None  # the run's package, if it is the driver's best in this week's cup


def enter_race(
    tournament: Tournament,
    own: int,
    stake: int,
    next_name: Callable[[], str],
    limits: Limits,
    day: RaceDay,
    chance: Random,
) -> Ticket:
    driver = tournament.drivers[own]
    tournament.drivers[own] = race.enter(driver, stake, limits)
    rival = race.computer_rival(character_named(next_name()), driver.rank, chance)
    return Ticket(Entry(driver, stake, rival, day, driver.rank.purse), tournament.season.number)


def feature_purse(driver: Driver, day: RaceDay) -> int:
    return driver.rank.purse * day.feature.purses + _boss_bonus(driver)


def check_feature(driver: Driver) -> None:
    if driver.featured_today:
        raise Refused(Why.FEATURED)


def enter_feature(
    tournament: Tournament,
    own: int,
    next_name: Callable[[], str],
    limits: Limits,
    day: RaceDay,
    chance: Random,
) -> Ticket:
    """Against the boss of the driver's rank, until the boss has been beaten."""
    driver = tournament.drivers[own]
    check_feature(driver)
    if driver.day < day.today:  # Midnight has passed at the poster.
        raise Refused(Why.NEW_DAY)
    tournament.drivers[own] = race.enter(driver, 0, limits)._replace(featured_today=True)
    boss = BOSSES[driver.rank_number]
    if driver.has_beaten_boss:
        guest = character_named(next_name())
        if guest.name.casefold() == boss.name.casefold():
            guest = character_named(next_name())
        rival = race.computer_rival(guest, driver.rank, chance)
    else:
        rival = race.in_car(boss, driver.rank.best_engine)
    head_start = 0.0
    if day.feature.is_bracket:
        own_dial_in = race.dial_in(race.parked(driver), day.weather)
        head_start = round(race.dial_in(rival, day.weather) - own_dial_in, 2)
    bounty = challenges.stray_bounty(tournament, driver, day.today)
    purse = feature_purse(driver, day) + bounty
    entry = Entry(
        driver, 0, rival, day, purse, Meeting.FEATURE, head_start, _boss_bonus(driver), bounty
    )
    _note_hunt(tournament, own, entry)
    return Ticket(entry, tournament.season.number)


def enter_challenge(
    tournament: Tournament, own: int, name: str, taunt: str, limits: Limits, day: RaceDay, now: int
) -> Ticket:
    driver = tournament.drivers[own]
    race.enter(driver, 0, limits)  # Refuse before the rival's car is touched.
    match, duel = challenges.begin(tournament, own, name, taunt, day, now)
    tournament.drivers[own] = race.enter(tournament.drivers[own], 0, limits)
    entry = Entry(
        driver, 0, race.parked(match.rival), day, match.purse, Meeting.CHALLENGE, match.head_start,
        bounty=match.bounty, is_revenge=match.is_revenge, revenge_bonus=match.revenge_bonus,
    )  # fmt: skip
    _note_hunt(tournament, own, entry)
    return Ticket(entry, tournament.season.number, duel)


def finish(
    tournament: Tournament, own: int, ticket: Ticket, result: Result | None, today: date
) -> Finish:
    """No result is a forfeit."""
    entry = ticket.entry
    rivals_purse = 0
    if ticket.season != tournament.season.number:
        return Finish(tournament.drivers[own], counted=False)
    if ticket.duel:
        if duel := challenges.running_duel(tournament, own, entry.rival.name, ticket.duel.began):
            rivals_purse = challenges.decide(tournament, duel, result.won if result else None)
        elif tournament.find(entry.rival.name) is not None:  # It was given up for lost.
            return Finish(tournament.drivers[own], counted=False)
    if not result:
        return Finish(tournament.drivers[own], True, rivals_purse)
    day = race_day(today)
    driver = race.settle(tournament.drivers[own], entry, result)
    driver = crowd.heckled(driver, crowd.mood_after(result))
    best_package = driver.cup_ms
    if day.cup_days_left is not None and cup.is_entered(driver):
        cup.note_week(tournament, today)
        dial_in = race.dial_in(race.parked(entry.driver), entry.day.weather)
        driver = cup.with_run(driver, entry.driver.rank_number, cup.package_ms(result.own, dial_in))
    tournament.drivers[own] = driver
    honours.note_race(tournament, entry, result, rivals_purse)
    feats = honours.note_records(tournament, driver, entry, result)
    honours.note_promotion(tournament, own)
    honours.note_leader(tournament, day)
    cup_ms = driver.cup_ms if driver.cup_ms != best_package else None
    return Finish(tournament.drivers[own], True, rivals_purse, feats, cup_ms)


def buy_luxury(tournament: Tournament, own: int, luxury: Luxury, today: date) -> None:
    driver = pits.with_luxury(tournament.drivers[own], luxury, tournament.patron)
    tournament.drivers[own] = driver
    if luxury is Luxury.GRANDSTAND:
        plaque = TrackRecord(driver.name, Feat.GRANDSTAND, luxury.value, today)
        honours.set_record(tournament, plaque)
        tournament.happenings.append(Happening(Kind.GRANDSTAND, driver.name, amount=luxury.value))


def _note_hunt(tournament: Tournament, own: int, entry: Entry) -> None:
    if entry.bounty:
        tournament.drivers[own] = tournament.drivers[own]._replace(hunted_today=True)


def _boss_bonus(driver: Driver) -> int:
    return 0 if driver.has_beaten_boss else driver.rank.purse * table.BOSS_BONUS
