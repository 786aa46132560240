"""SQLite's files: opening one, telling damage from other trouble, and taking a whole copy."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from common.data.folder import disk_error
from common.data.machine import require_sqlite
from common.data.saved_file import Damaged, foreign
from common.errors import SetupError

# The sysop's tools import this whatever the games use, so a lack waits until a database is opened.
with suppress(ImportError):
    import sqlite3

_PATIENCE = 10  # seconds, for a program that uses the file without our lock
_MAGIC = b"SQLite format 3\0"
_GARBLED = "some of its text is garbled"
_HEADER_SIZE = 100
_APPLICATION_ID_AT = slice(68, 72)
_PAGES_A_STEP = 256  # a megabyte
_MOST_RESTARTS = 20


class _NeverStill(Exception):
    """Saves keep making a copy start again."""


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Closing it undoes whatever was not committed."""
    require_sqlite()
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)) as connection:
            connection.text_factory = bytes.decode
            yield connection
    except UnicodeDecodeError:  # from a row, or from SQLite's complaint about one
        raise Damaged(_GARBLED) from None
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # a fault of the door's, which no restoring would cure
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        is_damage = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        if is_damage or str(error) == "unsupported file format":
            raise Damaged(str(error)) from None
        if code == sqlite3.SQLITE_ERROR:  # most likely a mistake in a statement
            raise
        if code == sqlite3.SQLITE_BUSY:
            raise _locked_by_another(path) from None
        raise SetupError(
            f"can't use {path}: {error}. The file is as it was; check the disk's free space, "
            "and that the door's user may write there."
        ) from None


def in_memory() -> closing[sqlite3.Connection]:
    require_sqlite()
    return closing(sqlite3.connect(":memory:", isolation_level=None))


@contextmanager
def loaded(data: bytes) -> Iterator[sqlite3.Connection]:
    """A database in memory, made from a file's bytes."""
    try:
        with in_memory() as connection:
            connection.text_factory = bytes.decode
            connection.deserialize(data)
            yield connection
    except UnicodeDecodeError:
        raise Damaged(_GARBLED) from None


def header_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_HEADER_SIZE)
    except OSError as error:
        raise disk_error("read", path, error) from None


def is_database(path: Path) -> bool:
    return path.is_file() and header_of(path).startswith(_MAGIC)


def check_header(path: Path, magic: bytes) -> None:
    """Before SQLite sees the file: it would take an empty one for a new database."""
    header = header_of(path)
    if len(header) < _HEADER_SIZE and _MAGIC.startswith(header[: len(_MAGIC)]):
        raise Damaged("it is cut short" if header else "it is empty")
    if not any(header):
        raise Damaged("its header is overwritten")
    if header[_APPLICATION_ID_AT] != magic:
        raise foreign(path)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def columns_of(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    """Each table's name, with each of its columns'."""
    statement = (
        "SELECT tables.name, columns.name FROM sqlite_master AS tables, "
        "pragma_table_info(tables.name) AS columns "
        "WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite^_%' ESCAPE '^'"
    )
    return set(connection.execute(statement))


def snapshot(connection: sqlite3.Connection) -> bytes:
    """The whole database, if its pages are sound."""
    try:
        verdict = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        raise Damaged(str(error)) from None
    if verdict != ("ok",):
        raise Damaged("it fails SQLite's check")
    return connection.serialize()


@contextmanager
def copied(path: Path) -> Iterator[sqlite3.Connection]:
    """A copy in memory, to be checked at leisure. It needs no lock of ours.

    SQLite copies a few pages at a time, lets doors save in between, and starts again if one does.
    Only a database that is never still for as long as the copy takes is copied in one step.
    """
    restarts = 0
    pages_left = sys.maxsize

    def count_restarts(status: int, remaining: int, total: int) -> None:
        nonlocal restarts, pages_left
        if status == sqlite3.SQLITE_BUSY:  # Python would try again for ever.
            raise _locked_by_another(path)
        if remaining >= pages_left:
            restarts += 1
        pages_left = remaining
        if restarts > _MOST_RESTARTS:
            raise _NeverStill

    with opened(path) as source, in_memory() as copy:
        copy.text_factory = bytes.decode
        # A database in memory takes no other size of page than its own.
        [(page_size,)] = source.execute("PRAGMA page_size")
        copy.execute(f"PRAGMA page_size = {page_size}")
        try:
            source.backup(copy, pages=_PAGES_A_STEP, progress=count_restarts)
        except _NeverStill:
            restarts = 0
            source.backup(copy, progress=count_restarts)
        source.close()
        yield copy


def read_whole(path: Path) -> bytes:
    """Any program's database, through SQLite, which alone knows when the file is whole."""
    if not is_database(path):
        raise Damaged("it is not a database")
    with copied(path) as copy:
        return snapshot(copy)


def _locked_by_another(path: Path) -> SetupError:
    return SetupError(f"another program has locked {path}. End that program.")
