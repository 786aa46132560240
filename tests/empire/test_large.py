"""No holder keeps the lock for work that grows with the whole database.

The work is counted and not timed: the bytes that the process reads and writes while it holds it.
"""

import io
import sqlite3
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from common import run
from common.data import lock, sqlite
from doors.cli import main
from empire.cli import DOOR
from empire.rules import lobby
from empire.store import games
from empire.store.database import DATABASE
from empire.store.transaction import in_transaction

MEGABYTES = 12


@in_transaction
def fill(transaction):
    """With other people's games, and their mail."""
    for number in range(1, 121):
        game = transaction.add(lobby.begin(f"Caller {number}", range(number), transaction.now))
        for _ in range(50):
            row = game.id, "S1901M", "2031-03-14", "ITALY", "", "x", None, "x" * 2000
            transaction.run("INSERT INTO letters VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", *row)


def bytes_moved():
    counts = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    return int(counts["rchar"]) + int(counts["wchar"])


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_no_hold_of_the_lock_moves_the_whole_file(club, data, clock, monkeypatch):
    @contextmanager
    def counting(path, while_waiting, real=lock.locked):
        with real(path, while_waiting):
            before = bytes_moved()
            yield
            if path.name in ("EMPIRE.LCK", "DOORS.LCK"):
                moved.append(bytes_moved() - before)

    def doors(*words):
        assert main([*words, "--data", str(data)], clock=clock) == 0

    club.start()
    fill(club.home)
    assert (data / "EMPIRE.DB").stat().st_size > MEGABYTES * 10**6
    moved = []
    monkeypatch.setattr(lock, "locked", counting)
    monkeypatch.setattr("sys.stdin", io.StringIO("yes"))
    assert club.call("Fay", ["q"]).code == 0
    clock.shift(days=2)
    doors("maint")
    doors("players", "rename", "Fay", "Zoe")
    doors("players", "remove", "Zoe", "--yes")
    doors("restore", "2031-03-18")
    assert run(DOOR, ["--reset", "--data", str(data)], clock=clock) == 0
    assert games.listed(club.home, "") == []
    assert max(moved) < MEGABYTES * 10**6 / 10


def test_the_list_is_whole_though_it_is_read_in_parts(club):
    fill(club.home)
    assert [desk.game.number for desk in games.listed(club.home, "")] == [*range(1, 121)]


@pytest.mark.parametrize("saves", [3, 10**6])
def test_a_copy_is_whole_though_doors_save_between_its_steps(club, data, monkeypatch, saves):
    class Interrupted(sqlite3.Connection):
        def backup(self, target, *, progress, **options):
            def save_and_go_on(status, remaining, total):
                if remaining and len(saved) < saves:
                    statement = "INSERT INTO scores VALUES (?, '', 1)"
                    saved.append(
                        DATABASE.transact(
                            club.home, lambda sql: sql.execute(statement, [len(saved)])
                        )
                    )
                progress(status, remaining, total)

            super().backup(target, progress=save_and_go_on, **options)

    fill(club.home)
    saved = []
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Interrupted))
    with sqlite.copied(data / "EMPIRE.DB") as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert copy.execute("SELECT count(*) FROM scores").fetchall() == [(len(saved),)]
    assert len(saved) >= 3
