"""Data that changes shape from one version of a door to the next."""

import itertools
import shutil
import sqlite3
import subprocess
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from common import Database, Door, Home, MixedRecordFile, RecordFile, SetupError, Upgrade
from common.data.saved_file import inspect
from common.door.take_call import make_files_ready
from common.testing import dial
from tests.common.changing import DATABASES, DAY, FILES, STEPS, First, Second, Third, sql
from tests.support.shared import command, environment

UPGRADED = [Third("René", DAY, 70), Third("Al", DAY, 655_350)]


@pytest.fixture
def home(data, clock):
    home = Home(data, "game", clock)
    with FILES[0].change(home) as rows:
        rows += [First("René", 7), First("Al", 65_535)]
    sql(DATABASES[0], home, "INSERT INTO notes VALUES ('hello')")
    return home


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".LOG"}


@pytest.mark.slow
@pytest.mark.parametrize("versions", [[3], [2, 3]], ids=["at once", "in turn"])
@pytest.mark.parametrize("name", ["GAME.DAT", "GAME.DB"])
def test_through_two_versions_killed_at_each_step(home, data, tmp_path, clock, name, versions):
    for version in versions:
        old = (data / name).read_bytes()
        for step in itertools.count():
            folder = shutil.copytree(data, tmp_path / f"{version}-{step}")
            words = command("tests.common.changing", folder, name, version, step)
            code = subprocess.run(words, env=environment(), stdin=subprocess.DEVNULL).returncode
            if code == 0:
                break
            assert code == 9
            survivor = Home(folder, "game", clock)
            assert FILES[2].read(survivor) == UPGRADED
            assert sql(DATABASES[2], survivor, "SELECT * FROM notes") == [("hello", 10)]
            assert old in [path.read_bytes() for path in folder.glob("GAME_D*.V*")]
            assert not list(folder.glob("*.BAD"))
        assert step >= 12  # a sync and a rename, for each of the old file, the new and its copy
        shutil.copytree(folder, data, dirs_exist_ok=True)
    assert FILES[2].read(home) == UPGRADED


def test_the_old_file_is_kept_and_the_old_door_then_leaves_the_new_one_alone(home, data):
    old = (data / "GAME.DAT").read_bytes()
    assert inspect(FILES[2], home) == []
    assert (data / "GAME.DAT").read_bytes() == old
    assert FILES[2].read(home) == UPGRADED
    assert (data / "GAME_DAT.V1").read_bytes() == old
    assert (data / "GAME.DAT").read_bytes()[:6] == b"TEST\x03\x00"
    assert "is now version 3; version 1 is kept as GAME_DAT.V1" in (data / "GAME.LOG").read_text()
    with pytest.raises(SetupError, match="newer"):
        FILES[1].read(home)


def test_a_damaged_file_is_mended_from_a_copy_of_an_older_version(home, data):
    good = (data / "GAME.DAT").read_bytes()
    for bad in (good[:-1], good[:4] + b"\x02" + good[5:], good[:4] + b"\x09" + good[5:]):
        (data / "GAME_DAT.BAK").write_bytes(good)
        (data / "GAME.DAT").write_bytes(bad)
        assert FILES[2].read(home) == UPGRADED


@pytest.mark.parametrize(
    "convert", [lambda name, points: 1 / 0, lambda name, points: (name, -1, DAY), lambda: None]
)
def test_an_upgrade_that_fails_changes_nothing(home, data, convert):
    before = contents(data)
    steps = [Upgrade("name u16", convert)]
    with pytest.raises(Exception, match="still version 1"):
        RecordFile("GAME.DAT", b"TEST", Second, "name u16 day", upgrades=steps).read(home)
    assert contents(data) == before


def test_a_field_added_with_no_upgrade_is_not_called_damage(home, data):
    before = contents(data)
    with pytest.raises(SetupError, match=r"258 bytes, but its door declares 262.*add an Upgrade"):
        RecordFile("GAME.DAT", b"TEST", Second, "name u16 day").read(home)
    assert contents(data) == before


def test_mixed_records_are_upgraded_by_type(data, clock):
    class Tally(NamedTuple):
        calls: int

    home = Home(data, "game", clock)
    with MixedRecordFile("M.DAT", b"MIXD", {Tally: "u8", First: "name u16"}).change(home) as rows:
        rows += [First("Al", 5), Tally(3)]
    step = Upgrade(["u8", "name u16"], lambda kind, *row: (kind, *row, DAY) if kind else (0, *row))
    new = MixedRecordFile("M.DAT", b"MIXD", {Tally: "u32", Second: "name u16 day"}, upgrades=[step])
    assert [(type(row), row) for row in new.read(home)] == [(Second, ("Al", 5, DAY)), (Tally, (3,))]


@dataclass
class NoTuple:
    name: str


@pytest.mark.parametrize(
    ("declare", "mistake"),
    [
        (lambda: RecordFile("A.DAT", b"TEST", First, "name int"), "'int' is not a kind.*u32"),
        (lambda: RecordFile("A.DAT", b"TEST", First, "name"), r"2 fields \(name, points\).* has 1"),
        (lambda: RecordFile("A.DAT", b"TEST", First, "name u8 day"), "2 fields.* has 3"),
        (lambda: RecordFile("A.DAT", b"TEST", First, "u16 name"), "First.name is declared as str"),
        (lambda: RecordFile("A.DAT", b"TEST", First, ["name", "u8"]), "a layout is a string"),
        (lambda: RecordFile("A.DAT", "TEST", First, "name u8"), "magic must be four bytes"),
        (lambda: RecordFile("A.DAT", b"TEST", NoTuple, "name"), "must be a NamedTuple"),
        (lambda: RecordFile("x/A.DAT", b"TEST", First, "name u8"), "bare name"),
        (lambda: RecordFile("A.DAT", b"TEST", First, "name u8", upgrades=[len]), "be an Upgrade"),
        (lambda: MixedRecordFile("A.DAT", b"TEST", {First: "name"}), "First has 2 fields"),
        (lambda: MixedRecordFile("A.DAT", b"TEST", {First: "name u8"}, upgrades=STEPS), "a list"),
        (lambda: Database("A.DAT", b"TOO LONG", ""), "four bytes"),
        (lambda: Database("A.DAT", b"TEST", "", upgrades="ALTER"), "must be a list"),
    ],
)
def test_a_wrong_declaration_fails_at_once(declare, mistake):
    with pytest.raises(ValueError, match=rf"A\.DAT.*{mistake}"):
        declare()


def test_a_magic_of_another_length_works_as_it_was_released(data, clock):
    home = Home(data, "game", clock)
    for magic in (b"AB", b"GUESTS"):
        file = RecordFile(f"{len(magic)}.DAT", magic, First, "name u8")
        with file.change(home) as rows:
            rows.append(First("Al", 1))
        assert file.read(home) == [("Al", 1)]


def test_a_value_that_does_not_fit_is_named_and_nothing_is_saved(home):
    with pytest.raises(ValueError, match=r"points=70000.*name u16"), FILES[0].change(home) as rows:
        rows[0] = First("René", 70_000)
    assert FILES[0].read(home)[0].points == 7


@pytest.mark.parametrize(
    ("database", "statement", "complaint"),
    [
        (DATABASES[0], "SELECT txet FROM notes", "no such column: txet"),
        (DATABASES[0], "SELEC", "syntax error"),
        (Database("GAME.DB", b"TEST", "CREATE TABLE notes (text, likes)"),
         "SELECT likes FROM notes", "left alone, since it lacks notes.likes.* add an upgrade"),
        (Database("GAME.DB", b"TEST", "CREATE TABLE notes (text, likes)", upgrades=["SELECT 1"]),
         "SELECT 1", "has notes.likes, but its upgrades don't"),
        (Database("GAME.DB", b"TEST", "", upgrades=["DELETE FROM notes; OOPS"]),
         "SELECT 1", "OOPS"),
    ],
)  # fmt: skip
def test_an_authors_slip_never_rolls_a_database_back(home, data, database, statement, complaint):
    before = contents(data)
    with pytest.raises(Exception, match=complaint):
        sql(database, home, statement)
    assert contents(data) == before
    assert sql(DATABASES[0], home, "SELECT * FROM notes") == [("hello",)]


def test_a_database_is_mended_from_a_copy_of_an_older_version(home, data):
    DATABASES[0].keep_good_copy(home)
    (data / "GAME.DB").write_bytes(b"")
    assert sql(DATABASES[2], home, "SELECT * FROM notes") == [("hello", 10)]
    with pytest.raises(SetupError, match="newer"):
        sql(DATABASES[0], home, "SELECT 1")


@pytest.mark.parametrize(
    "file",
    [
        RecordFile(
            "GAME.DAT", b"TEST", Second, "name u16 day", upgrades=[Upgrade("name u16", len)]
        ),
        Database("GAME.DB", b"TEST", "CREATE TABLE notes (text)", upgrades=["ALTER TABLE nots"]),
        Database("NEW.DB", b"TEST", "CREATE TABEL notes (text)"),
    ],
    ids=lambda file: file.name,
)
def test_a_check_tries_the_upgrades_and_the_schema(home, data, file):
    before = contents(data)
    with pytest.raises((TypeError, sqlite3.OperationalError)):
        inspect(file, home)
    assert contents(data) == before


def test_a_database_is_upgraded_before_the_game_and_before_any_record_file(home, data):
    broken = Database("GAME.DB", b"TEST", "", upgrades=["OOPS"])
    door = Door("game", "Game", lambda call, home: None, records=[FILES[2]], databases=[broken])
    with pytest.raises(sqlite3.OperationalError):
        dial(door, data, [])
    assert FILES[0].read(home)[0] == ("René", 7)


@pytest.mark.parametrize(("declared", "opened"), [(1, False), (2, True)])
def test_only_a_database_that_needs_an_upgrade_is_opened_before_the_game(
    home, data, monkeypatch, declared, opened
):
    def connect(*arguments, real=sqlite3.connect, **options):
        connections.append(arguments)
        return real(*arguments, **options)

    sql(DATABASES[1], home, "SELECT 1")
    connections = []
    monkeypatch.setattr(sqlite3, "connect", connect)
    make_files_ready(Door("game", "Game", print, databases=[DATABASES[declared]]), home)
    assert bool(connections) is opened
