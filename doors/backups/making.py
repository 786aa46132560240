"""Making a backup, part by part."""

from collections.abc import Container, Sequence
from contextlib import suppress
from pathlib import Path

from common import Home, SetupError
from common.data import backups, sqlite
from common.data.backups import NoRoom, copy_into, explaining, read_to_copy
from common.data.home import home_named
from common.door.failures import log_fault
from common.door.homes import home_beside
from doors.backups.ownership import files_of, owner_of
from doors.games import Game


def back_up(
    home: Home,
    parts: Sequence[Game],
    *,
    nightly: bool = False,
    only: Container[str] | None = None,
    also: Sequence[str] = (),
) -> tuple[str, list[str]]:
    """Returns its name, and why any game is missing from it. The caller holds the tools' lock.

    Only a whole nightly backup has the bare date for a name, so the job can be run again for one.
    `only` names the parts to take, and `also` files to take even if no part owns them.
    """
    troubles = []
    with backups.staged(home) as staging:
        for part in parts:
            try:
                if only is None or part.name in only:
                    _copy_part(part, parts, home, staging)
            except NoRoom:
                raise
            except SetupError as error:
                troubles.append(str(error))
        for other in also:
            if not owner_of(other, parts) and (path := home.path(other)).is_file():
                copy_into(staging, path)
        today = home.today()
        name = str(today) if nightly and not troubles else backups.numbered_name(home, today)
        backups.publish(home, staging, name)
    return name, troubles


def drop_unchanged(home: Home, name: str) -> None:
    for copy in (backups.folder_of(home) / name).iterdir():
        with suppress(OSError, SetupError):
            if read_to_copy(copy) == read_to_copy(home.path(copy.name)):
                copy.unlink()


def _copy_part(part: Game, parts: Sequence[Game], home: Home, staging: Path) -> None:
    """All of its files, or none. Its lock is held only to read those that aren't databases."""
    own = home_named(part.lock_name, home)
    with explaining(f"back up {part.name}"):
        if not files_of(part, parts, own.folder):
            return
        _upgrade(part, home)
        try:
            with own.locked():
                paths = [own.path(path.name) for path in files_of(part, parts, own.folder)]
                contents = {
                    path: read_to_copy(path) for path in paths if not sqlite.is_database(path)
                }
            for path in paths:
                copy_into(staging, path, contents.get(path))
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
