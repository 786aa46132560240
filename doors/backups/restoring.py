"""Bringing a backup back, part by part. The caller holds the tools' lock."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from common import Damaged, Door, Home, SetupError, is_record_file
from common.data import saved_file, sqlite
from common.data.backups import check_copyable, explaining
from common.data.home import home_named
from common.data.players.roster import ROSTER
from common.door.declaration import kit_files_of
from common.door.failures import explain
from common.door.homes import home_beside, home_in
from doors.backups.making import back_up
from doors.backups.ownership import KIT, files_of, owner_of
from doors.games import LIST_FILE, Game, all_games, loadable
from doors.menu import MENU


class Restore:
    """One backup coming back. Files that it lacks are left as they are."""

    def __init__(self, home: Home, backup: Path, parts: Sequence[Game]) -> None:
        self._home = home
        self._backup = home_in(backup, MENU, home.clock)
        self._parts = parts
        self.lines: list[str] = []
        self.troubles: list[str] = []
        self._strays: list[Path] = []  # that a game's patterns caught, but that are not its own
        self.restored: list[Game] = []

    def run(self, only: Game | None) -> str:
        """Returns the backup that undoes it."""
        held = sorted(path for path in self._backup.folder.iterdir() if path.is_file())
        also = [path.name for path in held]
        undo, troubles = back_up(self._home, self._parts, also=also)
        if troubles:  # A restore that could not be undone might lose the only good copy.
            raise SetupError(f"nothing was restored: {troubles[0]}")
        for part in [only] if only else self._parts:
            self._part(part)
        if only:
            self.lines += [
                f"left {path.name} alone, since it doesn't read as {only.name}'s"
                for path in self._strays
            ]
        else:
            self._the_rest([path for path in held if not owner_of(path.name, self._parts)])
        return undo

    def refresh_bulletins(self) -> None:
        """The backup of a jump holds none."""
        for door in loadable(self.restored):
            with self._noting_trouble(f"{door.name}'s bulletin"):
                if door.players:
                    door.players(home_beside(self._home, door)).refresh()

    def _part(self, part: Game) -> None:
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
            self._strays += [path for path in files if path not in own]
            if own:
                self._bring_back(own, part, door)
                self.restored.append(part)

    def _the_rest(self, unowned: Sequence[Path]) -> None:
        """Files of no game on the list: perhaps of a door that is run by its own command."""
        for path in [*self._strays, *unowned]:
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
        target = home_named(part.lock_name, self._home)
        with tempfile.TemporaryDirectory(prefix="porchlight-") as scratch:
            staged = home_in(Path(scratch), door, self._home.clock)
            for path in files:
                if not sqlite.is_database(path):
                    check_copyable(path)
                shutil.copy(self._backup.path(path.name), staged.folder)
            self._check(door, staged)
            if door.upgrade:
                with staged.locked():  # The lock's file makes it a folder that the door has used.
                    door.upgrade(staged)
            names = {path.name for path in files}
            names |= {path.name for path in files_of(part, self._parts, staged.folder)}
            # Saved files last: without its MCRACE.DTE, a restored MCRACE.DAT would start over.
            in_order = sorted(names, key=lambda name: (name.upper() in part.saved, name))
            paths = [staged.folder / name for name in in_order]
            databases = [path for path in paths if sqlite.is_database(path)]
            with target.locked():
                for path in paths:
                    if path not in databases:
                        _put(path, part, target)
            for path in databases:
                _put(path, part, target)
        self.lines.append(f"restored {', '.join(sorted(names))} from {self._backup.folder.name}")

    def _check(self, door: Door, staged: Home) -> None:
        try:
            for file in kit_files_of(door):
                file.read_sound(staged, file.name)
            ROSTER.read_sound(staged, ROSTER.name)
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
            with explaining(f"restore {name}"):
                yield
        except (Exception, SystemExit) as error:
            self.troubles.append(f"{name} was not restored: {explain(error, self._home)}")


def _list_is_sound(home: Home) -> bool:
    try:
        all_games(home)
    except SetupError:
        return False
    return home.path(LIST_FILE).exists()


def _put(path: Path, part: Game, target: Home) -> None:
    """With its good copy, or the next repair would undo the restore."""
    data = path.read_bytes()
    good_copy = saved_file.copy_name(path.name)
    has_copy = path.name.upper() in part.saved or is_record_file(data) or sqlite.is_database(path)
    is_new = not target.path(path.name).exists()
    if sqlite.is_database(path):
        saved_file.replace_large(target, path.name, data)
    else:
        saved_file.replace(target, path.name, data)
        if has_copy:
            target.write(good_copy, data, copy_of=path.name)
    if is_new:
        for name in [path.name, good_copy] if has_copy else [path.name]:
            shutil.copymode(path, target.path(name))
