"""Keeping the folder's date, so that a wrong clock does no lasting harm.

A clock that is behind the data is plainly wrong, and `Home.now` then stays on the last known day.
A clock that has jumped ahead may be right, after an outage, so the data is backed up and play goes
on. If it then comes back, the jump was the fault: its date is accepted, and the backup is offered.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime

from common.data import known_date
from common.data.home import (
    Home,
    clock_time,
    kit_home,
    log_for_sysop,
    read_known_date,
    tools_home,
)
from common.data.known_date import LONGEST_STEP, NO_BACKUP, Jump, KnownDate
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


def keep_date(home: Home, doors: Sequence[Door], *, needs_room: bool = False) -> None:
    """The caller holds no lock. With `needs_room`, a jump on a full disk raises `NoRoom`."""
    now = clock_time(home)
    known = read_known_date(home)
    days = _unseen_days(known, doors, home)
    if known and not days and known.day(now) == now.date():
        return
    if _jump_in(known, days, now):
        with tools_home(home).locked():
            # Many nodes may meet it at once, and another may have seen to it.
            jump = _jump_in(read_known_date(home), days, now)
            _record(home, days, jump and _backed_up(jump, home, doors, needs_room))
    elif not known or days or now.date() > known.day(now) or known.has_returned(now):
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
    cure = f"To undo all that has happened since the jump, run: doors restore {jump.backup}"
    if jump.backup == NO_BACKUP:
        cure = "No backup could be made then. 'doors restore' lists the older ones."
    leap = f"from {jump.start} to {jump.end}"
    return f"the clock jumped {leap}, and came back on {jump.returned}. {cure}"


def _unseen_days(known: KnownDate | None, doors: Sequence[Door], home: Home) -> dict[str, date]:
    """The last day in each door's files, the first time that DOORS.DAY meets that door."""
    days = {}
    for door in doors:
        if door.last_day and not (known and door.name in known.doors):
            with suppress(Exception):  # A bad file, or a fault, is reported by what uses it next.
                days[door.name] = last_day_of(door, home) or date.min
    return days


def last_day_of(door: Door, home: Home) -> date | None:
    """To ask a door that has no files yet might make them."""
    files = door.saved_files
    if not door.last_day or (files and not any(home.path(file).exists() for file in files)):
        return None
    return door.last_day(home_beside(home, door))


def _jump_in(known: KnownDate | None, days: Mapping[str, date], now: datetime) -> Jump | None:
    played = max(days.values(), default=date.min)
    known = (known or KnownDate(now, now.date())).with_play_on(played, now)
    if now.date() - known.day(now) > LONGEST_STEP:
        return Jump(known.day(now), now.date(), NO_BACKUP)
    # DOORS.DAY may itself have been begun on the far side of one.
    is_first_sight = played != date.min and not known.jump and not known.was_set_back
    if is_first_sight and known.since - played > LONGEST_STEP:
        return Jump(played, known.since, NO_BACKUP)
    return None


def _backed_up(jump: Jump, home: Home, doors: Sequence[Door], needs_room: bool) -> Jump:
    """If there can be no backup, a quiet weekend must still not close the doors."""
    from common.data.backups import NoRoom, back_up_all_play

    declared = [name.upper() for door in doors for name in door.saved_files]
    try:
        return jump._replace(backup=back_up_all_play(home, declared, jump.start))
    except SetupError as error:
        if needs_room and isinstance(error, NoRoom):
            raise
        log_for_sysop(home, f"the date has leapt from {jump.start}, with no backup: {error}")
        return jump


def _record(home: Home, days: Mapping[str, date], jump: Jump | None) -> None:
    now = clock_time(home)
    kit = kit_home(home)
    with kit.locked():
        before = read_known_date(home)
        known = before or KnownDate(now, now.date())
        known = known.with_play_on(max(days.values(), default=date.min), now)
        known = known._replace(doors=tuple(sorted({*known.doors, *days})))
        if jump:
            known = known.jumped(jump, now)
            if jump.backup != NO_BACKUP:
                log_for_sysop(
                    home, f"the date has leapt from {jump.start}: backed up as {jump.backup}"
                )
        if now.date() > known.day(now):
            known = known.moved_on(now)
        elif now.date() < known.day(now) and known.has_returned(now):
            known = known.set_back(now)
            log_for_sysop(home, return_notice(known) or "")
        try:
            if known != before:
                kit.write(known_date.FILE, known_date.format_known(known))
        except SetupError as error:
            home.log_error(str(error))
