"""One record file and one database, as three versions of a door would declare them.

Run as a program, it opens one as a later version, and dies at the Nth thing done to the disk.
"""

import itertools
import os
import sys
from datetime import date
from pathlib import Path
from typing import NamedTuple

from common import Clock, Database, Home, RecordFile, Upgrade

DAY = date(2031, 3, 14)


class First(NamedTuple):
    name: str
    points: int


class Second(NamedTuple):
    name: str
    points: int
    day: date


class Third(NamedTuple):
    name: str
    day: date
    tenths: int


STEPS = [
    Upgrade("name u16", lambda name, points: (name, points, DAY)),
    Upgrade("name u16 day", lambda name, points, day: (name, day, 10 * points)),
]
FILES = [
    RecordFile("GAME.DAT", b"TEST", First, "name u16"),
    RecordFile("GAME.DAT", b"TEST", Second, "name u16 day", upgrades=STEPS[:1]),
    RecordFile("GAME.DAT", b"TEST", Third, "name day u32", upgrades=STEPS),
]
SQL_STEPS = [
    "ALTER TABLE notes ADD likes DEFAULT 1",
    lambda connection: connection.execute("UPDATE notes SET likes = 10 * likes"),
]
DATABASES = [
    Database("GAME.DB", b"TEST", "CREATE TABLE notes (text)"),
    Database("GAME.DB", b"TEST", "CREATE TABLE notes (text, likes)", upgrades=SQL_STEPS[:1]),
    Database("GAME.DB", b"TEST", "CREATE TABLE notes (text, likes)", upgrades=SQL_STEPS),
]


def sql(database, home, statement):
    return database.transact(home, lambda connection: connection.execute(statement).fetchall())


def die_at(step):
    """Just before, or just after, each sync and each rename. Nothing is tidied up."""
    steps = itertools.count()

    def fatal(function):
        def call(*arguments):
            if next(steps) == step:
                os._exit(9)
            function(*arguments)
            if next(steps) == step:
                os._exit(9)

        return call

    os.fsync = fatal(os.fsync)
    os.replace = fatal(os.replace)


if __name__ == "__main__":
    folder, name, version, step = sys.argv[1:]
    home = Home(Path(folder), "game", Clock())
    die_at(int(step))
    if name == "GAME.DAT":
        FILES[int(version) - 1].read(home)
    else:
        sql(DATABASES[int(version) - 1], home, "SELECT 1")
