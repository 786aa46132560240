"""The file itself: making it, transactions, and what to do when it is foreign or damaged.

A connection lasts for one transaction, inside the game's lock. So no node has the file open while
another replaces it, and none holds anything while its caller thinks.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import TypeVar

from common import Home, SetupError
from empire.store.schema import APPLICATION_ID, SCHEMA, VERSION

T = TypeVar("T")

NAME = "EMPIRE.DB"
_STEM = "EMPIRE_D"
GOOD_COPY = f"{_STEM}.BAK"
_LARGEST = 1 << 30
_PATIENCE = 10  # seconds, for a program that uses the file without our lock
_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE, _APPLICATION_ID_AT = 100, slice(68, 72)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Damaged(Exception):
    """The file is ours, but not as it was written."""


def transact(home: Home, work: Callable[[sqlite3.Connection], T]) -> T:
    """Do all of `work` or none of it. On damage, it is done again on the last good copy."""
    with home.locked():
        if not home.path(NAME).exists():
            _create(home)
        try:
            return _attempt(home.path(NAME), work)
        except Damaged as damage:
            _restore(home, damage)
        try:
            return _attempt(home.path(NAME), work)
        except Damaged as damage:
            raise _beyond_repair(home, damage) from None


def snapshot(connection: sqlite3.Connection) -> bytes:
    """The whole database, if it is sound."""
    _check_pages(connection)
    return connection.serialize()


def is_copied(home: Home) -> bool:
    """Whether the good copy is up to date. SQLite counts every change in the file's header."""
    try:
        return _header(home.path(NAME)) == _header(home.path(GOOD_COPY))
    except SetupError:
        return False


def unused_name(home: Home, first: str) -> str:
    """EMPIRE_D.BAD, and after that EMPIRE_D.B01, EMPIRE_D.B02..."""
    names = (f"{_STEM}.{f'{first[0]}{number:02}' if number else first}" for number in count())
    return next(name for name in names if not home.path(name).exists())


def inspect(home: Home, read: Callable[[sqlite3.Connection], object]) -> list[str]:
    """Look without changing anything. Returns warnings, or raises what a call would."""
    path = home.path(NAME)
    if not path.exists():
        return []
    if _journal(path).exists():  # Even to read it, SQLite might have to write.
        return [f"{NAME} is being saved, or a save was cut short. The next call will tidy up."]
    try:
        with _opened(path) as connection:
            _check_pages(connection)
            read(connection)
    except Damaged as damage:
        _good_copy(home, damage)
        return [f"{NAME} is damaged ({damage}). The next call will restore its last good copy."]
    return []


def _attempt(path: Path, work: Callable[[sqlite3.Connection], T]) -> T:
    with _opened(path) as connection:  # Closing it undoes whatever was not committed.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("BEGIN IMMEDIATE")
        result = work(connection)
        connection.execute("COMMIT")
        return result


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    _check_header(path)
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)) as connection:
            connection.text_factory = bytes.decode
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise SetupError(f"{path} was written by a newer Porchlight. Upgrade this one.")
            yield connection
    except UnicodeDecodeError:  # from a row, or from SQLite's complaint about one
        raise Damaged("some of its text is garbled") from None
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # a fault of ours, which no restoring would cure
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE or str(error).startswith(("no such table", "no such column")):
            raise Damaged(str(error)) from None
        if code == sqlite3.SQLITE_BUSY:
            raise SetupError(f"another program has locked {path}. End that program.") from None
        raise _trouble(path, error) from None


def _header(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_HEADER_SIZE)
    except OSError as error:
        raise _trouble(path, error.strerror) from None


def _check_header(path: Path) -> None:
    """Before SQLite sees the file: it would take an empty one for a new database."""
    header = _header(path)
    if len(header) < _HEADER_SIZE and _MAGIC.startswith(header[: len(_MAGIC)]):
        raise Damaged("it is cut short" if header else "it is empty")
    if not any(header):
        raise Damaged("its header is overwritten")
    if int.from_bytes(header[_APPLICATION_ID_AT]) != APPLICATION_ID:
        raise SetupError(
            f"{path} is not a file of Porchlight's, and was left alone. "
            "Move it away, or name another folder with --data."
        )


def _check_pages(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise Damaged("it fails SQLite's check")


def _create(home: Home) -> None:
    """Whole or not at all. The old good copy goes too: deleting the file is a way to start over."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(SCHEMA)
        data = connection.serialize()
    home.write(GOOD_COPY, data)
    _install(home, data)


def _restore(home: Home, damage: Damaged) -> None:
    data = _good_copy(home, damage)
    kept = unused_name(home, "BAD")
    home.write(kept, home.read(NAME, _LARGEST) or b"", copy_of=NAME)
    _install(home, data)
    home.log_error(f"{NAME} was damaged ({damage}): kept as {kept}, and restored")


def _install(home: Home, data: bytes) -> None:
    journal = _journal(home.path(NAME))
    try:
        journal.unlink(missing_ok=True)  # SQLite would play the old file's back into the new one.
    except OSError as error:
        raise _trouble(journal, error.strerror) from None
    home.write(NAME, data)


def _good_copy(home: Home, damage: Damaged) -> bytes:
    try:
        with _opened(home.path(GOOD_COPY)) as connection:
            return snapshot(connection)
    except (Damaged, SetupError):
        raise _beyond_repair(home, damage) from None


def _journal(path: Path) -> Path:
    return Path(f"{path.resolve()}-journal")


def _beyond_repair(home: Home, damage: Damaged) -> SetupError:
    return SetupError(
        f"{home.path(NAME)} is damaged ({damage}), and there is no good copy. "
        "Restore it from a backup, or delete it to start it over."
    )


def _trouble(path: Path, cause: object) -> SetupError:
    return SetupError(
        f"can't use {path}: {cause}. The file is as it was; check the disk's free space, "
        "and that the door's user may write there."
    )
