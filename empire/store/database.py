"""The declaration of EMPIRE.DB. docs/empire.md explains each column."""

from contextlib import closing
from typing import TYPE_CHECKING

from common import Damaged, Database, Home

if TYPE_CHECKING:
    from sqlite3 import Connection

_VERSION_1 = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    number INTEGER UNIQUE,
    stage TEXT NOT NULL,
    position TEXT NOT NULL,
    since INTEGER NOT NULL,
    deadline INTEGER,
    computers TEXT,
    ranked INTEGER NOT NULL,
    ending TEXT
);
CREATE TABLE members (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    power TEXT NOT NULL,
    standing TEXT NOT NULL,
    replacement INTEGER NOT NULL,
    wants_computers INTEGER NOT NULL,
    ready INTEGER NOT NULL,
    votes_to_end INTEGER NOT NULL,
    visited INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    points INTEGER NOT NULL,
    mail_read INTEGER NOT NULL,
    PRIMARY KEY (game, seat),
    UNIQUE (player, game)
);
CREATE TABLE orders (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player TEXT NOT NULL,
    orders TEXT NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE TABLE reports (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    season TEXT NOT NULL,
    report TEXT NOT NULL,
    UNIQUE (game, season)
);
CREATE TABLE letters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    season TEXT NOT NULL,
    day TEXT NOT NULL,
    sender TEXT NOT NULL,
    recipient TEXT NOT NULL,
    from_player TEXT NOT NULL,
    to_player TEXT,
    text TEXT NOT NULL
);
CREATE INDEX letters_by_game ON letters (game, id);
CREATE TABLE scores (
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    points INTEGER NOT NULL
);
"""
# A new file is made by the same steps as bring an old one up to date, so the two can't differ.
_TO_VERSION_2 = """
ALTER TABLE games ADD COLUMN terms TEXT;
ALTER TABLE games ADD COLUMN draw TEXT;
ALTER TABLE games ADD COLUMN pause TEXT;
ALTER TABLE members ADD COLUMN wants_pause INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN seasons INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN missed_in_all INTEGER NOT NULL DEFAULT 0;
CREATE TABLE readers (
    letter INTEGER NOT NULL REFERENCES letters ON DELETE CASCADE,
    player TEXT NOT NULL,
    PRIMARY KEY (letter, player)
);
CREATE TABLE notes (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE TABLE attendance (
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    seasons INTEGER NOT NULL,
    missed INTEGER NOT NULL
);
"""


def _to_version_2(connection: "Connection") -> None:
    _check_is_version_1(connection)
    connection.executescript(_TO_VERSION_2)


def _check_is_version_1(connection: "Connection") -> None:
    """The kit knows only today's tables, so it would blame the upgrade for a column that damage
    has spoiled, and would not restore the good copy.
    """
    import sqlite3

    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(_VERSION_1)
        for (table,) in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            columns = "SELECT name FROM pragma_table_info(?)"
            if list(connection.execute(columns, [table])) != list(model.execute(columns, [table])):
                raise Damaged(f"its table of {table} is not that of version 1")


def _read_every_game(connection: "Connection", home: Home) -> None:
    from empire.store.transaction import Transaction  # Not before the title.

    Transaction(connection, home).games_as_stored()


DATABASE = Database(
    "EMPIRE.DB",
    b"EMPR",
    _VERSION_1 + _TO_VERSION_2,
    upgrades=[_to_version_2],
    check=_read_every_game,
)
