"""Keeping the folder's date, so that a wrong clock does no lasting harm.

A clock that is behind the data is plainly wrong, and `Home.now` then stays on the last known day.
A clock that has jumped ahead may be right, after an outage, so the data is backed up and play goes
on. If it then comes back, the jump was the fault: its date is accepted, and the backup is offered.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time

from common.data import known_date
from common.data.home import (
    Home,
    clock_time,
    kit_home,
    log_for_sysop,
    read_known_date,
    tools_home,
)
from common.data.known_date import LONGEST_STEP, Jump, KnownDate
from common.door.declaration import Door
from common.door.homes import home_beside
from common.errors import SetupError


def date_keeper(door: Door, home: Home) -> Callable[[], None]:
    """To be run before each of the game's locks, since a long call may meet a jump too."""
    kept_on = None

    def keep_once_a_day() -> None:
        nonlocal kept_on
        if (today := clock_time(home).date()) != kept_on:
            keep_date(home, [door])
            kept_on = today

    return keep_once_a_day


def keep_date(home: Home, doors: Sequence[Door]) -> None:
    """The caller holds no lock."""
    now = clock_time(home)
    known = read_known_date(home)
    days = _unseen_days(known, doors, home)
    if known and not days and known.day(now) == now.date():
        return
    if not known or days or now.date() > known.day(now) or known.has_returned(now):
        if _jump_from(known, days, now):
            with tools_home(home).locked():
                _record(home, days, _back_up_jump(home, doors, days))
        else:
            _record(home, days, None)
    if home.clock_is_behind:
        log_for_sysop(home, behind_warning(home))


def accept_date(home: Home) -> None:
    """The sysop's word that the clock is right. Each game then redates what lies ahead of it."""
    kit = kit_home(home)
    with kit.locked():
        now = clock_time(home)
        known = read_known_date(home) or KnownDate(now, now.date())
        kit.write(known_date.FILE, known_date.format_known(known.set_back(now)))


def forget_jump(home: Home) -> None:
    """It has been undone, so the sysop need not be told of it again."""
    kit = kit_home(home)
    with kit.locked():
        if known := read_known_date(home):
            kit.write(known_date.FILE, known_date.format_known(known._replace(jump=None)))


def behind_warning(home: Home) -> str:
    return (
        f"the clock says {clock_time(home).date()}, but the data has seen {home.today()}. Play "
        "stays on that day, and no month or season ends. Set the clock; or if it is right, run "
        "'doors maint --accept-date'."
    )


def return_notice(known: KnownDate | None) -> str | None:
    if not known or not known.jump or not known.jump.returned:
        return None
    jump = known.jump
    return (
        f"the clock jumped from {jump.start} to {jump.end}, and came back on {jump.returned}. To "
        f"undo all that has happened since the jump, run: doors restore {jump.backup}"
    )


def _unseen_days(known: KnownDate | None, doors: Sequence[Door], home: Home) -> dict[str, date]:
    """The last day in each door's files, the first time that DOORS.DAY meets them."""
    days = {}
    for door in doors:
        is_new = not (known and door.name in known.doors)
        if door.last_day and is_new and any(home.path(file).exists() for file in door.saved_files):
            with suppress(Exception):  # A bad file, or a fault, is reported by what uses it next.
                days[door.name] = door.last_day(home_beside(home, door)) or date.min
    return days


def _jump_from(known: KnownDate | None, days: Mapping[str, date], now: datetime) -> date | None:
    """Where the clock has jumped from, if it has."""
    played = max(days.values(), default=date.min)
    # A DOORS.DAY that another door began today may already be on the far side of a jump.
    if not known or (known.since == now.date() and not known.jump and not known.was_set_back):
        last = played
    else:
        last = known.day(now) if known.was_set_back else max(played, known.day(now))
    return last if last != date.min and now.date() - last > LONGEST_STEP else None


def _back_up_jump(home: Home, doors: Sequence[Door], days: Mapping[str, date]) -> Jump | None:
    """None if another node has just done so."""
    from common.data.backups import back_up_all_play

    now = clock_time(home)
    start = _jump_from(read_known_date(home), days, now)
    declared = [name.upper() for door in doors for name in door.saved_files]
    return Jump(start, now.date(), back_up_all_play(home, declared, start)) if start else None


def _record(home: Home, days: Mapping[str, date], jump: Jump | None) -> None:
    now = clock_time(home)
    kit = kit_home(home)
    with kit.locked():
        before = read_known_date(home)
        known = _with_days(before or KnownDate(now, now.date()), days, now)
        news = None
        if jump:
            known = known.jumped(jump, now)
            news = (
                f"the date has leapt from {jump.start}, so the data is backed up as {jump.backup}"
            )
        elif now.date() > known.day(now):
            known = known.moved_on(now)
        elif now.date() < known.day(now) and known.has_returned(now):
            known = known.set_back(now)
            news = return_notice(known)
        try:
            if known != before:
                kit.write(known_date.FILE, known_date.format_known(known))
        except SetupError as error:
            if jump:  # Or each call would make another backup.
                raise
            home.log_error(str(error))
    if news:
        log_for_sysop(home, news)


def _with_days(known: KnownDate, days: Mapping[str, date], now: datetime) -> KnownDate:
    latest = max(days.values(), default=date.min)
    if latest > known.day(now) and not known.was_set_back:
        known = known._replace(moment=datetime.combine(latest, time(12), now.tzinfo))
    return known._replace(doors=tuple(sorted({*known.doors, *days})))
