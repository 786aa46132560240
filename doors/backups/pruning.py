"""Which backups count, and removing those that are too old. The caller holds the tools' lock."""

import shutil
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

from common import Damaged, Home, is_record_file
from common.data import backups, disk, sqlite
from common.data.backups import explaining, folder_of, read_to_copy
from common.data.home import read_known_date
from doors.games import Game


def prune(home: Home, days_kept: int) -> list[str]:
    """Only whole nightly backups count, so that an evening of changes doesn't push them out."""
    found = backups.names(home)
    folder = folder_of(home)
    known = read_known_date(home)
    undoes_jump = known.jump.backup if known and known.jump else None
    with explaining("remove an old backup"):
        today = str(home.today())
        nights = [
            name for name in found if name == name[:10] <= today and not _is_hollow(folder / name)
        ]
        oldest_kept = nights[-days_kept] if len(nights) >= days_kept else ""
        old = [name for name in found if name < oldest_kept and name != undoes_jump]
        going = folder / "PRUNED.TMP"
        shutil.rmtree(going, ignore_errors=True)
        for name in old:
            disk.rename(folder / name, going)  # A kill must not leave part of one under its date.
            shutil.rmtree(going)
    return old


def redate(home: Home) -> list[str]:
    """Those made under a clock that was ahead would pass for the newest until their day came."""
    known = read_known_date(home)
    tomorrow = str(home.today() + timedelta(days=1))  # Another program may be in another zone.
    lines = []
    for name in backups.names(home) if known and known.was_set_back else ():
        if name[:10] > tomorrow:
            new_name = set_aside(home, name)
            lines.append(f"the backup {name} is now called {new_name}")
    return lines


def set_aside(home: Home, name: str) -> str:
    new_name = backups.numbered_name(home, home.today())
    with explaining(f"rename the backup {name}"):
        disk.rename(folder_of(home) / name, folder_of(home) / new_name)
    return new_name


def is_whole(home: Home, name: str, parts: Sequence[Game]) -> bool:
    """Whether a backup can still bring back each saved file that there was when it was made."""
    backup = folder_of(home) / name
    with explaining(f"read the backup {name}"):
        made = backup.stat().st_mtime
        saved = [home.path(file) for part in parts for file in part.saved]
        return not _is_hollow(backup) and all(
            _is_good_copy(backup / path.name, path)
            for path in saved
            if path.exists() and ((backup / path.name).exists() or path.stat().st_mtime < made)
        )


def _is_good_copy(copy: Path, original: Path) -> bool:
    if not copy.exists():
        return False
    if sqlite.is_database(original):
        try:
            return len(sqlite.read_whole(copy)) == copy.stat().st_size
        except Damaged:
            return read_to_copy(copy) == read_to_copy(original)
    data = read_to_copy(original)
    if is_record_file(data):
        return is_record_file(read_to_copy(copy))
    return bool(copy.stat().st_size) or not data


def _is_hollow(backup: Path) -> bool:
    return not any(path.stat().st_size for path in backup.iterdir())
