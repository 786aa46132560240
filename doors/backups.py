"""Dated copies of the data, in BACKUPS. Each game is copied under its lock, so callers may play."""

import os
import re
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from copy import copy
from fnmatch import fnmatchcase
from itertools import count
from pathlib import Path

from common import Home, SetupError, records
from common.commandline import complain, say
from common.errors import Exit, reason
from common.runner import sibling_home
from doors.games import GAMES
from doors.host.accounts import ACCOUNTS

KIT = "doors"
PARTS = (KIT, *(game.name for game in GAMES))
_PATTERNS = {KIT: ("DOORS.*",)} | {game.name: game.files for game in GAMES}
_NOT_WORTH_KEEPING = r".*(\.(LCK|TMP|LOG|OLD|BAK|BAD|B\d+|EXE|BAT|SH)|-JOURNAL|-WAL|-SHM)"
_DATED = r"\d{4}-\d\d-\d\d(-\d+)?"
_LOCK_WAIT = 10
_DAMAGE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _Damaged(Exception):
    """SQLite can make nothing of the file."""


def folder_of(home: Home) -> Path:
    return home.path("BACKUPS")


def names(home: Home) -> list[str]:
    """Oldest first."""
    found = folder_of(home).iterdir() if folder_of(home).is_dir() else ()
    dated = [path.name for path in found if re.fullmatch(_DATED, path.name) and path.is_dir()]
    return sorted(dated, key=lambda name: (name[:10], len(name), name))


def back_up(home: Home, *, nightly: bool) -> tuple[str, list[str]]:
    """Returns its name, and why any game is missing from it.

    Only a whole nightly backup has the bare date for a name, so the job can be run again for one.
    """
    staging, troubles = folder_of(home) / "DOORS.TMP", []
    with home.locked(), _explaining(f"make a backup in {folder_of(home)}"):
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        try:
            for part in PARTS:
                try:
                    _copy_part(part, _home_of(part, home), staging)
                except SetupError as error:
                    troubles.append(str(error))
            name, taken = home.today().isoformat(), names(home)
            if troubles or not nightly:
                name = next(new for number in count(1) if (new := f"{name}-{number}") not in taken)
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
    with _explaining("remove an old backup"):
        for name in old:
            shutil.rmtree(folder_of(home) / name)
    return old


def restore(home: Home, name: str, part: str) -> list[str]:
    """None of the part's files if one is bad. Those that the backup lacks are left as they are."""
    own = _home_of(part, home)
    backup = copy(own)
    backup.folder = folder_of(home) / name
    door = next((game.door for game in GAMES if game.name == part), None)
    with _explaining(f"restore {part}"):
        files = _files_of(part, backup.folder)
        try:
            for file in door.records if door else [ACCOUNTS]:
                records.inspect(file, backup)
            contents = {path: _read(backup.path(path.name)) for path in files}
        except (SetupError, _Damaged):
            raise SetupError(
                f"{part} was not restored: its files in {name} are damaged. Try another date."
            ) from None
        with own.locked():
            for path, data in contents.items():
                if _is_database(path):  # SQLite would play the old file's back into the new one.
                    Path(f"{own.path(path.name).resolve()}-journal").unlink(missing_ok=True)
                _put(own, path.name, data, path)
                if path.name.upper() in (door.saved_files if door else [ACCOUNTS.name]):
                    # Or the next repair from the last good copy would undo the restore.
                    _put(own, records.copy_name(path.name), data, path)
    return [path.name for path in files]


def report(home: Home, done: list[str], troubles: list[str]) -> Exit:
    for line in troubles:
        home.log(line)
        complain("doors", line)
    for line in done:
        home.log(line)
        say(f"doors: {line}")
    return Exit.SETUP if troubles else Exit.LEFT


def _put(own: Home, name: str, data: bytes, model: Path) -> None:
    is_new = not own.path(name).exists()
    own.write(name, data)
    if is_new:
        shutil.copymode(model, own.path(name))


def _hand_to_owner(path: Path, folder: Path) -> None:
    """A backup by root's cron must still be the BBS's to restore and prune."""
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(path, folder.stat().st_uid, folder.stat().st_gid, follow_symlinks=False)


def _home_of(part: str, home: Home) -> Home:
    return next((sibling_home(game.door, home) for game in GAMES if game.name == part), home)


def _files_of(part: str, folder: Path) -> list[Path]:
    """A file belongs to the first part that claims it."""

    def owner(name: str) -> str | None:
        claims = (
            each for each in PARTS for pattern in _PATTERNS[each] if fnmatchcase(name, pattern)
        )
        return None if re.fullmatch(_NOT_WORTH_KEEPING, name) else next(claims, None)

    files = (path for path in sorted(folder.iterdir()) if path.suffix and path.is_file())
    return [path for path in files if owner(path.name.upper()) == part]


def _is_database(path: Path) -> bool:
    return path.suffix.upper() == ".DB"


def _copy_part(part: str, own: Home, staging: Path) -> None:
    with _explaining(f"back up {part}"):
        if not _files_of(part, own.folder):
            return
        try:
            with own.locked():
                for path in _files_of(part, own.folder):
                    try:
                        data = _read(own.path(path.name))
                    except _Damaged:  # Its game reports that. An expert may get something from it.
                        data = path.read_bytes()
                    (staging / path.name).touch(0o600)
                    (staging / path.name).write_bytes(data)
                    shutil.copymode(path, staging / path.name)
        except (OSError, sqlite3.Error, SetupError):
            for path in _files_of(part, staging):
                path.unlink()
            raise


def _read(path: Path) -> bytes:
    """A database is read through SQLite, which alone knows when it is whole."""
    if not _is_database(path):
        return path.read_bytes()
    try:
        with closing(sqlite3.connect(path, timeout=_LOCK_WAIT, isolation_level=None)) as connection:
            connection.execute("BEGIN")
            verdict = connection.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != ("ok",) or not path.stat().st_size:
                raise _Damaged
            return connection.serialize()
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
            raise _Damaged from None
        raise


@contextmanager
def _explaining(task: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cure = "Check the disk and its space."
        if isinstance(error, PermissionError):
            cure = f"Check who owns {error.filename}."
        raise SetupError(f"can't {task}: {reason(error)}. {cure}") from None
