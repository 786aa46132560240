"""Dated copies of the data, in BACKUPS. Each game is copied under its lock, so callers may play."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from common import Damaged, Exit, Home, SetupError, complain, say
from common.data import sqlite
from common.door.failures import log_fault
from common.door.homes import home_beside
from common.errors import reason
from doors.games import Game
from doors.ownership import KIT, files_of, owner_of
from doors.scan import describe

_DATED = r"\d{4}-\d\d-\d\d(-\d+)?"


def parts_of(games: Sequence[Game]) -> list[Game]:
    """The kit and the games, as they now are: a door may have gained a file since the scan."""
    parts = [KIT]
    for game in games:
        with suppress(SetupError):  # One that can't be loaded is still backed up, by its listing.
            game = describe(game.load(), game.target)
        parts.append(game)
    return parts


def folder_of(home: Home) -> Path:
    return home.path("BACKUPS")


def names(home: Home) -> list[str]:
    """Oldest first."""
    found = folder_of(home).iterdir() if folder_of(home).is_dir() else ()
    dated = [path.name for path in found if re.fullmatch(_DATED, path.name) and path.is_dir()]
    return sorted(dated, key=lambda name: (name[:10], len(name), name))


def back_up(
    home: Home, parts: Sequence[Game], *, nightly: bool, also: Sequence[str] = ()
) -> tuple[str, list[str]]:
    """Returns its name, and why any game is missing from it.

    Only a whole nightly backup has the bare date for a name, so the job can be run again for one.
    `also` names files to take in even if no part owns them.
    """
    staging = folder_of(home) / "DOORS.TMP"
    troubles = []
    with home.locked(), explaining(f"make a backup in {folder_of(home)}"):
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        try:
            for part in parts:
                try:
                    _copy_part(part, parts, home, staging)
                except SetupError as error:
                    troubles.append(str(error))
            for other in also:
                if not owner_of(other, parts) and (path := home.path(other)).is_file():
                    _copy_file(path, staging / path.name)
            name = home.today().isoformat()
            if troubles or not nightly:
                taken = names(home)
                numbered = (f"{name}-{number}" for number in count(1))
                name = next(each for each in numbered if each not in taken)
            for path in (folder_of(home), staging, *staging.iterdir()):
                _hand_to_owner(path, home.folder)
            staging.rename(folder_of(home) / name)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    return name, troubles


def prune(home: Home, days_kept: int) -> list[str]:
    """By days, so that an evening of restores doesn't push the nightly backups out."""
    found = names(home)
    kept = [*sorted({name[:10] for name in found})[-days_kept:], home.today().isoformat()]
    old = [name for name in found if name[:10] not in kept]
    with explaining("remove an old backup"):
        for name in old:
            shutil.rmtree(folder_of(home) / name)
    return old


def report(home: Home, done: list[str], troubles: list[str]) -> Exit:
    for line in troubles:
        home.log(line)
        complain("doors", line)
    for line in done:
        home.log(line)
        say(f"doors: {line}")
    return Exit.SETUP if troubles else Exit.LEFT


def home_of(part: Game, home: Home) -> Home:
    """Enough of one to lock and write its files. `home` is the kit's, and may hold its lock."""
    return home if part.name == KIT.name else Home(home.folder, part.name, home.clock)


@contextmanager
def explaining(task: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cure = "Check the disk and its space."
        if isinstance(error, PermissionError):
            cure = f"Check who owns {error.filename}."
        raise SetupError(f"can't {task}: {reason(error)}. {cure}") from None


def _copy_part(part: Game, parts: Sequence[Game], home: Home, staging: Path) -> None:
    """All of its files, or none."""
    own = home_of(part, home)
    with explaining(f"back up {part.name}"):
        if not files_of(part, parts, own.folder):
            return
        _upgrade(part, home)
        try:
            with own.locked():
                for path in files_of(part, parts, own.folder):
                    _copy_file(own.path(path.name), staging / path.name)
        except (OSError, SetupError):
            for path in files_of(part, parts, staging):
                path.unlink()
            raise


def _upgrade(part: Game, home: Home) -> None:
    """A door that is broken has all the more need of a backup, so its trouble is only logged."""
    try:
        door = part.load()
        if door.upgrade:
            door.upgrade(home_beside(home, door))
    except SetupError as error:
        home.log(f"{part.name} is backed up as it is: {error}")
    except (Exception, SystemExit) as error:
        log_fault(home, error)


def _copy_file(path: Path, copy: Path) -> None:
    try:
        data = sqlite.read_whole(path)
    except Damaged:  # No database, or a bad one, from which an expert may still get something.
        data = path.read_bytes()
    copy.touch(0o600)
    copy.write_bytes(data)
    shutil.copymode(path, copy)


def _hand_to_owner(path: Path, folder: Path) -> None:
    """A backup by root's cron must still be the BBS's to restore and prune."""
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(path, folder.stat().st_uid, folder.stat().st_gid, follow_symlinks=False)
