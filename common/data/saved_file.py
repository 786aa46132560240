"""What record files and databases share: damage, the last good copy, and upgrades.

Beside each saved file lies its last good copy. Whoever finds the file damaged keeps the bad one
and puts that copy in its place. Whoever finds it in an older version keeps that too, and replaces
it with the new one in a single rename. A file that is another program's, or newer than we know, is
left alone. Each kind of file has only to say which of these it is, in `read_sound`.
"""

from abc import ABC, abstractmethod
from pathlib import Path

from common.data import disk
from common.data.folder import disk_error
from common.data.home import Home, home_named
from common.errors import SetupError


class Damaged(Exception):
    """A file is ours, but not as it was written. The message says how, as in "it is empty"."""


class Incomplete(Damaged):
    """A file lacks what its door declares. If its good copy does too, the door is at fault."""


class SavedFile(ABC):
    """A file that holds play."""

    name: str  # of its file in the data folder
    version: int  # 1, and one more for each upgrade

    def __init__(self, name: str, upgrades: int) -> None:
        if not name or "/" in name or "\\" in name:
            raise ValueError(f"{name!r} must be the bare name of a file, such as 'GUESTS.DAT'")
        self.name = name
        self.version = 1 + upgrades

    @abstractmethod
    def read_sound(self, home: Home, name: str) -> bytes | None:
        """The bytes of a file of this kind, as they are. None if there is no such file.

        It changes nothing. Raises `Damaged`, or `SetupError` for a file that must be left alone, or
        whatever its upgrades would.
        """


def copy_name(name: str, suffix: str = "BAK") -> str:
    """TICK.HIG's last good copy is TICK_HIG.BAK."""
    return f"{name.replace('.', '_')[:8]}.{suffix}"


def write_good_copy(home: Home, name: str, data: bytes) -> None:
    try:
        home.write(copy_name(name), data, copy_of=name)
    except SetupError as error:  # The file itself is safe.
        home.log_error(str(error))


def copier_of(name: str, home: Home) -> Home:
    """Its lock guards the copying of one large file, and is taken before the game's."""
    return home_named(copier_name(name), home)


def copier_name(name: str) -> str:
    """EMPIRE.DB's is EMPIRE_~, which no door can be called."""
    return copy_name(name).partition(".")[0][:7] + "~"


def replace(home: Home, name: str, data: bytes) -> None:
    """Put other content in a file's place. The caller holds the lock."""
    _remove_journals(home.path(name))
    home.write(name, data)


def replace_large(home: Home, name: str, data: bytes) -> None:
    """As `replace`, with its good copy too. The game's lock is taken only for the rename."""
    copier = copier_of(name, home)
    path = home.path(name).resolve()
    with copier.locked():
        try:
            scratch_name = f"{copier_name(name)}.TMP".upper()
            with disk.written_beside(path, data, scratch_name, path) as scratch, home.locked():
                _remove_journals(path)
                disk.rename(scratch, path)
        except OSError as error:
            raise disk_error("save", path, error) from None
        copier.write(copy_name(name), data, copy_of=name)


def bring_back_if_deleted(file: SavedFile, home: Home) -> None:
    """For a file that says who is who. To lose it would hand each player's games to anyone."""
    if home.path(file.name).exists() or not home.path(copy_name(file.name)).exists():
        return
    with home.locked():
        if not home.path(file.name).exists():
            data = _good_copy(file, home, Damaged("it is missing"))
            home.write(file.name, data, copy_of=copy_name(file.name))
            home.log_error(
                f"{file.name} was missing, and is restored from {copy_name(file.name)}. "
                "To start it over, delete both."
            )


def check_size(path: Path, data: bytes, largest: int) -> None:
    """What is saved must not be more than will be read."""
    if len(data) > largest:
        raise SetupError(
            f"{path} would grow past {largest // 1024:,} KiB, and so is left as it was. "
            "Remove something from it."
        )


def _remove_journals(path: Path) -> None:
    """SQLite would play an old database's journals into the new one."""
    for journal in journals_of(path):
        try:
            journal.unlink(missing_ok=True)
        except OSError as error:
            raise disk_error("remove", journal, error) from None


def journals_of(path: Path) -> list[Path]:
    return [Path(f"{path.resolve()}-{kind}") for kind in ("journal", "wal", "shm")]


def repair(file: SavedFile, home: Home, damage: Damaged) -> None:
    """The caller holds the lock."""
    data = _good_copy(file, home, damage)
    kept = home.keep_copy(file.name, copy_name(file.name, "BAD"))
    replace(home, file.name, data)
    home.log_error(f"{file.name} was damaged ({damage}): kept as {kept}, and restored")


def finish_upgrade(file: SavedFile, home: Home, old_version: int, data: bytes) -> None:
    """Killed at any point, this leaves the old file or the new one. The caller holds the lock."""
    kept = home.keep_copy(file.name, copy_name(file.name, f"V{old_version}"), letter="V")
    replace(home, file.name, data)
    write_good_copy(home, file.name, data)
    home.log(f"{file.name} is now version {file.version}; version {old_version} is kept as {kept}")


def inspect(file: SavedFile, home: Home) -> list[str]:
    """Look without changing anything. Returns warnings, or raises what a call would."""
    if journals_of(home.path(file.name))[0].exists():  # Even to read it, SQLite might write.
        return [f"{file.name} is being saved, or a save was cut short. The next call will tidy up."]
    try:
        file.read_sound(home, file.name)
    except Damaged as damage:
        _good_copy(file, home, damage)
        return [
            f"{file.name} is damaged ({damage}). The next call will restore its last good copy."
        ]
    return []


def beyond_repair(path: Path, damage: Damaged) -> SetupError:
    if isinstance(damage, Incomplete):
        return SetupError(
            f"{path} was left alone, since {damage}. If the door's schema has changed, its author "
            "must add an upgrade. Otherwise restore the file from a backup."
        )
    return SetupError(
        f"{path} is damaged ({damage}), and there is no good copy. "
        "Restore it from a backup, or delete it to start it over."
    )


def too_new(path: Path) -> SetupError:
    return SetupError(
        f"{path} was written by a newer Porchlight, or a newer version of its door. "
        "Upgrade this one."
    )


def foreign(path: Path) -> SetupError:
    return SetupError(
        f"{path} is not a file of Porchlight's, and was left alone. "
        "Move it away, or name another folder with --data."
    )


def _good_copy(file: SavedFile, home: Home, damage: Damaged) -> bytes:
    try:
        data = file.read_sound(home, copy_name(file.name))
    except (Damaged, SetupError):
        data = None
    if data is None:
        raise beyond_repair(home.path(file.name), damage)
    return data
