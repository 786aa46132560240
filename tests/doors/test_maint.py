import errno
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from common import Clock
from common.data import disk
from common.testing import dial, home_for
from doors.host import accounts
from doors.menu import MENU
from empire.cli import DOOR as EMPIRE
from tests.mcrace.support import driver_named, seat
from tests.support.games import GAMES
from tests.support.shared import command, environment
from tick import store
from tick.cli import DOOR as TICK


@pytest.fixture
def played(data, clock):
    (data / "DOORS.CFG").write_text("time_zone = UTC\nbackups_kept = 3")
    (data / "SPELLING.DAT").write_text("Which is right?\ncat\nkat\n\n\n")
    (data / "BBS.EXE").write_text("not ours")
    store.record_win(home_for(TICK, data, clock), "Al", 1500)
    seat(data, clock, cash=9000, tread=0, races=1)
    dial(EMPIRE, data, [" ", "b", "y"], clock=clock)


def backups(data):
    return sorted(os.listdir(data / "BACKUPS"))


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


def test_it_does_each_games_job_and_twice_is_harmless(played, doors, data, clock, capsys):
    assert doors("maint") == 0
    assert "Night Owl: tires" in capsys.readouterr().out
    assert (data / "TICKTOP.ASC").exists()
    kept = set(os.listdir(data / "BACKUPS" / "2031-03-14"))
    assert {
        "DOORS.CFG",
        "TICK.HIG",
        "MCRACE.DAT",
        "MCRACE.DTE",
        "SPELLING.DAT",
        "EMPIRE.DB",
    } <= kept
    assert not [name for name in kept if name.endswith((".EXE", ".LCK", ".LOG", ".BAK"))]
    before = {path: path.read_bytes() for path in data.rglob("*.DAT")}
    assert doors("maint") == 0
    assert {path: path.read_bytes() for path in data.rglob("*.DAT")} == before
    assert backups(data) == ["2031-03-14"]


def test_a_bundles_programs_beside_the_data_are_not_backed_up(played, doors, data):
    programs = {"doors", *(game.name for game in GAMES)}
    for name in programs:
        (data / name).write_bytes(b"\x7fELF")
    assert doors("maint") == 0
    assert not programs & set(os.listdir(data / "BACKUPS" / "2031-03-14"))


def test_old_backups_are_pruned_and_the_month_ends(played, doors, data, clock):
    (data / "BACKUPS" / "mine").mkdir(parents=True)
    for _ in range(11):
        assert doors("maint") == 0
        clock.shift(days=2)
    assert backups(data) == ["2031-03-30", "2031-04-01", "2031-04-03", "mine"]
    assert "Night Owl" in (data / "MCRACE.HSC").read_text()


def test_one_games_failure_stops_neither_the_others_nor_the_backup(
    played, doors, data, clock, capsys
):
    (data / "TICK.HIG").write_bytes(b"someone else's file")
    for _ in range(4):
        assert doors("maint") == 2
        clock.shift(days=1)
    assert "TICK.HIG is not a file of Porchlight's" in capsys.readouterr().err
    assert driver_named(data, clock).tread == 3
    assert len(backups(data)) == 4  # None is pruned while something is wrong.


def test_in_the_wrong_folder_it_makes_nothing(doors, data, capsys):
    assert doors("maint") == doors("restore") == 2
    assert str(data) in capsys.readouterr().err
    assert os.listdir(data) == []


@pytest.mark.parametrize("disaster", [None, b"", b"junk" * 999])
def test_restoring_after_a_disaster(played, doors, data, clock, disaster):
    doors("maint")
    games = dump(data / "EMPIRE.DB")
    for path in filter(os.path.isfile, data.iterdir()):
        path.unlink() if disaster is None else path.write_bytes(disaster)
    assert doors("restore", "2031-03-14") == 0
    assert store.scores(home_for(TICK, data, clock))[0].dollars == 1500
    assert driver_named(data, clock).cash == 7800
    assert dump(data / "EMPIRE.DB") == games
    assert any("Night Owl" in line for line in games)


def test_one_game_can_be_restored_and_that_can_be_undone(played, doors, data, clock, capsys):
    doors("maint")
    store.record_win(home := home_for(TICK, data, clock), "Bo", 1950)
    seat(data, clock, cash=1)
    assert doors("restore", "2031-03-14", "--only", "tick") == 0
    assert (len(store.scores(home)), driver_named(data, clock).cash) == (1, 1)
    assert doors("restore", capsys.readouterr().out.split()[-1]) == 0
    assert len(store.scores(home)) == 2
    assert doors("restore", "../..") == 2


@pytest.mark.parametrize("name", ["EMPIRE.DB", "TICK.HIG"])
def test_a_bad_file_in_a_backup_never_replaces_a_good_one(played, doors, data, clock, capsys, name):
    doors("maint")
    good = (data / name).read_bytes()
    (data / "BACKUPS" / "2031-03-14" / name).write_bytes(good[:20])
    seat(data, clock, cash=1)
    assert doors("restore", "2031-03-14") == 2
    assert "Try another date" in capsys.readouterr().err
    assert (data / name).read_bytes() == good
    assert driver_named(data, clock).cash == 7800


def test_a_later_repair_does_not_undo_a_restore(played, doors, data, clock):
    doors("maint")
    games = dump(data / "EMPIRE.DB")
    store.record_win(home := home_for(TICK, data, clock), "Bo", 1950)
    dial(EMPIRE, data, [" ", "b", "y"], clock=clock)
    assert dump(data / "EMPIRE.DB") != games
    doors("restore", "2031-03-14")
    for name in ("TICK.HIG", "EMPIRE.DB"):
        (data / name).write_bytes(b"")
    assert doors("maint") == 0
    assert (len(store.scores(home)), dump(data / "EMPIRE.DB")) == (1, games)


def test_restores_do_not_push_the_nightly_backups_out(played, doors, data, clock):
    doors("maint")
    for _ in range(4):
        doors("restore", "2031-03-14")
    clock.shift(days=1)
    doors("maint")
    assert backups(data)[0] == "2031-03-14"


def test_a_stuck_game_does_not_cost_the_others_their_backup(
    played, doors, data, clock, monkeypatch
):
    monkeypatch.setattr("common.data.lock.waiting.STUCK_AFTER", 0.5)
    with home_for(TICK, data, clock).locked():
        assert doors("maint") == 2
    kept = os.listdir(data / "BACKUPS" / "2031-03-14-1")
    assert "EMPIRE.DB" in kept
    assert "TICK.HIG" not in kept
    assert doors("maint") == 0
    assert (data / "BACKUPS" / "2031-03-14" / "TICK.HIG").exists()


def test_a_hosts_accounts_are_backed_up_before_anyone_has_played(doors, data, clock):
    accounts.set_password(home_for(MENU, data, clock), "Al", "hoot hoot", new=True)
    assert doors("maint") == 0
    assert [path.name for path in data.glob("BACKUPS/*/*")] == ["DOORS.USR"]


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="needs root")
def test_root_leaves_everything_to_the_folders_owner(played, doors, data):
    shutil.chown(data, 4321)
    doors("maint")
    (data / "EMPIRE.DB").unlink()
    doors("restore", "2031-03-14")
    made = (data / "EMPIRE.DB", *data.glob("BACKUPS/**/*"))
    assert {path.stat().st_uid for path in made} == {4321}


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_that_nobody_reads_is_no_fault_and_a_full_disk_is_said(data):
    store.record_win(home_for(TICK, data, Clock()), "Al", 1500)
    words = command("doors", "maint", "--data", data)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as unread, open("/dev/full", "wb") as full:
        quiet, failed = (
            subprocess.run(words, stdout=sink, stderr=subprocess.PIPE, env=environment())
            for sink in (unread, full)
        )
    assert (quiet.returncode, quiet.stderr) == (0, b"")
    assert failed.returncode == 2
    assert b"can't print: No space" in failed.stderr


def test_bad_settings_in_a_backup_do_not_keep_its_games_from_coming_back(played, doors, data):
    doors("maint")
    (data / "BACKUPS" / "2031-03-14" / "EMPIRE.CFG").write_text("bogus = 1")
    (data / "EMPIRE.DB").unlink()
    assert doors("restore", "2031-03-14", "--only", "empire") == 0
    assert any("Night Owl" in line for line in dump(data / "EMPIRE.DB"))


@pytest.mark.parametrize("harm", ["no files", "no bytes", "EMPIRE.DB", "TICK.HIG"])
def test_a_backup_that_was_emptied_is_made_again(played, doors, data, harm):
    doors("maint")
    today = data / "BACKUPS" / "2031-03-14"
    whole = {path.name: path.stat().st_size for path in today.iterdir()}
    for path in today.iterdir():
        if harm == "no files":
            path.unlink()
        elif harm in ("no bytes", path.name):
            path.write_bytes(b"" if harm == "no bytes" else path.read_bytes()[:-9])
    assert doors("maint") == 0
    assert {path.name: path.stat().st_size for path in today.iterdir()} == whole


def test_empty_backups_do_not_push_good_ones_out(played, doors, data, clock):
    doors("maint")
    for day in (15, 16, 17):
        (data / "BACKUPS" / f"2031-03-{day}").mkdir()
        clock.shift(days=1)
        store.charge_play(home_for(TICK, data, clock), "Al")
    assert doors("maint") == 0
    assert backups(data)[0] == "2031-03-14"


@pytest.mark.parametrize("room_for", [3, 1])
def test_a_full_disk_gives_up_only_the_backup_that_was_due_to_go(
    played, doors, data, clock, monkeypatch, room_for
):
    def write_new(path, *rest, real=disk.write_new):
        if len(list(data.glob("BACKUPS/2*"))) >= room_for:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(path, *rest)

    for _ in range(3):
        assert doors("maint") == 0
        clock.shift(days=1)
    monkeypatch.setattr(disk, "write_new", write_new)
    for _ in range(2):
        doors("maint")
        clock.shift(days=1)
    days = (16, 17, 18) if room_for == 3 else (15, 16)
    assert backups(data) == [f"2031-03-{day}" for day in days]


def test_a_deleted_file_of_accounts_comes_back(data, clock):
    home = home_for(MENU, data, clock)
    accounts.set_password(home, "Al", "hoot hoot", new=True)
    (data / "DOORS.USR").unlink()
    assert not accounts.set_password(home, "AL", "stolen", new=True)
    (data / "DOORS.USR").unlink()
    assert accounts.find(home, "Al").admits("hoot hoot")


def test_a_day_with_only_a_change_of_players_pushes_out_no_nightly_backup(
    played, doors, data, clock
):
    doors("maint")
    for word in ("ban", "unban", "ban"):
        clock.shift(days=1)
        assert doors("players", word, "Al") == 0
    assert doors("maint") == 0
    assert backups(data)[0] == "2031-03-14"
