"""Track records, and what is worth a line in the paper."""

from collections.abc import Iterator
from datetime import date

from mcrace.rules.driver import Driver
from mcrace.rules.events import ENGINE_KILLERS, WRECKS
from mcrace.rules.month import Feat, Happening, Kind, TrackRecord
from mcrace.rules.race import Entry, Meeting, Result
from mcrace.rules.race_day import RaceDay
from mcrace.rules.tournament import Tournament

_UPSET_ENGINES = 2  # sizes smaller than the loser's
_COSTLY_ENGINE = 3  # a Hemi
_BIG_BET = 10_000  # at least, and at least this share of the driver's cash:
_BIG_BET_SHARE = 0.2
_SHORTEST_STREAK = 3
_SMALLEST_LEAD = 25_000  # in cash; before that the lead changes with every race


def note_records(
    tournament: Tournament, driver: Driver, entry: Entry, result: Result
) -> list[Feat]:
    """Returns those that the run has set."""
    values = {}
    if result.own.finished:
        values[Feat(entry.driver.engine_number)] = round(1000 * result.own.seconds)
    if result.won:
        values[Feat.BIGGEST_WIN] = entry.winnings - entry.stake
    if driver.streak >= _SHORTEST_STREAK:
        values[Feat.STREAK] = driver.streak
    held = {record.feat: record for record in tournament.track_records}
    feats = [feat for feat in values if feat not in held or _beats(values[feat], held[feat])]
    for feat in feats:
        set_record(tournament, TrackRecord(driver.name, feat, values[feat], entry.day.today))
        if feat in held and held[feat].name != driver.name:
            taken = Happening(Kind.RECORD, driver.name, held[feat].name, values[feat], feat)
            tournament.happenings.append(taken)
    return feats


def set_record(tournament: Tournament, record: TrackRecord) -> None:
    others = [each for each in tournament.track_records if each.feat != record.feat]
    tournament.track_records = sorted([*others, record], key=lambda each: each.feat)


def note_race(tournament: Tournament, entry: Entry, result: Result, rivals_purse: int) -> None:
    """A race makes one story at most."""
    if best := next(race_news(entry, result, rivals_purse), None):
        tournament.happenings.append(best)


def race_news(entry: Entry, result: Result, rivals_purse: int) -> Iterator[Happening]:
    """The best story first."""
    driver = entry.driver
    names = (driver.name, entry.rival.name)
    event = result.own.event
    if entry.stake >= max(_BIG_BET, driver.cash * _BIG_BET_SHARE):
        yield Happening(Kind.BET_WON if result.won else Kind.BET_LOST, *names, entry.stake)
    if result.won:
        yield from _news_of_a_win(entry, result)
    elif event and event in WRECKS:
        yield Happening(Kind.WRECK, *names, detail=event.value)
    elif event in ENGINE_KILLERS and driver.engine_number >= _COSTLY_ENGINE:
        yield Happening(Kind.BLOWN, *names, detail=driver.engine_number)
    elif entry.meeting is Meeting.CHALLENGE:
        yield Happening(Kind.DUEL_LOST, *names, rivals_purse)


def note_promotion(tournament: Tournament, number: int) -> None:
    """Only the first time in a month that a driver holds a rank."""
    driver = tournament.drivers[number]
    if driver.rank_number > driver.best_rank:
        tournament.drivers[number] = driver._replace(best_rank=driver.rank_number)
        news = Happening(Kind.PROMOTION, driver.name, "", driver.cash, driver.rank_number)
        tournament.happenings.append(news)


def note_leader(tournament: Tournament, day: RaceDay) -> None:
    """At most once a day, so that two gamblers can't fill the paper."""
    top = tournament.standings(2)
    if len(top) < 2 or not _is_new_leader(top[0], tournament.season.lead_day, day.today):
        return
    leader, second = top
    for number, driver in enumerate(tournament.drivers):
        if driver.is_reported_leader or driver is leader:
            tournament.drivers[number] = driver._replace(is_reported_leader=driver is leader)
    tournament.season = tournament.season._replace(lead_day=day.today)
    gap = leader.cash - second.cash
    tournament.happenings.append(Happening(Kind.LEAD, leader.name, second.name, gap, day.days_left))


def _is_new_leader(driver: Driver, last_report: date, today: date) -> bool:
    return not driver.is_reported_leader and driver.cash >= _SMALLEST_LEAD and last_report != today


def _beats(value: int, record: TrackRecord) -> bool:
    return value < record.value if record.feat <= Feat.SUPERCHARGED else value > record.value


def _news_of_a_win(entry: Entry, result: Result) -> Iterator[Happening]:
    driver = entry.driver
    rival = entry.rival
    names = (driver.name, rival.name)
    if entry.meeting is Meeting.FEATURE and not entry.day.days_left:
        yield Happening(Kind.NATIONALS, *names, entry.winnings)
    if entry.boss_bonus:
        yield Happening(Kind.BOSS, *names, entry.winnings, driver.rank_number)
    if entry.bounty and entry.meeting is Meeting.CHALLENGE:
        yield Happening(Kind.BOUNTY, *names, entry.bounty)
    if entry.is_revenge:
        yield Happening(Kind.REVENGE, *names)
    is_outgunned = rival.engine_number - driver.engine_number >= _UPSET_ENGINES
    if is_outgunned and result.rival.finished and not entry.head_start:
        yield Happening(Kind.UPSET, *names, rival.engine_number, driver.engine_number)
    if entry.meeting is Meeting.CHALLENGE:
        yield Happening(Kind.DUEL_WON, *names)
