"""`doors restore`: bring back a backup, after making one more of how things stand."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from common import Damaged, Door, Exit, Home, SetupError, is_record_file, say
from common.data import saved_file, sqlite
from common.door.arguments import Parser, add_data_argument
from common.door.declaration import kit_files_of
from common.door.failures import log_fault
from common.door.homes import home_in
from doors import backups
from doors.games import LIST_FILE, Game, all_games, named, shipped_games
from doors.menu import MENU
from doors.ownership import KIT, files_of, owner_of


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
    only = named(parts, home.options.only) if home.options.only else None
    held = sorted(path for path in folder.iterdir() if path.is_file())
    undo, troubles = backups.back_up(home, parts, nightly=False, also=[path.name for path in held])
    if troubles:  # A restore that could not be undone might lose the only good copy.
        raise SetupError(f"nothing was restored: {troubles[0]}")
    restore = _Restore(home, folder, parts)
    if only:
        restore.part(only)
        restore.lines += [
            f"left {path.name} alone, since it doesn't read as {only.name}'s"
            for path in restore.strays
        ]
    else:
        for part in parts:
            restore.part(part)
        restore.the_rest([path for path in held if not owner_of(path.name, parts)])
    lines = restore.lines or [f"restored nothing from {date}"]
    return backups.report(home, [*lines, f"to undo, restore {undo}"], restore.troubles)


def _games_now_and_then(home: Home, folder: Path) -> list[Game]:
    """The list of games may be among what was lost."""
    games = {game.name: game for game in shipped_games()}
    for place in (home_in(folder, MENU, home.clock), home):
        with suppress(SetupError):
            games |= {game.name: game for game in all_games(place)}
    return list(games.values())


class _Restore:
    """One backup coming back. Files that it lacks are left as they are."""

    def __init__(self, home: Home, backup: Path, parts: Sequence[Game]) -> None:
        self._home = home
        self._backup = home_in(backup, MENU, home.clock)
        self._parts = parts
        self.lines: list[str] = []
        self.troubles: list[str] = []
        self.strays: list[Path] = []  # that a game's patterns caught, but that are not its own

    def part(self, part: Game) -> None:
        """None of its files, if one is bad."""
        with self._noting_trouble(part.name):
            files = files_of(part, self._parts, self._backup.folder)
            if part.name == KIT.name and _list_is_sound(self._home):
                # An old list would drop the doors installed since, and so end their backups.
                files = [path for path in files if path.name.upper() != LIST_FILE]
            if not files:
                return
            door = part.load()
            own = [path for path in files if self._is_own(path, part, door)]
            self.strays += [path for path in files if path not in own]
            if own:
                self._bring_back(own, part, door)

    def the_rest(self, unowned: Sequence[Path]) -> None:
        """Files of no game on the list: perhaps of a door that is run by its own command."""
        for path in [*self.strays, *unowned]:
            with self._noting_trouble(path.name):
                self._bring_back([path], KIT, MENU)

    def _is_own(self, path: Path, part: Game, door: Door) -> bool:
        """A question set with a slip in it is known by the good one that it would replace."""
        if path.name.upper() in part.saved or not door.owns:
            return True
        today = self._home.path(path.name)
        return door.owns(self._backup.path(path.name)) or (today.exists() and door.owns(today))

    def _bring_back(self, files: Sequence[Path], part: Game, door: Door) -> None:
        """By way of a scratch folder, where they are checked and upgraded."""
        target = backups.home_of(part, self._home)
        with tempfile.TemporaryDirectory(prefix="porchlight-") as scratch:
            staged = home_in(Path(scratch), door, self._home.clock)
            for path in files:
                shutil.copy(self._backup.path(path.name), staged.folder)
            self._check(door, staged)
            if door.upgrade:
                with staged.locked():  # The lock's file makes it a folder that the door has used.
                    door.upgrade(staged)
            names = {path.name for path in files}
            names |= {path.name for path in files_of(part, self._parts, staged.folder)}
            with target.locked():
                for name in sorted(names):
                    _put(staged.folder / name, part, target)
        self.lines.append(f"restored {', '.join(sorted(names))} from {self._backup.folder.name}")

    def _check(self, door: Door, staged: Home) -> None:
        try:
            for file in kit_files_of(door):
                file.read_sound(staged, file.name)
            for path in list(staged.folder.iterdir()):
                if sqlite.is_database(path) or sqlite.is_database(self._home.path(path.name)):
                    sqlite.read_whole(path)
        except (Damaged, SetupError):
            raise SetupError(
                f"its files in {self._backup.folder.name} are damaged, or of a version that it "
                "can't read. Try another date."
            ) from None

    @contextmanager
    def _noting_trouble(self, name: str) -> Iterator[None]:
        try:
            with backups.explaining(f"restore {name}"):
                yield
        except SetupError as error:
            self.troubles.append(f"{name} was not restored: {error}")
        except (Exception, SystemExit) as error:
            log_fault(self._home, error)
            self.troubles.append(f"{name} was not restored: it has a fault. See DOORS.LOG.")


def _list_is_sound(home: Home) -> bool:
    try:
        all_games(home)
    except SetupError:
        return False
    return home.path(LIST_FILE).exists()


def _put(path: Path, part: Game, target: Home) -> None:
    data = path.read_bytes()
    is_new = not target.path(path.name).exists()
    saved_file.replace(target, path.name, data)
    if is_new:
        shutil.copymode(path, target.path(path.name))
    # Or the next repair from its good copy would undo the restore.
    if path.name.upper() in part.saved or is_record_file(data):
        target.write(saved_file.copy_name(path.name), data, copy_of=path.name)
