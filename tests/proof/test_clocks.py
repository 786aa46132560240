"""A wrong clock, followed by the right one."""

import json
import os
import re
from random import Random

import pytest

from common import Home, run_maintenance
from common.testing import dial, home_for
from doors.cli import main
from mcrace.cli import DOOR as MCRACE
from tests.doors.board import all_play
from tests.mcrace.support import driver_named
from tests.proof.every_door import GAME_GUIDES, GUIDE, GUIDES, each_of, old_board, paired
from tests.proof.ledgers import LEDGERS, NewSolversLedger
from tests.support.dropfiles import door32
from tests.support.shared import EFFORT
from tests.support.sweeps import combinations
from tick import store
from tick.cli import DOOR as TICK

TO_1970 = 22_350
DAYS_BACK = [TO_1970, 40, 4, 1]
back = pytest.mark.parametrize("days", DAYS_BACK if EFFORT > 1 else [TO_1970, 1])
WITH_NO_DATES = [*(guide for guide in GAME_GUIDES if not guide.door.last_day), GUIDE["doors"]]


@pytest.fixture
def doors(data, clock):
    return lambda *words: main([*words, "--data", str(data)], clock=clock)


@pytest.fixture
def club(club, doors):
    assert doors("maint") == 0
    return club


def backups(data):
    return set(os.listdir(data / "BACKUPS"))


def visit(guide, data, clock, name="Fay"):
    return dial(guide.door, data, [*guide.way_in, " "], name=name, clock=clock, chance=Calm(1))


class Calm(Random):
    def random(self):
        return 0.99  # No vandal comes in the night.


@back
def test_the_nightly_job_under_a_clock_that_is_behind(club, data, clock, doors, capsys, days):
    before = all_play(data, clock), backups(data)
    clock.shift(days=-days)
    assert [doors("maint") for _ in range(4)] == [2] * 4
    assert "--accept-date" in capsys.readouterr().err
    assert all(name.startswith("2031-03-16") for name in backups(data) - before[1])
    clock.shift(days=days)
    assert doors("maint") == 0
    assert all_play(data, clock) == before[0]
    assert before[1] <= backups(data)


@paired(GUIDES, "days", DAYS_BACK)
def test_callers_play_on_in_the_last_known_day(club, data, clock, guide, days):
    visit(guide, data, clock)
    before = all_play(data, clock)
    clock.shift(days=-days)
    assert guide.menu in "".join(visit(guide, data, clock).screens)
    assert "the clock says" in (data / "DOORS.LOG").read_text()
    clock.shift(days=days)
    visit(guide, data, clock)
    assert all_play(data, clock) == before


@back
def test_what_is_played_meanwhile_counts_for_that_day(club, data, clock, days):
    clock.shift(days=-days)
    dial(TICK, data, [" ", "p"], name="Newcomer", clock=clock)
    visit(GUIDE["mcrace"], data, clock, "Newcomer")
    club.order("Ann", "A VIE - GAL")
    clock.shift(days=days)
    assert store.plays_left(home_for(TICK, data, clock), "Newcomer") == 2
    assert str(driver_named(data, clock, "Newcomer").day) == "2031-03-16"
    assert club.night()[0] == "game 0: judged Spring 1901"
    assert "GAL" in club.game.position.units


@pytest.mark.parametrize(("first", "days"), combinations(["maint", *GUIDE], DAYS_BACK))
def test_an_old_folder_whose_first_run_is_under_such_a_clock(
    data, clock, doors, tmp_path, days, first
):
    def run_everything(folder, days):
        clock.shift(days=-days)
        if first != "maint":
            visit(GUIDE[first], folder, clock)
        main(["maint", "--data", str(folder)], clock=clock)
        clock.shift(days=days)
        assert main(["maint", "--data", str(folder)], clock=clock) == 0
        return all_play(folder, clock)

    assert run_everything(old_board(data), days) == run_everything(old_board(tmp_path / "right"), 0)


@pytest.mark.parametrize("days", [-TO_1970, 365])
def test_no_kind_of_save_is_lost_to_a_wrong_clock(data, clock, doors, capsys, days):
    """What is saved while it is behind counts too. After it was ahead, there is a restore."""
    ledgers = {
        name: kind(data, clock)
        for name, kind in (LEDGERS | {"wordsearch": NewSolversLedger}).items()
    }
    for ledger in ledgers.values():
        ledger.turn("Al")
    clock.shift(days=days)
    for ledger in ledgers.values() if days < 0 else ():
        ledger.turn("Al")
    doors("maint")
    clock.shift(days=-days)
    capsys.readouterr()
    assert doors("maint") == 0
    if days > 0:
        assert doors("restore", capsys.readouterr().err.split()[-1]) == 0
    turns = {name: ledger.turns_of("Al") for name, ledger in ledgers.items()}
    assert turns == dict.fromkeys(ledgers, 1 if days > 0 else 2)


def test_nothing_that_was_due_is_done_while_it_is_behind(club, data, clock):
    for _ in range(8):
        clock.shift(days=2)
        visit(GUIDE["tick"], data, clock)  # Only Tick sees April.
    before = all_play(data, clock)
    clock.shift(days=-40)
    for guide in (GUIDE["mcrace"], GUIDE["empire"]):
        visit(guide, data, clock)
    after = all_play(data, clock)
    assert (after["month"][0], after["empire's games"]) == (
        before["month"][0],
        before["empire's games"],
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "is_old"), combinations(["maint", "pitmast", *GUIDE], [False, True])
)
def test_after_a_year_ahead_one_command_brings_back_what_was_there(
    request, data, clock, doors, capsys, first, is_old
):
    old_board(data) if is_old else request.getfixturevalue("club")
    (data / "DOORS.CFG").write_text("time_zone = UTC\nbackups_kept = 1")
    before = all_play(data, clock)
    clock.shift(days=365)
    if first == "pitmast":
        assert run_maintenance(MCRACE, first, ["--data", str(data)], clock=clock) == 0
    elif first != "maint":
        visit(GUIDE[first], data, clock)
    for _ in range(2):  # Each would prune every backup before it.
        assert doors("maint") == 0
        clock.shift(days=1)
    assert all_play(data, clock) != before
    clock.shift(days=-367)
    capsys.readouterr()
    assert doors("maint") == 0
    [undo] = re.findall(r"doors restore (\S+)", capsys.readouterr().err)
    assert doors("check", str(door32(data))) == 0
    assert undo in capsys.readouterr().out
    assert doors("restore", undo) == 0
    assert all_play(data, clock) == before
    assert re.search(b"BEGINNER|NOVICE", (data / "RACETOP.ANS").read_bytes())
    assert doors("maint") == 0
    assert not capsys.readouterr().err
    assert max(backups(data)) < "2031-04"


def test_a_jump_in_mid_call_is_backed_up_before_the_month_ends(club, data, clock, doors):
    visit(GUIDE["mcrace"], data, clock)
    before = all_play(data, clock), backups(data)
    steps = [*GUIDE["mcrace"].way_in, lambda link: clock.shift(days=365) or "s", " "]
    dial(MCRACE, data, steps, name="Fay", clock=clock, chance=Calm(1))
    assert driver_named(data, clock, "Fay").cash == 0
    clock.shift(days=-365)
    [undo] = backups(data) - before[1]
    assert doors("restore", undo) == 0
    assert all_play(data, clock) == before[0]


def test_a_fault_long_after_an_outage_is_not_taken_for_its_return(club, data, clock, doors):
    clock.shift(days=5)
    for _ in range(8):
        assert doors("maint") == 0
        clock.shift(days=1)
    clock.shift(days=-13)
    assert doors("maint") == 2


def test_accepting_the_date_keeps_all_play(club, data, clock, doors, capsys):
    clock.shift(days=-400)
    assert doors("check", str(door32(data)), "--json") == 0
    assert "--accept-date" in json.loads(capsys.readouterr().out.splitlines()[-1])["warnings"][0]
    assert doors("maint", "--accept-date") == doors("maint") == 0
    fay = driver_named(data, clock, "Fay")
    assert (fay.cash, fay.races_today, str(fay.day)) == (20_000, 2, "2030-02-09")
    assert store.plays_left(home_for(TICK, data, clock), "Fay") == 2
    assert max(backups(data)) < "2030-02-10"
    assert club.night()[0] == "game 0: judged Spring 1901"
    assert "BUR" in club.game.position.units
    assert store.plays_left(home_for(TICK, data, clock), "Fay") == 3


def test_believable_never_hands_back_a_wrong_clocks_date(data, clock):
    home = Home(data, "game", clock)
    stored = home.today()
    clock.shift(days=-40)
    assert home.believable(stored) == stored


@pytest.mark.parametrize(
    "junk", [b"", b"\xff" * 99, b"Porchlight's last known date, version 1.\n9\n"]
)
def test_without_its_file_the_date_comes_from_the_games(club, data, clock, doors, junk):
    (data / "DOORS.DAY").write_bytes(junk)
    clock.shift(days=-40)
    assert doors("maint") == 2


def test_programs_in_two_zones_do_not_take_each_other_for_wrong(club, data, clock, doors):
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        (data / "DOORS.CFG").write_text(f"time_zone = {zone}")
        assert doors("maint") == 0


def test_the_bytes_of_the_dates_file(club, data, clock, doors):
    for days in (365, -365):
        clock.shift(days=days)
        doors("maint")
    header, seconds, *rest = (data / "DOORS.DAY").read_bytes().decode().splitlines()
    assert (header, int(seconds)) == (
        "Porchlight's last known date, version 1.",
        int(clock.now().timestamp()),
    )
    jump = "2031-03-16 2032-03-15 2031-03-16-1 2031-03-16"
    assert rest == ["2031-03-14", "set back", jump, "empire\tmcrace\ttick\twordsearch"]


@each_of(WITH_NO_DATES)
def test_an_old_folder_a_year_ahead_where_the_first_door_has_no_dates(
    data, clock, doors, capsys, guide
):
    before = all_play(old_board(data), clock)
    clock.shift(days=365)
    visit(guide, data, clock)
    clock.shift(days=1)
    visit(GUIDE["mcrace"], data, clock)
    clock.shift(days=-366)
    assert doors("maint") == 0
    assert doors("restore", capsys.readouterr().err.split()[-1]) == 0
    assert all_play(data, clock) == before


def test_one_such_call_does_not_strand_the_folder(data, clock, doors):
    before = all_play(old_board(data), clock)
    clock.shift(days=365)
    visit(GUIDE["hallow"], data, clock)
    clock.shift(days=-365)
    assert doors("maint") == 0
    assert all_play(data, clock)["plays"] == before["plays"]


@paired(WITH_NO_DATES, "days", [TO_1970, 40])
def test_a_clock_that_fails_twice_has_not_come_back_from_a_jump(data, clock, doors, days, guide):
    before = all_play(old_board(data), clock)
    for shift in (-days, days):
        clock.shift(days=shift)
        visit(guide, data, clock)
    clock.shift(days=-days)
    assert doors("maint") == 2
    assert all_play(data, clock) == before


def test_a_jump_that_cannot_be_backed_up_closes_no_door(data, clock):
    dial(TICK, data, [" ", "p"], clock=clock)
    (data / "BACKUPS").write_text("not a folder")
    clock.shift(days=3)
    assert dial(TICK, data, [" ", "q"], clock=clock).code == 0
    assert "with no backup" in (data / "DOORS.LOG").read_text()
