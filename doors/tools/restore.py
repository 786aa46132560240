"""`doors restore`: bring back a backup, after making one more of how things stand."""

import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from common import Damaged, Door, Exit, Home, SetupError, say
from common.data import saved_file, sqlite
from common.door.arguments import Parser, add_data_argument
from common.door.declaration import kit_files_of
from common.door.failures import log_fault
from common.door.homes import home_in
from doors import backups
from doors.games import Game, all_games, named, shipped_games
from doors.menu import MENU
from doors.ownership import files_of


def add_arguments(parser: Parser) -> None:
    parser.add_argument("backup", nargs="?", metavar="DATE", help="leave it out to list them")
    parser.add_argument("--only", metavar="NAME", help="one game, or 'doors' for the kit")
    add_data_argument(parser)


def run(home: Home) -> int:
    date = home.options.backup
    names = backups.names(home)
    if not names:
        raise SetupError(f"there is no backup in {backups.folder_of(home)}. Check --data.")
    if date is None:
        say("\n".join(names))
        return Exit.LEFT
    if date not in names:
        raise SetupError(f"there is no backup '{date}'. There are {', '.join(names)}.")
    folder = backups.folder_of(home) / date
    parts = backups.parts_of(_games_now_and_then(home, folder))
    wanted = [named(parts, home.options.only)] if home.options.only else parts
    undo, troubles = backups.back_up(home, parts, nightly=False)
    if troubles:  # A restore that could not be undone might lose the only good copy.
        raise SetupError(f"nothing was restored: {troubles[0]}")
    lines = []
    for part in wanted:
        try:
            with backups.explaining(f"restore {part.name}"):
                lines += _restore(part, parts, folder, home)
        except SetupError as error:
            troubles.append(f"{part.name} was not restored: {error}")
        except Exception as error:
            log_fault(home, error)
            troubles.append(f"{part.name} was not restored: it has a fault. See DOORS.LOG.")
    return backups.report(home, [*lines, f"to undo, restore {undo}"], troubles)


def _games_now_and_then(home: Home, folder: Path) -> list[Game]:
    """The list of games may be among what was lost."""
    games = {game.name: game for game in shipped_games()}
    for place in (home_in(folder, MENU, home.clock), home):
        with suppress(SetupError):
            games |= {game.name: game for game in all_games(place)}
    return list(games.values())


def _restore(part: Game, parts: Sequence[Game], folder: Path, home: Home) -> list[str]:
    """None of the part's files if one is bad. Those that the backup lacks are left as they are."""
    files = files_of(part, parts, folder)
    if not files:
        return [f"restored nothing of {part.name} from {folder.name}"]
    door = part.load()
    strangers = [path for path in files if not _is_own(path, part, door)]
    own = backups.home_of(part, home)
    with tempfile.TemporaryDirectory(prefix="porchlight-") as scratch:
        copy = home_in(Path(scratch), door, home.clock)
        for path in files:
            if path not in strangers:
                shutil.copy(home_in(folder, door, home.clock).path(path.name), copy.folder)
        _check(door, copy, own, folder.name)
        if door.upgrade and files != strangers:
            with copy.locked():
                door.upgrade(copy)
        restored = files_of(part, parts, copy.folder)
        with own.locked():
            for path in restored:
                _put(path, part, own)
    names = ", ".join(path.name for path in restored) or f"nothing of {part.name}"
    return [
        f"restored {names} from {folder.name}",
        *(f"left {path.name} alone: it doesn't read as {part.name}'s" for path in strangers),
    ]


def _is_own(path: Path, part: Game, door: Door) -> bool:
    return path.name.upper() in part.saved or not door.owns or door.owns(path)


def _check(door: Door, copy: Home, own: Home, date: str) -> None:
    try:
        for file in kit_files_of(door):
            file.read_sound(copy, file.name)
        for path in list(copy.folder.iterdir()):
            if sqlite.is_database(path) or sqlite.is_database(own.path(path.name)):
                sqlite.read_whole(path)
    except (Damaged, SetupError):
        raise SetupError(
            f"its files in {date} are damaged, or too new for it. Try another date."
        ) from None


def _put(path: Path, part: Game, own: Home) -> None:
    data = path.read_bytes()
    is_new = not own.path(path.name).exists()
    saved_file.replace(own, path.name, data)
    if is_new:
        shutil.copymode(path, own.path(path.name))
    if path.name.upper() in part.saved:  # Or the next repair from its good copy would undo this.
        own.write(saved_file.copy_name(path.name), data, copy_of=path.name)
