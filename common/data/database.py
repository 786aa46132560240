"""A door's SQLite database, for history and long text.

A connection lasts for one transaction, inside the game's lock. So no node has the file open while
another replaces it, and none holds anything while its caller thinks. Copies take longer as the file
grows, so they are made outside that lock, under one of their own. SQLite is imported only when
it is used, since a door declares its database before it has shown its title.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from common.data import saved_file
from common.data.home import Home
from common.data.saved_file import Damaged, Incomplete, SavedFile, copy_name
from common.errors import SetupError

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")


class Database(SavedFile):
    """An SQLite file, which is made, repaired, upgraded and backed up as a record file is.

    `magic` is four bytes that mark it as this door's, and `schema` the SQL that makes it today. To
    change the schema, add to the end of `upgrades` the SQL, or a function of a connection, that
    brings the last version to this one. `check` may read the rows and raise `Damaged`: SQLite has
    no checksums, and the good copy is refreshed only from a file that passes.
    """

    def __init__(
        self,
        name: str,
        magic: bytes,
        schema: str,
        *,
        upgrades: Sequence["str | Callable[[Connection], object]"] = (),
        check: "Callable[[Connection, Home], object] | None" = None,
    ) -> None:
        super().__init__(name, len(upgrades))
        if not isinstance(magic, bytes) or len(magic) != 4:
            raise ValueError(f"{name}'s magic must be four bytes, such as b'WALL', not {magic!r}.")
        if isinstance(upgrades, str):
            raise ValueError(f"{name}'s upgrades must be a list, with one for each older version.")
        self._magic = magic
        self._schema = schema
        self._upgrades = upgrades
        self._check = check

    def transact(self, home: Home, work: "Callable[[Connection], T]") -> T:
        """Do all of `work` or none of it, and return its result. It must not commit.

        If the file proves damaged, its last good copy is restored and `work` is run again.
        """
        with home.locked():
            if not home.path(self.name).exists():
                self._create(home)
            try:
                return self._attempt(home, work)
            except Damaged as damage:
                saved_file.repair(self, home, damage)
            try:
                return self._attempt(home, work)
            except Damaged as damage:
                raise saved_file.beyond_repair(home.path(self.name), damage) from None

    def keep_good_copy(self, home: Home) -> None:
        """Refresh the last good copy. The kit does so when a caller quits, and every night."""
        copier = saved_file.copier_of(self.name, home)
        if not home.path(self.name).exists() or self._is_copied(home):
            return
        from common.data.lock.holder import is_held

        copiers_lock = home.path(f"{saved_file.copier_name(self.name)}.LCK")
        if is_held(copiers_lock):  # Another node is doing it.
            return
        with copier.locked():
            if not self._is_copied(home):
                data = self._mended_snapshot(home)
                try:
                    copier.write(copy_name(self.name), data, copy_of=self.name)
                except SetupError as error:  # The file itself is safe.
                    home.log_error(str(error))

    def keep_copy(self, home: Home, name: str) -> str:
        """Copy it through SQLite, mended if it is damaged. Returns the name that the copy got.

        If WALL.OLD holds something else, WALL.O01 is used, and so on.
        """
        letter = name.rpartition(".")[2][:1]
        copier = saved_file.copier_of(self.name, home)
        with copier.locked():
            data = self._mended_snapshot(home)
            return copier.keep_copy(self.name, name, letter=letter, data=data)

    def read_sound(self, home: Home, name: str) -> bytes | None:
        from common.data import sqlite

        path = home.path(name)
        if not path.exists():
            with self._new():  # so that a slip in the schema shows before a caller meets it
                return None
        header = sqlite.header_of(path)
        with self._opened(path, sqlite.copied) as (connection, version):
            is_unchanged = sqlite.header_of(path) == header
            data = self._snapshot(connection, home)
        if version < self.version:
            self._upgraded(data, version)
        # SQLite gives a copy a count of changes of its own, but `_is_copied` needs the original's.
        return b"".join([header, memoryview(data)[len(header) :]]) if is_unchanged else data

    def _attempt(self, home: Home, work: "Callable[[Connection], T]") -> T:
        from common.data import sqlite

        with self._opened(home.path(self.name), sqlite.opened) as (connection, version):
            if version == self.version:
                connection.execute("PRAGMA foreign_keys = ON")
                # A commit is the journal's removal, and only EXTRA syncs the folder after that.
                connection.execute("PRAGMA synchronous = EXTRA")
                connection.execute("BEGIN IMMEDIATE")
                result = work(connection)
                connection.execute("COMMIT")
                return result
            old = self._snapshot(connection, home)
        saved_file.finish_upgrade(self, home, version, self._upgraded(old, version))
        return self._attempt(home, work)

    @contextmanager
    def _opened(
        self, path: Path, opener: "Callable[[Path], AbstractContextManager[Connection]]"
    ) -> Iterator[tuple["Connection", int]]:
        """Yields the file's version too."""
        from common.data import sqlite

        sqlite.check_header(path, self._magic)
        with opener(path) as connection:
            try:
                version = sqlite.version_of(connection)
                if version > self.version:
                    raise saved_file.too_new(path)
                if version < 1:
                    raise Damaged("its header is overwritten")
                yield connection, version
            except connection.OperationalError as error:
                # A slip in the door's own SQL must not pass for damage, and roll its file back.
                if str(error).startswith("no such") or "has no column" in str(error):
                    self._check_columns(connection)
                raise

    def _check_columns(self, connection: "Connection") -> None:
        if lacking := self._columns_lacking(connection):
            raise Incomplete(f"it lacks {lacking}")

    def _columns_lacking(self, connection: "Connection") -> str:
        from common.data.sqlite import columns_of

        with self._new() as new:
            lacking = columns_of(new) - columns_of(connection)
        return ", ".join(".".join(column) for column in sorted(lacking)[:3])

    def _snapshot(self, connection: "Connection", home: Home) -> bytes:
        from common.data import sqlite

        data = sqlite.snapshot(connection)
        if sqlite.version_of(connection) == self.version:
            self._check_columns(connection)
            if self._check:
                self._check(connection, home)
        return data

    def _mended_snapshot(self, home: Home) -> bytes:
        """Only a file that is damaged, and so of no use to anyone, is read whole under the lock."""
        self.transact(home, lambda connection: None)
        with suppress(Damaged):
            if data := self.read_sound(home, self.name):
                return data
        return self.transact(home, lambda connection: self._snapshot(connection, home))

    def _is_copied(self, home: Home) -> bool:
        """SQLite counts every change in the file's header."""
        from common.data.sqlite import header_of

        try:
            return header_of(home.path(self.name)) == header_of(home.path(copy_name(self.name)))
        except SetupError:  # A copy that is missing or can't be read is made afresh.
            return False

    @contextmanager
    def _new(self) -> Iterator["Connection"]:
        from common.data import sqlite

        with sqlite.in_memory() as connection:
            connection.executescript(self._schema)
            application_id = int.from_bytes(self._magic, signed=True)
            connection.execute(f"PRAGMA application_id = {application_id}")
            connection.execute(f"PRAGMA user_version = {self.version}")
            yield connection

    def _create(self, home: Home) -> None:
        """The old good copy goes first, since deleting the file is a way to start over."""
        with self._new() as connection:
            data = connection.serialize()
        home.write(copy_name(self.name), data)
        saved_file.replace(home, self.name, data)

    def _upgraded(self, old: bytes, version: int) -> bytes:
        """In memory, so that a step which fails has changed nothing."""
        from common.data import sqlite

        with sqlite.loaded(old) as connection:
            for step in self._upgrades[version - 1 :]:
                if isinstance(step, str):
                    connection.executescript(step)
                else:
                    step(connection)
            if lacking := self._columns_lacking(connection):
                raise ValueError(f"{self.name}'s schema has {lacking}, but its upgrades don't.")
            connection.execute(f"PRAGMA user_version = {self.version}")
            return connection.serialize()
