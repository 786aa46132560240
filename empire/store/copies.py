"""The file as a whole: its health, its last good copy, and the reset."""

from common import Home, SetupError
from empire.store import database
from empire.store.database import GOOD_COPY, NAME, snapshot, unused_name
from empire.store.tables import Tables, transaction


def inspect(home: Home) -> list[str]:
    return database.inspect(home, lambda connection: Tables(connection, home).games_as_stored())


def keep_good_copy(home: Home) -> None:
    with home.locked():
        if database.is_copied(home):
            return
        data = _sound_snapshot(home)
        try:
            home.write(GOOD_COPY, data, copy_of=NAME)
        except SetupError as error:  # The games themselves are safe.
            home.log_error(str(error))


def reset(home: Home) -> str:
    """Returns the name of the backup."""
    with home.locked():
        name = unused_name(home, "OLD")
        home.write(name, _sound_snapshot(home), copy_of=NAME)
        _empty(home)
        keep_good_copy(home)
    return name


@transaction
def _sound_snapshot(tables: Tables) -> bytes:
    tables.games_as_stored()  # SQLite's own check doesn't look inside a row.
    return snapshot(tables.connection)


@transaction
def _empty(tables: Tables) -> None:
    tables.run("DELETE FROM games")
    tables.run("DELETE FROM scores")
