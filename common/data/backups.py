"""Dated backups in BACKUPS: making one that will outlast a power cut, and listing them."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

from common.data import disk, known_date, sqlite
from common.data.folder import too_large
from common.data.home import LARGEST_COPY, Home
from common.data.players import CHANGES_FILE
from common.data.records import is_record_file
from common.data.saved_file import Damaged, copy_name
from common.errors import SetupError, reason

_DATED = r"\d{4}-\d\d-\d\d(-\d+)?"
_NOT_WORTH_KEEPING = r".*(\.(LCK|TMP|LOG|OLD|BAK|BAD|[BOV]\d+|EXE|BAT|SH|PY)|-JOURNAL|-WAL|-SHM)"
_ABOUT_THE_PRESENT = (known_date.FILE, CHANGES_FILE)  # To restore these would only mislead.


class NoRoom(SetupError):
    """The disk is full."""


def folder_of(home: Home) -> Path:
    return home.path("BACKUPS")


def names(home: Home) -> list[str]:
    """Oldest first."""
    found = folder_of(home).iterdir() if folder_of(home).is_dir() else ()
    dated = [path.name for path in found if re.fullmatch(_DATED, path.name) and path.is_dir()]
    return sorted(dated, key=lambda name: (name[:10], len(name), name))


def numbered_name(home: Home, day: date) -> str:
    """The first that is free. Only a whole nightly backup has the bare date for a name."""
    taken = names(home)
    return next(name for number in count(1) if (name := f"{day}-{number}") not in taken)


def is_worth_keeping(file_name: str) -> bool:
    name = file_name.upper()
    return not re.fullmatch(_NOT_WORTH_KEEPING, name) and name not in _ABOUT_THE_PRESENT


@contextmanager
def staged(home: Home) -> Iterator[Path]:
    """A folder to fill, and then to `publish`. The caller holds the tools' lock."""
    staging = folder_of(home) / "DOORS.TMP"
    with explaining(f"make a backup in {folder_of(home)}"):
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        try:
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def check_copyable(path: Path) -> None:
    """A copy is made in memory. Only a sound database, which SQLite copies, may be larger."""
    if path.stat().st_size > LARGEST_COPY:
        raise too_large(path, LARGEST_COPY)


def read_to_copy(path: Path) -> bytes:
    check_copyable(path)
    return path.read_bytes()


def copy_into(staging: Path, path: Path, data: bytes | None = None) -> None:
    """Give `data` if the file has been read already."""
    try:
        data = sqlite.read_whole(path) if data is None else data
    except Damaged:  # No database, or a bad one, from which an expert may still get something.
        data = read_to_copy(path)
    disk.write_new(staging / path.name, data, path)


def publish(home: Home, staging: Path, name: str) -> None:
    """It gets its name only when all of it is on the disk."""
    for path in (folder_of(home), staging, *staging.iterdir()):
        _hand_to_owner(path, home.folder)
    disk.sync_folder(staging)
    disk.sync_folder(home.folder)
    disk.rename(staging, folder_of(home) / name)


def back_up_all_play(home: Home, declared: list[str], day: date) -> str:
    """For a program that knows only one door, and that door's `declared` files. Returns its name.

    Another door's record file or database is known by the good copy beside it, and the rest of
    its files by the name of its lock. The caller holds the tools' lock.
    """
    with staged(home) as staging:
        files = {path.name.upper(): path for path in home.folder.iterdir() if path.is_file()}
        for name, path in files.items():
            # What this user can't read, no door of theirs can change.
            if os.access(path, os.R_OK) and (name in declared or _is_a_doors(path, files)):
                copy_into(staging, home.path(path.name))
        backup = numbered_name(home, day)
        publish(home, staging, backup)
    return backup


@contextmanager
def explaining(task: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cure = "Check the disk and its space."
        if isinstance(error, PermissionError):
            cure = f"Check who owns {error.filename}."
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise (NoRoom if is_full else SetupError)(
            f"can't {task}: {reason(error)}. {cure}"
        ) from None


def _is_a_doors(path: Path, files: Container[str]) -> bool:
    name = path.name.upper()
    if not path.suffix or not is_worth_keeping(name):
        return False
    if f"{path.stem.upper()}.LCK" in files:
        return True
    has_copy = copy_name(name) in files
    return has_copy and (sqlite.is_database(path) or is_record_file(read_to_copy(path)))


def _hand_to_owner(path: Path, folder: Path) -> None:
    """A backup by root's cron must still be the BBS's to restore and prune."""
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(path, folder.stat().st_uid, folder.stat().st_gid, follow_symlinks=False)
