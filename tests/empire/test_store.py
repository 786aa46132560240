"""EMPIRE.DB when things go wrong."""

import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest

from common import SetupError
from common.data.saved_file import inspect
from empire.cli import DOOR
from empire.commands import upkeep
from empire.store import games, letters
from empire.store.database import DATABASE
from empire.store.reset import delete_everything
from empire.store.transaction import Transaction, in_transaction
from tests.empire.helpers import reports_of
from tests.support.shared import ROOT


def alter(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "cut in the header": lambda path: path.write_bytes(path.read_bytes()[:50]),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "header zeroed": lambda path: overwrite(path, 0, bytes(512)),
    "magic garbled": lambda path: overwrite(path, 0, b"junk"),
    "pages garbled": lambda path: overwrite(path, 4096, b"\xee" * 20000),
    "table gone": lambda path: alter(path, "DROP TABLE members"),
    "row garbled": lambda path: alter(path, "UPDATE games SET position = '{\"season'"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_and_the_good_copy_restored(club, damage):
    club.start()
    game, path = club.game, club.folder / "EMPIRE.DB"
    DAMAGE[damage](path)
    bad, before = path.read_bytes(), contents(club.folder)
    assert "will restore" in inspect(DATABASE, club.home)[0]
    assert contents(club.folder) == before
    assert club.game == game
    assert (club.folder / "EMPIRE_D.BAD").read_bytes() == bad
    assert "was damaged" in (club.folder / "EMPIRE.LOG").read_text(encoding="utf-8")
    assert inspect(DATABASE, club.home) == []


def test_damage_never_replaces_the_good_copy(club):
    club.start()
    game = club.game
    DAMAGE["row garbled"](club.folder / "EMPIRE.DB")
    DATABASE.keep_good_copy(club.home)
    DAMAGE["empty"](club.folder / "EMPIRE.DB")
    assert club.game == game
    assert (club.folder / "EMPIRE_D.B01").exists()


def test_orders_are_in_the_good_copy_once_the_caller_has_left(club):
    club.start()
    club.call("Fay", ["s0\repar-bur\r\rqyq"])
    copied = (club.folder / "EMPIRE_D.BAK").stat()
    club.call("Una", ["q"])  # She changes nothing, so nothing is copied.
    assert (club.folder / "EMPIRE_D.BAK").stat().st_mtime_ns == copied.st_mtime_ns
    DAMAGE["empty"](club.folder / "EMPIRE.DB")
    assert len(games.visit(club.home, club.id, "Fay").orders) == 1


def test_a_reset_backs_up_a_sound_file_though_the_damage_is_outside_the_games(club):
    club.start()
    letters.send(club.home, club.id, "Fay", "", "Hello")
    DATABASE.keep_good_copy(club.home)
    path = club.folder / "EMPIRE.DB"
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'letters'"
        (page,) = connection.execute(query).fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    overwrite(path, (page - 1) * size, b"\xee" * size)
    with closing(sqlite3.connect(club.folder / delete_everything(club.home))) as backup:
        assert ("Hello",) in backup.execute("SELECT text FROM letters").fetchall()
    assert delete_everything(club.home) == "EMPIRE_D.O01"


def test_a_good_copy_that_cannot_be_read_is_replaced(club, monkeypatch):
    def open_unless_the_copy(path, *arguments, **options):
        if path.name == "EMPIRE_D.BAK":
            raise PermissionError(13, "Permission denied")
        return really_open(path, *arguments, **options)

    really_open = Path.open
    club.start()
    letters.send(club.home, club.id, "Fay", "", "Hello")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_unless_the_copy)
        DATABASE.keep_good_copy(club.home)
    assert b"Hello" in (club.folder / "EMPIRE_D.BAK").read_bytes()


def another_programs(path):
    path.unlink()
    alter(path, "CREATE TABLE recipes (name)")


def beyond_repair(path):
    path.write_bytes(b"")
    path.with_name("EMPIRE_D.BAK").unlink()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"the games of 1990"), "not a file of Porchlight's"),
        (another_programs, "not a file of Porchlight's"),
        (lambda path: alter(path, "PRAGMA user_version = 99"), "a newer Porchlight"),
        (beyond_repair, "no good copy"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_alone(club, spoil, cause):
    club.start()
    spoil(club.folder / "EMPIRE.DB")
    before = contents(club.folder)
    for use in (partial(inspect, DATABASE), DOOR.maintain, delete_everything):
        with pytest.raises(SetupError, match=cause):
            use(club.home)
    assert contents(club.folder) == before


def test_a_deleted_file_starts_over_and_its_games_never_come_back(club):
    club.start()
    (club.folder / "EMPIRE.DB").unlink()
    assert inspect(DATABASE, club.home) == []
    assert games.listed(club.home, "Ann") == []
    DAMAGE["empty"](club.folder / "EMPIRE.DB")
    assert games.listed(club.home, "Ann") == []


def test_a_full_disk_loses_nothing(club):
    @in_transaction
    def overfill(transaction):
        transaction.run("PRAGMA max_page_count = 1")  # SQLite then fails just as on a full disk.
        transaction.run("DELETE FROM members")
        transaction.run("INSERT INTO scores VALUES ('x', ?, 1)", "x" * 100_000)

    club.start()
    with pytest.raises(SetupError, match="disk is full"):
        overfill(club.home)
    assert len(club.game.members) == 7


def test_a_node_that_dies_while_judging_changes_nothing(club, monkeypatch):
    club.start()
    club.order("Fay", "A PAR - BUR")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Transaction, "_write_members", lambda *_: 1 / 0)  # the last write of all
        club.night()
    assert reports_of(club.home, club.id) == []
    upkeep.maintain(club.home, Random(1))
    assert len(reports_of(club.home, club.id)) == 1
    assert "BUR" in club.game.position.units


def test_a_node_that_looked_before_another_judged_does_nothing(club):
    club.start()
    seen = club.game
    club.night()
    club.clock.shift(days=2)  # Even the next season is due.
    assert games.advance(club.home, seen, {}, Random(1)) is None
    assert len(reports_of(club.home, club.id)) == 1


def test_a_caller_whose_game_is_reset_away_returns_to_the_lobby(club):
    club.start()
    letters.send(club.home, club.id, "Fay", "", "Hello")

    def reset_then_order(link):
        delete_everything(club.home)
        return "par-bur\r"

    assert "That game is no more" in club.call("Fay", ["s0\re", reset_then_order]).screens[-1]


def test_the_schema_is_the_one_in_the_manual(club):
    club.gather()
    manual = (ROOT / "docs" / "empire.md").read_text(encoding="utf-8")
    manual = manual.partition("### The database")[2]
    with closing(sqlite3.connect(club.folder / "EMPIRE.DB")) as connection:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for (table,) in connection.execute(query).fetchall():
            row = next(line for line in manual.splitlines() if line.startswith(f"| `{table}` |"))
            columns = [column[1] for column in connection.execute(f"PRAGMA table_info({table})")]
            assert [column for column in columns if f"`{column}`" not in row] == []


@pytest.mark.parametrize(
    "damage",
    ["letters SET sender = 'AUSTRI7'", "members SET points = 'x'", "members SET name = x'00'"],
)
def test_a_wrong_value_in_a_row_is_damage_too(club, damage):
    club.start()
    letters.send(club.home, club.id, "Ann", "", "Peace.")
    DATABASE.keep_good_copy(club.home)
    alter(club.folder / "EMPIRE.DB", f"UPDATE {damage}")
    assert "Austria to" in club.call("Fay", ["s0\rlr"]).screens[-1]
    assert (club.folder / "EMPIRE_D.BAD").exists()
