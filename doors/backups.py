"""Dated copies of the data, in BACKUPS. Each game is copied under its lock, so callers may play."""

import re
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from fnmatch import fnmatchcase
from pathlib import Path

from common import Home, SetupError
from common.errors import reason
from common.runner import sibling_home
from doors.games import GAMES

KIT = "doors"
PARTS = (KIT, *(game.name for game in GAMES))
_PATTERNS = {KIT: ("DOORS.*",)} | {game.name: game.files for game in GAMES}
_NOT_WORTH_KEEPING = r".*(\.(LCK|TMP|LOG|OLD|BAK|BAD|B\d+|EXE|BAT|SH)|-JOURNAL|-WAL|-SHM)"
_DATED = r"\d{4}-\d\d-\d\d(-\d+)?"
_LOCK_WAIT = 10


def folder_of(home: Home) -> Path:
    return home.path("BACKUPS")


def names(home: Home) -> list[str]:
    """Oldest first."""
    found = folder_of(home).iterdir() if folder_of(home).is_dir() else ()
    dated = [path.name for path in found if re.fullmatch(_DATED, path.name) and path.is_dir()]
    return sorted(dated, key=lambda name: (name[:10], len(name), name))


def back_up(home: Home, name: str) -> None:
    """The folder gets its name only once it is whole."""
    staging = folder_of(home) / "DOORS.TMP"
    with home.locked(), _explaining(f"make the backup {folder_of(home) / name}"):
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        try:
            for part in PARTS:
                _copy_part(part, _home_of(part, home), staging)
            staging.rename(folder_of(home) / name)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def prune(home: Home, kept: int, spared: str) -> list[str]:
    old = [name for name in names(home)[:-kept] if name != spared]
    with _explaining("remove an old backup"):
        for name in old:
            shutil.rmtree(folder_of(home) / name)
    return old


def restore(home: Home, name: str, parts: Sequence[str]) -> list[str]:
    """Files that the backup lacks are left as they are."""
    restored = []
    for part in parts:
        own, files = _home_of(part, home), _files_of(part, folder_of(home) / name)
        with _explaining(f"restore {part}"):
            for path in files:
                if _is_database(path):
                    _restore_database(path, own)
            with own.locked():
                for path in files:
                    if not _is_database(path):
                        own.write(path.name, path.read_bytes())
                        shutil.copymode(path, own.path(path.name))
        restored += [path.name for path in files]
    return restored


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
    files = _files_of(part, own.folder)
    for path in filter(_is_database, files):
        try:
            _copy_database(path, staging / path.name)
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):
                raise
            # It is damaged, which its game reports. The other games still get their backup.
            (staging / path.name).unlink(missing_ok=True)
    if plain_files := [path for path in files if not _is_database(path)]:
        with own.locked():
            for path in plain_files:
                shutil.copy(path, staging / path.name)


def _copy_database(source: Path, target: Path) -> None:
    """Through SQLite, which alone knows when a database is whole."""
    if not source.stat().st_size:
        raise sqlite3.DatabaseError(f"{source} is empty")

    def give_up_if_busy(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # or it would wait for ever
            raise sqlite3.OperationalError(f"{source.name} is locked by another program")

    with (
        closing(sqlite3.connect(source, timeout=_LOCK_WAIT)) as reader,
        closing(sqlite3.connect(target, timeout=_LOCK_WAIT)) as writer,
    ):
        if reader.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError(f"{source} is damaged")
        reader.backup(writer, progress=give_up_if_busy)


def _restore_database(source: Path, own: Home) -> None:
    target = own.path(source.name)
    if target.exists() and not _opens(target):
        spare_names = (target.with_suffix(f".B{number:02}") for number in range(1, 1000))
        target.rename(next(path for path in spare_names if not path.exists()))
    _copy_database(source, target)


def _opens(database: Path) -> bool:
    try:
        with closing(sqlite3.connect(database, timeout=_LOCK_WAIT)) as connection:
            return bool(connection.execute("PRAGMA quick_check").fetchone() == ("ok",))
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


@contextmanager
def _explaining(task: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"can't {task}: {reason(error)}. Check the disk and its space.") from None
